"""The map editor's plain forms, and the same by dragging, tapping and keys in a browser."""

import pytest
from playwright.sync_api import expect

from tests.table.fights import make_party
from tests.table.helpers import client_of, image_file, url
from tests.table.rounds.test_places import party_with_places, position, upload
from tests.web.boards.test_in_browser import PHONE
from tests.web.tabs import open_tab
from turnpost.table.rounds.map_editing import set_pin
from turnpost.table.rounds.steps import take_gm_step


@pytest.fixture
def party(db):
    return party_with_places()


def editor(table):
    return open_tab(table.gm, "edit-map", table)


def place_page(table, name):
    tab = editor(table).follow(f"Edit {name}")
    tab.path = tab.response.wsgi_request.get_full_path()
    return tab


def test_a_gm_makes_a_map_from_the_desk_before_any_fight(db):
    party = make_party()
    page = open_tab(party.gm, "desk", party).follow("Add a map")
    page = page.press("Add the place", name="dock")
    page = page.press("Add the place", name="<b>yard</b>", yards="40", cover="2")
    page = page.press("Add the place", name="street", yards="100", exit="on")
    page = page.press("Save the way", start="dock", end="street", yards="90")
    page = page.press("Move them", fighters=["Guard", "Sarge"], place="street")
    assert party.play.fight.places.ways() == [
        ("dock", "<b>yard</b>", 40),
        ("dock", "street", 90),
        ("<b>yard</b>", "street", 100),
    ]
    assert [position(party, name).at for name in ("Guard", "Wren")] == ["street", "dock"]
    assert "<b>yard" not in page.html
    page.press("Clear the map")
    assert not party.play.fight.places


def test_a_refused_form_says_why_and_keeps_what_was_typed(party):
    page = editor(party).press("Add the place", name="Dock", yards="7")
    assert 'Two places are called "Dock"' in page.text
    assert page.forms["add"][1].items() >= {"name": "Dock", "yards": "7"}.items()


def test_a_form_from_an_old_page_is_refused_by_name(party):
    old, old_place = editor(party), place_page(party, "street")
    take_gm_step(party.gm, "remove_place", "street")
    assert (
        "“street” is no longer there"
        in old.press("Move them", fighters="Wren", place="street").text
    )
    assert "renamed or removed" in old_place.press("Save", name="road").text


def test_a_place_is_edited_without_undoing_another_gms_change(party):
    page = place_page(party, "cellar")
    take_gm_step(party.gm, "reveal_place", "cellar")
    page.press("Save", name="vault / 2")
    assert not party.play.fight.places["vault / 2"].hidden
    place_page(party, "vault / 2").press("Remove this place")
    assert list(party.play.fight.places) == ["dock", "yard", "street"]


def test_a_picture_is_uploaded_pinned_and_removed(party):
    assert "Choose a picture first" in editor(party).press("Upload").text
    page = editor(party).press("Upload", picture=image_file())
    picture = party.play.fight.places.picture
    assert page.client.get(url("image", party, picture.key)).status_code == 200
    page = page.press("Set the pin", place="yard", across="25", down="50.5")
    assert party.play.fight.places["yard"].pin == (0.25, 0.505)
    assert "or equal to 100" in page.press("Set the pin", across="101", down="0").text
    page.press("Remove the picture")
    assert party.play.fight.places.picture is None


def test_the_desks_own_forms_take_the_same_steps(party):
    def apply(step, **typed):
        open_tab(party.gm, "step", party, step).press("Apply", typed)

    apply("add_place", name="pier", near="dock: 12\nyard: 30")
    apply("change_place", place="pier", near="yard: 0", exit="Yes")
    apply("move_to", fighter="Wren", place="pier")
    pier = party.play.fight.places["pier"]
    assert (pier.near, pier.exit, position(party, "Wren").at) == ({"dock": 12}, True, "pier")


def test_only_the_gms_sheet_form_offers_places(party):
    assert "cellar" in open_tab(party.gm, "new-sheet", party).choices("at")
    assert "at" not in open_tab(party.ann, "new-sheet", party).fields


# In a browser


