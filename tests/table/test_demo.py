"""The demo, as somebody finds it who follows the printed links."""

import pytest
from django.test import Client

from tests.table.helpers import make_user
from tests.web.tabs import Tab, open_tab
from turnpost.table import demo
from turnpost.table.closing import schedule_deletion
from turnpost.table.links import SIGN_IN_LINK
from turnpost.table.models import Campaign, Member
from turnpost.table.play import load_play


def follow(url):
    client = Client()
    return Tab(client, client.post(url, follow=True))


@pytest.mark.slow
def test_each_link_opens_on_a_fight_with_everything_to_show(db):
    gm, *players = (follow(link.url) for link in demo.install_demo())
    assert [page.path.split("/")[3] for page in (gm, *players)] == ["desk", *["fight"] * 3]
    dock = ["the van's keys", "The brake lets go", "firecracker", "I did ask nicely"]
    relay = ["Do not look up", "nine degrees short", "override", "Percussive maintenance"]
    ford = ["your old cash box", "The rope whips away", "close wounds", "as hard as he can"]
    for page, shown in zip((gm, *players), (dock, dock, relay, ford), strict=True):
        assert [words for words in shown if words not in page.text] == []
        assert ('<figure class="map">' in page.html, "<image" in page.html) == (True, True)
    assert "Sniper" not in players[1].text

    for campaign, name in zip(Campaign.objects.order_by("pk"), demo.SCRIPTS, strict=True):
        play, script = load_play(campaign), demo._read_data(name)
        proposal = play.round.proposals.get()
        assert proposal.order.actions[0].targets
        given = [round.orders.count() for round in campaign.rounds.order_by("pk")]
        assert given == [*(len(round["orders"]) for round in script["rounds"]), 1]
        pcs = [fighter.sheet for fighter in play.fight.fighters.values() if not fighter.is_npc]
        assert all(pc.profile and pc.gear and play.characters[pc.name].portrait for pc in pcs)

    outsider = Member.objects.get(campaign__name="The Loading Dock", user__name="Cy")
    page = open_tab(outsider, "fight", outsider)
    assert ("don't answer it" in page.text, "van's keys" in page.text) == (True, False)


def test_a_second_start_adds_nothing_and_its_links_work_whatever_has_changed(db):
    follow(demo.install_demo()[0].url)
    Campaign.objects.filter(name="The Loading Dock").update(name="Mine now")
    schedule_deletion(Member.objects.get(campaign__name="The Relay Station", role="gm"))
    pages = [follow(link.url) for link in demo.install_demo()]
    assert Campaign.objects.count() == 3
    assert [page.response.status_code for page in pages] == [200] * 4
    assert ("Mine now" in pages[0].text, "Round 3" in pages[3].text) == (True, True)


@pytest.mark.parametrize("page", ["https://elsewhere.invalid/", "//elsewhere.invalid/", ""])
def test_a_sign_in_link_leads_nowhere_but_this_site(db, page):
    assert Client().post(f"{SIGN_IN_LINK.to(make_user('Ann'))}?next={page}").url == "/"
