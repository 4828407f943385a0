import math
import re
from io import BytesIO
from pathlib import Path

import pytest
from lxml import etree
from PIL import Image

import turnpost
from tests.maps.views import HARBOUR, PICTURE, harbour_picture
from tests.table.helpers import image_file
from turnpost.maps import fonts
from turnpost.maps.listing import list_map
from turnpost.maps.png import COLOURS, write_png
from turnpost.maps.svg import MapLinks, write_svg
from turnpost.maps.view import MapPlace, MapView, Spot, Token
from turnpost.markup import write


def test_the_list_says_who_is_where_who_moved_and_how_far_things_are():
    assert write([list_map(HARBOUR._replace(elsewhere=("Lark",)))], "text").splitlines() == [
        "1. Dock: Guard 2 (down)",
        "     Ways: yard 40 yards, crates 15 yards",
        "2. Yard: Wren (from dock), Sarge",
        "     Between here and street, 40 yards short of it: Guard 1 (moved)",
        "     Ways: dock 40 yards, crates 25 yards, warehouse 20 yards, street 100 yards",
        "3. Crates (cover): Tobias Finch",
        "     Ways: dock 15 yards, yard 25 yards",
        "4. Warehouse (cover)",
        "     Ways: yard 20 yards",
        "5. Street (exit)",
        "     Ways: yard 100 yards",
        "6. Somewhere unseen: Lark",
    ]


@pytest.mark.parametrize(
    "name", ['"><script>x</script>', "a & b's <i>", "李小龍", "محمد", "🐀", "...", "ß", "é" * 60]
)
def test_any_name_stays_text_and_can_be_drawn(name):
    view = MapView((MapPlace(name),), tokens=(Token(name, name, Spot(name), condition=name),))
    svg = etree.fromstring(write_svg(view, str, MapLinks({name: f"?place={name}"})))
    assert {element.tag for element in svg.iter()} == {"svg", "g", "a", "title", "rect", "text"}
    assert svg.xpath("//a/@data-place | //a/@href") == [f"?place={name}", name]
    assert svg.xpath("//g/@data-fighter") == [name]
    assert Image.open(BytesIO(write_png(view, {}))).format == "PNG"


def test_the_svg_has_no_ids_to_clash_and_no_styles_for_the_content_policy_to_refuse():
    svg = etree.fromstring(write_svg(HARBOUR._replace(picture=PICTURE), "/images/{}".format))
    assert not svg.xpath("//@id | //@style | //style")
    assert (svg.get("data-picture"), svg[0].get("href")) == ("0 0 400 300", "/images/harbour")


def test_the_png_has_the_sites_daylight_colours():
    static = Path(turnpost.__file__).parent / "web/static/turnpost"
    by_day = "".join(
        (static / n).read_text().partition("@media")[0] for n in ("base.css", "map.css")
    )
    assert COLOURS.items() <= dict(re.findall(r"--([\w-]+): (#\w+);", by_day)).items()


def test_the_png_shows_the_picture_and_portraits_and_does_without_those_that_are_gone():
    def has(colour, images):
        found = Image.open(BytesIO(write_png(view, images))).convert("RGB").getcolors()
        return sum(count for count, one in found if math.dist(one, colour) < 20) > 500

    wren = HARBOUR.tokens[0]._replace(portrait="wren")
    view = HARBOUR._replace(picture=PICTURE, tokens=(wren,))
    images = {"harbour": harbour_picture(), "wren": image_file(colour="lime").read()}
    water, lime = (63, 111, 138), (0, 255, 0)
    assert (has(water, images), has(lime, images)) == (True, True)
    assert (has(water, {}), has(lime, {})) == (False, False)


@pytest.mark.parametrize(
    ("name", "written"),
    [("Zoë Müller", "Zoe Muller"), ("Łódź", "Lodz"), ("Straße", "Strasse"), ("倉庫 2", "No. 3")],
)
def test_a_server_with_no_fonts_writes_what_it_can_of_a_name(monkeypatch, name, written):
    monkeypatch.setattr(fonts, "SYSTEM_FONTS", ("no-such-font.ttf",))
    assert fonts.spell(name, "No. 3", 12)[0] == written
