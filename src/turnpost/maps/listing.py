"""A map in words, for plain text, forums and screen readers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from turnpost.errors import counted
from turnpost.maps.view import MapPlace, MapView, Token
from turnpost.markup.document import Block, Item, Items


@dataclass(frozen=True, slots=True)
class MapList(Items):
    """A list like any other, to every markup. What can show a picture draws `map` beside it."""

    map: MapView = field(kw_only=True, compare=False)


def maps_in(blocks: Iterable[Block]) -> list[MapView]:
    return [block.map for block in blocks if isinstance(block, MapList)]


def list_map(view: MapView) -> MapList:
    """A numbered line for each place, with who is there, who is just beyond it, and its ways."""
    items = [_place_item(place, view) for place in view.places]
    if view.elsewhere:
        items.append(Item(describe_elsewhere(view)))
    return MapList(items, numbered=True, map=view)


def describe_elsewhere(view: MapView) -> str:
    return f"Somewhere unseen: {', '.join(view.elsewhere)}"


def marks_of(place: MapPlace) -> list[str]:
    marks = {"cover": place.has_cover, "exit": place.is_exit, "hidden": place.is_hidden}
    return [mark for mark, is_so in marks.items() if is_so]


def describe_place(place: MapPlace) -> str:
    """Such as "Street (cover, exit)"."""
    return _with_remarks(capitalized(place.name), marks_of(place))


def describe_token(token: Token) -> str:
    """Such as "Wren (party, wounded, from dock)"."""
    place, toward, yards = token.spot
    where = f"{counted(yards, 'yard')} from {place} on the way to {toward}" if toward else ""
    remarks = [token.side, token.condition, "hidden" * token.is_hidden, where or _origin(token)]
    return _with_remarks(token.name, remarks)


def capitalized(name: str) -> str:
    return name[:1].upper() + name[1:]


def _place_item(place: MapPlace, view: MapView) -> Item:
    tokens = [token for token in view.tokens if token.spot.place == place.name]
    here = ", ".join(_brief(token) for token in tokens if not token.spot.toward)
    details = list(_on_the_ways(place, view))
    ways = [
        f"{way.end if way.start == place.name else way.start} {counted(way.yards, 'yard')}"
        for way in view.ways
        if place.name in (way.start, way.end)
    ]
    if ways:
        details.append(f"Ways: {', '.join(ways)}")
    return Item(describe_place(place) + (f": {here}" if here else ""), details)


def _on_the_ways(place: MapPlace, view: MapView) -> Iterator[str]:
    """A line for each spot on a way to a later place, so that two who have met share one."""
    names = [each.name for each in view.places]
    spots: dict[tuple[int, int], list[Token]] = {}
    for token in view.tokens:
        start, end, yards = token.spot
        if end and place.name == min(start, end, key=names.index):
            if start == place.name:
                start, yards = end, view.yards_between(start, end) - yards
            spots.setdefault((names.index(start), yards), []).append(token)
    for (index, yards), tokens in sorted(spots.items()):
        where = f"Between here and {names[index]}, {counted(yards, 'yard')} short of it"
        yield f"{where}: {', '.join(map(_brief, tokens))}"


def _brief(token: Token) -> str:
    """The name, with only what bears on where they are. A post's status table has the rest."""
    state = "escaped" if token.has_escaped else "down" * token.is_down
    return _with_remarks(token.name, [state, "hidden" * token.is_hidden, _origin(token)])


def _origin(token: Token) -> str:
    was, now = token.came_from, token.spot
    if was is None:
        return ""
    if was.place != now.place and not was.toward:
        return f"from {was.place}"
    return "moved" if now.toward else "just arrived"


def _with_remarks(name: str, remarks: Iterable[str]) -> str:
    said = ", ".join(filter(None, remarks))
    return f"{name} ({said})" if said else name
