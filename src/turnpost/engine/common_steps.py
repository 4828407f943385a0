"""The GM's steps that every game has. A step's docstrings are its help on the GM's desk."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from turnpost.dice import Dice, Roll
from turnpost.engine.differences import sheet_differences
from turnpost.engine.events import Event, format_number, say
from turnpost.engine.fight import AnyFight, Outcome, Step, with_known_side
from turnpost.engine.fighter import AnyFighter, Modifier
from turnpost.engine.initiative import roll_initiative
from turnpost.engine.models import FighterName, Name, Number, Positive, picks
from turnpost.engine.moves.renaming import rename_in_moves
from turnpost.engine.narrator import Narrator
from turnpost.engine.place_steps import who_sees_move
from turnpost.engine.profile import Privacy
from turnpost.engine.renames import check_renames, follow_renames
from turnpost.engine.secrets import EVERYONE, GM_ALONE, Words, secret
from turnpost.engine.validation import Invalid, named, validate
from turnpost.errors import counted

# Who is in the fight, and what they are


class Join(Step):
    """Bring a fighter in. They roll initiative before the next round."""

    key = "join"
    title = "Add a fighter"
    shorthand = "sheet"

    sheet: Annotated[dict[str, Any], picks("sheet")]

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        sheet = validate(fight.rules.sheet, self.sheet)
        after = fight.joined_by(sheet)
        sheet = after.fighters[sheet.name].sheet
        text = f"{sheet.name} joins{', hidden' if sheet.hidden else ''}. Side: {sheet.side}."
        audience = after.fighters[sheet.name].audience
        story = _story("{who} arrives.", after.fighters[sheet.name], after)
        return Outcome(after, [Event(self.key, audience, text, _where(sheet.name, after), story)])


class Leave(Step):
    """Take a fighter out of play. A PC can rejoin later, wounds and all."""

    key = "leave"
    title = "Take out of play"
    shorthand = "fighter"

    fighter: FighterName

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        name = fighter.name
        after = replace(
            fight,
            fighters={key: other for key, other in fight.fighters.items() if key != name},
            initiative=tuple(roll for roll in fight.initiative if roll.name != name),
            absent=_absent_except(name, fight) + (() if fighter.is_npc else (fighter,)),
        )
        story = _story("{who} is gone.", fighter, fight)
        return Outcome(after, [Event(self.key, fighter.audience, f"{name} leaves.", story=story)])


class Rejoin(Step):
    """Bring back a PC who left, as they were then."""

    key = "rejoin"
    title = "Bring back a PC"
    shorthand = "fighter"

    fighter: Annotated[Name, picks("absent")]

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        absent = {fighter.name: fighter for fighter in fight.absent}
        name = named("PC who has left called", self.fighter, absent)
        sheet = with_known_side(absent[name].sheet, fight.fighters.values())
        position = fight.places.settle(absent[name].position)
        fighter = replace(absent[name], sheet=sheet, position=position)
        fighter = fighter.with_state(fight.rules.refit(fighter, fighter.sheet, fight.house))
        after = fight.joined_by(fighter.sheet).with_fighters([fighter])
        story = _story("{who} is back.", fighter, after)
        event = Event(self.key, fighter.audience, f"{name} rejoins.", _where(name, after), story)
        return Outcome(replace(after, absent=_absent_except(name, fight)), [event])


def _where(name: str, fight: AnyFight) -> tuple[Words, ...]:
    """A line that says where a fighter is. Between fights, the map is the GM's alone."""
    if not fight.places:
        return ()
    line = say("{who} is {where}.", who=name, where=fight.where(fight.fighters[name]))
    return (secret(GM_ALONE if fight.is_over else fight.map_audience(), line),)


def _absent_except(name: str, fight: AnyFight) -> tuple[AnyFighter, ...]:
    return tuple(fighter for fighter in fight.absent if fighter.name != name)


