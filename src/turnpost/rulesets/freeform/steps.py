"""The GM's steps, which change counters: at once, or under a round's `then`."""

from dataclasses import replace
from typing import Annotated

from turnpost.ruleset import (
    Dice,
    DiceText,
    Event,
    FighterName,
    Invalid,
    Name,
    Number,
    Outcome,
    Step,
    Words,
    format_number,
    named,
    picks,
    say,
    secret,
)
from turnpost.rulesets.freeform.state import (
    CounterState,
    FreeformFight,
    FreeformFighter,
    FreeformState,
)


class _CounterStep(Step):
    fighter: FighterName
    counter: Annotated[Name | None, picks("counter")] = None
    """Leave it out for the fighter's first."""

    def _find_counter(self, fighter: FreeformFighter) -> CounterState:
        counters = {counter.name: counter for counter in fighter.state.counters}
        if not counters:
            raise Invalid(f"{fighter.name} has no counters. Add one to the sheet or the campaign.")
        name = self.counter or next(iter(counters))
        return counters[named("counter", name, counters, ("counter",))]

    def _move_counter(
        self,
        fighter: FreeformFighter,
        old: CounterState,
        new: CounterState,
        how: Words,
        fight: FreeformFight,
    ) -> Outcome:
        """Players see an NPC's vital counter move, but not its value. Other counters are secret."""
        numbers = fight.numbers_of(fighter)
        after = fighter.with_state(fighter.state.with_counter(new))
        values = f", {format_number(old.value)} → {format_number(new.value)}"
        text = say(
            "{who}: {counter} {how}{values}.{so}",
            who=fighter.name,
            counter=old.name,
            how=how,
            values=secret(numbers, values, ""),
            so=fight.up_or_out_words(fighter, after),
        )
        facts = {"fighter": fighter.name, "counter": old.name, "value": secret(numbers, new.value)}
        event = Event(self.key, fighter.audience if old.vital else numbers, text, facts=facts)
        return Outcome(fight.with_fighters([after]), [event])


class Adjust(_CounterStep):
    """Add to a counter, or take from it: damage, healing, a shot fired."""

    key = "adjust"
    title = "Adjust a counter"

    by: DiceText
    """Such as -3, +1 or -2d6."""

    def apply(self, fight: FreeformFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        old = self._find_counter(fighter)
        is_secret = fighter.sheet.hidden or (fighter.is_npc and not old.vital)
        roll = dice.roll(f"{fighter.name}/adjust", self.by, secret=is_secret)
        how = format_number(roll.total, signed=True)
        if roll.working != format_number(roll.total) or roll.faces:
            how += f" ({roll.expression}: {roll.working})"
        return self._move_counter(fighter, old, old.at(old.value + roll.total), how, fight)


class Set(_CounterStep):
    """Put a counter at a number."""

    key = "set"
    title = "Set a counter"

    to: Number

    def apply(self, fight: FreeformFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        old = self._find_counter(fighter)
        if (new := old.at(self.to)).value != self.to:
            raise Invalid(
                f"{fighter.name}'s {old.name} runs from 0 to {old.size}. "
                "For more, change the sheet.",
                ("to",),
            )
        return self._move_counter(fighter, old, new, "is set", fight)


class Restore(Step):
    """Fill a fighter's pools, empty their tracks and clear their conditions."""

    key = "restore"
    title = "Restore a fighter"
    shorthand = "fighter"

    fighter: FighterName

    def apply(self, fight: FreeformFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        # Tallies are such things as coins and experience, which no rest gives back.
        counters = (
            counter if counter.kind == "tally" and not counter.vital else counter.at(counter.start)
            for counter in fighter.state.counters
        )
        after = replace(fighter, state=FreeformState(tuple(counters)), conditions=())
        text = f"{fighter.name} is restored.{fight.up_or_out_words(fighter, after)}"
        return Outcome(fight.with_fighters([after]), [Event(self.key, fighter.audience, text)])
