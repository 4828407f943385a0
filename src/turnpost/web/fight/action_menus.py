"""The menus with which one action is added to an order or changed.

An order has one set of them, however many actions it has, and each menu lists one kind of thing. So
the form grows with the actions plus the weapons plus the foes, and never with their product.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.moves.kit import moves_of
from turnpost.engine.moves.targets import is_helpful
from turnpost.engine.order_checks import can_come_next, menu_of_verbs, move_can_come_next
from turnpost.engine.orders import (
    ACTION_LIMIT,
    Action,
    OrderError,
    Takes,
    Verb,
    to_one_line,
    use_move,
)
from turnpost.engine.stunts import stunt_action
from turnpost.errors import quoted
from turnpost.table.play import FightCacheKey
from turnpost.text.rolls import split_at_rolls

LARGEST_BONUS = 999
LARGEST_ROLL = 9_999_999


@dataclass(frozen=True, slots=True)
class MoveVerb(Verb):
    """A move as the menus offer it: like a verb of its own, such as "use axe"."""

    move: str = ""


def menu_verbs(fighter: AnyFighter, fight: AnyFight) -> list[Verb]:
    """The fighter's moves, and then the game's verbs."""
    verbs: list[Verb] = []
    for name, move in moves_of(fighter, fight).items():
        on_one = Takes.ALLY if is_helpful(move, fight) else Takes.FOE
        takes = {"one": on_one, "many": Takes.FOES, "self": Takes.NOTHING}[move.targets]
        verbs.append(MoveVerb(_menu_name(use_move(name)), takes, move=name))
    return [*verbs, *menu_of_verbs(fighter, fight)]


def _menu_name(action: Action) -> str:
    return f"{action.verb} {action.move}".rstrip()


class Choice(NamedTuple):
    """What the menus hold, as a form sends it. Each verb uses only some of these."""

    verb: str = ""
    foe: str = ""
    fallback: str = ""
    foes: tuple[str, ...] = ()
    ally: str = ""
    weapon: str = ""
    skill: str = ""
    words: str = ""
    target: str = ""
    roll: str = ""
    times: str = ""
    bonus: str = ""
    reason: str = ""
    rolled: str = ""

    @classmethod
    def from_form(cls, values: Mapping[str, str], foes: Sequence[str]) -> Self:
        single = {name: to_one_line(values.get(name, "")) for name in cls._fields if name != "foes"}
        return cls(**single, foes=tuple(foes))

    @classmethod
    def of(cls, action: Action) -> Self:
        """The menus as they would be set to give this action."""
        first, second, *_ = *action.targets, "", ""
        words, roll = action.text, ""
        pieces, rolls = split_at_rolls(action.text)
        if len(rolls) == 1 and not pieces[1]:
            words, roll = pieces[0].strip(), rolls[0].source
        return cls(
            _menu_name(action),
            foe=first,
            fallback=second,
            foes=action.targets,
            ally=first,
            weapon=action.weapon or "",
            skill=action.text,
            words=words,
            roll=roll,
            bonus=str(action.modifier or ""),
            reason=action.reason,
            rolled="" if action.rolled is None else str(action.rolled),
        )

    def actions(self, verb: Verb, was: Action | None) -> list[Action]:
        """The action chosen, as many times as asked. It keeps what `was` had and no menu shows."""
        action = self._bare_action(verb)
        if was and _menu_name(was) == verb.name:
            further = was.targets[2:] if verb.takes is Takes.FOE and self.fallback else ()
            targets = tuple(dict.fromkeys(action.targets + further))
            action = action._replace(targets=targets, marks=was.marks)
        if isinstance(verb, MoveVerb):
            use = use_move(verb.move, action.targets, has_fallbacks=verb.takes is Takes.FOE)
            action = use._replace(marks=action.marks)
        bonus = _number(self.bonus, "A bonus", -LARGEST_BONUS, LARGEST_BONUS) or 0
        if self.reason and not bonus:
            raise OrderError(f"Say how much {quoted(self.reason)} is worth, or take it out.")
        rolled = _number(self.rolled, "A roll", 0, LARGEST_ROLL)
        times = _number(self.times, "The number of times", 1, ACTION_LIMIT) or 1
        return [action._replace(modifier=bonus, reason=self.reason, rolled=rolled)] * times

    def _bare_action(self, verb: Verb) -> Action:
        weapon = self.weapon if verb.armed or verb.takes is Takes.WEAPON else ""
        action = Action(verb.name, weapon=weapon or None)
        match verb.takes:
            case Takes.FOE | Takes.FOES | Takes.ALLY:
                named = {Takes.FOE: (self.foe, self.fallback), Takes.FOES: self.foes}
                targets = tuple(dict.fromkeys(filter(None, named.get(verb.takes, (self.ally,)))))
                if not targets:
                    raise OrderError(f'Choose a target for "{verb.name}".')
                return action._replace(targets=targets)
            case Takes.SKILL:
                return action._replace(text=self.skill)
            case Takes.TEXT:
                if not self.words:
                    raise OrderError("Say what is tried, in your own words.")
                stunt = stunt_action(self.words, [self.target], self.roll.strip("[] "))
                return action._replace(text=stunt.text)
        return action


def _number(typed: str, what: str, least: int, most: int) -> int | None:
    """Reads "+2" as 2, and "" as None."""
    if not typed:
        return None
    try:
        if least <= (number := int(typed.replace("−", "-"))) <= most:
            return number
    except ValueError:
        pass
    raise OrderError(f"{what} is a whole number from {least:,} to {most:,}.")


class Option(NamedTuple):
    value: str
    label: str
    css_class: str = ""
    """For a verb: what it takes, so that a style can show just the menus that it needs."""


class Menus(NamedTuple):
    """What one fighter can choose from. It names only those whom they know of."""

    verbs: tuple[Option, ...]
    foes: tuple[Option, ...]
    friends: tuple[Option, ...]
    weapons: tuple[str, ...]
    skills: tuple[str, ...]
    has_moves: bool = False
    """A move may be aimed at a friend."""


@lru_cache(maxsize=256)
def menus_for(key: FightCacheKey, name: str, after: tuple[Action, ...], chosen: str) -> Menus:
    """The verbs are those that can follow `after`, and the one that is `chosen` already."""
    fight, fighter = key.fight, key.fight.fighters[name]
    rules = fight.rules
    known = [f for f in fight.fighters.values() if fighter.knows_of(f) and not rules.is_dead(f)]
    known.sort(key=lambda other: not rules.is_up(other))
    verbs = (
        verb
        for verb in menu_verbs(fighter, fight)
        if verb.name == chosen or _can_come_next(verb, fighter, fight, after)
    )
    return Menus(
        tuple(map(_verb_option, verbs)),
        tuple(_fighter_option(f, fight) for f in known if f.sheet.side != fighter.sheet.side),
        tuple(_fighter_option(f, fight) for f in known if f.sheet.side == fighter.sheet.side),
        tuple(rules.choices("weapon", fighter, fight)),
        tuple(rules.choices("skill", fighter, fight)),
        bool(moves_of(fighter, fight)),
    )


def _can_come_next(
    verb: Verb, fighter: AnyFighter, fight: AnyFight, after: tuple[Action, ...]
) -> bool:
    if isinstance(verb, MoveVerb):
        return move_can_come_next(verb.move, fighter, fight, after)
    return can_come_next(verb, fighter, fight, after)


def _verb_option(verb: Verb) -> Option:
    label = (
        verb.name[0].upper()
        + verb.name[1:]
        + (" something else…" if verb.takes is Takes.TEXT else "")
    )
    return Option(verb.name, label, verb.takes.name.lower() + " weapon" * verb.armed)


def _fighter_option(other: AnyFighter, fight: AnyFight) -> Option:
    return Option(other.name, other.name + ("" if fight.rules.is_up(other) else " (down)"))
