"""Named places, the ways between them in yards, and positions on those ways.

This is geometry alone. `distances` applies it to fighters, and `maps` shows it to a viewer.
"""

import heapq
import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import pairwise, product
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from turnpost.engine.models import Model, Name, Positive
from turnpost.engine.validation import Invalid, KeyPath
from turnpost.errors import listed, quoted
from turnpost.maps.view import MapPicture

PLACE_LIMIT = 50
YARD_LIMIT = 100_000
COVER_LIMIT = 20
USUAL_COVER = 4
"""What `cover: true` stands for: half the body."""


def _read_cover(value: Any) -> Any:
    return USUAL_COVER * value if isinstance(value, bool) else value


def _check_near(value: Any) -> Any:
    if value is None:  # A GM who has emptied it leaves its key behind.
        return {}
    if not isinstance(value, Mapping):
        raise ValueError("should give each place with its yards, as in {yard: 40}")
    return value


def _check_pin(value: Any) -> Any:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise ValueError("should be two numbers from 0 to 1, as in [0.25, 0.5]")
    return value


Yards = Annotated[Positive, Field(le=YARD_LIMIT)]
Cover = Annotated[int, Field(ge=0, le=COVER_LIMIT), BeforeValidator(_read_cover)]
_Fraction = Annotated[float, Field(ge=0, le=1)]
Pin = Annotated[tuple[_Fraction, _Fraction], BeforeValidator(_check_pin)]
Ways = Annotated[dict[Name, Yards], Field(max_length=PLACE_LIMIT), BeforeValidator(_check_near)]


class Place(Model):
    """Somewhere that fighters can be. Those in one place can touch each other."""

    name: Name
    near: Ways = {}
    """The places that a way leads to, with its yards. A way goes in both directions."""
    cover: Cover = 0
    """How much harder it is to shoot those who are here."""
    exit: bool = False
    """Whoever makes for it and arrives has left the fight."""
    hidden: bool = False
    """Players do not know of it until it is revealed."""
    pin: Pin | None = None
    """Where it is on the map, as fractions of its width and height, from the top left."""


@dataclass(frozen=True, slots=True)
class Position:
    """In a place, or so many yards along the way from it to a neighbour.

    It keeps the end that was set out from. To compare two fighters' positions, use `Places.spot`.
    """

    at: str
    """The place last arrived at."""
    toward: str = ""
    """The other end of the way, even for somebody who has turned back."""
    yards: int = 0
    cover: int = field(default=0, compare=False)
    """That of the place, kept here so that a fighter can tell their cover without the fight."""

    @property
    def places(self) -> tuple[str, ...]:
        """The one place, or both ends of the way."""
        return (self.at, self.toward) if self.toward else (self.at,)


class _Route(NamedTuple):
    yards: float
    through: tuple[str, ...] = ()
    """The places passed, with those at which it starts and ends. Empty along a single way."""


