"""Conditions, for every game: giving and clearing them, what they do, and how they run out.

The engine itself takes a fighter's actions away and counts the rounds. Modifiers reach a game
through `Fighter.lasting`. Defence, cover, guards and dropped weapons are for its rules to honour.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from turnpost.engine.events import Event, format_number
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import ESCAPED, AnyFighter, Condition, Modifier
from turnpost.engine.formulas import fold_name
from turnpost.engine.secrets import Words, secret
from turnpost.engine.validation import Invalid
from turnpost.errors import counted, listed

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


# Giving and clearing


def usual_condition(name: str, fight: AnyFight) -> Condition:
    """The game's condition of this name. Any other does nothing, and lasts until it is cleared."""
    usual = fight.rules.usual_conditions(fight.house)
    alike = (c for c in usual if fold_name(c.name) == fold_name(name))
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
    gone = set(map(fold_name, names))
    kept = (condition for condition in fighter.conditions if fold_name(condition.name) not in gone)
    return replace(fighter, conditions=tuple(kept))


# What they do


def takes_orders(fighter: AnyFighter, fight: AnyFight) -> bool:
    """Whether they are up, and no condition takes their actions."""
    return bool(fight.rules.is_up(fighter)) and fighter.can_act


def why_no_orders(fighter: AnyFighter, fight: AnyFight) -> str:
    """The refusal for a fighter who does not take orders."""
    if fight.rules.is_up(fighter):
        return f"{fighter.name} is {fighter.hindrance()}, and has no actions."
    how = fighter.hindrance() if fighter.is_out else fight.rules.status(fighter, fight).condition
    return f"{fighter.name} is not up ({how}), and can take no orders."


# Running out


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
            text = f"{name} is no longer {listed(gone, 'or')}.{after.up_or_out_words(was, now)}"
            facts = {"fighter": name, "conditions": gone}
            yield Event("condition_ends", was.audience, text, phase=phase, facts=facts)
        lasting = {modifier.name for modifier in now.modifiers}
        if gone := list(dict.fromkeys(m.name for m in was.modifiers if m.name not in lasting)):
            text = f"{name}'s modifier runs out: {', '.join(gone)}."
            yield Event("modifier_ends", was.audience, text, phase=phase, facts={"fighter": name})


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
        f"{format_number(condition.modifier, signed=True)} {rolls}".rstrip(): condition.modifier,
        f"{format_number(-condition.cover, signed=True)} to be shot": condition.cover,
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
        yield secret(
            numbers, f"{format_number(modifier.amount, signed=True)} {modifier.roll} ({details})"
        )


def _rounds_left(timed: Condition | Modifier) -> list[str]:
    return [f"{counted(timed.rounds, 'round')} left"] if timed.rounds else []


def condition_facts(fighter: AnyFighter) -> dict[str, Any]:
    """For a fight file's `expect`, and for JSON."""
    return {
        "conditions": [condition.name for condition in fighter.conditions],
        "rounds_left": {c.name: c.rounds for c in fighter.conditions if c.rounds},
    }
