"""Tokens: a shape and a colour for each side, marks for condition, and crowds with their counts."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from turnpost.maps.geometry import Box, Point, step_from
from turnpost.maps.listing import capitalized, describe_elsewhere, describe_token
from turnpost.maps.shapes import (
    Line,
    Panel,
    Part,
    Polygon,
    Portrait,
    Shape,
    disc,
    label,
    text_width,
)
from turnpost.maps.view import MapView, Token

Group: TypeAlias = tuple[Token, ...]
"""One fighter, or a crowd that shares a token."""

SIDE_COLOURS = 6
# After a circle and a square come polygons: their corners, the angle of the first, and their size.
_POLYGONS = (
    (6, 0, 1.12),
    (4, 0, 1.25),
    (5, -90, 1.15),
    (3, 90, 1.35),
    (5, 90, 1.15),
    (3, -90, 1.35),
)


class Style(NamedTuple):
    """How large tokens are, and how many of them a place can hold."""

    radius: float
    width: float
    height: float
    columns: int
    rows: int
    is_named: bool


NAMED = Style(radius=15, width=52, height=49, columns=3, rows=2, is_named=True)
SMALL = Style(radius=13, width=31, height=32, columns=5, rows=3, is_named=False)


class Cluster(NamedTuple):
    """The tokens at one spot, in rows."""

    groups: tuple[Group, ...]
    style: Style

    @property
    def width(self) -> float:
        return min(len(self.groups), self.style.columns) * self.style.width

    @property
    def height(self) -> float:
        return math.ceil(len(self.groups) / self.style.columns) * self.style.height


def gather(tokens: Sequence[Token], styles: Sequence[Style], most_apart: int = 15) -> Cluster:
    """Shows as many by themselves as there is room for, in the first style that holds them.

    Of more than `most_apart`, the NPCs are always crowds.
    """
    ways_to_group: list[Callable[[Token], Hashable]] = [
        lambda token: token.name,
        lambda token: _kind_of(token) if token.is_npc else token.name,
        _kind_of,
        lambda token: token.side,
    ]
    for key in ways_to_group[len(tokens) > most_apart :]:
        found: dict[Hashable, Group] = {}
        for token in tokens:
            found[key(token)] = (*found.get(key(token), ()), token)
        groups = tuple(found.values())
        for style in styles:
            if len(groups) <= style.columns * style.rows:
                return Cluster(groups, style)
    apart = style.columns * style.rows - 1
    rest = tuple(token for group in groups[apart:] for token in group)
    return Cluster((*groups[:apart], rest), style)


def _kind_of(token: Token) -> Hashable:
    return token.side, token.is_down, token.has_escaped, token.is_hidden


def sides_of(view: MapView) -> list[str]:
    """The sides on the map, with the players' first. A side's number gives its shape and colour."""
    return list(dict.fromkeys(t.side for t in sorted(view.tokens, key=lambda t: t.is_npc)))


def draw_cluster(cluster: Cluster, box: Box, sides: Sequence[str]) -> Iterator[Part]:
    """Each row is spread across the box, so that a few tokens have room for longer names."""
    groups, style = cluster
    for row, start in enumerate(range(0, len(groups), style.columns)):
        some = groups[start : start + style.columns]
        room = box.width / len(some) if style.is_named else style.width
        top = box.top + row * style.height
        for column, group in enumerate(some):
            x = box.centre[0] + (column - (len(some) - 1) / 2) * room
            yield _draw_group(group, Box(x - room / 2, top, room, style.height), style, sides)


def _draw_group(group: Group, cell: Box, style: Style, sides: Sequence[str]) -> Part:
    first, radius = group[0], style.radius
    centre = (cell.centre[0], cell.top + radius + 2)
    is_one_side, is_down = all(t.side == first.side for t in group), all(t.is_down for t in group)
    side = sides.index(first.side)
    colour = _colour(side) if is_one_side and not is_down else "quiet"
    # The clear panel is what a finger hits.
    shapes: list[Shape] = [Panel(cell, 6, "")]
    if len(group) > 1:
        shapes.append(_outline(side, (centre[0] + 3, centre[1] - 2), radius, "rule"))
    shapes.append(_outline(side, centre, radius, colour))
    face = _initials(first.name) if len(group) == 1 else f"×{len(group)}"
    size = radius * (0.9 if len(face) < 3 else 0.84)
    face_text = label(centre, face, size, "raised", 99, is_bold=True, stand_in="?")
    shapes.append(face_text._replace(room=radius * 1.8))
    if len(group) == 1 and first.portrait:
        shapes.append(Portrait(Box.around(centre, 2 * radius - 5, 2 * radius - 5), first.portrait))
    for mark in _MARKS:
        if mark.applies(group):
            shapes += mark.draw(step_from(centre, math.radians(mark.angle), radius + 0.5))
    crowd = capitalized(first.side) if is_one_side else "Others"
    if style.is_named:
        name = _short_name(first.name, cell.width - 4) if len(group) == 1 else crowd
        under = (centre[0], centre[1] + radius + 9)
        shapes.append(label(under, name, 12, "quiet" if is_down else "ink", cell.width - 4))
    names = tuple(token.name for token in group)
    title = describe_token(first) if len(group) == 1 else f"{crowd}: {', '.join(names)}"
    return Part(tuple(shapes), title, first.spot.place, fighters=names)


def _initials(name: str) -> str:
    """Such as "WH" for Wren Halloway, "Wr" for Wren and "T12" for Thug 12."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    first, *rest = list(filter(None, words)) or [name]
    if rest and rest[-1].isdigit():
        return first[0].upper() + rest[-1][-3:]
    if rest:
        return (first[0] + rest[-1][0]).upper()
    return capitalized(first[:2] if text_width(first[:2], 1) < 1.8 else first[:1])


