"""A round is played before its transaction, and that play is used only while it holds."""

import pytest
from django.db import connection

from tests.messages.test_answering import say
from tests.table.fights import make_fight
from turnpost.engine import round as engine
from turnpost.engine.saving import load_report, save_report
from turnpost.table.errors import Refused
from turnpost.table.models import Board, Game, Stage
from turnpost.table.rounds.clock import keep_time
from turnpost.table.rounds.publishing import play_ahead, publish_round


@pytest.fixture
def fight(db):
    return make_fight()


@pytest.fixture
def plays(monkeypatch):
    """For each time that a round is played, how many transactions were open."""
    depths, play_round = [], engine.play_round

    def counted(*arguments):
        depths.append(len(connection.atomic_blocks))
        return play_round(*arguments)

    monkeypatch.setattr(engine, "play_round", counted)
    return depths


def by_clock(fight):
    Game.objects.update(publishes_itself=True)
    round = fight.round
    round.stage, round.due_at = Stage.CLOSED, round.opened_at
    round.save()
    list(keep_time())


def by_message(fight):
    say(fight, fight.gm, "publish")


@pytest.mark.parametrize("publish", [by_clock, by_message])
def test_a_round_is_played_once_and_before_the_lock(fight, plays, publish):
    publish(fight)
    assert fight.round.title == "Round 2"
    assert plays == [len(connection.atomic_blocks)]


def test_an_order_that_comes_in_between_is_played(fight, plays):
    ahead = play_ahead(fight.play)
    fight.order("Wren", "attack Sarge", "She springs at the last moment.")
    publish_round(fight.gm, fight.round.key, ahead=ahead)
    assert "at the last moment" in fight.last_post(board=Board.IG)
    assert len(plays) == 2


def test_a_refusal_spends_the_dice_that_were_rolled_ahead(fight, plays):
    say(fight, fight.gm, "Guard: pass\nSarge: pass")
    fight.order("Wren", "do cut the lights")
    ahead = play_ahead(fight.play)
    assert not fight.round.was_previewed
    with pytest.raises(Refused, match="First say what comes of"):
        publish_round(fight.gm, fight.round.key, ahead=ahead)
    assert fight.round.was_previewed
    assert len(plays) == 1


def test_what_is_known_last_is_in_the_report_and_can_be_searched_for(fight):
    round = publish_round(fight.gm, fight.round.key, ahead=play_ahead(fight.play))
    post = fight.campaign.posts.filter(board=Board.OOG).latest("pk")
    report = load_report(post.report)
    assert (report.title, report.next_title) == ("Round 1", "Round 2")
    assert save_report(report) == post.report == round.report
    assert round.seed.value in post.searchable
    assert "round 2: initiative" in post.searchable
