"""Choosing targets, and steering the fighters of a simulated fight."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from turnpost.dice import Dice
from turnpost.engine.orders import Order


class LineUp(NamedTuple):
    """A fight as one side sees it. No open order may depend on a hidden fighter, friend or foe."""

    own: list[tuple[int, Any]]
    """The side's fighters who are up, each with a rank from 0. The hidden shift nobody's rank."""
    foes: list[Any]
    """Visible foes who are up. Sides stand in a ring, so that of three none is left in peace."""
    fallen: list[Any]
    """Visible foes who are down but alive."""


class Tactics:
    """Steers every fighter of a simulated fight. As it stands, it follows `Ruleset.suggest`.

    One instance plays many fights between the same sheets, so it may remember what it works out
    from them. Its answers must not depend on which fights it has seen.
    """

    temperaments: ClassVar[Mapping[str, str]] = {"steady": "They follow the suggested orders."}
    """Each temperament's name and how it fights. The first is the default."""
    aftercare: ClassVar[str] = ""
    """What `aftermath` assumes, for the report. Empty if wounds get no worse by themselves."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        self.chosen = chosen
        """Each side's temperament."""

    def orders(self, fight: Any) -> Mapping[str, Order]:
        """A checked order for everyone who is up."""
        return {fighter.name: fight.rules.suggest(fighter, fight) for fighter in fight.standing()}

    def is_deadlocked(self, fight: Any) -> bool:
        """Whether it is certain that nobody else will fall, which saves playing on to the limit."""
        return False

    def aftermath(self, fight: Any, dice: Dice) -> Any:
        """The fight once its wounds have run their course."""
        return fight

    @staticmethod
    def line_up(side: str, fight: Any) -> LineUp:
        """Sorts the fighters for one side, so that each of its own can be paired with a foe."""
        own, foes, fallen, rank = [], [], [], 0
        for fighter in fight.fighters.values():
            if fighter.sheet.side == side:
                if fight.rules.is_up(fighter):
                    own.append((rank, fighter))
                    rank += not fighter.sheet.hidden
            elif not fighter.sheet.hidden:
                if fight.rules.is_up(fighter):
                    foes.append(fighter)
                elif not fight.rules.is_dead(fighter):
                    fallen.append(fighter)
        foes.sort(key=lambda foe: (foe.sheet.side < side, foe.sheet.side))
        return LineUp(own, foes, fallen)

    # With places. In a fight that has none, these change nothing and find nothing.

    @staticmethod
    def nearest_first(fighter: Any, foes: Sequence[Any], fight: Any) -> list[Any]:
        """The foes by distance. Those who are equally far keep their order."""
        if not fight.places:
            return list(foes)
        return sorted(foes, key=lambda foe: fight.distance(fighter, foe))

    @staticmethod
    def nearest_exit(fighter: Any, fight: Any) -> str | None:
        """The nearest exit to which they know a way."""
        exits = (name for name, place in fight.places_known_to(fighter).items() if place.exit)
        yards = {name: fight.distance(fighter, name) for name in exits}
        return min((n for n in yards if yards[n] < math.inf), key=yards.__getitem__, default=None)

    @staticmethod
    def better_cover(fighter: Any, foes: Sequence[Any], fight: Any) -> list[str]:
        """Neighbouring places with more cover than they have, and no foe or exit, best first.

        There are none for somebody who has a foe upon them already.
        """
        here = fight.place_of(fighter)
        held = {foe.position.at for foe in foes if fight.place_of(foe)} if here else set()
        if here is None or here.name in held:
            return []
        known = fight.places_known_to(fighter)
        near = (known[name] for name in known[here.name].near if name not in held)
        better = [place for place in near if place.cover > fighter.cover and not place.exit]
        return [place.name for place in sorted(better, key=lambda place: -place.cover)]
