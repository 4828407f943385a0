"""Stunts: what a fighter tries with `do`, which the rules have no verb for and the GM judges.

A stunt's targets and rolls are part of its words, as in "do disarm Harrow [[1d20+5]]", so that
whatever can store or show an order can store or show them. The engine makes the rolls and adds
them, with the GM's outcome, to the game's own event. No game has to.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import Field

from turnpost.dice import TRIAL_DICE, Dice, RecordedDice, Roll, parse
from turnpost.engine.events import Event, arithmetic, end_sentence
from turnpost.engine.fight import AnyFight, AnyRuleset, Ruling
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.models import FighterName, Paragraphs, Positive
from turnpost.engine.narrator import Narrator
from turnpost.engine.orders import Action, Order, OwnRoll, Takes, to_one_line
from turnpost.engine.secrets import GM_ALONE, Words, secret
from turnpost.engine.validation import Invalid, describe_unknown
from turnpost.errors import TurnpostError, counted, quoted
from turnpost.markup.document import without_emphasis
from turnpost.text.inline_rolls import AskedRoll, split_at_rolls

MOST_ROLLS = 5
"""In one stunt."""

_AWAITS_OUTCOME = secret(GM_ALONE, "GM: say what comes of it.")


class StuntOutcome(Ruling):
    """Say what comes of a stunt. It is told in both posts, where the stunt is."""

    key = "stunt_outcome"
    title = "Give a stunt its outcome"

    fighter: FighterName
    text: Paragraphs = Field(title="What comes of it")
    stunt: Positive = Field(1, title="Which stunt")
    """Counted from 1 among the stunts in their order."""


def rulings_of(rules: AnyRuleset) -> dict[str, type[Ruling]]:
    """Every ruling of a game, by key. A game in prose has no stunts: its GM judges everything."""
    common: list[type[Ruling]] = [StuntOutcome] if has_stunts(rules) else []
    return {ruling.key: ruling for ruling in [*common, *rules.rulings]}


def has_stunts(rules: AnyRuleset) -> bool:
    return any(verb.name == "do" and verb.takes is Takes.TEXT for verb in rules.verbs)


class StuntRoll(NamedTuple):
    """One roll of a stunt: dice, or a skill from the sheet."""

    key: str
    label: str
    dice: str = ""
    skill: str = ""
    modifier: int = 0


class Stunt(NamedTuple):
    """One `do` of one order. It may name hidden fighters, so it is for the GM and its owner."""

    fighter: str
    number: int
    """Counted from 1 among the stunts of this order."""
    action: int
    """The index of its action in the order."""
    text: str
    """What is tried, without the rolls."""
    targets: tuple[str, ...]
    rolls: tuple[StuntRoll, ...]
    outcome: str = ""
    """Empty until the GM has given one."""

    @property
    def name(self) -> str:
        """For a message to the GM: Wren's stunt "disarm Harrow"."""
        return f"{self.fighter}'s stunt {quoted(self.text)}"


# Finding stunts


def stunt_action(text: str, targets: Sequence[str] = (), roll: str = "") -> Action:
    """Makes a stunt: ("disarm him", ["Harrow"], "1d20") is "do disarm him (Harrow) [[1d20]]"."""
    unnamed = [name for name in targets if name.casefold() not in text.casefold()]
    parts = text, f"({', '.join(unnamed)})" * bool(unnamed), f"[[{roll}]]" * bool(roll)
    return Action("do", text=" ".join(filter(None, parts)))


