"""The GM's steps that give and clear conditions. A step's docstrings are its help on the desk.

Every game has `AddCondition` and `ClearCondition`. A game lists the others if it honours them.
"""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from turnpost.dice import Dice
from turnpost.engine.conditions import (
    condition_label,
    effects_of,
    ending_events,
    usual_condition,
    with_condition,
    without_conditions,
)
from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight, Outcome, Step
from turnpost.engine.fighter import AnyFighter, Condition
from turnpost.engine.models import FighterName, Name, Number, Positive, picks
from turnpost.engine.places import COVER_LIMIT, USUAL_COVER
from turnpost.engine.secrets import secret
from turnpost.engine.validation import Invalid, named
from turnpost.errors import counted

_THIS_ROUND = "In a draft, it already counts in that round"


class _GivesCondition(Step):
    fighter: FighterName

    def _give(self, condition: Condition, fighter: AnyFighter, fight: AnyFight) -> Outcome:
        changed = with_condition(fighter, condition, fight)
        condition = changed.conditions[-1]
        lasting = f" for {counted(condition.rounds, 'round')}" if condition.rounds else ""
        effects = f": {'; '.join(found)}" if (found := effects_of(condition, fight)) else ""
        text = (
            f"{fighter.name} is ",
            condition_label(condition, fight),
            secret(fight.numbers_of(fighter), lasting + effects),
            f".{fight.up_or_out_words(fighter, changed)}",
        )
        facts = {"fighter": fighter.name, "condition": condition.name}
        event = Event(self.key, fighter.audience, text, facts=facts)
        return Outcome(fight.with_fighters([changed]), [event])


class AddCondition(_GivesCondition):
    """Give a fighter a condition, in place of any of the same name. A usual one needs only that."""

    key = "add_condition"
    title = "Add a condition"

    condition: Annotated[Name, picks("condition")]
    """One of the usual ones, or any other word."""
    rounds: Positive | None = None
    """How many more rounds it lasts. Leave it out for what is usual."""
    modifier: Number | None = None
    """Added to their rolls."""
    to: Annotated[Name | None, picks("roll")] = Field(None, title="Only to this roll")
    no_actions: bool | None = Field(None, title="Takes their actions")
    no_defence: bool | None = Field(None, title="Takes their defence")
    out: bool | None = Field(None, title="Puts them out")
    this_round: bool = Field(False, title=_THIS_ROUND)

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        effects = {"rounds", "modifier", "no_actions", "no_defence", "out"}
        given = self.model_dump(include=effects, exclude_none=True)
        if self.to:
            given["to"] = (named("roll", self.to, fight.rules.modifiable, ("to",)),)
        condition = replace(usual_condition(self.condition, fight), **given)
        if self.to and not condition.modifier:
            raise Invalid("Give the modifier to that roll, such as -2.", ("modifier",))
        return self._give(condition, fight.fighter(self.fighter), fight)


class ClearCondition(Step):
    """Take a condition away."""

    key = "clear_condition"
    title = "Clear a condition"
    shorthand = "fighter"

    fighter: FighterName
    condition: Annotated[Name | None, picks("affliction")] = None
    """Leave it out to clear them all."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        names = [condition.name for condition in fighter.conditions]
        if not names:
            raise Invalid(f"{fighter.name} has no conditions.")
        if self.condition:
            names = [named("condition", self.condition, names, ("condition",))]
        after = fight.with_fighters([without_conditions(fighter, names)])
        return Outcome(after, ending_events(fight, after))


class Disarm(_GivesCondition):
    """Knock a weapon away. They are without it until you clear the condition "disarmed"."""

    key = "disarm"
    title = "Disarm"
    shorthand = "fighter"

    weapon: Annotated[Name | None, picks("held weapon")] = None
    """Leave it out for the one that they would use."""
    rounds: Positive | None = None
    """Or they have it back by themselves, after this many rounds."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        can_lose = fight.rules.choices("held weapon", fighter, fight)
        held = [weapon for weapon in can_lose if not fighter.has_dropped(weapon)]
        if not held:
            raise Invalid(f"{fighter.name} has no weapon that can be knocked away.")
        what = "weapon that can be knocked away called"
        weapon = named(what, self.weapon, held, ("weapon",)) if self.weapon else held[0]
        earlier = (name for condition in fighter.conditions for name in condition.dropped)
        condition = Condition("disarmed", self.rounds, dropped=(*earlier, weapon))
        return self._give(condition, fighter, fight)


class TakeCover(_GivesCondition):
    """Make a fighter harder to shoot, until you clear the condition "in cover"."""

    key = "cover"
    title = "Put in cover"
    shorthand = "fighter"

    amount: Annotated[Positive, Field(le=COVER_LIMIT)] = USUAL_COVER
    """How much harder: 2 for a little cover, 4 for half the body, 6 for nearly all."""
    rounds: Positive | None = None
    """Or it ends by itself, after this many rounds."""
    this_round: bool = Field(True, title=_THIS_ROUND)

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        condition = Condition("in cover", self.rounds, cover=self.amount)
        return self._give(condition, fight.fighter(self.fighter), fight)


class Guard(_GivesCondition):
    """Have one fighter take the attacks that are meant for another."""

    key = "guard"
    title = "Guard a friend"

    fighter: FighterName = Field(title="Who is guarded")
    by: FighterName = Field(title="Who takes the attacks")
    rounds: Positive = 1
    this_round: bool = Field(True, title=_THIS_ROUND)

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter, guard = fight.fighter(self.fighter), fight.fighter(self.by)
        if guard is fighter:
            raise Invalid(f"{guard.name} can only be guarded by somebody else.", ("by",))
        if not fight.rules.is_up(guard):
            raise Invalid(f"{guard.name} is not up, and can guard nobody.", ("by",))
        if hidden := [one.name for one in (guard, fighter) if one.sheet.hidden]:
            raise Invalid(f"{hidden[0]} is hidden, and guarding is in the open. Reveal them first.")
        return self._give(Condition("guarded", self.rounds, guard=guard.name), fighter, fight)


def comes_first(step: Step) -> bool:
    """Whether a step under a round's `then` is taken before that round, so as to count in it."""
    return isinstance(step, AddCondition | TakeCover | Guard) and step.this_round
