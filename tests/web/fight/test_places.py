"""Giving orders in a fight with places: the menus, taps on the map, the desk and a chase."""

import pytest
from playwright.sync_api import expect

from tests.table.fights import make_party
from tests.table.helpers import url
from tests.web.boards.test_in_browser import PHONE, press
from tests.web.tabs import Tab, open_tab
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step

PLACES = (
    {"name": "dock"},
    {"name": "crates", "near": {"dock": 10}, "cover": True},
    {"name": "yard", "near": {"dock": 40}},
    {"name": "van", "near": {"yard": 200}, "exit": True},
    {"name": "cellar", "near": {"dock": 5}, "hidden": True},
)
SHEETS = {
    "narnia": {"hp": 300, "weapons": [{"name": "maul", "damage": "1d4", "kind": "blunt"}]},
    "3d6": {"ht": 12, "weapons": [{"name": "maul", "skill": 12, "damage": "1d6"}]},
    "freeform": {"moves": [{"name": "maul", "range": 0, "hit": {"condition": "dazed"}}]},
}
CAST = (("Brakka", "Ana", "dock"), ("Wren", "Ben", "crates"), ("Sarge", None, "yard"))


def placed_party(rules="narnia", cast=CAST):
    sheets = [
        {"name": name} | ({"side": "crew", "player": player} if player else {"side": "law"})
        for name, player, _ in cast
    ]
    party = make_party(rules, [sheet | SHEETS[rules] for sheet in sheets])
    for place in PLACES:
        take_gm_step(party.gm, "add_place", place)
    for name, _, place in cast:
        if place != "dock":
            take_gm_step(party.gm, "move_to", {"fighter": name, "place": place})
    return party


def placed_fight(rules="narnia", cast=CAST):
    party = placed_party(rules, cast)
    start_fight(party.gm)
    return party


def given(fight, name="Brakka"):
    return fight.round.orders.filter(character__name=name).first()


def tap(page, query):
    """Follows the map's link, as a browser with no script does."""
    assert any(address == f"?{query}#order" for _, address in page.links)
    return Tab(page.client, page.client.get(f"{page.path}?{query}"))


def test_the_menus_offer_what_is_in_reach_and_say_how_far_the_rest_is(db):
    fight = placed_fight(cast=(*CAST, ("Guard", None, "dock")))
    page = open_tab(fight.ann, "fight", fight)

    assert page.choices("foe") == ["Guard (here)"]
    assert "Out of reach: Sarge (40 yards)" in page.text
    assert page.choices("goal") == [
        *("crates (10 yards, cover)", "yard (40 yards)", "van (240 yards, exit)"),
        *("Guard (here)", "Wren (10 yards)", "Sarge (40 yards)"),
    ]
    assert "cellar" not in page.html

    page = page.press("Add it", verb="Run", goal="yard (40 yards)")
    assert page.choices("foe") == ["Sarge (40 yards)"]
    page.press("Save", verb="Attack")
    assert given(fight).text == "run to yard; attack Sarge with maul"


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        ("narnia", "run toward Sarge; attack Sarge with maul"),
        ("3d6", "go toward Sarge; attack Sarge with maul"),
        ("freeform", "go toward Sarge; use maul on Sarge"),
    ],
)
def test_one_button_closes_in_on_a_foe_who_is_out_of_reach(db, rules, order):
    fight = placed_fight(rules)
    page = open_tab(fight.ann, "fight", fight)
    assert {"Attack", "Use maul"}.isdisjoint(page.choices("verb"))

    page.press("Close in").press("Save")

    assert given(fight).text == order


def test_an_order_that_lost_its_run_can_be_given_one(db):
    fight = placed_fight()
    page = open_tab(fight.ann, "fight", fight).press("Close in").press("×")
    assert "Sarge is 40 yards away" in page.text

    page.press("Close in first").press("Save")

    assert given(fight).text == "run toward Sarge; attack Sarge with maul"


@pytest.mark.parametrize(("rules", "verb"), [("narnia", "run"), ("3d6", "go"), ("freeform", "go")])
def test_a_link_on_the_map_begins_an_order_and_saves_nothing(db, rules, verb):
    fight = placed_fight(rules)
    page = tap(open_tab(fight.ann, "fight", fight), "place=yard")
    assert (page.fields["action"], given(fight)) == ([f"{verb} to yard"], None)

    page.press("Save")
    page = tap(open_tab(fight.ann, "fight", fight), "place=crates")

    assert (page.fields["action"], given(fight).text) == ([f"{verb} to crates"], f"{verb} to yard")


