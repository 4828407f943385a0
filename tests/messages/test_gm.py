"""The GM's steps in words, and stunts' outcomes, by text message."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.messages.test_answering import say
from tests.table.fights import make_fight
from turnpost.messages.answering import NOTHING_DONE
from turnpost.table.models import Board, Stage


@pytest.fixture
def fight(db):
    return make_fight()


def test_a_round_with_stunts_is_judged_by_message(fight):
    say(fight, fight.gm, "Guard: pass\nSarge: pass")
    fight.order("Brakka", "do topple the crates; do roar")
    fight.order("Wren", "do cut the lights")
    assert '"Outcome for Wren:"' in say(fight, fight.gm, "preview")
    assert '"Outcome for Brakka, stunt 2:"' in say(fight, fight.gm, "Outcome for Brakka: Crash.")
    shown = say(
        fight,
        fight.gm,
        "Outcome for Brakka, stunt 1: Crash.\nOutcome for Brakka, stunt 2: They flinch.\n"
        "Outcome: Wren: It goes dark.\nSteps:\nSarge takes 12\nGuard flees",
    )
    assert "Damage: Sarge, amount 12" in shown
    assert "Guard" in fight.play.fight.fighters
    say(fight, fight.gm, "publish")
    assert "It goes dark." in fight.last_post(board=Board.IG)
    assert "Guard" not in fight.play.fight.fighters


def test_a_player_learns_nothing_of_hidden_fighters_by_writing_a_step(db):
    fight = make_fight("3d6")
    real, made_up = (say(fight, fight.ann, f"Step: {n} takes 1") for n in ("Sniper", "Nobody"))
    assert real.replace("Sniper", "Nobody") == made_up
    assert NOTHING_DONE in real


@pytest.mark.parametrize("words", ["Step: rest for 8 hours", "end fight"])
def test_what_would_discard_orders_says_so_and_waits_for_a_second_word(fight, words):
    fight.order("Brakka", "dodge", lock=True)
    assert "discards Brakka's locked order" in say(fight, fight.gm, words)
    assert fight.round
    say(fight, fight.gm, f"{words}\ndo it anyway")
    assert fight.round is None


def test_npcs_repeat_their_orders_without_the_dice_that_came_with_them(fight):
    say(fight, fight.gm, "Guard: attack Brakka rolled 2\nSarge: pass\npublish")
    say(fight, fight.gm, "Sarge: run\nrepeat orders")
    orders = dict(fight.round.orders.values_list("character__name", "text"))
    assert (orders["Guard"].startswith("attack Brakka"), orders["Sarge"]) == (True, "run")
    assert "rolled" not in orders["Guard"]


def test_a_step_may_name_a_place_that_an_earlier_line_added(fight):
    lines = "add place dock\nadd yard, 40 yards from dock; Sarge moves to the yard"
    assert NOTHING_DONE in say(fight, fight.gm, f"Steps:\n{lines}\nWren moves to the pier")
    assert not fight.play.fight.places
    say(fight, fight.gm, f"Steps:\n{lines}")
    assert fight.play.fight.fighters["Sarge"].position.at == "yard"


def test_a_step_is_taken_out_of_the_draft_by_its_words_and_only_once(fight):
    shown = say(fight, fight.gm, "close\nSteps:\nSarge takes 1\nSarge takes 12\npreview")
    assert shown.count("Damage: Sarge, amount 12") == 2
    assert "Say which one" in say(fight, fight.gm, "Remove from draft: Sarge")
    assert "amount" not in say(fight, fight.ann, "Remove from draft: Sarge")
    assert "Removed from the draft" in say(fight, fight.gm, "Remove from draft: amount 12")
    assert NOTHING_DONE in say(fight, fight.gm, "Remove from draft: amount 12")
    assert [fields["amount"] for _, fields in json.loads(fight.round.decisions)] == ["1"]


@pytest.mark.parametrize(
    ("words", "stage"), [("undo round", Stage.CLOSED), ("Undo and reopen the round.", Stage.OPEN)]
)
def test_a_gm_undoes_the_latest_round_and_only_once(fight, words, stage):
    fight.publish()
    fight.publish()
    say(fight, fight.gm, "Step: Wren takes 1")
    assert NOTHING_DONE in say(fight, fight.ann, words)
    shown = say(fight, fight.gm, words)
    assert ("Round 2 is undone" in shown, "1 step" in shown) == (True, True)
    assert NOTHING_DONE in say(fight, fight.gm, words)
    assert (fight.round.title, fight.round.stage) == ("Round 2", stage)


def test_a_gm_undoes_the_latest_step_and_only_once(fight):
    say(fight, fight.gm, "Step: Sarge takes 1")
    before = fight.state("Sarge")
    say(fight, fight.gm, "Step: Sarge takes 12")
    assert NOTHING_DONE in say(fight, fight.ann, "undo step")
    assert "Undone" in say(fight, fight.gm, "undo step")
    assert NOTHING_DONE in say(fight, fight.gm, "undo step")
    assert fight.state("Sarge") == before


@pytest.mark.parametrize("words", ["undo round", "undo step"])
def test_an_undo_that_was_held_up_spares_what_its_writer_had_not_seen(fight, words):
    fight.publish()
    say(fight, fight.gm, "Step: Sarge takes 1")
    earlier = timezone.now() - timedelta(hours=1)
    assert "More has happened" in say(fight, fight.gm, words, written_at=earlier)
