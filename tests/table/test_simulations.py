import multiprocessing
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.table.fights import make_fight, make_party
from turnpost.errors import TurnpostError
from turnpost.table import limits, simulations
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.models import Game, LogEntry, RecordEntry, Round, Simulation
from turnpost.table.simulations import (
    FightChange,
    SimulationRequest,
    drop_simulation,
    estimate_round_length,
    find_simulation,
    findings_in,
    request_simulation,
    run_next_simulation,
    simulations_of,
)
from turnpost.table.stock import keep_in_stock

FEW, MANY = SimulationRequest(40), SimulationRequest(10_000)


@pytest.fixture
def fight(db):
    return make_fight()


def answered(simulation):
    list(run_next_simulation())
    simulation.refresh_from_db()
    return simulation


@pytest.mark.slow
def test_the_worker_compares_two_rosters_and_leaves_the_game_and_its_dice_alone(fight):
    def game():
        return [list(model.objects.values()) for model in (Game, LogEntry, RecordEntry, Round)]

    stock = keep_in_stock(fight.gm, {"name": "Guard", "side": "guards", "hp": 12})
    before, change = game(), FightChange(stock, 2, ["Moss"], {"death_save": 10})
    simulation = answered(
        request_simulation(fight.gm, SimulationRequest(40, {"guards": "reckless"}, change=change))
    )
    real, other = findings_in(simulation)
    assert (simulation.is_pending, simulation.played, real.fights) == (False, 80, 40)
    assert other.label == "With 2 × Guard added, without Moss, with “Death save” set to 10"
    assert other.fighters.keys() ^ real.fighters.keys() == {"Guard 1", "Guard 2", "Moss"}
    assert other.assumed.temperaments["guards"] == "reckless"
    assert game() == before


def test_only_gms_can_ask_read_or_drop(fight):
    simulation = request_simulation(fight.co_gm, FEW)
    assert (simulations_of(fight.ann), find_simulation(fight.ann, simulation.key)) == ([], None)
    with pytest.raises(Forbidden):
        request_simulation(fight.ann, FEW)
    with pytest.raises(Forbidden):
        drop_simulation(fight.ann, simulation.key)


def test_a_campaign_has_one_under_way_and_the_site_only_so_many(fight, monkeypatch):
    simulation = request_simulation(fight.gm, FEW)
    with pytest.raises(Refused, match="under way"):
        request_simulation(fight.gm, FEW)
    drop_simulation(fight.gm, simulation.key)
    monkeypatch.setattr(limits, "SIMULATIONS_WAITING", 0)
    with pytest.raises(Refused, match="Too many"):
        request_simulation(fight.gm, FEW)


def test_one_that_is_too_large_or_has_nobody_in_it_is_refused(fight):
    stock = keep_in_stock(fight.gm, {"name": "Rat", "side": "rats", "hp": 1})
    with pytest.raises(Refused, match="at most 2,000 fights"):
        request_simulation(fight.gm, SimulationRequest(2001, change=FightChange(stock, 95)))
    with pytest.raises(TurnpostError, match="nobody in this fight"):
        request_simulation(
            fight.gm, SimulationRequest(change=FightChange(without=list(fight.play.fight.fighters)))
        )


def test_only_the_latest_are_kept(fight):
    for _ in range(limits.SIMULATIONS_KEPT + 2):
        latest = request_simulation(fight.gm, FEW)
        Simulation.objects.update(is_pending=False)
    kept = simulations_of(fight.gm)
    assert (len(kept), kept[0]) == (limits.SIMULATIONS_KEPT, latest)


def test_a_second_worker_leaves_a_claimed_one_alone_until_the_first_falls_silent(fight):
    simulation, first = request_simulation(fight.gm, FEW), run_next_simulation()
    next(first)
    assert answered(simulation).is_pending
    first.close()
    Simulation.objects.update(heard_at=timezone.now() - simulations.LEASE * 2)
    assert findings_in(answered(simulation))


def test_progress_is_reported_and_dropping_one_ends_its_processes(fight):
    simulation, work = request_simulation(fight.gm, MANY), run_next_simulation()
    while not Simulation.objects.get().played:
        next(work)
    assert Simulation.objects.get().is_pending
    drop_simulation(fight.gm, simulation.key)
    list(work)
    assert not multiprocessing.active_children()
    assert not Simulation.objects.exists()


def test_one_that_runs_too_long_or_keeps_being_interrupted_is_given_up(fight, monkeypatch):
    monkeypatch.setattr(limits, "SIMULATION_MINUTES", 0)
    assert "Ask for fewer fights" in answered(request_simulation(fight.gm, MANY)).trouble
    simulation = request_simulation(fight.gm, FEW)
    Simulation.objects.update(attempts=simulations.MOST_ATTEMPTS)
    assert "given up" in answered(simulation).trouble


def test_the_pace_is_a_guess_until_there_is_a_deadline(db):
    table = make_party()
    Game.objects.update(deadline_hours=None)
    assert estimate_round_length(table.play).days == 2
    Game.objects.update(deadline_hours=120, skips_weekends=True)
    assert estimate_round_length(table.play).days == 7


def test_once_three_rounds_are_played_the_pace_is_their_median(fight):
    for days in (1, 30, 4):
        Round.objects.filter(pk=fight.round.pk).update(opened_at=timezone.now() - timedelta(days))
        fight.order("Sarge", "dodge")
        fight.order("Guard", "dodge")
        fight.publish()
    assert estimate_round_length(fight.play) == (4, "The median of the last 3 rounds.")
