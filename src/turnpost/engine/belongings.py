"""The steps for what characters own: gear, and numbers such as experience and money.

A player may take these for their own character, so no refusal here tells of anybody's secrets.
"""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from turnpost.dice import Dice
from turnpost.engine.events import Event, format_number, say
from turnpost.engine.fight import AnyFight, Outcome, Step
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.gear import add_gear
from turnpost.engine.models import FighterName, NonBlankLine, Number, Positive, picks
from turnpost.engine.profile import (
    Entry,
    Privacy,
    Value,
    entries_of,
    profile_from,
    profile_of,
    without_mark,
)
from turnpost.engine.secrets import EVERYONE, only
from turnpost.engine.validation import Invalid, validate
from turnpost.errors import quoted

# A number with perhaps a sign of money before it and a few words after: "$1,150", "4,350 / 8,001".
_AMOUNT = re.compile(r"([$€£¥]?)(-?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12}))((?: .{0,30}|[a-z]{2,4})?)")


class AdjustGear(Step):
    """Add to a character's gear, or use some up."""

    key = "gear"
    title = "Add or use up gear"

    fighter: FighterName
    item: Annotated[NonBlankLine, picks("gear")]
    by: Number = 1
    """Such as 3, or -1 to use one up."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        old = fight.fighter(self.fighter)
        if not self.by:
            raise Invalid("Say how many, such as 3 or -1.", ("by",))
        if self.by > 0:
            new, does = add_gear(old, self.item, self.by), "gains"
        else:
            new, does = old.without_gear(self.item, -self.by), "uses up"
        what, left = _so_many(new, self.item, abs(self.by)), new.sheet.count_gear(self.item)
        text = f"{new.name} {does} {what}, and now has {left or 'none'}."
        facts = {"fighter": new.name, "item": self.item, "count": left}
        event = Event(self.key, fight.numbers_of(new), text, facts=facts)
        return Outcome(fight.with_fighters([new]), [event])


class Give(Step):
    """Pass gear from one character to another."""

    key = "give"
    title = "Hand over gear"

    fighter: FighterName = Field(title="From")
    to: FighterName
    item: Annotated[NonBlankLine, picks("gear")]
    count: Positive = 1

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        giver, taker = fight.fighter(self.fighter), fight.fighter(self.to)
        if giver is taker:
            raise Invalid(f"{giver.name} has it already. Choose somebody else.", ("to",))
        item = giver.sheet.find_gear(self.item)
        name = item.name if item else self.item
        changed = [giver.without_gear(name, self.count), add_gear(taker, name, self.count)]
        is_open = EVERYONE in (fight.numbers_of(giver), fight.numbers_of(taker))
        what = _so_many(giver, name, self.count)
        text = say("{a} hands {what} to {b}.", a=giver.called, what=what, b=taker.called)
        audience = EVERYONE if is_open else only(giver.name, taker.name)
        return Outcome(fight.with_fighters(changed), [Event(self.key, audience, text)])


def _so_many(fighter: AnyFighter, name: str, count: int) -> str:
    item = fighter.sheet.find_gear(name)
    return f"{count:,} × {item.name if item else name}"


class Award(Step):
    """Add to a number such as experience or money, or take from it, for the whole party at once."""

    key = "award"
    title = "Award experience or money"

    number: Annotated[NonBlankLine, picks("number")] = Field(title="What")
    """A number in the profile, or a counter. Whoever lacks it starts from 0."""
    by: Number = Field(title="How much")
    """Such as 250, or -20 to take some away."""
    split: bool = Field(False, title="Share it out")
    """Each gets an equal share, and the first few get what is left over."""
    fighters: tuple[FighterName, ...] = Field((), title="To")
    """Leave it empty for every PC."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        events = []
        for name, amount in self.shares(fight).items():
            changed, event = self._award(fight.fighters[name], amount, fight)
            fight = fight.with_fighters([changed])
            events.append(event)
        # The reason goes with the first event, so that one should be seen by as many as can be.
        return Outcome(fight, sorted(events, key=lambda event: event.audience != EVERYONE))

    def shares(self, fight: AnyFight) -> dict[str, int]:
        """How much each gets, by name."""
        chosen = {f.name: f for f in map(fight.fighter, self.fighters)}
        takers = list(chosen.values()) or [f for f in fight.fighters.values() if not f.is_npc]
        if not takers:
            raise Invalid("There are no PCs. Say who gets it.", ("fighters",))
        if not self.by:
            raise Invalid("Say how much, such as 250 or -20.", ("by",))
        # The size of the shares would tell the others that somebody hidden had one.
        if self.split and not chosen:
            takers = [fighter for fighter in takers if not fighter.sheet.hidden] or takers
        share, left_over = divmod(abs(self.by), len(takers) if self.split else 1)
        sign = 1 if self.by > 0 else -1
        return {f.name: sign * (share + (index < left_over)) for index, f in enumerate(takers)}

    def _award(self, old: AnyFighter, amount: int, fight: AnyFight) -> tuple[AnyFighter, Event]:
        audience = fight.numbers_of(old)
        was: Value
        now: Value
        if counter := find_player_counter(old, self.number, fight):
            new = old.with_state(fight.rules.add_to_counter(old, counter, amount))
            was, now = (fight.rules.player_counters(fighter)[counter] for fighter in (old, new))
            label = counter
        else:
            entry = find_number(old, self.number) or Entry("", self.number, 0)
            was, now = entry.value, _add_to(entry, amount, old.name)
            new, label = _with_entry(old, entry._replace(value=now)), without_mark(entry.label)
            audience = entry.privacy.audience(old.name, audience)
        by = format_number(amount, signed=True)
        text = f"{old.name}: {label} {by}, {_words(was)} → {_words(now)}."
        facts = {"fighter": old.name, "number": label, "value": now}
        return new, Event(self.key, audience, text, facts=facts)


