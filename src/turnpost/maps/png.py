"""Draws a map as a PNG, in the site's daylight colours, for mail, chat and the book."""

import math
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw

from turnpost.maps.fonts import spell
from turnpost.maps.geometry import Box, Point, between
from turnpost.maps.layout import NARROW, lay_out
from turnpost.maps.shapes import Line, Panel, Polygon, Portrait, Shape, Text
from turnpost.maps.view import MapView

COLOURS = {
    "paper": "#f7f1e5",
    "raised": "#fffcf5",
    "ink": "#2b231b",
    "quiet": "#6a5c4b",
    "rule": "#ded2bb",
    "edge": "#94846c",
    "accent": "#9a3b22",
    "good": "#3d6633",
    "warn": "#7d5400",
    "bad": "#a3261f",
    "secret": "#62468c",
    "side-0": "#2c5d8f",
    "side-1": "#8f3a34",
    "side-2": "#44692f",
    "side-3": "#86600f",
    "side-4": "#1f6b6b",
    "side-5": "#833f73",
}
"""As in the site's style sheets."""

_BORDER = 8
# Pillow does not smooth its shapes, so they are drawn this many times too large and then shrunk.
_OVERSIZE = 2


def write_png(view: MapView, images: Mapping[str, bytes]) -> bytes:
    """`images` has the files of the picture and the portraits, by key. Any may be missing."""
    drawing = lay_out(view)
    # A narrow map has the pixels for a dense screen. A wide one would be too large a file.
    scale = (2 if drawing.width <= NARROW else 1.25) * _OVERSIZE
    canvas = _Canvas(drawing.width, drawing.height, scale, images)
    if view.picture and drawing.picture:
        canvas.paste(view.picture.key, drawing.picture)
    for part in drawing.parts:
        for shape in part.shapes:
            canvas.draw(shape)
    file = BytesIO()
    image = canvas.image.reduce(_OVERSIZE)
    # A drawing loses nothing that shows in 256 colours, and a photograph would be ten times larger.
    image.quantize().save(file, "png")
    return file.getvalue()


class _Canvas:
    def __init__(
        self, width: float, height: float, scale: float, images: Mapping[str, bytes]
    ) -> None:
        self._scale, self._images = scale, images
        self.image = Image.new(
            "RGB", self._at((width + _BORDER, height + _BORDER)), COLOURS["paper"]
        )
        self._pen = ImageDraw.Draw(self.image)

    def draw(self, shape: Shape) -> None:
        match shape:
            case Panel():
                self._panel(shape)
            case Polygon(points, fill):
                self._pen.polygon(list(map(self._at, points)), COLOURS[fill])
            case Line():
                self._line(shape)
            case Text():
                self._text(shape)
            case Portrait(box, key):
                self.paste(key, box, is_round=True)

    def paste(self, key: str, box: Box, is_round: bool = False) -> None:
        if key not in self._images:
            return
        left, top, right, bottom = self._corners(box)
        size = max(right - left, 1), max(bottom - top, 1)
        with Image.open(BytesIO(self._images[key])) as original:
            original.draft(None, size)
            picture = original.convert("RGBA").resize(size, reducing_gap=2)
        picture = Image.alpha_composite(Image.new("RGBA", size, COLOURS["raised"]), picture)
        mask = Image.new("1", size, not is_round)
        ImageDraw.Draw(mask).ellipse((0, 0, size[0] - 1, size[1] - 1), 1)
        self.image.paste(picture, (left, top), mask)

    def _at(self, point: Point) -> tuple[int, int]:
        return round((point[0] + _BORDER) * self._scale), round((point[1] + _BORDER) * self._scale)

    def _corners(self, box: Box) -> tuple[int, int, int, int]:
        return (*self._at((box.left, box.top)), *self._at((box.right, box.bottom)))

    def _panel(self, panel: Panel) -> None:
        if panel.fill:
            # SVG draws an edge half outside its shape, and Pillow wholly inside.
            outside = panel.thickness / 2 if panel.stroke else 0
            self._pen.rounded_rectangle(
                self._corners(panel.box.grown(outside)),
                (panel.radius + outside) * self._scale,
                COLOURS[panel.fill],
                COLOURS.get(panel.stroke),
                round(panel.thickness * self._scale),
            )

    def _line(self, line: Line) -> None:
        width, colour = round(line.thickness * self._scale), COLOURS[line.stroke]
        for piece in _dashes(line.points) if line.is_dashed else pairwise(line.points):
            ends = list(map(self._at, piece))
            self._pen.line(ends, colour, width)
            for end in ends:
                self._pen.circle(end, (width - 1) / 2, colour)

    def _text(self, text: Text) -> None:
        size, room = text.size * self._scale, text.room * self._scale
        words, font = spell(text.text, text.stand_in, size)
        if (length := font.getlength(words)) > room:
            words, font = spell(text.text, text.stand_in, max(1, int(size * room / length)))
        self._pen.text(
            self._at((text.centre[0], text.centre[1] + text.size * 0.35)),
            words,
            COLOURS[text.fill],
            font,
            anchor="ms",
            stroke_width=size * (0.025 if text.is_bold else 0.008),
        )


def _dashes(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """The pieces of a line that are inked: 4 units in every 9."""
    gone = 0.0
    for start, end in pairwise(points):
        length = math.dist(start, end)
        for dash in range(int(gone // 9) * 9, math.ceil(gone + length), 9):
            first, last = max(dash - gone, 0), min(dash + 4 - gone, length)
            if first < last:
                yield between(start, end, first / length), between(start, end, last / length)
        gone += length
