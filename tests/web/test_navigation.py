"""The tabs that each role is shown, and the pages under More."""

import pytest
from lxml import html

from tests.table.fights import make_fight
from tests.web.tabs import open_tab
from turnpost.table.accounts.members import assign_character
from turnpost.table.rounds.steps import take_gm_step


@pytest.fixture
def fight(db):
    return make_fight()


def labels(page, nav, only=""):
    links = html.fromstring(page.html).xpath(f"//nav[@aria-label='{nav}']/a{only}")
    return [link.text.strip() for link in links]


def current(page, nav):
    return labels(page, nav, "[@aria-current='page']")


def test_a_player_has_the_fight_and_a_gm_the_desk_in_its_place(fight):
    tabs = ["Story", "Table talk", "Fight", "Sheets", "More"]
    assert labels(open_tab(fight.ann, "story", fight), "Campaign") == tabs
    assert labels(open_tab(fight.spectator, "story", fight), "Campaign") == tabs

    page = open_tab(fight.gm, "fight", fight)
    assert labels(page, "Campaign") == ["Story", "Table talk", "Desk", "Sheets", "More"]
    assert current(page, "Campaign") == ["Desk"]


def test_a_gm_who_plays_a_character_has_both(fight):
    assign_character(fight.gm, fight.seat("Wren"), fight.co_gm)
    page = open_tab(fight.co_gm, "fight", fight)
    assert labels(page, "Campaign")[2:4] == ["Fight", "Desk"]
    assert current(page, "Campaign") == ["Fight"]


def test_the_rest_is_under_more(fight, settings):
    page = open_tab(fight.ann, "story", fight)
    assert not labels(page, "More")
    page = page.follow("More")
    pages = ["People", "Dice", "House rules", "Away", "Mail settings", "Export"]
    assert labels(page, "More") == pages
    for label in pages:
        opened = page.follow(label)
        assert (current(opened, "Campaign"), current(opened, "More")) == (["More"], [label])
    assert "Leave the campaign" in page.follow("About this campaign").text

    settings.TURNPOST_DISCORD_TOKEN = "a token"
    assert "Discord" in labels(open_tab(fight.ann, "people", fight), "More")


def test_a_reader_from_outside_finds_the_people_and_the_dice(fight):
    fight.campaign.open_to_read = True
    fight.campaign.save()
    assert labels(open_tab(None, "story", fight).follow("More"), "More") == ["People", "Dice"]


def test_a_player_reads_everyones_moves_with_the_house_rules(fight):
    trip = {"name": "trip", "hit": {"condition": "prone"}}
    take_gm_step(fight.gm, "house_rules", {"moves": [trip]})
    assert "Moves for everyone trip" in open_tab(fight.ann, "house-rules", fight).text