def find_player_counter(fighter: AnyFighter, name: str, fight: AnyFight) -> str | None:
    counters = fight.rules.player_counters(fighter)
    return next((counter for counter in counters if counter.casefold() == name.casefold()), None)


def find_number(fighter: AnyFighter, label: str) -> Entry | None:
    """The profile's entry with this label. One for the GM alone is found only as "X (GM only)"."""
    wanted = without_mark(label).casefold(), Privacy.of(label) is Privacy.GM_ONLY
    for entry in entries_of(profile_of(fighter.sheet)):
        if (without_mark(entry.label).casefold(), entry.privacy is Privacy.GM_ONLY) == wanted:
            return entry
    return None


def adjustable_numbers(fighter: AnyFighter, fight: AnyFight) -> list[str]:
    """What `Award` can change, and this fighter's player may know of."""
    entries = (e for e in entries_of(profile_of(fighter.sheet)) if e.privacy < Privacy.GM_ONLY)
    labels = (
        e.label for e in entries if not isinstance(e.value, str) or _AMOUNT.fullmatch(e.value)
    )
    return list(dict.fromkeys([*fight.rules.player_counters(fighter), *map(without_mark, labels)]))


def _add_to(entry: Entry, amount: int, owner: str) -> Value:
    """Keeps the words around a number: "$1,150" and -200 give "$950"."""
    if not isinstance(entry.value, str):
        return round(entry.value + amount, 6)
    if not (found := _AMOUNT.fullmatch(entry.value)):
        raise Invalid(f"{owner}'s {quoted(entry.label)} is not a number. Edit the sheet first.")
    before, number, after = found.groups()
    return f"{before}{int(number.replace(',', '')) + amount:,}{after}"


def _with_entry(fighter: AnyFighter, entry: Entry) -> AnyFighter:
    sheet = fighter.sheet
    if not sheet.uses_common_field("profile"):
        raise Invalid("This game keeps a profile in its own way. Edit the sheet.")
    entries = list(entries_of(sheet.profile))
    if entry.section or not isinstance(sheet.profile.get(entry.label), dict):
        profile = profile_from([*entries, entry])
    elif all(e.privacy is Privacy.GM_ONLY for e in entries if e.section == entry.label):
        # A refusal would tell of this section, so it makes way.
        others = [e for e in entries if e.section != entry.label]
        profile = profile_from([*others, entry, *entries])
    else:
        raise Invalid(f"{quoted(entry.label)} is a section. Name a number in it.", ("number",))
    written = sheet.model_dump() | {"profile": profile}
    return replace(fighter, sheet=validate(type(sheet), written))


def _words(value: Value) -> str:
    return format_number(value) if isinstance(value, int) else str(value)
