"""Conditions, for every game: giving and clearing them, what they do, and how they run out.

The engine itself takes a fighter's actions away and counts the rounds. Modifiers reach a game
through `Fighter.lasting`. Defence, cover, guards and dropped weapons are for its rules to honour.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from turnpost.engine.events import Event, format_signed
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import ESCAPED, AnyFighter, Condition, Modifier
from turnpost.engine.orders import OrderError
from turnpost.engine.secrets import Words, secret
from turnpost.engine.validation import Invalid
from turnpost.errors import counted, listed, quoted

MOST_CONDITIONS = 50
USUAL_CONDITIONS = (
    Condition("stunned", rounds=1, no_actions=True),
    Condition("dazed", rounds=1, modifier=-2),
    Condition("surprised", rounds=1, no_defence=True),
    Condition("prone", modifier=-2),
    Condition("grappled", modifier=-2),
    Condition("blinded", modifier=-4),
    Condition("paralyzed", no_actions=True, no_defence=True),
    Condition("unconscious", out=True),
)

_Timed = TypeVar("_Timed", Condition, Modifier)


# Giving and clearing


def _key(name: str) -> str:
    """For comparing names: "Knocked-down" and "knocked down" both give "knockeddown"."""
    return "".join(filter(str.isalnum, name.casefold()))


def usual_condition(name: str, fight: AnyFight) -> Condition:
    """The game's condition of this name. Any other does nothing, and lasts until it is cleared."""
    alike = (c for c in fight.rules.usual_conditions(fight.house) if _key(c.name) == _key(name))
    return next(alike, Condition(name))


def with_condition(fighter: AnyFighter, condition: Condition, fight: AnyFight) -> AnyFighter:
    """The fighter with this condition, in place of any of the same name."""
    others = without_conditions(fighter, [condition.name]).conditions
    if len(others) >= MOST_CONDITIONS:
        raise Invalid(f"A fighter can have {MOST_CONDITIONS} conditions. Clear one first.")
    if condition.modifier and not condition.to:
        condition = replace(condition, to=tuple(fight.rules.condition_rolls))
    return replace(fighter, conditions=(*others, condition))


def without_conditions(fighter: AnyFighter, names: Iterable[str]) -> AnyFighter:
    gone = set(map(_key, names))
    kept = (condition for condition in fighter.conditions if _key(condition.name) not in gone)
    return replace(fighter, conditions=tuple(kept))


# What they do


def takes_orders(fighter: AnyFighter, fight: AnyFight) -> bool:
    """Whether they are up, and no condition takes their actions."""
    return bool(fight.rules.is_up(fighter)) and fighter.can_act


def hindrance(fighter: AnyFighter, *, to_defence: bool = False) -> str:
    """The conditions that take a fighter's actions, or their defence: "stunned and paralyzed"."""
    return listed(
        c.name
        for c in fighter.conditions
        if c.out or (c.no_defence if to_defence else c.no_actions)
    )


def why_no_orders(fighter: AnyFighter, fight: AnyFight) -> str:
    """The refusal for a fighter who does not take orders."""
    if fight.rules.is_up(fighter):
        return f"{fighter.name} is {hindrance(fighter)}, and has no actions."
    how = hindrance(fighter) if fighter.is_out else fight.rules.status(fighter, fight).condition
    return f"{fighter.name} is not up ({how}), and can take no orders."


def check_not_dropped(weapon: str | None, fighter: AnyFighter) -> None:
    """Refuses an order that uses a weapon of which the fighter has been disarmed."""
    if weapon and fighter.has_dropped(weapon):
        raise OrderError(
            f"{fighter.name} is disarmed, and does not have {quoted(weapon)}. "
            'Use another weapon, or try for it with "do".'
        )


def guard_of(
    target: AnyFighter, attacker: AnyFighter, fighters: Mapping[str, AnyFighter], fight: AnyFight
) -> AnyFighter | None:
    """Who takes an attack in its target's place, if anyone. `fighters` are as they are by then."""
    for condition in target.conditions:
        guard = fighters.get(condition.guard or "")
        is_there = guard and fight.together(guard, target)
        if guard and is_there and guard.name != attacker.name and takes_orders(guard, fight):
            # Stepping in for, or as, somebody hidden would give them away.
            return None if guard.sheet.hidden or target.sheet.hidden else guard
    return None


# Running out


