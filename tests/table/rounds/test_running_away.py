"""A hosted Narnia fight in which somebody runs for an exit."""

import pytest

from tests.table.fights import make_party, set_standing_order
from turnpost.files import play_bytes
from turnpost.table.rounds.history import fight_as_file
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step

RUNNER = {"name": "Wren", "player": "Ben", "side": "a", "hp": 90, "sdc": 90, "speed": 6}
CLUBBER = {"name": "Brakka", "player": "Ana", "side": "b", "hp": 20}


@pytest.fixture
def fight(db):
    party = make_party(fighters=[RUNNER, CLUBBER])
    take_gm_step(party.gm, "add_place", {"name": "dock"})
    take_gm_step(party.gm, "add_place", {"name": "van", "near": {"dock": 100}, "exit": True})
    start_fight(party.gm)
    return party


def test_a_standing_order_runs_on_to_the_exit_and_the_fight_replays(fight):
    set_standing_order(fight.bob, fight.seat("Wren"), "run to van x2")
    fight.order("Brakka", "attack Wren x2", lock=True)
    fight.publish()
    assert "by then Wren is out of reach, 30 yards away" in fight.last_post()
    assert fight.play.fight.distance(fight.play.fight.fighters["Wren"], "van") == 40
    fight.publish()
    assert "Wren reaches the van, and leaves the fight." in fight.last_post()
    replayed = play_bytes(fight_as_file(fight.gm, 1).encode(), "fight.yaml")
    assert replayed.fight.fighters == fight.play.fight.fighters
    assert replayed.unused_dice == []


def test_a_standing_blow_at_somebody_who_has_run_off_becomes_a_chase(fight):
    set_standing_order(fight.ann, fight.seat("Brakka"), "attack Wren x2")
    fight.order("Wren", "run to van x2")
    fight.publish()
    fight.publish()
    assert "Wren is 60 yards away." in fight.last_post(fight.ann)
    assert "Brakka runs 60 yards toward Wren, and gets there." in fight.last_post()


def test_a_standing_blow_at_somebody_who_has_left_gives_way_to_the_default(fight):
    take_gm_step(fight.gm, "move_to", {"fighter": "Wren", "place": "van"})
    fight.order("Wren", "run to van")
    take_gm_step(fight.gm, "move_to", {"fighter": "Brakka", "place": "van"})
    set_standing_order(fight.ann, fight.seat("Brakka"), "attack Wren x2")
    take_gm_step(fight.gm, "move_to", {"fighter": "Brakka", "place": "dock"})
    fight.publish()
    fight.publish()
    assert "Wren is no longer there to be a target." in fight.last_post(fight.ann)
    assert "Brakka is on full defense" in fight.last_post()