@dataclass(frozen=True)
class Places(Mapping[str, Place]):
    """A fight's places by name, in the GM's order. Build it with `link_places`."""

    in_order: tuple[Place, ...] = ()
    picture: MapPicture | None = None

    def __getitem__(self, name: str) -> Place:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self.in_order)

    @cached_property
    def _by_name(self) -> dict[str, Place]:
        return {place.name: place for place in self.in_order}

    def find(self, name: str, path: KeyPath = ()) -> Place:
        """Finds a place in any letter case, or raises Invalid with the names that exist."""
        return self[_spelling(name, self, path)]

    def ways(self) -> list[tuple[str, str, int]]:
        """Each way once: its earlier place, its later one, and its yards."""
        rank = {name: number for number, name in enumerate(self)}
        return [
            (place.name, other, yards)
            for place in self.in_order
            for other, yards in place.near.items()
            if rank[place.name] < rank[other]
        ]

    def as_written(self) -> list[Place]:
        """The places with each way listed once, at its earlier end, as a fight file has them."""
        ways = self.ways()
        return [
            place.model_copy(update={"near": {b: y for a, b, y in ways if a == place.name}})
            for place in self.in_order
        ]

    # What is known

    @cached_property
    def hidden(self) -> frozenset[str]:
        return frozenset(place.name for place in self.in_order if place.hidden)

    def way_into_the_open(self, start: Position) -> tuple[str, ...]:
        """The route to the nearest place that is not hidden. Empty for one who is in the open."""
        if not self.hidden.issuperset(start.places):
            return ()
        goals = (Position(name) for name in self if name not in self.hidden)
        return self.route(start, min(goals, key=partial(self.distance, start), default=start))

    def without(self, names: frozenset[str]) -> "Places":
        """As they would be if these had never existed. Some may then have no way between them."""
        if names and names not in self._subsets:
            kept = (
                place.model_copy(
                    update={"near": {n: y for n, y in place.near.items() if n not in names}}
                )
                for place in self.in_order
                if place.name not in names
            )
            self._subsets[names] = Places(tuple(kept), self.picture)
        return self._subsets[names] if names else self

    @cached_property
    def _subsets(self) -> dict[frozenset[str], "Places"]:
        return {}

    # Positions

    def position_at(self, name: str) -> Position:
        return Position(name, cover=self[name].cover)

    def spot(self, position: Position) -> Position:
        """A position measured from its way's earlier end, so that two who have met are equal."""
        if not position.toward:
            return position
        first, last = (name for name in self if name in position.places)
        return Position(first, last, self._ends(position)[first])

    def start(self) -> Position | None:
        """Where a fighter is put by default: the first place that the players know of."""
        first = min(self.in_order, key=lambda place: place.hidden, default=None)
        return self.position_at(first.name) if first else None

    def settle(self, position: Position | None) -> Position | None:
        """The nearest thing to an earlier position, now that the places may have changed."""
        if position is None or not (kept := [name for name in position.places if name in self]):
            return self.start()
        if length := self[kept[0]].near.get(position.toward):
            return position if position.yards < length else self.position_at(position.toward)
        return self.position_at(kept[0])

    def distance(self, start: Position, goal: Position) -> float:
        """The yards of the shortest way, or infinity if there is none among these places."""
        return self._route(start, goal).yards

    def route(self, start: Position, goal: Position) -> tuple[str, ...]:
        """The places arrived at along the shortest way, in order."""
        through = self._route(start, goal).through
        return through if start.toward else through[1:]

    def advance(self, start: Position, goal: Position, yards: int) -> Position:
        """Where so many yards along the shortest way lead. It stops at the goal."""
        route = self._route(start, goal)
        if yards <= 0 or route.yards in (0, math.inf):
            return start
        yards = int(min(yards, route.yards))
        if not route.through:
            is_ahead = self._ends(goal)[start.at] > start.yards
            return Position(start.at, start.toward, start.yards + (yards if is_ahead else -yards))
        first = route.through[0]
        if yards < (to_first := self._ends(start)[first]):
            is_ahead = first == start.toward
            return Position(start.at, start.toward, start.yards + (yards if is_ahead else -yards))
        yards -= to_first
        last_way = [name for name in goal.places if name != route.through[-1]]
        for here, ahead in pairwise((*route.through, *last_way)):
            if yards < self[here].near[ahead]:
                return Position(here, ahead, yards) if yards else self.position_at(here)
            yards -= self[here].near[ahead]
        return self.position_at(goal.at)

    def _ends(self, position: Position) -> dict[str, int]:
        """The places that can be reached without passing another, with the yards to each."""
        if not position.toward:
            return {position.at: 0}
        length = self[position.at].near[position.toward]
        return {position.at: position.yards, position.toward: length - position.yards}

    def _route(self, start: Position, goal: Position) -> _Route:
        best = _Route(math.inf)
        if any(name not in self._by_name for name in (*start.places, *goal.places)):
            return best
        starts, goals = self._ends(start), self._ends(goal)
        if start.toward and starts.keys() == goals.keys():
            best = _Route(abs(start.yards - goals[start.at]))
        for first, last in product(starts, goals):
            between = self._routes_from(first).get(last)
            if between and (yards := starts[first] + between.yards + goals[last]) < best.yards:
                best = _Route(yards, between.through)
        return best

    def _routes_from(self, origin: str) -> dict[str, _Route]:
        """Dijkstra's search. Of equal ways, it takes the one with the fewest places."""
        if origin not in self._routes:
            found: dict[str, _Route] = {}
            waiting: list[tuple[int, int, tuple[str, ...]]] = [(0, 1, (origin,))]
            while waiting:
                yards, count, through = heapq.heappop(waiting)
                if through[-1] not in found:
                    found[through[-1]] = _Route(yards, through)
                    for name, length in self[through[-1]].near.items():
                        if name not in found:
                            heapq.heappush(waiting, (yards + length, count + 1, (*through, name)))
            self._routes[origin] = found
        return self._routes[origin]

    @cached_property
    def _routes(self) -> dict[str, dict[str, _Route]]:
        return {}


NO_PLACES = Places()


def link_places(written: Iterable[Place], picture: MapPicture | None = None) -> Places:
    """Checks places as a GM wrote them, and lists each way at both of its ends.

    The path of an error starts with the index of the place at fault.
    """
    places = list(written)
    if len(places) > PLACE_LIMIT:
        raise Invalid(f"A fight holds at most {PLACE_LIMIT} places.", (PLACE_LIMIT,))
    near: dict[str, dict[str, int]] = {}
    for index, place in enumerate(places):
        if place.name.casefold() in map(str.casefold, near):
            message = f"Two places are called {quoted(place.name)}. Give each its own name."
            raise Invalid(message, (index, "name"))
        near[place.name] = {}
    for index, place in enumerate(places):
        for name, yards in place.near.items():
            _add_way(near, place.name, name, yards, (index, "near", name))
    in_order = (
        place.model_copy(
            update={"near": {n: near[place.name][n] for n in near if n in near[place.name]}}
        )
        for place in places
    )
    linked = Places(tuple(in_order), picture)
    _check_all_reachable(linked)
    return linked


def _add_way(
    near: dict[str, dict[str, int]], start: str, name: str, yards: int, path: KeyPath
) -> None:
    try:
        end = _spelling(name, near)
    except Invalid as error:
        raise Invalid(f"A way from {quoted(start)} leads nowhere. {error}", path) from None
    if end == start:
        raise Invalid(f"A way cannot lead from {quoted(start)} to itself.", path)
    if (other := near[start].get(end, yards)) != yards:
        raise Invalid(
            f"The way between {quoted(start)} and {quoted(end)} is given as both {other:,} and "
            f"{yards:,} yards. It goes in both directions, so give it once.",
            path,
        )
    near[start][end] = near[end][start] = yards


def _check_all_reachable(places: Places) -> None:
    spots = [Position(name) for name in places]
    reached = [spot.at for spot in spots if places.distance(spots[0], spot) < math.inf]
    for index, name in enumerate(places):
        if name not in reached:
            raise Invalid(
                f"{quoted(name)} cannot be reached. It needs a way to "
                f"{listed(map(quoted, reached), 'or')}.",
                (index,),
            )


def _spelling(name: str, known: Collection[str], path: KeyPath = ()) -> str:
    for choice in known:
        if choice.casefold() == name.casefold():
            return choice
    choices = f"Use {listed(map(quoted, known), 'or')}." if known else "This fight has no places."
    raise Invalid(f"There is no place {quoted(name)}. {choices}", path)