def list_stunts(
    fight: AnyFight, orders: Mapping[str, Order], rulings: Sequence[Ruling] = ()
) -> list[Stunt]:
    """The stunts in a round's orders, each with the last outcome that the rulings give it."""
    stunts = {
        (name, stunt.number): stunt
        for name, order in orders.items()
        for stunt in stunts_in(order, fight.fighters[name], fight)
    }
    for ruling in rulings:
        if isinstance(ruling, StuntOutcome):
            name = fight.fighter(ruling.fighter).name
            if (name, ruling.stunt) not in stunts:
                has = counted(sum(owner == name for owner, _ in stunts), "stunt")
                raise Invalid(
                    f"There is an outcome for {name}'s stunt {ruling.stunt}, but their order has "
                    f'{has}. A stunt begins with "do".'
                )
            stunts[name, ruling.stunt] = stunts[name, ruling.stunt]._replace(outcome=ruling.text)
    return list(stunts.values())


def stunts_in(order: Order, fighter: AnyFighter, fight: AnyFight) -> list[Stunt]:
    """Reads "do disarm Harrow [[1d20+5]]" as a stunt "disarm Harrow", with its target and roll.

    Brackets that hold neither dice nor a skill stay in the text. A roll's key is its place among
    the order's stunt rolls, so that rewording rerolls nothing.
    """
    stunts: list[Stunt] = []
    for index, action in enumerate(order.actions if has_stunts(fight.rules) else ()):
        if action.verb != "do":
            continue
        earlier = sum(len(stunt.rolls) for stunt in stunts)
        text, rolls = _take_rolls(action, earlier, fighter, fight)
        targets = _named_in(text, fighter, fight)
        stunts.append(Stunt(fighter.name, len(stunts) + 1, index, text, targets, rolls))
    return stunts


def _take_rolls(
    action: Action, earlier: int, fighter: AnyFighter, fight: AnyFight
) -> tuple[str, tuple[StuntRoll, ...]]:
    """The action's text without its rolls, and the rolls. The first takes the action's modifier."""
    (text, *rest), asked = split_at_rolls(action.text)
    if not asked or _game_rolls_it(action, text + "".join(rest), fighter, fight):
        return action.text, ()
    rolls: list[StuntRoll] = []
    for one, after in zip(asked, rest, strict=True):
        key = f"{fighter.name}/stunt/{earlier + len(rolls) + 1}"
        roll = _read_roll(one, key, fighter, fight) if len(rolls) < MOST_ROLLS else None
        if roll is None:
            text += f"[[{one.source}]]{after}"
            continue
        rolls.append(roll if rolls else roll._replace(modifier=roll.modifier + action.modifier))
        text = text.rstrip() + after
    return text.strip() or rolls[0].label, tuple(rolls)


def _game_rolls_it(action: Action, bare: str, fighter: AnyFighter, fight: AnyFight) -> bool:
    """Whether the game has its own way with rolls in free text, which the engine then leaves be."""
    with_rolls, without = (
        len(list(fight.rules.own_dice(Order((one,)), fighter, fight)))
        for one in (action, action._replace(text=bare))
    )
    return with_rolls > without


def _read_roll(
    asked: AskedRoll, key: str, fighter: AnyFighter, fight: AnyFight
) -> StuntRoll | None:
    """Reads "Hacking -2" as that skill and its modifier, and "Shove: 1d20+5" as labelled dice."""
    if found := asked.skill_among(fight.rules.choices("skill", fighter, fight)):
        skill, modifier = found
        return StuntRoll(key, skill, skill=skill, modifier=modifier)
    try:
        dice = parse(asked.expression)
    except TurnpostError:
        return None
    if not dice.pools or dice.can_fail_by_chance:
        return None
    label = f"{asked.label} ({dice.full_text})" if asked.label else dice.full_text
    return StuntRoll(key, label, dice.compared)


def _named_in(text: str, fighter: AnyFighter, fight: AnyFight) -> tuple[str, ...]:
    """The others whom the text names: in full, by nickname, or by a last name that is theirs."""
    known = [f for f in fight.fighters.values() if fighter.knows_of(f)]
    meant: dict[str, list[str]] = {}
    for other in known:
        if (last_name := other.name.split()[-1].casefold()).isalpha():
            meant.setdefault(last_name, []).append(other.name)
    meant |= {other.short_name.casefold(): [other.name] for other in known}
    meant |= {other.name.casefold(): [other.name] for other in known}
    names = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
    said = (meant[name] for name in re.findall(rf"(?<!\w)(?:{names})(?!\w)", text.casefold()))
    return tuple(dict.fromkeys(one[0] for one in said if len(one) == 1 and one[0] != fighter.name))


