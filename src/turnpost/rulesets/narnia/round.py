"""One round, stage by stage (N7). It is simultaneous: all who have orders complete them (NR2).

`play` gives plain records, which `narration` turns into words. The records are never changed. They
are not frozen only because a simulation makes millions of them, and frozen ones are slow to make.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from turnpost.ruleset import Dice, Order, OwnRoll, PlayedMove, Ruling
from turnpost.rulesets.narnia.actions import plan_actions
from turnpost.rulesets.narnia.aid import (
    SKILL_VERBS,
    SkillUse,
    action_chance,
    needing_aid,
    use_skill,
)
from turnpost.rulesets.narnia.attacks import (
    Attack,
    Turn,
    means_of_attack,
    strike_bonuses,
    take_turn,
)
from turnpost.rulesets.narnia.defence import Blow, PairDodges, defend, group_pairings
from turnpost.rulesets.narnia.injuries import (
    InjuryCheck,
    bleeding_risks_injury,
    check_for_injuries,
    hit_risks_injury,
)
from turnpost.rulesets.narnia.moves import play_moves, wounds_from
from turnpost.rulesets.narnia.reach import plan_in_places
from turnpost.rulesets.narnia.rolls import D20, D100, dodge_bonuses, roll_bonuses, total_bonus
from turnpost.rulesets.narnia.runs import Movement, after_running
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter
from turnpost.rulesets.narnia.wounds import (
    BlowResult,
    DeathSave,
    Wound,
    bleed,
    deal_damage,
    roll_death_saves,
)


@dataclass(slots=True)
class PlayedRound:
    """All that happened in a round, with no words yet."""

    before: NarniaFight
    after: NarniaFight
    pairings: Mapping[str, Sequence[PairDodges]]
    turns: Mapping[str, Turn]
    results: Mapping[str, Sequence[BlowResult]]
    """For each attack's key, one for each of its targets."""
    hit_checks: Sequence[InjuryCheck]
    skills: Sequence[SkillUse]
    bled: Sequence[Wound]
    bleeding_checks: Sequence[InjuryCheck]
    saves: Sequence[DeathSave]
    moves: Sequence[PlayedMove]
    movement: Movement | None
    """None in a fight that has no places."""


def play(
    fight: NarniaFight, orders: Mapping[str, Order], dice: Dice, rulings: Sequence[Ruling] = ()
) -> PlayedRound:
    """Plays one round. `orders` are checked, and in initiative order."""
    fighters, house, pairings = fight.fighters, fight.house, group_pairings(rulings, fight)
    states = {name: fighter.state for name, fighter in fighters.items()}
    turns, movement = {}, Movement(fight, orders) if fight.places.in_order else None
    for name, order in orders.items():
        fighter = fighters[name]
        plan = (
            plan_in_places(fighter, order, movement) if movement else plan_actions(fighter, order)
        )
        turns[name] = turn = take_turn(fighter, plan, fight, dice)
        if turn.actions:
            states[name] = turn.actions[-1].after

    blows = _defend_all(fight, turns, pairings, dice)
    results = {key: deal_damage(each, states, house, dice) for key, each in blows.items()}
    wounds = [result.wound for each in results.values() for result in each if result.wound]
    moves, changed = play_moves(turns.values(), results, states, fight, dice)
    wounds += wounds_from(moves, fight) if moves else ()
    counts: dict[str, int] = {}
    hit_checks = check_for_injuries(filter(hit_risks_injury, wounds), counts, states, house, dice)
    skills = [
        use_skill(turn.fighter, planned, states, dice)
        for turn in turns.values()
        for planned in turn.actions
        if planned.action.verb in SKILL_VERBS
    ]
    patients = needing_aid(fighters.values())
    bled = bleed(patients, states)
    late = check_for_injuries(filter(bleeding_risks_injury, bled), counts, states, house, dice)
    saves = roll_death_saves(patients, states, house, dice)

    after = fight.with_fighters(
        f.with_state(states[n]) if states[n] is not f.state else f for n, f in changed.items()
    )
    for turn in turns.values():
        for attack in turn.attacks:
            thrower, gear = after.fighters[turn.fighter.name], attack.weapon.spends
            if gear and thrower.sheet.count_gear(gear):  # A move may have taken the last.
                after = after.with_fighters([thrower.after_attack_spending(gear)])
    after = after_running(after, movement) if movement else after
    return PlayedRound(
        fight,
        after,
        pairings,
        turns,
        results,
        hit_checks,
        skills,
        bled,
        late,
        saves,
        moves,
        movement,
    )


def _defend_all(
    fight: NarniaFight,
    turns: Mapping[str, Turn],
    pairings: Mapping[str, Sequence[PairDodges]],
    dice: Dice,
) -> dict[str, list[Blow]]:
    """Each attack's blows, in damage order. A fighter who is down has no defence (NR13, NR35)."""
    blows: dict[str, list[Blow]] = {}
    incoming: dict[str, list[Attack]] = {name: [] for name in pairings}
    for turn in turns.values():
        for attack in turn.attacks:
            blows[attack.key] = []
            for name in attack.targets:
                incoming.setdefault(name, []).append(attack)
    for name, aimed in incoming.items():
        if name in turns and turns[name].fighter.can_defend:
            met = defend(turns[name], aimed, fight.house, dice, pairings.get(name, ()))
        else:
            met = [Blow(attack, fight.fighters[name]) for attack in aimed]
        for blow in met:
            blows[blow.attack.key].append(blow)
    for each in blows.values():
        if len(each) > 1:  # A spray's blows stand in the order in which it names its targets.
            each.sort(key=lambda blow: blow.attack.targets.index(blow.target.name))
    return blows


def own_rolls(fighter: NarniaFighter, order: Order, fight: NarniaFight) -> Iterator[OwnRoll]:
    """The dice that `play` will roll for this order, which its owner sees on locking it (N5)."""
    for planned in plan_actions(fighter, order):
        number, action = planned.number, planned.action
        key, verb = f"{fighter.name}/{number}", action.verb
        index = number - 1 if number <= len(order.actions) else None
        if verb == "dodge":
            bonus = total_bonus(dodge_bonuses(fighter, action))
            yield OwnRoll(f"{key}/dodge", D20, "dodge", index, bonus)
            bonus = total_bonus(roll_bonuses(fighter))
            yield OwnRoll(f"{key}/roll", D20, "roll with the punch", None, bonus)
        elif means := means_of_attack(fighter, planned, fight):
            label = "strike" if verb == "attack" else f"strike ({action.move or verb})"
            bonus = total_bonus(strike_bonuses(fighter, action, means, planned.before))
            yield OwnRoll(f"{key}/strike", D20, label, index, bonus)
        elif verb in SKILL_VERBS:
            chance = action_chance(fighter, action)
            label = chance.name if verb == "skill" else f"{verb} ({chance.name})"
            yield OwnRoll(f"{key}/skill", D100, label, index, against=chance.percent)
