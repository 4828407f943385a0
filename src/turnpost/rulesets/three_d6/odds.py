"""The exact odds of an attack, found by running the rules of `turn.py` over every roll."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from turnpost.ruleset import (
    Action,
    AttackOdds,
    AttackResult,
    Branches,
    Dice,
    DiceFormula,
    OddsCalculator,
    Order,
    move_targets,
)
from turnpost.rulesets.three_d6.body import (
    Body,
    ThreeD6Fight,
    ThreeD6Fighter,
    damage_past_dr,
    is_rolled_again,
)
from turnpost.rulesets.three_d6.house import Chart, ThreeD6House
from turnpost.rulesets.three_d6.orders import ON_THE_MOVE, find_weapon, means_of_attack
from turnpost.rulesets.three_d6.turn import (
    SUCCESSES,
    Attack,
    choose_target,
    go_before_acting,
    grade_roll,
    out_of_range,
    roll_attack_and_dodge,
    roll_damage,
    target_number,
    who_takes,
)

_WAYS = DiceFormula("3d6").ways()


class ThreeD6Odds(OddsCalculator):
    def attacks(
        self, order: Order, fighter: ThreeD6Fighter, fight: ThreeD6Fight, branches: Branches
    ) -> Iterator[AttackOdds]:
        for action in order.actions:
            if action.verb == "go":
                fighter, going = go_before_acting(fighter, action, dict(fight.fighters), fight)
                fight = fight.with_fighters([going.after])
            if not (means := means_of_attack(action, fighter, fight)):
                continue
            for target in _targets(action, fighter, fight):
                first_half = partial(
                    roll_attack_and_dodge, fighter, action, means, target, fight.house
                )
                results = _attack_results(first_half, target, fight.house, branches)
                yield AttackOdds(action, target.name, "", results)

    def unopposed(
        self, order: Order, fighter: ThreeD6Fighter, house: ThreeD6House
    ) -> tuple[Fraction, Counter[int]] | None:
        if not order.actions or (action := order.actions[-1]).verb != "attack":
            return None
        weapon, level = find_weapon(action, fighter)
        ways: Counter[int] = Counter()
        for total, count in DiceFormula(weapon.damage).ways().items():
            ways[damage_past_dr(0, total)] += count
        penalty = ON_THE_MOVE.amount if order.actions[0].verb == "go" else 0
        number = target_number(fighter, "attack", level, action.modifier + penalty)
        return chance_of_success(number), ways


def chance_of_success(number: int) -> Fraction:
    wins = sum(count for total, count in _WAYS.items() if grade_roll(total, number) in SUCCESSES)
    return Fraction(wins, sum(_WAYS.values()))


def _targets(action: Action, attacker: ThreeD6Fighter, fight: ThreeD6Fight) -> list[ThreeD6Fighter]:
    everyone = fight.fighters
    if action.move:
        return [everyone[name] for name in move_targets(attacker.name, action, everyone, fight)]
    target = choose_target(
        action, everyone, everyone, out_of_range(attacker, action, everyone, fight)
    )
    return [who_takes(attacker, action, target, everyone, fight)] if target else []


def _attack_results(
    first_half: Callable[[Dice], Attack],
    target: ThreeD6Fighter,
    house: ThreeD6House,
    branches: Branches,
) -> Iterator[tuple[AttackResult, Fraction]]:
    """Every way in which the attack can end, with its chance."""
    # Every attack that lands has the same damage ahead of it, so one stands for them all.
    lands, landing = Fraction(), None
    for attack, chance in branches.of(first_half):
        if attack.lands:
            lands, landing = lands + chance, attack
        else:
            yield AttackResult("dodged" if attack.check.succeeds else "missed"), chance
    if landing is None:
        return
    for area, struck in _area_chances(target.state, house.chart).items():
        for (_, wound), dealt in branches.of(partial(roll_damage, landing, area, house)):
            yield AttackResult("hit", wound.amount, wound.after), lands * struck * dealt


def _area_chances(body: Body, chart: Chart) -> dict[str, Fraction]:
    """The chance of striking each area. Lost areas are rolled again, so the rest share theirs."""
    ways: Counter[str] = Counter()
    for total, count in _WAYS.items():
        if not is_rolled_again(chart.struck[total], body, chart):
            ways[chart.struck[total]] += count
    return {area: Fraction(count, sum(ways.values())) for area, count in ways.items()}
