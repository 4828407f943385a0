"""The GM's steps: dealing damage, healing, and setting a fighter's numbers."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from turnpost.ruleset import (
    Amount,
    Dice,
    DiceText,
    FighterName,
    Invalid,
    Name,
    Number,
    Outcome,
    Roll,
    Step,
    named,
    picks,
)
from turnpost.rulesets.three_d6.body import (
    Body,
    Hit,
    ThreeD6Fight,
    ThreeD6Fighter,
    apply_damage,
    damage_past_dr,
    make_body,
    roll_location,
)
from turnpost.rulesets.three_d6.house import LIMB_OF
from turnpost.rulesets.three_d6.wound_events import change_event, damage_event

Areas = Annotated[dict[Name, Amount], picks("area")]


class Damage(Step):
    """Hurt a fighter outside any attack: a fall, a fire, a spell. It counts like any other hit."""

    key = "damage"
    title = "Damage"

    fighter: FighterName
    amount: DiceText
    """A number, or dice such as 2d6."""
    area: Annotated[Name | None, picks("area")] = None
    """Leave it out to roll on the hit chart."""
    ignore_dr: bool = Field(False, title="Ignore DR")
    """The fighter's DR takes nothing off."""

    def apply(self, fight: ThreeD6Fight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        name, secret = fighter.name, fighter.sheet.hidden
        if fighter.state.status == "dead":
            raise Invalid(f"{name} is dead already.", ("fighter",))
        locations: tuple[Roll, ...] = ()
        if self.area is None:
            locations = roll_location(
                fighter.state, fight.house.chart, dice, f"{name}/location", secret
            )
            area = fight.house.chart.struck[locations[-1].total]
        else:
            area = named("area", self.area, fighter.state.areas, ("area",))
            if fighter.state.is_lost(area):
                raise Invalid(
                    f"{name} has lost the {area} already. Name another area, or none to roll one.",
                    ("area",),
                )
        roll = dice.roll(f"{name}/damage", self.amount, secret=secret)
        dr = 0 if self.ignore_dr else fighter.sheet.dr
        wound = apply_damage(fighter.state, area, damage_past_dr(dr, roll.total), fight.house)
        event = damage_event(fighter, Hit(locations, roll, dr, wound), fight)
        return Outcome(fight.with_fighters([fighter.with_state(wound.after)]), [event])


class Heal(Step):
    """Give points back, up to the sheet's HT. With neither HT nor areas, heal everything."""

    key = "heal"
    title = "Healing"
    shorthand = "fighter"

    fighter: FighterName
    ht: Amount | None = Field(None, title="HT")
    """How many points of overall HT come back."""
    areas: Areas = Field(default_factory=dict)
    """How many points come back to each area."""

    def apply(self, fight: ThreeD6Fight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        body = fighter.state
        if self.ht is None and not self.areas:
            after = make_body(body.full, body.full, dict.fromkeys(body.damage, 0))
        else:
            points = {
                area: min(body.full, max(0, body.full - body.damage[area]) + amount)
                for area, amount in _resolve_areas(self.areas, fighter).items()
                if amount
            }
            after = _set_numbers(fighter, min(body.full, body.ht + (self.ht or 0)), points)
        return _change_body(self.key, fighter, after, fight)


class Set(Step):
    """Set a fighter's HT, or the points left in areas. Their status follows from the numbers."""

    key = "set"
    title = "Edit a value"

    fighter: FighterName
    ht: Number | None = Field(None, title="HT")
    """Overall HT as it now stands. At −1 a fighter is unconscious, and at −10 dead."""
    areas: Areas = Field(default_factory=dict)
    """The points that each area has left. At 0 it is lost."""

    def apply(self, fight: ThreeD6Fight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        body = fighter.state
        if self.ht is None and not self.areas:
            raise Invalid('Say what to set: "ht", or "areas" such as {torso: 5}.')
        ht = body.ht if self.ht is None else self.ht
        points = _resolve_areas(self.areas, fighter)
        if max([ht, *points.values()]) > body.full:
            raise Invalid(
                f"Nothing of {fighter.name}'s can be above the HT on the sheet. "
                'To raise that, use the "sheet" step.',
                ("ht" if ht > body.full else "areas",),
            )
        return _change_body(self.key, fighter, _set_numbers(fighter, ht, points), fight)


def _resolve_areas(numbers: Mapping[str, int], fighter: ThreeD6Fighter) -> dict[str, int]:
    """The same numbers under the body's own spelling of each area."""
    areas = fighter.state.areas
    return {named("area", name, areas, ("areas", name)): n for name, n in numbers.items()}


def _set_numbers(fighter: ThreeD6Fighter, ht: int, points: Mapping[str, int]) -> Body:
    """The body with this HT and these points left (MR17)."""
    body = fighter.state
    # An area that stays at 0 keeps its damage, which still counts in the total (MR15, MR16).
    changed = {a: body.full - left for a, left in points.items() if left or not body.is_lost(a)}
    after = make_body(body.full, ht, {**body.damage, **changed})
    for area, left in points.items():
        if left and after.is_lost(area):
            raise Invalid(
                f"{fighter.name}'s {area} is lost with the {LIMB_OF[area]}. Restore that too.",
                ("areas",),
            )
    return after


def _change_body(kind: str, fighter: ThreeD6Fighter, after: Body, fight: ThreeD6Fight) -> Outcome:
    event = change_event(kind, fighter, after, fight)
    return Outcome(fight.with_fighters([fighter.with_state(after)]), [event])