def unrolled_notes(order: Order, fighter: AnyFighter, fight: AnyFight) -> Iterator[str]:
    """Tells a stunt's writer of double brackets that will not be rolled."""
    for stunt in stunts_in(order, fighter, fight):
        action, (words, left) = order.actions[stunt.action], split_at_rolls(stunt.text)
        if not left or _game_rolls_it(action, "".join(words), fighter, fight):
            continue
        skills = fight.rules.choices("skill", fighter, fight)
        why = "Write dice, as in [[1d20+2]], or a skill from the sheet."
        if len(stunt.rolls) == MOST_ROLLS:
            why = f"A stunt has at most {MOST_ROLLS} rolls."
        elif skills and left[0].expression[:2].isalpha():
            why = describe_unknown("skill", left[0].expression, skills)
        yield f"{quoted(f'[[{left[0].source}]]')} is not rolled. {why}"


# Rolling


@dataclass(frozen=True, slots=True)
class _SkillDice:
    """Gives a game's skill check the dice of one roll of a stunt, in place of NAME/skill."""

    dice: Dice
    key: str
    fighter: AnyFighter

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        own = self.key if key == f"{self.fighter.name}/skill" else f"{self.key}/{key}"
        return self.dice.roll(own, expression, secret=secret or self.fighter.sheet.hidden)


def own_rolls(order: Order, fighter: AnyFighter, fight: AnyFight) -> list[OwnRoll]:
    """All the dice that an order's owner sees on locking it: the game's, and then its stunts'."""
    found = list(fight.rules.own_dice(order, fighter, fight))
    for stunt in stunts_in(order, fighter, fight):
        for roll in stunt.rolls:
            action = stunt.action if roll is stunt.rolls[0] else None
            found += [own._replace(action=action) for own in _own_roll(roll, fighter, fight)]
    return found


def _own_roll(roll: StuntRoll, fighter: AnyFighter, fight: AnyFight) -> list[OwnRoll]:
    if not roll.skill:
        return [OwnRoll(roll.key, roll.dice, roll.label, bonus=roll.modifier)]
    # Only the game knows its dice for a skill, so it is asked to roll some that count for nothing.
    trial = RecordedDice(TRIAL_DICE)
    _check_skill(roll, fighter, fight, trial)
    as_action = (
        own
        for verb in fight.rules.verbs
        if verb.takes is Takes.SKILL
        for own in fight.rules.own_dice(
            Order((Action(verb.name, text=roll.skill, modifier=roll.modifier),)), fighter, fight
        )
        if own.action == 0
    )
    usual = next(as_action, OwnRoll("", "", roll.label, bonus=roll.modifier))
    return [
        usual._replace(key=key, dice=rolled.expression, is_secret=is_secret)
        for key, rolled, is_secret in list(trial.rolls.values())[:1]
    ]


def _check_skill(roll: StuntRoll, fighter: AnyFighter, fight: AnyFight, dice: Dice) -> Event:
    own = _SkillDice(dice, roll.key, fighter)
    return fight.rules.check_skill(fighter, roll.skill, roll.modifier, fight, own)


def _make_roll(roll: StuntRoll, fighter: AnyFighter, fight: AnyFight, dice: Dice) -> Event:
    if roll.skill:
        return _check_skill(roll, fighter, fight, dice)
    rolled = dice.roll(roll.key, roll.dice, secret=fighter.sheet.hidden)
    total = rolled.total + roll.modifier
    working = arithmetic(rolled.working, [(roll.modifier, "")], total)
    text = (fight.hide_names(roll.label, fighter), f": {working}{rolled.verdict(roll.modifier)}.")
    return Event("roll", fighter.audience, text, facts={"total": total, "roll": rolled.as_dict()})