class Reveal(Step):
    """Let the players know of a hidden fighter, from here on."""

    key = "reveal"
    title = "Reveal a fighter"
    shorthand = "fighter"

    fighter: FighterName

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = _set_hidden(fight.fighter(self.fighter), False)
        return Outcome(fight.with_fighters([fighter]), [_reveal_event(fighter, fight)])


class Hide(Step):
    """Take a fighter out of the players' sight."""

    key = "hide"
    title = "Hide a fighter"
    shorthand = "fighter"

    fighter: FighterName

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = _set_hidden(fight.fighter(self.fighter), True)
        return Outcome(fight.with_fighters([fighter]), [_hide_event(fighter, fight)])


def _story(sentence: str, fighter: AnyFighter, fight: AnyFight) -> Words:
    """A sentence for those who know of the fighter, which calls them as the rounds' story does."""
    in_sight = _set_hidden(fighter, False) if fighter.sheet.hidden else fighter
    return Narrator.of(fight.with_fighters([in_sight])).tell([sentence], who=in_sight)


def _reveal_event(fighter: AnyFighter, fight: AnyFight) -> Event:
    text = f"{fighter.name} is revealed. Side: {fighter.sheet.side}."
    story = _story("{who} comes into view.", fighter, fight)
    return Event(Reveal.key, EVERYONE, text, _where(fighter.name, fight), story)


def _hide_event(fighter: AnyFighter, fight: AnyFight) -> Event:
    story = _story("{who} slips out of sight.", fighter, fight)
    return Event(Hide.key, EVERYONE, f"{fighter.name} is now hidden.", story=story)


def _set_hidden(fighter: AnyFighter, hidden: bool) -> AnyFighter:
    if fighter.sheet.hidden == hidden:
        raise Invalid(f"{fighter.name} is {'already' if hidden else 'not'} hidden.")
    return replace(fighter, sheet=fighter.sheet.model_copy(update={"hidden": hidden}))


class ChangeSheet(Step):
    """Change what a fighter's sheet says. Their wounds carry over."""

    key = "sheet"
    title = "Edit a sheet"

    fighter: FighterName
    changes: Annotated[dict[str, Any], picks("sheet")]
    """Keys of the sheet. A mapping is merged into the old one, where null removes an entry."""
    renames: dict[str, dict[str, str]] = {}
    """Things that `changes` gives new names, as in {weapons: {Uzi: Betsy}}. They stay as worn."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        old = fight.fighter(self.fighter)
        written = apply_changes(old.sheet.model_dump(), self.changes)
        if old.sheet.uses_common_field("profile") and "profile" in written:
            written["profile"] = _in_given_order(written["profile"], self.changes.get("profile"))
        sheet = validate(fight.rules.sheet, written, ("changes",))
        sheet = with_known_side(sheet, (f for f in fight.fighters.values() if f is not old))
        if sheet.name.casefold() != old.name.casefold():
            fight.check_name_is_free(sheet.name)
        same = follow_renames(old, check_renames(self.renames, old.sheet, sheet), fight)
        state = fight.rules.refit(same, sheet, fight.house)
        new = replace(old, sheet=sheet, state=state, conditions=same.conditions)
        new = fight.placed_by_sheet(new)
        after = replace(
            fight,
            fighters={f.name: f for f in (new if f is old else f for f in fight.fighters.values())},
            initiative=tuple(
                roll._replace(name=new.name) if roll.name == old.name else roll
                for roll in fight.initiative
            ),
        )
        if new.name != old.name:
            renamed = {"fighters": {old.name: new.name}}
            after = after.with_fighters(
                follow_renames(f, renamed, after) for f in after.fighters.values()
            )
            absent = tuple(follow_renames(f, renamed, after) for f in after.absent)
            after = replace(after, absent=absent)
        events = []
        # `at` does not stay on the sheet, so alone it is only a move, and may be a secret one.
        is_placed = sheet.uses_common_field("at") and sheet.at is not None
        if new.sheet != old.sheet or not is_placed:
            events.append(_change_event(old, new, fight, after))
        if new.position != old.position or not events:
            audience = who_sees_move(old, new, fight, after)
            events.append(Event(self.key, audience, _where(new.name, after)))
        if sheet.hidden != old.sheet.hidden:
            events.append(_hide_event(old, fight) if sheet.hidden else _reveal_event(new, after))
        return Outcome(after, events)


def _change_event(old: AnyFighter, new: AnyFighter, before: AnyFight, after: AnyFight) -> Event:
    """Old and new values, each for those who may read it. A secret change leaves no trace."""
    found = sheet_differences(old.sheet.model_copy(update={"name": new.name}), new.sheet)
    details = [
        secret(before.numbers_of(old), secret(privacy.audience(new.name, after.numbers_of(new)), s))
        for s, privacy in found
    ]
    privacy = min((difference.privacy for difference in found), default=Privacy.OPEN)
    if new.name != old.name:
        details.append(secret(old.audience, f"Until now: {old.name}."))
        privacy = Privacy.OPEN
    audience = privacy.audience(new.name, new.audience)
    return Event(ChangeSheet.key, audience, f"{new.name}'s sheet has changed.", tuple(details))


def _in_given_order(merged: Any, given: Any) -> Any:
    """Where a change to a profile names every label, the labels take its order."""
    if not (isinstance(merged, Mapping) and isinstance(given, Mapping)):
        return merged
    labels = given if given.keys() >= merged.keys() else merged
    return {k: _in_given_order(merged[k], given.get(k)) for k in labels if k in merged}


def apply_changes(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Merges mappings at every depth. A change to None removes the key."""
    merged = dict(old)
    for key, value in changes.items():
        if isinstance(value, Mapping) and isinstance(old.get(key), Mapping):
            merged[key] = apply_changes(old[key], value)
        elif value is None and key in old:
            del merged[key]
        else:
            merged[key] = value
    return merged


