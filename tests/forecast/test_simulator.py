import json
import multiprocessing
import os
from fractions import Fraction

import pytest

from tests.engine import toy
from tests.rulesets.narnia import fights as narnia
from tests.rulesets.three_d6 import fights as three_d6
from tests.rulesets.three_d6.fights import armed
from turnpost.dice import RecordedDice, SeededDice
from turnpost.dice.counting import percent
from turnpost.engine.fight import Fight
from turnpost.engine.orders import Action, Order
from turnpost.engine.tactics import Tactics
from turnpost.errors import RulesetError, TurnpostError
from turnpost.forecast.figures import Length, Share
from turnpost.forecast.report import findings_of
from turnpost.forecast.scenario import Scenario, load_scenario
from turnpost.forecast.simulator import Interrupted, Simulator, play_fights, run_scenarios

SKIRMISH = narnia.fight_of(narnia.WREN, narnia.MOSS, narnia.SARGE, narnia.SNIPER)


def simulated(fight, fights=200, **assumed):
    trial = Scenario(fight, "seed", fights, **assumed)
    return findings_of(trial, play_fights(trial, range(fights)), "")


def covers(share, chance):
    """Within twice the interval's reach, which a right answer all but always is."""
    return abs(share.chance - chance) <= share.high - share.low


@pytest.mark.parametrize(
    ("count", "fights", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718), (20, 20, 0.8389, 1)],
)
def test_a_share_has_wilsons_interval(count, fights, low, high):
    share = Share.of(count, fights)
    assert (share.low, share.high) == pytest.approx((low, high), abs=1e-4)


def test_a_length_has_its_mean_interval_and_percentiles_in_rounds_or_days():
    rounds, days = Length.of({2: 50, 4: 40, 9: 10}), Length.of({2: 50, 4: 40, 9: 10}, 0.5)
    assert (rounds.mean, rounds.median, rounds.nine_in_ten) == (3.5, 2, 4)
    assert rounds.high - rounds.mean == pytest.approx(1.96 * (425 / 99) ** 0.5 / 10, abs=1e-4)
    assert (days.mean, days.high) == pytest.approx((1.75, rounds.high / 2))
    assert Length.of({3: 1}).low is None


def test_the_possible_is_never_0_percent_nor_the_uncertain_100():
    chances = (0, 0.0004, 0.25, 0.9996, 1)
    assert list(map(percent, chances)) == ["0.0%", "<0.1%", "25.0%", ">99.9%", "100.0%"]


def test_a_duel_that_can_be_worked_out_by_hand_comes_out_so():
    # Any hit kills. Each hits half the time, and the first to act wins two duels in three.
    kit = armed("Kit", "crew", skill=10, damage="99", player="Ana")
    fight = three_d6.fight_of(kit, armed("Guard", "foes", skill=10, damage="99"))
    found = simulated(fight, 3000, days_a_round=3)
    assert covers(found.wins["crew"], 1 / 2)
    assert found.rounds.low <= 4 / 3 <= found.rounds.high
    assert found.days.mean == pytest.approx(3 * found.rounds.mean)
    assert found.fighters["Kit"].dead == found.party.anyone_dead == found.wins["foes"]

    begun = three_d6.after(fight, "roll_initiative")
    first = begun.fighters[begun.initiative[0].name].sheet.side
    assert covers(simulated(begun, 3000).wins[first], 2 / 3)


def test_in_a_simultaneous_round_both_can_fall():
    gun = {"hp": 1, "actions": 1, "weapons": [narnia.BOW]}
    fight = narnia.fight_of({"name": "A", "side": "a", **gun}, {"name": "B", "side": "b", **gun})
    found = simulated(fight, 1500)
    assert covers(found.nobody_up, Fraction(9, 15))
    assert found.party is None


def test_the_dying_are_tended_by_their_own_side_or_else_die():
    dying = narnia.WREN | {"now": {"hp": 0}}
    tended = simulated(narnia.fight_of(dying, narnia.MOSS), 1500).fighters["Wren"]
    fails = 0.45**2
    assert covers(tended.dead, fails / 2 / (1 - fails / 2))
    assert (tended.down.chance, tended.dead_in_fight.chance) == (1, 0)
    alone = simulated(narnia.fight_of(dying, narnia.MOSS | {"side": "foes"}), 30)
    assert alone.fighters["Wren"].dead.chance == 1


def test_a_fight_that_is_decided_takes_no_rounds_and_says_so():
    found = simulated(three_d6.fight_of(three_d6.KIT, three_d6.ROOK))
    assert (found.wins["crew"].chance, found.lengths) == (1, {0: 200})
    assert found.notes[0] == "There is no fight left to play: only one side is up (crew)."


def test_when_nobody_can_be_hurt_it_is_a_stalemate_without_a_roll():
    fight = three_d6.fight_of(three_d6.KIT | {"dr": 12}, three_d6.GUARD | {"weapons": [], "dr": 12})
    dice = RecordedDice(SeededDice("seed", ""))
    assert len(Simulator(Scenario(fight, "seed")).play_out(dice).sides) == 2
    assert not dice.rolls
    found = simulated(fight)
    assert (found.stalemates.chance, found.rounds) == (1, None)


