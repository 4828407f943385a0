"""The map in mail."""

import re

from tests.maps.hosted import add_places, fight_at_the_docks, wren_goes_to_the_yard
from turnpost.table.boards.maps import map_png
from turnpost.table.rounds.history import results_of


def test_the_results_show_each_readers_own_map_and_list_it_in_the_text(office):
    table = fight_at_the_docks()
    add_places(table, [{"name": "cellar", "near": {"yard": 5}, "hidden": True}])
    played, pictures = wren_goes_to_the_yard(table), []
    for who in (table.ann, table.gm):
        [mail] = office.inbox(who, "results")
        [content_id] = re.findall(r'<img src="cid:([^"]+)"', mail.html)
        _, picture = mail.message.get_body(["related"]).iter_parts()
        assert picture["Content-ID"] == f"<{content_id}>"
        assert picture.get_content_disposition() == "inline"
        assert picture.get_content() == map_png(table.campaign, results_of(played, who).map)
        assert "2. Yard (cover): Wren (from dock)" in mail
        assert ("cellar" in mail.text + mail.html) == who.is_gm
        pictures.append(picture.get_content())
    assert pictures[0] != pictures[1]


def test_the_gms_preview_lists_the_map(office):
    table = fight_at_the_docks()
    table.order("Wren", "go to yard")
    table.order("Sarge", "hold")
    assert "2. Yard (cover): Wren (from dock)" in office.says(table.gm, "close\npreview")