# Modifiers, house rules, rolls and the end of the fight


class AddModifier(Step):
    """Give a fighter a bonus or penalty that lasts."""

    key = "add_modifier"
    title = "Add a modifier"

    fighter: FighterName
    to: Annotated[Name, picks("roll")]
    """The kind of roll that it changes."""
    amount: Number
    name: Name = "lasting"
    """How posts call it, such as "dazzled"."""
    rounds: Positive | None = None
    """How many more rounds it lasts. Leave it out and it lasts until you clear it."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        roll = named("roll", self.to, fight.rules.modifiable)
        modifier = Modifier(self.name, roll, self.amount, self.rounds)
        kept = [m for m in fighter.modifiers if (m.name, m.to) != (modifier.name, modifier.to)]
        numbers = fight.numbers_of(fighter)
        amount = secret(numbers, format_number(self.amount, signed=True), "a modifier")
        text = say(
            "The GM gives {who} {amount} to {roll} ({name}), {lasting}.",
            lasting=(
                secret(numbers, f"for {counted(self.rounds, 'round')}", "for a time")
                if self.rounds
                else "until it is cleared"
            ),
            who=fighter.name,
            amount=amount,
            roll=modifier.roll,
            name=self.name,
        )
        changed = replace(fighter, modifiers=(*kept, modifier))
        return Outcome(fight.with_fighters([changed]), [Event(self.key, fighter.audience, text)])


class ClearModifier(Step):
    """Take a lasting modifier away."""

    key = "clear_modifier"
    title = "Clear a modifier"
    shorthand = "fighter"

    fighter: FighterName
    name: Annotated[Name | None, picks("modifier")] = None
    """Leave it out to clear them all."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        fighter = fight.fighter(self.fighter)
        names = list(dict.fromkeys(modifier.name for modifier in fighter.modifiers))
        if not names:
            raise Invalid(f"{fighter.name} has no lasting modifier.")
        gone = [named("modifier", self.name, names)] if self.name else names
        kept = tuple(modifier for modifier in fighter.modifiers if modifier.name not in gone)
        text = f"The GM clears {fighter.name}'s modifier: {', '.join(gone)}."
        changed = replace(fighter, modifiers=kept)
        return Outcome(fight.with_fighters([changed]), [Event(self.key, fighter.audience, text)])


