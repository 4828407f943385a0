"""Pages and buttons that ask for one press: opening them does nothing, and the press does it."""

import pytest

from tests.table.fights import make_fight
from tests.table.helpers import client_of, url
from turnpost.table.boards.pages import PageSettings, create_page
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.roll_calls import visible_calls
from turnpost.table.boards.rolls import skills_of
from turnpost.table.boards.scenes import open_thread, start_scene
from turnpost.table.models import Campaign, Member, Page, StockSheet


@pytest.fixture
def fight(db):
    return make_fight("3d6")


def check_asks_first(member, address, is_done):
    client = client_of(member)
    assert (client.get(address).status_code, is_done()) == (200, False)
    assert (client.post(address).status_code, is_done()) == (302, True)


@pytest.mark.parametrize(("route", "field"), [("close", "closed_at"), ("delete", "deletes_at")])
def test_closing_or_deleting_a_campaign_asks_first(fight, route, field):
    check_asks_first(fight.gm, url(route, fight), Campaign.objects.exclude(**{field: None}).exists)


def test_leaving_asks_first(fight):
    check_asks_first(fight.ann, url("leave", fight), Member.objects.exclude(removed_at=None).exists)


def test_deleting_a_page_or_a_stock_npc_asks_first(fight):
    page = create_page(fight.gm, PageSettings("Loot"), "Gold")
    check_asks_first(fight.gm, url("delete-page", fight, page.key), lambda: not Page.objects.all())
    npc = fight.campaign.stock_sheets.create(name="Rat", sheet='{"name": "Rat"}')
    address = url("drop-stock", fight, npc.key)
    check_asks_first(fight.gm, address, lambda: not StockSheet.objects.all())


def test_a_called_roll_leads_to_its_post_and_a_second_press_says_why_not(fight):
    character = fight.ann.characters.first()
    asked = {"characters": character.key, "skill": skills_of(fight.campaign, [character])[0]}
    client_of(fight.gm).post(url("roll-calls", fight), asked)
    [call], ann = visible_calls(fight.ann), client_of(fight.ann)
    address = url("settle-call", fight, call.key)
    assert ann.post(address).url == url("post", fight, fight.ann.posts.get().key)
    assert "has been made already" in ann.post(address, follow=True).text


def test_quoting_leads_to_a_page_that_has_a_box(fight):
    post = write_post(fight.ann, "ig", NewPost("Hello."))
    address, bob = url("post", fight, post.key) + "?quote", client_of(fight.bob)
    start_scene(fight.gm, "Dusk")
    assert bob.get(address).url.startswith(url("story", fight) + "?")
    main = open_thread(fight.gm, "Meanwhile")
    assert bob.get(address).url.startswith(url("story-thread", fight, main.key))
