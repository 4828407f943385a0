"""How many taps an ordinary round costs the GM, in a real browser on a phone."""

import pytest
from playwright.sync_api import expect

from tests.table.fights import make_party
from tests.table.helpers import url
from tests.web.boards.test_in_browser import PHONE
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step

JAB = {"name": "jab", "hit": {"damage": 1}}
SHEETS = {
    "narnia": {"hp": 50},
    "3d6": {"ht": 50, "weapons": [{"name": "gun", "skill": 12}]},
    "freeform": {"moves": [JAB]},
}


@pytest.mark.parametrize("rules", SHEETS)
def test_an_ordinary_round_takes_three_taps_and_no_scrolling(browse, rules):
    cast = [{"name": "Wren", "side": "party", "player": "Ann"}, {"name": "Rat", "side": "rats"}]
    table = make_party(rules, [sheet | SHEETS[rules] for sheet in cast])
    take_gm_step(table.gm, "add_place", {"name": "room 0"})
    for number in range(1, 10):  # A map that is taller than the screen.
        take_gm_step(
            table.gm, "add_place", {"name": f"room {number}", "near": {f"room {number - 1}": 5}}
        )
    start_fight(table.gm)
    table.order("Wren", "use jab on Rat" if rules == "freeform" else "attack Rat")
    page = browse(table.gm, viewport=PHONE)
    page.goto(url("story", table))

    taps = [("link", "Desk"), ("button", "Close and preview"), ("button", "Publish")]
    for role, name in taps:
        target = page.get_by_role(role, name=name).first
        expect(target).to_be_in_viewport()
        target.click()

    expect(page.get_by_role("status")).to_contain_text("1 is published.")
    assert table.play.fight.rounds == 1