class ChangeHouseRules(Step):
    """Change house rules from here on. Earlier rounds stand."""

    key = "house_rules"
    title = "House rules"
    shorthand = "changes"

    changes: Annotated[dict[str, Any], picks("house_rules")]
    renames: dict[str, dict[str, str]] = {}
    """Things that `changes` gives new names, as in {counters: {HP: Vigor}}. Values carry over."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        rules = fight.rules
        house = validate(rules.house_rules, fight.house.model_dump() | self.changes)
        renames = check_renames(self.renames, fight.house, house)
        house = rename_in_moves(house, renames)

        def follow(fighter: AnyFighter) -> AnyFighter:
            fighter = follow_renames(fighter, renames, fight)
            return replace(fighter, sheet=rename_in_moves(fighter.sheet, renames))

        present = map(follow, fight.fighters.values())
        refitted = [f.with_state(rules.refit(f, f.sheet, house)) for f in present]
        absent = tuple(map(follow, fight.absent))
        # A table or a chart may hold what players must not know, so only its name is told.
        details = tuple(
            f"{key}: {str(value).lower() if isinstance(value, bool) else value}"
            if isinstance(value, str | int)
            else f"{key}: changed"
            for key, value in house.model_dump(mode="json").items()
            if key in self.changes
        )
        event = Event(self.key, EVERYONE, "The GM changes the house rules, from here on.", details)
        return Outcome(replace(fight, house=house, absent=absent).with_fighters(refitted), [event])


class ShowNumbers(Step):
    """Choose whether players see NPCs' numbers, from here on."""

    key = "npc_numbers"
    title = "NPCs' numbers"
    shorthand = "are"

    are: Literal["hidden", "open"]

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        event = Event(self.key, EVERYONE, f"From here on, NPCs' numbers are {self.are}.")
        return Outcome(replace(fight, open_numbers=self.are == "open"), [event])


class CallInitiative(Step):
    """Have everyone roll initiative again."""

    key = "call_initiative"
    title = "New initiative"

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        event = Event(self.key, EVERYONE, "The GM calls for initiative.")
        return Outcome(replace(fight, initiative=(), is_over=False), [event])


class RollInitiative(Step):
    """Roll initiative now, ahead of the round, for all who have none."""

    key = "roll_initiative"
    title = "Initiative"

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        event = Event(self.key, EVERYONE, "The GM rolls initiative.")
        return Outcome(roll_initiative(fight, dice), [event])


class CheckSkill(Step):
    """Roll one of a fighter's skills, outside any round."""

    key = "check"
    title = "Skill check"

    fighter: FighterName
    skill: Annotated[Name, picks("skill")]
    modifier: Number = 0
    secret: bool = False
    """Only the GM learns of it."""

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        rules, fighter = fight.rules, fight.fighter(self.fighter)
        if not rules.is_up(fighter):
            raise Invalid(f"{fighter.name} is not up, and can use no skill.")
        if not (skills := rules.choices("skill", fighter, fight)):
            raise Invalid(f"{fighter.name}'s sheet lists no skills.")
        skill = named("skill", self.skill, skills)
        source = _SecretDice(dice) if self.secret else dice
        event = rules.check_skill(fighter, skill, self.modifier, fight, source)
        return Outcome(fight, [replace(event, audience=GM_ALONE) if self.secret else event])


@dataclass(frozen=True, slots=True)
class _SecretDice:
    """Dice whose every roll is secret."""

    dice: Dice

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        return self.dice.roll(key, expression, secret=True)


class EndFight(Step):
    """End the fight. Wounds stay as they are, and whatever is counted in rounds ends."""

    key = "end"
    title = "End the fight"
    shorthand = "reason"

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        event = Event(self.key, EVERYONE, "The GM ends the fight.", story="The fight is over.")
        return Outcome(fight.ended(), [event])