def test_a_tap_keeps_the_actions_that_are_there(db):
    fight = placed_fight()
    fight.order("Brakka", "dodge x2")

    page = tap(open_tab(fight.ann, "fight", fight), "fighter=Sarge")

    assert page.fields["action"] == ["dodge", "dodge"]
    assert "That is 3 actions, and Brakka has 2" in page.text


def test_a_link_to_a_hidden_place_is_like_one_to_none(db):
    fight = placed_fight()
    page = open_tab(fight.ann, "fight", fight)
    names = ("cellar", "attic")

    hidden, absent = (Tab(page.client, page.client.get(f"{page.path}?place={n}")) for n in names)

    assert "There is no place" in hidden.text
    assert hidden.text.replace(*names) == absent.text


def test_the_map_has_no_links_for_somebody_with_no_order_to_give(db):
    fight = placed_fight()
    fight.order("Brakka", "dodge", lock=True)

    for member in (fight.ann, fight.gm):
        assert "#order" not in open_tab(member, "fight", fight).html


def test_a_standing_order_tells_nothing_of_places_before_the_fight(db):
    party = placed_party()
    page = open_tab(party.ann, "standing-order", party, party.seat("Brakka").key)
    read = page.press("Read it", text="run to the crate")

    assert not any(word in page.text + read.text for word in ("yard", "crates", "van"))
    page.press("Save the standing order", text="attack Sarge")
    assert party.seat("Brakka").standing_order.text == "attack Sarge with maul"


def test_the_desk_says_how_far_foes_are_and_proposes_a_charge(db):
    fight = placed_fight()
    page = open_tab(fight.gm, "desk", fight)
    assert "Now at yard. Foes: Brakka (40 yards); Wren (50 yards)." in page.text
    box = f"order-{fight.seat('Sarge').key}"

    page = page.press("Save", {box: "charges Wren"})
    assert (page.fields[box], given(fight, "Sarge")) == (
        "run toward Wren; attack Wren with maul",
        None,
    )

    page.press("Save")
    assert given(fight, "Sarge").text == "run toward Wren; attack Wren with maul"


def test_a_chase_to_an_exit_is_played_through_the_pages(browse):
    fight = placed_fight()
    ann = browse(fight.ann, viewport=PHONE, has_touch=True)
    bob, gm = browse(fight.bob), browse(fight.gm)
    story = "The ledger is safe inside her coat."

    def actions(page):
        return page.locator(".action-list .understood")

    def publish(sarge):
        gm.goto(url("desk", fight))
        gm.get_by_label("Sarge's order").fill(sarge)
        gm.get_by_role("button", name="preview").click()
        gm.get_by_role("button", name="Publish").click()
        expect(gm.get_by_role("status")).to_contain_text("is published")

    # Ann taps the exit twice, with her story half written. Bob reaches a foe by the keyboard.
    ann.goto(url("fight", fight))
    ann.get_by_label("Your post").fill(story)
    for count in (1, 2):
        ann.locator('#map [data-place="van"]').tap()
        expect(actions(ann)).to_have_text(["run to van"] * count)
    expect(ann.get_by_label("Your post")).to_have_value(story)
    expect(ann.locator(".action-list").first).to_be_in_viewport()
    assert ann.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    press(ann, "Lock and roll")
    bob.goto(url("fight", fight))
    bob.locator('#map [data-fighter="Sarge"]').press("Enter")
    expect(actions(bob)).to_have_text(["run toward Sarge", "attack Sarge with maul"])
    publish("chases whoever flees")

    ann.goto(url("fight", fight))
    expect(ann.locator("#last-round")).to_contain_text(story)
    expect(ann.get_by_text("Brakka is between yard and van")).to_be_visible()
    for _ in range(2):
        ann.get_by_label("Your post").fill("Brakka puts her head down and flees.")
        expect(actions(ann)).to_have_text(["run to van"] * 2)
        press(ann, "Lock and roll")
        publish("chase Brakka twice")
        ann.goto(url("fight", fight))

    expect(ann.locator("#fighters")).to_contain_text("escaped")
    expect(ann.get_by_text("Brakka has got away, and takes no more orders")).to_be_visible()
    assert fight.play.fight.fighters["Brakka"].has_escaped
    assert fight.play.fight.fighters["Sarge"].position.places[-1] == "van"