# Telling


def without_rolls(order: Order, stunts: Sequence[Stunt]) -> Order:
    """The order as its game is given it to play, once the engine has taken its stunts' rolls."""
    actions = list(order.actions)
    for stunt in stunts:
        actions[stunt.action] = actions[stunt.action]._replace(text=stunt.text)
    return order._replace(actions=tuple(actions))


def carried_out(stunts: Sequence[Stunt], events: Sequence[Event], fight: AnyFight) -> list[Stunt]:
    """Leaves out the stunts of those who could not act, or who fell first: a "lost_action"."""
    lost = [event.actor for event in events if event.kind == "lost_action"]
    acted = {f.name for f in fight.standing() if f.can_act and f.actor not in lost}
    return [stunt for stunt in stunts if stunt.fighter in acted]


def tell_stunts(
    events: Sequence[Event],
    stunts: Sequence[Stunt],
    descriptions: Mapping[str, str],
    fight: AnyFight,
    dice: Dice,
) -> list[Event]:
    """Makes the stunts' rolls, and adds them and the outcomes to the game's events of kind "do".

    A stunt that the game does not tell follows its fighter's other events.
    """
    told = list(events)
    for stunt in stunts:
        fighter = fight.fighters[stunt.fighter]
        own = [n for n, event in enumerate(told) if event.actor in (fighter.actor, fighter.name)]
        indexes = [n for n in own if told[n].kind == "do"][stunt.number - 1 :]
        deed = fight.hide_names(end_sentence(stunt.text), fighter)
        attempt = f"{fighter.name} acts: ", deed
        if not indexes:
            indexes = [own[-1] + 1 if own else len(told)]
            phase = told[indexes[0] - 1].phase if told else ""
            event = Event("do", fighter.audience, attempt, actor=fighter.actor, phase=phase)
            told.insert(indexes[0], event)
        event = told[indexes[0]]
        if stunt.outcome and not (event.story or descriptions.get(fighter.name)):
            # An outcome such as "It works" means nothing until the story has said what was tried.
            story = Narrator.of(fight).tell(["{who} acts: {deed}"], who=fighter, deed=deed)
            event = replace(event, story=secret(fighter.audience, story))
        told[indexes[0]] = _add_to_event(event, stunt, fight, dice)
    return told


def _add_to_event(event: Event, stunt: Stunt, fight: AnyFight, dice: Dice) -> Event:
    fighter = fight.fighters[stunt.fighter]
    rolls = [_make_roll(roll, fighter, fight, dice) for roll in stunt.rolls]
    lines = [secret(roll.audience, roll.text) for roll in rolls]
    outcome = stunt.outcome and _as_sentence(stunt.outcome)
    plain = to_one_line(without_emphasis(outcome))
    lines.append(f"Outcome: {plain}" if outcome else _AWAITS_OUTCOME)
    # The GM's words take the place of the game's on how a skill went.
    stories: list[Words] = [secret(roll.audience, roll.story) for roll in rolls if roll.story]
    stories = [outcome] if outcome else stories
    added = [piece for story in stories for piece in (" ", secret(fighter.audience, story))]
    facts = {
        "stunt": stunt.number,
        "targets": [fight.fighters[name].actor for name in stunt.targets],
        "rolls": [secret(roll.audience, roll.facts) for roll in rolls],
        "outcome": stunt.outcome,
    }
    return replace(
        event,
        details=(*event.details, *(secret(fighter.audience, line) for line in lines)),
        story=(event.story, *added) if event.story else tuple(added[1:]),
        facts={key: secret(fighter.audience, fact) for key, fact in facts.items()}
        | dict(event.facts),
    )


def _as_sentence(text: str) -> str:
    """Adds a full stop, unless there is one inside the closing marks, as in "**It works!**"."""
    plain = without_emphasis(text)
    return text if end_sentence(plain) == plain else end_sentence(text)
