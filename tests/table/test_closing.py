from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from tests.table.fights import make_fight, tick
from tests.table.helpers import client_of, make_user, url
from tests.table.test_archive import eventful
from tests.web.tabs import open_tab
from turnpost.table import closing
from turnpost.table.accounts.invitations import accept_invitation, invite
from turnpost.table.accounts.members import leave_campaign
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.dice_record import roll_freely
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.models import Campaign, Round
from turnpost.table.rounds import orders, pace
from turnpost.table.rounds.steps import take_gm_step


def row_counts():
    models = apps.get_app_config("table").get_models(include_auto_created=True)
    not_a_campaigns = {"User", "Tally", "Submission"}
    return {m.__name__: m.objects.count() for m in models if m.__name__ not in not_a_campaigns}


def let_the_grace_pass():
    Campaign.objects.exclude(deletes_at=None).update(deletes_at=timezone.now())


def test_a_closed_campaign_is_read_and_exported_but_not_changed(db):
    fight = make_fight()
    invitation, round = invite(fight.gm), fight.round
    open_page = open_tab(fight.ann, "story", fight)
    open_tab(fight.gm, "settings", fight).follow("Close the campaign").press("Close it")
    for act in (
        lambda: write_post(fight.ann, "ig", NewPost("One more thing")),
        lambda: fight.order("Wren", "pass"),
        lambda: roll_freely(fight.ann, "1d6"),
        lambda: take_gm_step(fight.gm, "damage", {"fighter": "Wren", "amount": 1}),
        lambda: pace.resume_clock(fight.gm),
        lambda: accept_invitation(invitation.token, make_user("Dee")),
        fight.publish,
    ):
        with pytest.raises(Refused, match="is closed"):
            act()
    refused = open_page.press("PostWhisper", text="From an old page")
    assert "until its GM reopens it" in refused.text
    assert "From an old page" in refused.html
    for route in ("story", "fight"):
        page = open_tab(fight.ann, route, fight)
        assert "This campaign is closed" in page.text
        assert "<textarea" not in page.html
    assert "Nobody is waiting on you" in client_of(fight.ann).get("/").text
    assert client_of(fight.co_gm).post(url("archive", fight))["Content-Type"] == "application/zip"
    leave_campaign(fight.bob)
    assert fight.round == round


def test_the_clock_stops_and_reopening_gives_a_day_at_least_and_the_same_dice(db):
    fight = make_fight()
    dice = fight.order("Wren", "attack Guard", lock=True).dice
    soon = timezone.now() + timedelta(minutes=5)
    Round.objects.update(deadline=soon, due_at=timezone.now())
    closing.close_campaign(fight.gm)
    assert not tick()
    open_tab(fight.gm, "story", fight).press("Reopen it")
    assert timedelta(hours=23) < fight.round.deadline - timezone.now() < timedelta(hours=25)
    assert fight.round.due_at
    wren = fight.seat("Wren")
    assert orders.lock_order(wren.member, fight.round.key, wren).dice == dice


def test_a_clock_that_was_paused_before_closing_stays_paused(db):
    fight = make_fight()
    pace.pause_clock(fight.gm)
    closing.close_campaign(fight.gm)
    closing.reopen_campaign(fight.gm)
    assert fight.play.game.paused_at


def test_only_the_gm_ends_a_campaign_or_brings_it_back(table):
    for act in ("close_campaign", "reopen_campaign", "schedule_deletion", "cancel_deletion"):
        with pytest.raises(Forbidden):
            getattr(closing, act)(table.co_gm)


def test_deleting_says_what_goes_and_can_be_taken_back(db):
    fight = eventful()
    page = open_tab(fight.gm, "settings", fight).follow("Delete the campaign")
    assert f"{fight.campaign.posts.count()} posts" in page.text
    assert "1 page, 5 characters, 1 stock NPC, 3 pictures, 1 played round and the dice" in page.text
    page = page.press("Delete it in 30 days")
    day = Campaign.objects.get().deletes_at
    closing.schedule_deletion(fight.gm)
    list(closing.delete_due_campaigns())
    assert Campaign.objects.get().deletes_at == day
    assert "will be deleted on" in open_tab(fight.ann, "story", fight).text
    with pytest.raises(Refused, match="Bring it back first"):
        closing.reopen_campaign(fight.gm)
    page.press("Bring it back").press("Reopen it")
    let_the_grace_pass()
    list(closing.delete_due_campaigns())
    write_post(fight.ann, "ig", NewPost("Still here"))


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_after_the_grace_all_of_it_goes_and_nothing_else(db, monkeypatch, is_cut_off):
    monkeypatch.setattr(closing, "ROWS_AT_A_TIME", 3)
    eventful()
    before, doomed = row_counts(), eventful()
    closing.schedule_deletion(doomed.gm)
    let_the_grace_pass()
    if is_cut_off:
        next(closing.delete_due_campaigns())
        assert client_of(doomed.gm).get(url("story", doomed)).status_code == 404
        with pytest.raises(Forbidden):
            closing.cancel_deletion(doomed.gm)
    list(closing.delete_due_campaigns())
    assert row_counts() == before
    assert client_of(doomed.ann).get("/").status_code == 200


def test_a_campaign_whose_ruleset_is_gone_can_be_closed_reopened_and_deleted(db):
    fight = make_fight()
    fight.campaign.rules = "gone"
    fight.campaign.save()
    closing.close_campaign(fight.gm)
    closing.reopen_campaign(fight.gm)
    open_tab(fight.gm, "delete", fight).press("Delete it in 30 days")
    let_the_grace_pass()
    list(closing.delete_due_campaigns())
    assert not Campaign.objects.exists()
