"""The GM adds, modifies and clears serious injuries (NR25), and notes scars (NR33)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from turnpost.ruleset import (
    Dice,
    Event,
    FighterName,
    Invalid,
    Modifier,
    Name,
    Narrator,
    NonBlankLine,
    Number,
    Outcome,
    Step,
    Words,
    end_sentence,
    format_number,
    named,
    picks,
    say,
    secret,
)
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.injuries import draw_injury
from turnpost.rulesets.narnia.narration.wounds import injury_event
from turnpost.rulesets.narnia.rolls import MODIFIABLE
from turnpost.rulesets.narnia.sheet import SCAR_LIMIT
from turnpost.rulesets.narnia.state import Injury, NarniaFight, NarniaFighter

InjuryName = Annotated[NonBlankLine | None, picks("injury")]


class AddInjury(Step):
    """Give a fighter a serious injury: drawn from the table, chosen from it, or your own."""

    key = "add_injury"
    title = "Add an injury"
    shorthand = "fighter"

    fighter: FighterName
    diagnosis: NonBlankLine | None = None
    """What only you and a successful paramedic learn. Leave it out to draw from the table."""
    symptom: NonBlankLine | None = None
    """What the table is told. Leave it out when the diagnosis is one of the table's."""
    to: Annotated[Name | None, picks("roll")] = Field(None, title="Modifier to")
    """A kind of roll that it changes until it is cleared."""
    amount: Number = Field(0, title="Modifier")

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        if bool(self.to) != bool(self.amount):
            raise Invalid('A modifier needs both "to" and "amount", as in to: dodge, amount: -2.')
        injury = self._choose_injury(fighter.name, fight.house, dice)
        event = injury_event(fighter, injury, Narrator.of(fight))
        if self.to:
            modifier = _injury_modifier(self.to, self.amount)
            injury = injury._replace(modifiers=(modifier,))
            event = replace(
                event, details=(*event.details, _modifier_effect(modifier, fighter, fight))
            )
        changed = _with_injuries(fighter, [*fighter.state.injuries, injury])
        return Outcome(fight.with_fighters([changed]), [event])

    def _choose_injury(self, name: str, house: House, dice: Dice) -> Injury:
        if self.symptom and self.diagnosis:
            return Injury(self.symptom, self.diagnosis)
        if self.symptom:
            raise Invalid("Give its diagnosis too: what a paramedic would find.", ("symptom",))
        if not self.diagnosis:
            return draw_injury(f"{name}/injury/1/table", house, dice).injury
        table = {entry.diagnosis: entry.symptom for entry in house.injury_table}
        try:
            diagnosis = named("injury in the table called", self.diagnosis, table)
        except Invalid as error:
            raise Invalid(f"{error} For one of your own, add a symptom.", ("diagnosis",)) from None
        return Injury(table[diagnosis], diagnosis)


class ModifyInjury(Step):
    """Attach a modifier to an injury that a fighter has. It goes when the injury is cleared."""

    key = "modify_injury"
    title = "Add an injury's effect"

    fighter: FighterName
    injury: InjuryName = None
    """Its symptom or its diagnosis. Leave it out for their latest."""
    to: Annotated[Name, picks("roll")]
    """The kind of roll that it changes."""
    amount: Number
    """It replaces this injury's earlier modifier to that roll. 0 takes that away."""

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        fighter, modifier = fight.fighter(self.fighter), _injury_modifier(self.to, self.amount)
        injuries, index = list(fighter.state.injuries), _find_injuries(fighter, self.injury)[-1]
        kept = [m for m in injuries[index].modifiers if m.to != modifier.to]
        modifiers = (*kept, modifier) if modifier.amount else tuple(kept)
        injuries[index] = injuries[index]._replace(modifiers=modifiers)
        text = end_sentence(f"The GM rules on {fighter.name}'s injury: {injuries[index].symptom}")
        event = Event(
            self.key, fighter.audience, text, (_modifier_effect(modifier, fighter, fight),)
        )
        return Outcome(fight.with_fighters([_with_injuries(fighter, injuries)]), [event])


class ClearInjury(Step):
    """End an injury, and any modifier that came with it."""

    key = "clear_injury"
    title = "Clear an injury"
    shorthand = "fighter"

    fighter: FighterName
    injury: InjuryName = None
    """Its symptom or its diagnosis. Leave it out to clear them all."""

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        injuries, gone = fighter.state.injuries, _find_injuries(fighter, self.injury)
        kept = [injury for index, injury in enumerate(injuries) if index not in gone]
        symptoms = [injuries[index].symptom for index in gone]
        event = Event(
            self.key,
            fighter.audience,
            end_sentence(f"{fighter.name} is rid of this: {'; '.join(symptoms)}"),
            story=f"{fighter.short_name} is on the mend.",
            facts={"fighter": fighter.name, "symptoms": symptoms},
        )
        return Outcome(fight.with_fighters([_with_injuries(fighter, kept)]), [event])


class Scar(Step):
    """Note a scar on a fighter's sheet. It has no effect in play."""

    key = "scar"
    title = "Note a scar"

    fighter: FighterName
    note: NonBlankLine = Field(title="The scar")
    """Such as "a white seam across the left forearm"."""

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        if len(fighter.sheet.scars) >= SCAR_LIMIT:
            raise Invalid(f"A sheet holds at most {SCAR_LIMIT} scars.")
        sheet = fighter.sheet.model_copy(update={"scars": (*fighter.sheet.scars, self.note)})
        text = end_sentence(f"{fighter.name} is left with a scar: {self.note}")
        facts = {"fighter": fighter.name, "note": self.note}
        event = Event(self.key, fighter.audience, text, story=text, facts=facts)
        return Outcome(fight.with_fighters([replace(fighter, sheet=sheet)]), [event])


def _find_injuries(fighter: NarniaFighter, name: str | None) -> list[int]:
    """The index of the first injury with this symptom or diagnosis; with no name, every index."""
    injuries = fighter.state.injuries
    if not injuries:
        raise Invalid(f"{fighter.name} has no injury.", ("fighter",))
    if name is None:
        return list(range(len(injuries)))
    names = [text for injury in injuries for text in (injury.diagnosis, injury.symptom)]
    return [names.index(named("injury", name, names)) // 2]


def _injury_modifier(to: str, amount: int) -> Modifier:
    # Its name shows in every sum, so it cannot be the diagnosis.
    return Modifier("injury", named("roll", to, MODIFIABLE), amount)


def _modifier_effect(modifier: Modifier, fighter: NarniaFighter, fight: NarniaFight) -> Words:
    if not modifier.amount:
        return f"It no longer changes {modifier.roll}."
    amount = secret(
        fight.numbers_of(fighter), format_number(modifier.amount, signed=True), "a modifier"
    )
    return say("Until it is cleared: {amount} to {roll}.", amount=amount, roll=modifier.roll)


def _with_injuries(fighter: NarniaFighter, injuries: Iterable[Injury]) -> NarniaFighter:
    """The lasting modifiers that belong to injuries come and go with them."""
    state, modifiers = fighter.state._replace(injuries=tuple(injuries)), list(fighter.modifiers)
    old = [m for injury in fighter.state.injuries for m in injury.modifiers]
    for modifier in (m for injury in state.injuries for m in injury.modifiers):
        if modifier in old:
            old.remove(modifier)
        else:
            modifiers.append(modifier)
    for modifier in old:
        if modifier in modifiers:
            modifiers.remove(modifier)
    return replace(fighter, state=state, modifiers=tuple(modifiers))
