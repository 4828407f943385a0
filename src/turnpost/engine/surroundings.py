"""How far things are from one fighter, in words that are safe to show to their player."""

import math
from itertools import groupby
from typing import NamedTuple

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.secrets import GM, text_for
from turnpost.errors import counted, listed

_MOST_NAMED = 8


class Distance(NamedTuple):
    """A place or a fighter, and the yards of the shortest known way there."""

    name: str
    yards: float
    remarks: tuple[str, ...] = ()

    @property
    def is_reachable(self) -> bool:
        return self.yards < math.inf

    @property
    def how_far(self) -> str:
        if not self.is_reachable:
            return "no known way"
        return counted(int(self.yards), "yard") if self.yards else "here"

    def __str__(self) -> str:
        """As in "crates (15 yards, cover)"."""
        return f"{self.name} ({', '.join([self.how_far, *self.remarks])})"


def places_around(fighter: AnyFighter, fight: AnyFight) -> list[Distance]:
    """The places that they know of, the nearest first."""
    found = (
        Distance(
            name,
            fight.distance(fighter, name),
            ("cover",) * bool(place.cover) + ("exit",) * place.exit,
        )
        for name, place in fight.places_known_to(fighter).items()
    )
    return sorted(found, key=lambda one: one.yards)


def fighters_around(fighter: AnyFighter, fight: AnyFight) -> list[Distance]:
    """The others whom they know of, and who are neither dead nor gone, the nearest first."""
    rules = fight.rules
    found = (
        Distance(other.name, fight.distance(fighter, other), ("down",) * (not rules.is_up(other)))
        for other in fight.fighters.values()
        if other.name != fighter.name
        and fighter.knows_of(other)
        and not (rules.is_dead(other) or other.has_escaped)
    )
    return sorted(found, key=lambda one: one.yards)


def describe_position(fighter: AnyFighter, fight: AnyFight) -> str:
    """As in "at dock". Nobody's own place is a secret from them."""
    return text_for(fight.where(fighter), GM)


def describe_foes(fighter: AnyFighter, fight: AnyFight) -> str:
    """The nearest foes who are up: "Guard (here); Sarge and Thug (40 yards)"."""
    foes = {foe.name for foe in fight.foes_of(fighter)}
    around = [one for one in fighters_around(fighter, fight) if one.name in foes]
    parts = [
        f"{listed(one.name for one in alike)} ({how_far})"
        for how_far, alike in groupby(around[:_MOST_NAMED], lambda one: one.how_far)
    ]
    more = len(around) - _MOST_NAMED
    return "; ".join([*parts, *[f"and {more:,} more"] * (more > 0)])
