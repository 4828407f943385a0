"""Changing any game's pools and counters by the names that its status gives them.

A game's state is its own affair, so the change goes through its `set` step.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from turnpost.dice import TRIAL_DICE, Dice
from turnpost.engine.events import Event, format_number
from turnpost.engine.fight import AnyFight, Outcome, Step
from turnpost.engine.fighter import AnyFighter, Gauge
from turnpost.engine.gear import add_gear
from turnpost.engine.models import DiceText, FighterName, Name, picks
from turnpost.engine.saving import to_data
from turnpost.engine.secrets import secret
from turnpost.engine.set_step import set_step_of
from turnpost.engine.validation import Invalid, named, validate


def gauges_of(fighter: AnyFighter, fight: AnyFight) -> dict[str, Gauge]:
    """A fighter's gauges, each under its label, or else its column."""
    found: dict[str, Gauge] = {}
    for gauge in fight.rules.status(fighter, fight).gauges:
        name = gauge.label or gauge.column
        found[f"{name} ({gauge.column})" if name in found else name] = gauge
    return found


def vital_gauge(fighter: AnyFighter, fight: AnyFight) -> tuple[str, Gauge | None]:
    """The gauge that harm and healing mean when they name none, with its name."""
    gauges = gauges_of(fighter, fight)
    names = (*fight.rules.choices("vital", fighter, fight), *gauges)
    return next(((name, gauges[name]) for name in names if name in gauges), ("", None))


class AdjustGauge(Step):
    """Add to a pool or a counter, or take from it. Armor and the like make no difference."""

    key = "adjust"
    title = "Adjust a counter"

    fighter: FighterName
    counter: Annotated[Name | None, picks("gauge")] = None
    """Leave it out for the fighter's first."""
    by: DiceText
    """Such as -3, +1 or -2d6."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        if not (gauges := gauges_of(fighter, fight)):
            raise Invalid(f"{fighter.name} has no counters.")
        name = named("counter", self.counter or next(iter(gauges)), gauges, ("counter",))
        gauge = gauges[name]
        roll = dice.roll(f"{fighter.name}/adjust", self.by, secret=fighter.sheet.hidden)
        after, value = _change_gauge(fighter, name, roll.total, fight, dice)

        how = format_number(roll.total, signed=True) + (
            f" ({self.by}: {roll.working})" if roll.faces else ""
        )
        change = f"{name} {how}, {format_number(gauge.value)} → {format_number(value)}."
        was, now = (fight.rules.status(f.fighters[fighter.name], f) for f in (fight, after))
        text = (
            secret(
                fight.numbers_of(fighter),
                f"{fighter.name}: {change}",
                f"The GM changes how {fighter.name} stands.",
            ),
            f" {fighter.name} is {now.condition}." if now.condition != was.condition else "",
        )
        return Outcome(after, [Event(self.key, fighter.audience, text)])


def _change_gauge(
    fighter: AnyFighter, name: str, by: int, fight: AnyFight, dice: Dice
) -> tuple[AnyFight, int]:
    """The fight with a gauge moved as far as it will go, and the gauge's new value."""
    gauge = gauges_of(fighter, fight)[name]
    value = gauge.value + by
    if _shows_gear(fighter, name, fight):
        value = max(0, value)
        return fight.with_fighters([add_gear(fighter, gauge.label, value - gauge.value)]), value
    value = value if gauge.most is None else min(value, max(gauge.most, gauge.value))
    try:
        return step_to_set(fighter, name, value, fight).apply(fight, dice).fight, value
    except Invalid:
        if value >= 0:
            raise
    # Only some gauges go below 0, such as a dying fighter's HP.
    return step_to_set(fighter, name, 0, fight).apply(fight, dice).fight, 0


def _shows_gear(fighter: AnyFighter, name: str, fight: AnyFight) -> bool:
    """Whether a gauge counts gear, such as grenades, which is on the sheet and not in the state."""
    gauge = gauges_of(fighter, fight)[name]
    if gauge.most is not None or not gauge.label:
        return False
    with suppress(Invalid):
        return gauges_of(add_gear(fighter, gauge.label), fight).get(name, gauge) != gauge
    return False


def with_gauge_changed(fighter: AnyFighter, name: str, by: int, fight: AnyFight) -> AnyFighter:
    """For the middle of a round, which a gauge that cannot be changed must not stop."""
    if name in fight.rules.player_counters(fighter):
        return fighter.with_state(fight.rules.add_to_counter(fighter, name, by))
    try:
        after, _ = _change_gauge(fighter, name, by, fight.with_fighters([fighter]), TRIAL_DICE)
    except Invalid:
        return fighter
    return after.fighters[fighter.name]


def step_to_set(fighter: AnyFighter, name: str, value: int, fight: AnyFight) -> Step:
    """The step that puts this gauge at this value: the game's `set`, unless it counts gear."""
    kind, gauge = set_step_of(fight.rules), gauges_of(fighter, fight)[name]
    if _shows_gear(fighter, name, fight):
        return AdjustGauge(fighter=fighter.name, counter=name, by=f"{value - gauge.value:+}")
    if fields := fight.rules.set_gauge(fighter, gauge, value):
        return validate(kind, {"fighter": fighter.name, **fields})
    for guess in _guesses(fighter, value - gauge.value, fight):
        with suppress(Invalid):
            step = validate(kind, {"fighter": fighter.name, **guess})
            after = step.apply(fight, TRIAL_DICE).fight
            if gauges_of(after.fighters[fighter.name], after).get(name, gauge).value == value:
                return step
    raise Invalid(f"{fighter.name}'s {name} cannot be made {format_number(value)}.")


def _guesses(fighter: AnyFighter, change: int, fight: AnyFight) -> Iterator[dict[str, Any]]:
    """Each number in the state, moved by this much: a gauge shows one, or what is left after it."""
    for field, held in to_data(fight.rules.state, fighter.state).items():
        for by in (change, -change):
            if type(held) is int:
                yield {field: held + by}
            elif isinstance(held, dict):
                numbers = (key for key in held if type(held[key]) is int)
                yield from ({field: held | {key: held[key] + by}} for key in numbers)
