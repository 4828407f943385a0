"""The menus with which one action is added to an order or changed.

An order has one set of them, however many actions it has, and each menu lists one kind of thing. So
the form grows with the actions plus the weapons plus the foes, and never with their product.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import is_going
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
from turnpost.engine.reader.approach import MovementContext
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.stunts import stunt_action
from turnpost.engine.surroundings import Distance, describe_position, fighters_around, places_around
from turnpost.errors import quoted
from turnpost.table.play import FightCacheKey
from turnpost.text.inline_rolls import split_at_rolls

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


class MenuChoice(NamedTuple):
    """What the menus hold, as a form sends it. Each verb uses only some of these."""

    verb: str = ""
    foe: str = ""
    fallback: str = ""
    foes: tuple[str, ...] = ()
    ally: str = ""
    goal: str = ""
    """Where to go, as "place dock" or "fighter Sarge"."""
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
            goal=f"place {action.place}" if action.place else first and f"fighter {first}",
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
            case Takes.PLACE:
                kind, _, name = self.goal.partition(" ")
                if kind == "fighter":
                    return action._replace(targets=(name,))
                return action._replace(place=name)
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
    position: str = ""
    """Where the fighter is. It and the rest are empty in a fight with no places."""
    places: tuple[Option, ...] = ()
    fighters: tuple[Option, ...] = ()
    """Those toward whom they can go."""
    too_far: frozenset[str] = frozenset()
    """The fighters whom nothing can reach at this point in the order."""
    foes_too_far: tuple[Distance, ...] = ()
    """Those to offer to close in on, until the order has moved and their distances are stale."""


@lru_cache(maxsize=256)
def menus_for(key: FightCacheKey, name: str, after: tuple[Action, ...], chosen: str) -> Menus:
    """The verbs are those that can follow `after`, and the one that is `chosen` already."""
    fight, fighter = key.fight, key.fight.fighters[name]
    rules = fight.rules
    known = [f for f in fight.fighters.values() if fighter.knows_of(f) and not rules.is_dead(f)]
    known = [other for other in known if not other.has_escaped]
    known.sort(key=lambda other: (not rules.is_up(other), fight.distance(fighter, other)))
    verbs = (
        verb
        for verb in menu_verbs(fighter, fight)
        if verb.name == chosen or _can_come_next(verb, fighter, fight, after)
    )
    menus = Menus(
        tuple(map(_verb_option, verbs)),
        tuple(_fighter_option(f, fight) for f in known if f.sheet.side != fighter.sheet.side),
        tuple(_fighter_option(f, fight) for f in known if f.sheet.side == fighter.sheet.side),
        tuple(rules.choices("weapon", fighter, fight)),
        tuple(rules.choices("skill", fighter, fight)),
        bool(moves_of(fighter, fight)),
    )
    if not fight.places_known_to(fighter):
        return menus
    return _with_distances(menus, MovementContext(fighter, fight), after)


def _with_distances(menus: Menus, context: OrderContext, after: tuple[Action, ...]) -> Menus:
    fighter, fight = context.fighter, context.fight
    around = {one.name: one for one in fighters_around(fighter, fight)}
    too_far = _too_far(list(around), context, after)
    places = (
        place
        for place in places_around(fighter, fight)
        if place.is_reachable and (place.yards or after or fight.places[place.name].exit)
    )

    def labelled(options: tuple[Option, ...]) -> tuple[Option, ...]:
        return tuple(one._replace(label=str(around.get(one.value, one.label))) for one in options)

    return menus._replace(
        foes=labelled(menus.foes),
        friends=labelled(menus.friends),
        position=describe_position(fighter, fight),
        places=tuple(Option(f"place {place.name}", str(place)) for place in places),
        fighters=tuple(
            Option(f"fighter {name}", str(one)) for name, one in around.items() if one.is_reachable
        ),
        too_far=too_far,
        foes_too_far=tuple(
            around[foe.name]
            for foe in sorted(fight.foes_of(fighter), key=context.yards_to)
            if foe.name in too_far and not any(map(context.is_movement, after))
        ),
    )


def _too_far(names: list[str], context: OrderContext, after: tuple[Action, ...]) -> frozenset[str]:
    """Those on whom the rules would allow some action, but for where they are.

    One fighter is tried for each side in each spot, since a crowd would take too long.
    """
    fight, groups = context.fight, defaultdict[tuple[object, ...], list[str]](list)
    for spot, together in enumerate(fight.grouped_by_spot(names)):
        for name in together:
            groups[spot, context.is_foe(name), fight.rules.is_up(fight.fighters[name])].append(name)
    too_far: set[str] = set()
    for group in groups.values():
        possible = [a for a in _actions_on(group[0], context) if _is_possible(a, after, context)]
        if possible and not any(context.passes([*after, action]) for action in possible):
            too_far.update(group)
    return frozenset(too_far)


def _is_possible(action: Action, after: tuple[Action, ...], context: OrderContext) -> bool:
    standing = (earlier for earlier in after if not context.is_movement(earlier))
    return context.anywhere.passes([*standing, action])


def _actions_on(name: str, context: OrderContext) -> Iterator[Action]:
    """Each way to harm a foe, or to help a friend."""
    takes = (Takes.FOE, Takes.FOES) if context.is_foe(name) else (Takes.ALLY,)
    for verb in menu_verbs(context.fighter, context.fight):
        if isinstance(verb, MoveVerb) and verb.takes in takes:
            yield use_move(verb.move, (name,))
        elif verb.takes in takes:
            weapons = context.weapons if verb.armed else ()
            yield from (Action(verb.name, (name,), weapon) for weapon in weapons or (None,))


def _can_come_next(
    verb: Verb, fighter: AnyFighter, fight: AnyFight, after: tuple[Action, ...]
) -> bool:
    if isinstance(verb, MoveVerb):
        return move_can_come_next(verb.move, fighter, fight, after)
    if is_going(Action(verb.name), fight):  # It goes before the rest, and an order has only one.
        return not any(is_going(action, fight) for action in after)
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
