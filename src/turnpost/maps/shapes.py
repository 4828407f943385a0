"""What a drawing is made of. Lengths are in units that a phone shows at about a pixel each.

A colour is the name of one of the site's CSS variables, such as "ink", or empty for none.
"""

import re
import unicodedata
from typing import NamedTuple, TypeAlias

from turnpost.maps.geometry import Box, Point

_UNSEEN = ("Cc", "Cs", "Cn")
"""Unicode's categories for control characters, and for what is no character at all."""
_SQUEEZE = 1.2
"""Text this much wider than its room is made narrower, and not cut."""


class Panel(NamedTuple):
    """A box with round corners."""

    box: Box
    radius: float
    fill: str
    stroke: str = ""
    thickness: float = 1
    is_dashed: bool = False


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: str


class Line(NamedTuple):
    points: tuple[Point, ...]
    stroke: str
    thickness: float
    is_dashed: bool = False


class Text(NamedTuple):
    """One line, centred on a point."""

    centre: Point
    text: str
    size: float
    fill: str
    room: float
    """A font in which it is any wider than this is squeezed."""
    is_bold: bool = False
    stand_in: str = ""
    """What to write if no font has its letters."""

    @property
    def width(self) -> float:
        return text_width(self.text, self.size, self.is_bold)


class Portrait(NamedTuple):
    """A stored image, cut to a circle."""

    box: Box
    key: str


Shape: TypeAlias = Panel | Polygon | Line | Text | Portrait


class Part(NamedTuple):
    """Shapes that belong together: a place, a token or a crowd, or else mere scenery."""

    shapes: tuple[Shape, ...]
    title: str = ""
    place: str = ""
    """The place that this is, or that these fighters are at."""
    pin: Point | None = None
    """Only a place has one."""
    fighters: tuple[str, ...] = ()


class Drawing(NamedTuple):
    width: float
    height: float
    picture: Box | None
    """Where the GM's picture goes, under everything else."""
    parts: tuple[Part, ...]
    """From the bottom up."""


def disc(centre: Point, radius: float, fill: str, stroke: str = "", thickness: float = 1) -> Panel:
    return Panel(Box.around(centre, 2 * radius, 2 * radius), radius, fill, stroke, thickness)


def label(
    centre: Point,
    text: str,
    size: float,
    fill: str,
    room: float,
    *,
    is_bold: bool = False,
    stand_in: str = "",
) -> Text:
    """Text that is cut short if it has too little room. A number at its end is kept.

    "Security guard 12" may become "Secu… 12".
    """
    text = " ".join("".join(c for c in text if unicodedata.category(c) not in _UNSEEN).split())
    if text_width(text, size, is_bold) > room * _SQUEEZE:
        number = re.search(r" \d{1,3}$", text)
        start, end = (text[: number.start()], f"…{number[0]}") if number else (text, "…")
        while start and text_width(start + end, size, is_bold) > room:
            start = start[:-1].rstrip()
        text = start + end
    return Text(centre, text, size, fill, room, is_bold, stand_in)


def text_width(text: str, size: float, is_bold: bool = False) -> float:
    """An estimate for an ordinary sans-serif font, since the reader's own is not known."""
    return sum(map(_letter_width, text)) * size * (1.08 if is_bold else 1)


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in "iljtfrI .,:;'’!|()-":
        return 0.32
    if letter in "mwMW…@%":
        return 0.88
    return 0.68 if letter.isupper() else 0.57
