"""The map, wherever the web shows it."""

import re
from base64 import b64decode

import lxml.html
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.maps.hosted import FIGHTERS, add_places, fight_at_the_docks, wren_goes_to_the_yard
from tests.table.fights import make_fight
from tests.table.helpers import client_of, image_file, url
from turnpost.table.boards.images import read_picture, read_portrait, set_portrait
from turnpost.table.boards.maps import map_png
from turnpost.table.rounds.history import results_of
from turnpost.table.rounds.map_editing import set_map_picture, set_pin
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.sheets import add_sheets


def maps_on(member, route, table, *args):
    page = lxml.html.fromstring(client_of(member).get(url(route, table, *args), follow=True).text)
    return page.xpath("//figure[@class='map']")


def titles(figure):
    return figure.xpath(".//*[@data-place or @data-fighter]/title/text()")


def maps_in_book(member, table):
    book = b"".join(client_of(member).get(url("book", table)).streaming_content).decode()
    return list(map(b64decode, re.findall(r'"map"><img src="data:image/png;base64,([^"]+)', book)))


def upload(table, colour="teal"):
    set_map_picture(table.gm, read_picture(image_file(colour=colour).read()))


def give_portrait(table, name):
    set_portrait(table.gm, table.seat(name), read_portrait(image_file().read()))


def test_a_fight_with_no_places_shows_no_map(db):
    table = make_fight("3d6", FIGHTERS)
    table.order("Sarge", "hold")
    played = table.publish()
    for route, *args in (["fight"], ["story"], ["talk"], ["round", played.key]):
        assert not maps_on(table.gm, route, table, *args)
    assert not maps_in_book(table.gm, table)


def test_the_fight_page_shows_who_is_where_how_they_are_and_who_has_just_moved(db):
    table = fight_at_the_docks()
    wren_goes_to_the_yard(table)
    take_gm_step(table.gm, "adjust", {"fighter": "Sarge", "by": "-1"})
    [figure] = maps_on(table.ann, "fight", table)
    assert titles(figure) == [
        "Dock",
        "Yard (cover)",
        "Street (exit)",
        "Finch (crew, unhurt)",
        "Sarge (guards, wounded)",
        "Wren (crew, unhurt, from dock)",
    ]
    assert figure.xpath("(.//svg/g)[last()]/text/text()") == ["Crew", "Guards", "Hurt", "Moved"]
    assert "Yard (cover): Wren (from dock)" in figure.xpath("string(details)")

    take_gm_step(table.gm, "change_place", {"place": "dock", "name": "pier"})
    assert "Wren (crew, unhurt)" in titles(*maps_on(table.ann, "fight", table))
    take_gm_step(table.gm, "end")
    assert not maps_on(table.ann, "fight", table)


def test_the_gms_map_marks_what_is_hidden(db):
    table = fight_at_the_docks()
    add_places(table, [{"name": "cellar", "near": {"yard": 5}, "hidden": True}])
    add_sheets(table.gm, [{"name": "Spy", "side": "guards", "ht": 9, "hidden": True}])
    hidden = {"Cellar (hidden)", "Spy (guards, unhurt, hidden)"}
    gms, anns = (set(titles(*maps_on(who, "fight", table))) for who in (table.gm, table.ann))
    assert gms - anns == hidden


def test_a_round_keeps_its_map_when_the_places_the_pins_and_the_picture_change(db):
    def as_shown():
        figures = [
            maps_on(table.ann, "round", table, played.key)[0],
            *(
                figure
                for board in ("story", "talk")
                for figure in maps_on(table.ann, board, table)
                if "Wren (crew, unhurt, from dock)" in titles(figure)
            ),
        ]
        [picture] = figures[0].xpath(".//svg/image/@href")
        png = map_png(table.campaign, results_of(played, table.ann).map)
        assert png in maps_in_book(table.ann, table)
        assert client_of(table.ann).get(picture).status_code == 200
        return [lxml.html.tostring(figure, with_tail=False) for figure in figures], png

    table = fight_at_the_docks(upload)
    played = wren_goes_to_the_yard(table)
    then = as_shown()
    assert len(then[0]) == 3
    set_pin(table.gm, "dock", (0.9, 0.9))
    upload(table, "red")
    take_gm_step(table.gm, "change_place", {"place": "yard", "name": "court"})
    take_gm_step(table.gm, "clear_places")
    assert as_shown() == then


def test_a_copy_for_a_forum_has_the_list(db):
    table = fight_at_the_docks()
    address = url("round", table, wren_goes_to_the_yard(table).key)
    page = lxml.html.fromstring(client_of(table.ann).get(address, {"copy": "bbcode"}).text)
    assert "[b]Who is where[/b]\n\n1. Dock: Finch, Sarge\n" in page.findall(".//textarea")[-1].text


def test_an_old_map_does_not_show_the_portrait_of_somebody_hidden_who_has_taken_a_name(db):
    def portraits():
        [figure] = maps_on(table.ann, "round", table, played.key)
        return figure.xpath(".//*[image]/@data-fighter")

    table = fight_at_the_docks()
    played = wren_goes_to_the_yard(table)
    give_portrait(table, "Sarge")
    assert portraits() == ["Sarge"]
    take_gm_step(table.gm, "end")
    take_gm_step(table.gm, "sheet", {"fighter": "Sarge", "changes": {"name": "Major"}})
    add_sheets(table.gm, [{"name": "Sarge", "side": "guards", "ht": 9, "hidden": True}])
    give_portrait(table, "Sarge")
    assert portraits() == []


def test_the_map_adds_no_queries_to_the_fight_page(db):
    def queries():
        client = client_of(table.ann)
        client.get(url("fight", table))  # Each new state is read once.
        with CaptureQueriesContext(connection) as made:
            page = client.get(url("fight", table)).text
        return len(made), page.count("<image ")

    table = make_fight("3d6", FIGHTERS)
    table.order("Sarge", "hold")
    table.publish()
    without, _ = queries()
    add_places(table)
    upload(table)
    give_portrait(table, "Wren")
    add_sheets(table.gm, [{"name": f"Rat {n}", "side": "rats", "ht": 9} for n in range(197)])
    assert queries() == (without, 2)


def test_on_a_phone_the_map_fits_and_its_words_can_be_read(browse):
    table = fight_at_the_docks()
    page = browse(table.ann, viewport={"width": 390, "height": 844}, color_scheme="dark")
    page.goto(url("fight", table))
    size_in_pixels = "text => text.getAttribute('font-size') * text.getScreenCTM().a"
    sizes = page.eval_on_selector_all(".map text", f"all => all.map({size_in_pixels})")
    assert min(sizes) > 10.5
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    name = page.locator("[data-place=dock] text")
    assert name.evaluate("text => getComputedStyle(text).fill") == "rgb(234, 223, 203)"
