"""Who knows of which places, how far apart fighters are, and words for where they are."""

import math
import re
from collections.abc import Iterable, Mapping
from itertools import takewhile

from turnpost.engine.fighter import AnyFighter, Fighter, SheetT, StateT
from turnpost.engine.orders import OrderError
from turnpost.engine.places import Place, Places, Position
from turnpost.engine.secrets import EVERYONE, Audience, Secret, Words, only, secret
from turnpost.engine.validation import Invalid
from turnpost.errors import counted, listed, quoted


class Distances:
    """The part of `Fight` that answers questions about places, and keeps hidden ones unnamed.

    A goal is a fighter or a place's name. Positions are read from the fighters that are passed in,
    so these also serve in the middle of a round.
    """

    __slots__ = ()

    fighters: Mapping[str, AnyFighter]
    places: Places

    def place_audience(self, name: str) -> Audience:
        """Who knows of a place. A hidden one is known to the players whose PCs have found it."""
        if name in self.places and name not in self.places.hidden:
            return EVERYONE
        pcs = (fighter for fighter in self.fighters.values() if not fighter.is_npc)
        return only(*(pc.name for pc in pcs if name in self._found_by(pc)))

    def _found_by(self, fighter: AnyFighter) -> tuple[str, ...]:
        """Where they are, and any hidden places between there and the nearest open one."""
        if (position := fighter.position) is None:
            return ()
        return (*position.places, *self.places.way_into_the_open(position))

    def map_audience(self) -> Audience:
        """Who knows of any place. To the others, this must look like a fight with none."""
        if len(self.places.hidden) < len(self.places):
            return EVERYONE
        return only(*(fighter.name for fighter in self.fighters.values() if not fighter.is_npc))

    def places_known_to(self, fighter: AnyFighter) -> Places:
        """Those that their order may name, and their way may pass. An NPC knows them all."""
        if not self.places.hidden or fighter.is_npc:
            return self.places
        own = (f for f in self.fighters.values() if f.sheet.player == fighter.sheet.player)
        found = (name for one in (fighter, *own) for name in self._found_by(one))
        return self.places.without(self.places.hidden.difference(found))

    def place_of(self, fighter: AnyFighter) -> Place | None:
        """The place that they are in. On the way between two, they are in none."""
        position = fighter.position
        return self.places[position.at] if position and not position.toward else None

    def distance(self, fighter: AnyFighter, goal: AnyFighter | str) -> float:
        """Whole yards by the ways that they know: infinity with no way, and 0 with no places."""
        if fighter.position is None:
            return 0
        end = _position_of(goal)
        return self.places_known_to(fighter).distance(fighter.position, end) if end else math.inf

    def together(self, fighter: AnyFighter, other: AnyFighter) -> bool:
        """Whether they can touch: in one place, at one spot on a way, or with no places at all."""
        return self.distance(fighter, other) == 0

    def grouped_by_spot(self, names: Iterable[str]) -> list[tuple[str, ...]]:
        """These fighters, each with those who stand beside them. With no places, all in one."""
        groups: dict[Position | None, list[str]] = {}
        for name in names:
            position = self.fighters[name].position
            groups.setdefault(position and self.places.spot(position), []).append(name)
        return list(map(tuple, groups.values()))

    def in_reach(self, fighter: AnyFighter, other: AnyFighter, yards: int | None) -> bool:
        """With no limit in yards, everyone is in reach who has not left by an exit.

        Somebody who can shoot out of a hidden place can be shot at, though no way to them is known.
        """
        if other.has_escaped or yards is None:
            return not other.has_escaped
        distance = self.distance(fighter, other)
        if distance == math.inf and fighter.position and other.position:
            distance = self.places.distance(fighter.position, other.position)
        return distance <= yards

    def last_seen(self, fighter: AnyFighter, before: AnyFighter, now: AnyFighter) -> AnyFighter:
        """Somebody who has moved, put back where the fighter lost sight of them, if they did."""
        if now.has_escaped or self.distance(fighter, now) < math.inf:
            return now
        seen = [*takewhile(self.places_known_to(fighter).__contains__, self.route(before, now))]
        return now.with_position(self.places.position_at(seen[-1]) if seen else before.position)

    def route(self, fighter: AnyFighter, goal: AnyFighter | str) -> tuple[str, ...]:
        """The places at which they would arrive on their shortest way, in order."""
        start, end = fighter.position, _position_of(goal)
        return self.places_known_to(fighter).route(start, end) if start and end else ()

    def advance(
        self, fighter: Fighter[SheetT, StateT], goal: AnyFighter | str, yards: int
    ) -> Fighter[SheetT, StateT]:
        """The fighter after so many yards along their shortest way. They stop at the goal."""
        start, end = fighter.position, _position_of(goal)
        if start is None or end is None:
            return fighter
        return fighter.with_position(self.places_known_to(fighter).advance(start, end, yards))

    def check_destination(self, fighter: AnyFighter, name: str) -> str:
        """The place's own spelling, or an OrderError that names only places which they know."""
        known = self.places_known_to(fighter)
        try:
            name = known.find(name).name
        except Invalid as error:
            raise OrderError(str(error)) from None
        if self.distance(fighter, name) == math.inf:
            others = (quoted(other) for other in known if self.distance(fighter, other) < math.inf)
            raise OrderError(
                f"{fighter.name} knows no way to {quoted(name)}. Use {listed(others, 'or')}."
            )
        return name

    def place_called(self, name: str) -> Words:
        """A place's name for a sentence that everyone reads."""
        words: Words = secret(self.place_audience(name), name, "somewhere unseen")
        return words

    def where(self, fighter: AnyFighter) -> Words:
        """Words such as "at dock", or "between dock and yard, 30 yards from yard"."""
        if (position := fighter.position) is None:
            return ""
        spot = self.places.spot(position)
        words: Words = f"at {spot.at}"
        if spot.toward:
            left = counted(self.places[spot.at].near[spot.toward] - spot.yards, "yard")
            words = f"between {spot.at} and {spot.toward}, {left} from {spot.toward}"
        for name in position.places:
            words = secret(self.place_audience(name), words, "somewhere unseen")
        return words

    def hide_names(self, text: str, writer: AnyFighter) -> Words:
        """Makes hidden names secret: to others, "I warn Sniper" is "I warn someone unseen".

        Only fighters and places that the writer knows of are replaced. Hiding a name that a player
        merely guessed would confirm the guess.
        """
        known = [f for f in self.fighters.values() if writer.knows_of(f)]
        places = self.places_known_to(writer)
        if not (places.hidden or any(fighter.sheet.hidden for fighter in known)):
            return text
        called = [(f.name, f.audience, "someone unseen") for f in known]
        called += [(f.short_name, f.audience, "someone unseen") for f in known]
        called += [(name, self.place_audience(name), "somewhere unseen") for name in places]
        called.sort(key=lambda each: -len(each[0]))  # "Guard 2" is not "Guard".
        names = "|".join(f"({re.escape(name)})" for name, _, _ in called)
        words: list[Words] = []
        start = 0
        for found in re.finditer(rf"(?<!\w)(?:the )?(?:{names})(?!\w)", text, re.IGNORECASE):
            _, audience, otherwise = called[(found.lastindex or 1) - 1]
            if audience != EVERYONE:
                words += [text[start : found.start()], Secret(audience, found[0], otherwise)]
                start = found.end()
        return (*words, text[start:])


def _position_of(goal: AnyFighter | str) -> Position | None:
    if isinstance(goal, str):
        return Position(goal)
    return None if goal.has_escaped else goal.position