def test_a_deadlock_that_comes_about_is_noticed_and_one_point_of_damage_is_none():
    tank, other = armed("Tank", "foes", dr=12), three_d6.KIT | {"dr": 12}
    fight = three_d6.fight_of(other, tank, armed("Rat", "foes", ht=1))
    assert Simulator(Scenario(fight, "seed")).play_out(SeededDice("seed", "")).rounds == 10
    fight = three_d6.fight_of(other, armed("Rat", "foes", ht=1, dr=11))
    assert simulated(fight, 20).wins["crew"].count > 10


def test_a_fight_that_outlasts_the_limit_is_a_stalemate():
    fight = narnia.fight_of(narnia.WREN | {"hp": 10**6}, narnia.SARGE | {"hp": 10**6})
    assert simulated(fight, 5, round_limit=7).stalemates.count == 5


def test_the_hidden_cannot_be_fought_until_they_are_revealed():
    fight = three_d6.fight_of(three_d6.KIT, three_d6.SNIPER)
    wins = [simulated(fight, hidden_rounds=n).wins["crew"].count for n in (0, 1, 100)]
    assert wins[0] > wins[1] > wins[2] == 0
    assert "Hidden fighters are revealed after 1 turn: Sniper." in simulated(fight).notes


@pytest.mark.parametrize(
    "fight",
    [
        three_d6.fight_of(*(armed(side, side) for side in "abc")),
        narnia.fight_of(*({"name": side, "side": side, "hp": 6} for side in "abc")),
    ],
)
def test_three_equal_sides_fare_alike_whichever_is_listed_first(fight):
    found = simulated(fight, 300)
    wins = [share.count for share in found.wins.values()]
    assert sum(wins) + found.nobody_up.count == 300
    assert min(wins) > 0.6 * max(wins)


def test_ruthless_foes_kill_more_in_the_fight_and_the_report_names_them():
    steady, ruthless = (
        simulated(SKIRMISH, temperaments={"foes": t}) for t in ("steady", "Ruthless")
    )
    dead = [
        sum(f.dead_in_fight.count for f in found.fighters.values() if f.player)
        for found in (steady, ruthless)
    ]
    assert dead[1] > dead[0]
    assert ruthless.assumed.temperaments == {"crew": "steady", "foes": "ruthless"}
    assert any(note.startswith("The temperament of foes is ruthless.") for note in ruthless.notes)


@pytest.mark.slow
def test_the_tally_is_the_same_alone_shared_out_and_in_the_background():
    trials = [Scenario(SKIRMISH, "a", 450), Scenario(SKIRMISH, "b", 30)]
    expected = [play_fights(trial, range(trial.fights)) for trial in trials]
    assert list(run_scenarios(trials, 1))[-1] == list(run_scenarios(trials, 3))[-1] == expected
    assert list(run_scenarios(trials, 1, in_background=True))[-1] == expected
    assert play_fights(trials[0], range(30)) != expected[1]


def test_background_processes_give_way_and_end_when_the_run_is_closed():
    steps = run_scenarios([Scenario(SKIRMISH, "a", 10**6)], 2, in_background=True)
    next(steps)
    children = multiprocessing.active_children()
    assert [os.getpriority(os.PRIO_PROCESS, child.pid) for child in children] == [19, 19]
    steps.close()
    assert not multiprocessing.active_children()


def test_a_process_that_is_killed_is_reported_and_not_waited_for():
    steps = run_scenarios([Scenario(SKIRMISH, "a", 10**6)], 2)
    next(steps)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(Interrupted):
        list(steps)
    assert not multiprocessing.active_children()


def test_a_refusal_in_another_process_comes_back_as_an_error():
    fight = three_d6.fight_of(armed("A", "a", damage="6/(1d2-1)"), armed("B", "b"))
    with pytest.raises(TurnpostError, match="divide by zero"):
        list(run_scenarios([Scenario(fight, "a", 2000)], 2))


def test_a_trial_comes_back_from_json_as_it_was():
    trial = Scenario(SKIRMISH, "a", 20, {"foes": "reckless"}, 2, 50, 1.5)
    again = load_scenario(json.loads(json.dumps(trial.saved())))
    assert again.saved() == trial.saved()
    assert play_fights(again, range(20)) == play_fights(trial, range(20))


class Poking(toy.Toy):
    tactics = Tactics

    def suggest(self, fighter, fight):
        return Order((Action("poke", (fight.foes_of(fighter)[0].name,)),))


class Broken(Poking):
    def suggest(self, fighter, fight):
        raise KeyError


def under(rules):
    fight = toy.fight_of(toy.ANN, toy.ORC)
    return Fight(rules(), fight.house, fight.fighters)


def test_any_game_can_be_simulated_by_its_suggested_orders_if_it_says_so():
    found = simulated(under(Poking))
    assert found.wins["us"].count > 0 < found.wins["them"].count
    with pytest.raises(TurnpostError, match="cannot be simulated"):
        simulated(under(toy.Toy))
    with pytest.raises(RulesetError, match="failed while simulating a fight"):
        simulated(under(Broken))