@pytest.fixture
def browser_editor(chromium, live_server, transactional_db):
    party = party_with_places()
    upload(party, size=(800, 600))
    pins = {"dock": (0.2, 0.2), "yard": (0.75, 0.3), "street": (0.7, 0.8), "cellar": (0.2, 0.8)}
    for name, pin in pins.items():
        set_pin(party.gm, name, pin)
    context = chromium.new_context(viewport=PHONE, has_touch=True)
    cookies = client_of(party.gm).cookies.values()
    context.add_cookies(
        [{"name": c.key, "value": c.value, "url": live_server.url} for c in cookies]
    )
    page = context.new_page()
    page.goto(live_server.url + url("edit-map", party))
    yield party, page
    context.close()


def token(page, name):
    return page.locator(f'[data-fighter="{name}"]')


def card(page, name):
    return page.locator(f'[data-place="{name}"] > rect').first


def title_point(page, name):
    box = card(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 14


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def expect_moved(party, page, name, place):
    expect(token(page, name)).to_have_attribute("data-at", place)
    expect(page.locator("#map-status")).to_have_text(f"The GM moves {name} to {place}.")
    assert position(party, name).at == place


def test_fighters_and_pins_are_dragged_and_typing_is_kept(browser_editor):
    party, page = browser_editor
    page.get_by_label("Name").fill("half a na")
    page.locator("#map-board").scroll_into_view_if_needed()
    for place in ("street", "dock", "street"):  # The same move twice is not a repeated form.
        drag(page, middle(token(page, "Wren")), title_point(page, place))
        expect_moved(party, page, "Wren", place)
    picture = page.locator("svg > image").bounding_box()
    x, y = title_point(page, "cellar")
    drag(page, (x, y), (x + picture["width"] * 0.2, y - picture["height"] * 0.1))
    expect(page.locator("#map-status")).to_contain_text("The pin of cellar")
    assert party.play.fight.places["cellar"].pin == pytest.approx((0.4, 0.7), abs=0.01)
    expect(page.get_by_label("Name")).to_have_value("half a na")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_finger_drags_a_fighter_or_taps_them_and_then_a_place(browser_editor):
    party, page = browser_editor
    page.locator("#map-board").scroll_into_view_if_needed()
    token(page, "Guard").tap()
    page.touchscreen.tap(*title_point(page, "cellar"))
    expect_moved(party, page, "Guard", "cellar")
    screen = page.context.new_cdp_session(page)
    (x, y), (to_x, to_y) = middle(token(page, "Guard")), title_point(page, "yard")
    for kind, share in (("touchStart", 0), ("touchMove", 0.3), ("touchMove", 1)):
        point = {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_moved(party, page, "Guard", "yard")


def test_the_keyboard_moves_fighters_and_pins(browser_editor):
    party, page = browser_editor
    token(page, "Wren").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_moved(party, page, "Wren", "street")
    expect(token(page, "Wren")).to_be_focused()
    page.locator('[data-place="dock"]').focus()
    for key in ("ArrowUp", "Escape", "Shift+ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#map-status")).to_have_text("The pin of dock is 30% across and 22% down.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Remove this place")).to_be_visible()


def test_a_move_that_is_refused_or_lost_says_so(browser_editor):
    party, page = browser_editor
    page.locator("#map-board").scroll_into_view_if_needed()
    take_gm_step(party.gm, "remove_place", "street")
    drag(page, middle(token(page, "Wren")), title_point(page, "street"))
    expect(page.locator("#map-status")).to_contain_text("“street” is no longer there")
    page.context.set_offline(True)
    drag(page, middle(token(page, "Wren")), title_point(page, "yard"))
    expect(page.locator("#map-status")).to_contain_text("not saved")
    assert position(party, "Wren").at == "dock"


def test_the_editor_offers_to_undo_only_a_change_to_the_map(db):
    table = make_party()
    empty = open_tab(table.gm, "edit-map", table)
    assert "Undo the last step" not in empty.text
    assert "Undo the last step" in empty.press("Add the place", name="dock").text


def test_closing_a_way_that_is_not_there_is_refused(db):
    table = make_party()
    page = open_tab(table.gm, "edit-map", table)
    for name in ("dock", "yard", "gate"):
        page = page.press("Add the place", name=name)
    refused = page.press("Save the way", start="dock", end="gate", yards="0")
    assert "no way between dock and gate" in refused.text