def count_down(before: AnyFight, after: AnyFight) -> AnyFight:
    """Takes a round off each condition and modifier that a fighter had for all of that round."""
    changed = [
        replace(
            fighter,
            conditions=_older(fighter.conditions, was.conditions),
            modifiers=_older(fighter.modifiers, was.modifiers),
        )
        for fighter in after.fighters.values()
        if (fighter.conditions or fighter.modifiers) and (was := before.fighters.get(fighter.name))
    ]
    return after.with_fighters(changed) if changed else after


def _older(now: Sequence[_Timed], then: Sequence[_Timed]) -> tuple[_Timed, ...]:
    older = (
        replace(one, rounds=one.rounds - 1) if one.rounds and any(one is t for t in then) else one
        for one in now
    )
    return tuple(one for one in older if one.rounds != 0)


def end_timed(fight: AnyFight) -> AnyFight:
    """The fight without all that is counted in rounds, as when it is over. The escaped are back."""
    return fight.with_fighters(
        replace(
            fighter,
            conditions=tuple(c for c in fighter.conditions if not c.rounds and c != ESCAPED),
            modifiers=tuple(m for m in fighter.modifiers if not m.rounds),
        )
        for fighter in fight.fighters.values()
    )


# Words


def ending_events(before: AnyFight, after: AnyFight, phase: str = "") -> Iterator[Event]:
    """Tells of each fighter's conditions and modifiers that `after` no longer has."""
    for name, was in before.fighters.items():
        now = after.fighters[name]
        kept = {condition.name for condition in now.conditions}
        if gone := [c.name for c in was.conditions if c.name not in kept and c != ESCAPED]:
            text = f"{name} is no longer {listed(gone, 'or')}.{up_or_out_words(was, now, after)}"
            facts = {"fighter": name, "conditions": gone}
            yield Event("condition_ends", was.audience, text, phase=phase, facts=facts)
        lasting = {modifier.name for modifier in now.modifiers}
        if gone := list(dict.fromkeys(m.name for m in was.modifiers if m.name not in lasting)):
            text = f"{name}'s modifier runs out: {', '.join(gone)}."
            yield Event("modifier_ends", was.audience, text, phase=phase, facts={"fighter": name})


def up_or_out_words(before: AnyFighter, after: AnyFighter, fight: AnyFight) -> str:
    """A sentence to add if the change puts the fighter out or brings them back."""
    is_up = fight.rules.is_up(after)
    if fight.rules.is_up(before) == is_up:
        return ""
    return f" {after.name} is {'up again' if is_up else 'out'}."


def condition_label(condition: Condition, fight: AnyFight) -> Words:
    """Its name, with whoever or whatever it is about: "guarded by Wren"."""
    if guard := fight.fighters.get(condition.guard or ""):
        return f"{condition.name} by ", guard.called
    return (
        f"{condition.name} of {listed(condition.dropped)}" if condition.dropped else condition.name
    )


def effects_of(condition: Condition, fight: AnyFight) -> list[str]:
    """What it does, as in ["no actions", "−2"]. The rolls are named if they are not the usual."""
    is_usual = condition.to == tuple(fight.rules.condition_rolls)
    rolls = "" if is_usual else listed(roll.replace("_", " ") for roll in condition.to)
    effects = {
        "no actions": condition.no_actions,
        "no defence": condition.no_defence,
        f"{format_signed(condition.modifier)} {rolls}".rstrip(): condition.modifier,
        f"{format_signed(-condition.cover)} to be shot": condition.cover,
        counted(condition.successes, "success", "successes"): condition.successes,
    }
    return [words for words, applies in effects.items() if applies]


def condition_notes(fighter: AnyFighter, fight: AnyFight) -> Iterator[Words]:
    """For a status. Anyone can see that an NPC is dazed, but not how badly or for how long."""
    numbers = fight.numbers_of(fighter)
    for condition in fighter.conditions:
        details = "; ".join([*effects_of(condition, fight), *_rounds_left(condition)])
        yield condition_label(condition, fight), secret(numbers, details and f" ({details})")
    for modifier in fighter.modifiers:
        details = "; ".join([modifier.name, *_rounds_left(modifier)])
        yield secret(numbers, f"{format_signed(modifier.amount)} {modifier.roll} ({details})")


def _rounds_left(timed: Condition | Modifier) -> list[str]:
    return [f"{counted(timed.rounds, 'round')} left"] if timed.rounds else []


def condition_facts(fighter: AnyFighter) -> dict[str, Any]:
    """For a fight file's `expect`, and for JSON."""
    return {
        "conditions": [condition.name for condition in fighter.conditions],
        "rounds_left": {c.name: c.rounds for c in fighter.conditions if c.rounds},
    }
