"""Points, boxes and lines, and finding room for one more box among others."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        left, top, width, height = other
        return -self.width < self.left - left < width and -self.height < self.top - top < height

    def nearest_to(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def way_out(self, inside: Point, towards: Point) -> Point:
        """Where a line from a point in the box leaves it."""
        across, down = towards[0] - inside[0], towards[1] - inside[1]
        shares = [1.0]
        if across:
            shares.append(((self.right if across > 0 else self.left) - inside[0]) / across)
        if down:
            shares.append(((self.bottom if down > 0 else self.top) - inside[1]) / down)
        return between(inside, towards, min(shares))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def step_from(point: Point, angle: float, length: float) -> Point:
    return point[0] + length * math.cos(angle), point[1] + length * math.sin(angle)


def angle_of(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


class Curve(NamedTuple):
    """A line from one point to another, pulled towards a third."""

    start: Point
    pull: Point
    end: Point

    @classmethod
    def bowed(cls, start: Point, end: Point, by: float) -> "Curve":
        """Its middle is so far to the right of the straight line."""
        sideways = angle_of(start, end) + math.pi / 2
        return cls(start, step_from(between(start, end, 0.5), sideways, 2 * by), end)

    def at(self, share: float) -> Point:
        start, pull, end = self
        return between(between(start, pull, share), between(pull, end, share), share)

    @property
    def is_straight(self) -> bool:
        return self.pull == between(self.start, self.end, 0.5)

    def points(self, steps: int) -> tuple[Point, ...]:
        return tuple(self.at(step / steps) for step in range(steps + 1))


def lines_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from a to b crosses that from c to d. Touching does not count."""
    return _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def points_around(centre: Point, reach: float = 300) -> Iterator[Point]:
    """The point itself, and then wider and wider rings of points around it."""
    yield centre
    radius = 6.0
    while radius <= reach:
        yield from (step_from(centre, turn * math.pi / 8, radius) for turn in range(4, 20))
        radius += max(6, radius / 7)


class Floor:
    """The room on a map. It has a fixed width, and grows downwards."""

    MARGIN = 3

    def __init__(self, width: float) -> None:
        self.width = width
        self._taken: list[Box] = []

    @property
    def bottom(self) -> float:
        return max((box.bottom for box in self._taken), default=0)

    def take(self, box: Box) -> Box:
        self._taken.append(box.grown(1))
        return box

    def take_first_free(self, centres: Iterable[Point], width: float, height: float) -> Box | None:
        """Takes a box of this size at the first of these points that has room for it."""
        for centre in centres:
            box = self.within_edges(Box.around(centre, width, height))
            if not any(map(box.overlaps, self._taken)):
                return self.take(box)
        return None

    def take_near(self, centre: Point, width: float, height: float) -> Box:
        """Takes the nearest free box, or else one below all the others."""
        if box := self.take_first_free(points_around(centre), width, height):
            return box
        below = Box(centre[0] - width / 2, self.bottom + self.MARGIN, width, height)
        return self.take(self.within_edges(below))

    def within_edges(self, box: Box) -> Box:
        left = max(min(box.left, self.width - self.MARGIN - box.width), self.MARGIN)
        return Box(left, max(box.top, self.MARGIN), box.width, box.height)
