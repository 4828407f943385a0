"""The card that shows a place, and the lines and arrows that point at one."""

import math
from typing import NamedTuple

from turnpost.maps.geometry import Box, Curve, Point, angle_of, step_from
from turnpost.maps.listing import capitalized, describe_place, marks_of
from turnpost.maps.shapes import Line, Panel, Part, Polygon, Shape, disc, label, text_width
from turnpost.maps.tokens import Cluster
from turnpost.maps.view import MapPlace

CARD_WIDTH = 162

_HEADING = 27
_NAME_SIZE = 14
_TAG_RISE = 8
"""How far the tags for cover and the like stand above a card's top edge."""
_TAG_COLOURS = {"cover": "good", "exit": "accent", "hidden": "secret"}


class Card(NamedTuple):
    place: MapPlace
    room: Box
    """All that it takes up, with its tags."""
    cluster: Cluster
    pin: Point | None = None

    @property
    def box(self) -> Box:
        left, top, width, height = self.room
        rise = _rise(self.place) if self.pin else _TAG_RISE  # A diagram's cards line up.
        return Box(left, top + rise, width, height - rise)

    @property
    def inside(self) -> Box:
        """Where its tokens go."""
        left, top, width, _ = self.box
        return Box(left + 3, top + _HEADING - 2, width - 6, self.cluster.height)

    @property
    def footing(self) -> Box:
        """What its ways lead to."""
        return Box.around(self.pin, 12, 12) if self.pin else self.box

    def draw(self, number: int) -> Part:
        """`number` is its line in the list, and stands in for a name that no font can write."""
        place, box = self.place, self.box
        edge = "secret" if place.is_hidden else "edge"
        shapes: list[Shape] = [Panel(box, 8, "raised", edge, 1.2, is_dashed=place.is_hidden)]
        middle = box.top + (_HEADING if self.cluster.groups else box.height) / 2
        centre, name = (box.centre[0], middle + _rise(place) / 4), capitalized(place.name)
        room, stand_in = box.width - 10, f"No. {number}"
        shapes.append(label(centre, name, _NAME_SIZE, "ink", room, is_bold=True, stand_in=stand_in))
        left = box.left + 7
        for mark in marks_of(place):
            tag = Box(left, box.top - _TAG_RISE, _tag_width(mark) - 3, 15)
            shapes.append(Panel(tag, tag.height / 2, _TAG_COLOURS[mark]))
            shapes.append(label(tag.centre, mark, 12, "raised", tag.width - 7, is_bold=True))
            left += _tag_width(mark)
        if self.pin:
            shapes.append(disc(self.pin, 6, "ink", "raised", 2))
        return Part(tuple(shapes), describe_place(place), place.name, self.pin or box.centre)


def card_height(cluster: Cluster) -> float:
    """The room for a card of the diagram."""
    return _TAG_RISE + _HEADING + (cluster.height + 2 if cluster.groups else 9)


def snug_size(place: MapPlace, cluster: Cluster) -> tuple[float, float]:
    """The least room for a card, so that it hides little of the picture."""
    name = min(text_width(capitalized(place.name), _NAME_SIZE, True) + 20, CARD_WIDTH)
    width = max(name, cluster.width + 6, sum(map(_tag_width, marks_of(place))) + 11)
    return width, _rise(place) + _HEADING + cluster.height


def _rise(place: MapPlace) -> float:
    return _TAG_RISE if marks_of(place) else 0


def _tag_width(mark: str) -> float:
    return text_width(mark, 12, True) + 14


def leader(point: Point | None, box: Box) -> list[Shape]:
    """A line from a point to the box that stands for it."""
    if point is None or box.holds(point):
        return []
    ends = (point, box.nearest_to(point))
    return [Line(ends, "raised", 3.5), Line(ends, "ink", 1.3)]


def arrow(start: Box, end: Box, has_halo: bool) -> list[Shape]:
    """A curve from one box to another, which bows out so as not to lie on the way between them."""
    curve = Curve.bowed(start.centre, end.centre, 18 + math.dist(start.centre, end.centre) / 14)
    points = [p for p in curve.points(60) if not (start.grown(2).holds(p) or end.grown(2).holds(p))]
    if len(points) < 3 or math.dist(points[0], points[-1]) < 14:
        return []
    tip, back = points[-1], angle_of(points[-1], points[-3])
    head = (tip, step_from(tip, back - 0.45, 11), step_from(tip, back + 0.45, 11))
    shaft = tuple(point for point in points[::2] if math.dist(point, tip) > 7)
    halo = [Line(shaft, "raised", 4.5)] if has_halo else []
    return [*halo, Line(shaft, "accent", 2, is_dashed=True), Polygon(head, "accent")]