def _short_name(name: str, room: float) -> str:
    """The whole name if it fits, or else its first word, unless a number tells it from others."""
    first = name.partition(" ")[0]
    is_needed = (
        text_width(name, 12) <= room or name[-1:].isdigit() or len(first) < 3 or first == "The"
    )
    return name if is_needed else first


def _colour(side: int) -> str:
    return f"side-{side % SIDE_COLOURS}"


def _outline(side: int, centre: Point, radius: float, fill: str) -> Shape:
    kind = side % (2 + len(_POLYGONS))
    if kind == 0:
        return disc(centre, radius, fill)
    if kind == 1:
        return Panel(Box.around(centre, 1.88 * radius, 1.88 * radius), radius / 4, fill)
    corners, first, size = _POLYGONS[kind - 2]
    angles = (math.radians(first + 360 * corner / corners) for corner in range(corners))
    return Polygon(tuple(step_from(centre, angle, radius * size) for angle in angles), fill)


class _Mark(NamedTuple):
    """A badge on the rim of a token. Each has its own corner and sign, as well as its colour."""

    word: str
    angle: int
    colour: str
    strokes: tuple[tuple[Point, ...], ...]
    applies: Callable[[Group], bool]

    def draw(self, centre: Point) -> list[Shape]:
        x, y = centre
        lines = (tuple((x + dx, y + dy) for dx, dy in stroke) for stroke in self.strokes)
        badge = disc(centre, 5.8, self.colour, "raised", 1.2)
        return [badge, *(Line(points, "raised", 1.5) for points in lines)]


_MARKS = (
    _Mark(
        "hurt",
        -45,
        "bad",
        (((-2.6, 0), (2.6, 0)), ((0, -2.6), (0, 2.6))),
        lambda group: any(token.is_hurt and not token.is_down for token in group),
    ),
    _Mark(
        "down",
        -45,
        "ink",
        (((-2, -2), (2, 2)), ((-2, 2), (2, -2))),
        lambda group: all(token.is_down for token in group),
    ),
    _Mark(
        "escaped",
        40,
        "good",
        (((-2.5, 0.2), (-0.7, 2), (2.5, -1.8)),),
        lambda group: all(token.has_escaped for token in group),
    ),
    _Mark(
        "condition",
        40,
        "warn",
        (((0, -2.8), (0, 0.3)), ((0, 2.6), (0, 2.8))),
        lambda group: any(token.is_affected and not token.is_down for token in group),
    ),
    _Mark(
        "moved",
        140,
        "accent",
        (((-1, -2.4), (1.5, 0), (-1, 2.4)),),
        lambda group: any(token.came_from for token in group),
    ),
    _Mark(
        "hidden",
        -135,
        "secret",
        (((-2.6, 0), (2.6, 0)),),
        lambda group: all(token.is_hidden for token in group),
    ),
)


def draw_key(view: MapView, top: float, width: float) -> tuple[Part, float]:
    """The key to the sides and marks that are on this map, and where it ends."""
    sides = sides_of(view)[: 2 + len(_POLYGONS)]
    marks = [mark for mark in _MARKS if any(mark.applies((token,)) for token in view.tokens)]
    shapes: list[Shape] = []
    x, y = 6.0, top + 10
    for number, word in enumerate([*sides, *(mark.word for mark in marks)]):
        room = min(text_width(capitalized(word), 12) * 1.08, 130)
        if x + 17 + room > width:
            x, y = 6, y + 20
        if number < len(sides):
            shapes.append(_outline(number, (x + 6, y), 6, _colour(number)))
        else:
            shapes += marks[number - len(sides)].draw((x + 6, y))
        centre, stand_in = (x + 16 + room / 2, y), f"Side {number + 1}"
        shapes.append(label(centre, capitalized(word), 12, "quiet", room, stand_in=stand_in))
        x += room + 28
    if view.elsewhere:
        y += 20
        shapes.append(label((width / 2, y), describe_elsewhere(view), 12, "quiet", width - 12))
    return Part(tuple(shapes)), y + 11 if shapes else top
