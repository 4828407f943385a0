"""A map as one viewer knows it. These values are hashable, and drawings are cached under them."""

from typing import NamedTuple


class MapPlace(NamedTuple):
    name: str
    has_cover: bool = False
    is_exit: bool = False
    is_hidden: bool = False
    """The players do not know of it."""
    pin: tuple[float, float] | None = None
    """How far across and down the picture it is, each from 0 to 1."""


class MapWay(NamedTuple):
    start: str
    end: str
    yards: int


class Spot(NamedTuple):
    """At a place, or so many yards from it along the way to another."""

    place: str
    toward: str = ""
    yards: int = 0


class Token(NamedTuple):
    """A fighter on the map."""

    name: str
    side: str
    spot: Spot
    is_npc: bool = True
    condition: str = ""
    """In words, such as "badly wounded, stunned"."""
    is_hurt: bool = False
    is_affected: bool = False
    """They have a condition besides their wounds, such as stunned."""
    is_down: bool = False
    has_escaped: bool = False
    is_hidden: bool = False
    came_from: Spot | None = None
    """Where they began the round, if they have moved."""
    portrait: str = ""
    """The key that it is stored under."""


class MapPicture(NamedTuple):
    """The GM's picture: the key that it is stored under, and its size in pixels."""

    key: str
    width: int
    height: int


class MapView(NamedTuple):
    """Every way and every spot in it names only places that are in it."""

    places: tuple[MapPlace, ...]
    ways: tuple[MapWay, ...] = ()
    tokens: tuple[Token, ...] = ()
    picture: MapPicture | None = None
    elsewhere: tuple[str, ...] = ()
    """Fighters whom the viewer knows of, in places that the viewer does not."""

    def yards_between(self, one: str, other: str) -> int:
        """The length of the way between two places, or 0 if there is none."""
        return next((way.yards for way in self.ways if {way.start, way.end} == {one, other}), 0)
