"""Draws the demo's portraits from flat shapes, so that the project need ship no pictures."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image, ImageDraw

_SCALE = 5  # Shapes are on a square of 100. Drawn large, their edges are smooth once it is shrunk.


def draw_portrait(
    colours: Mapping[str, str], parts: Mapping[str, Sequence[Sequence[int]]]
) -> bytes:
    """A PNG of the parts that `colours` names, each over the last. portraits.yaml has the parts."""
    image = Image.new("RGB", (100 * _SCALE,) * 2)
    draw = ImageDraw.Draw(image)
    for part, colour in colours.items():
        for shape in parts[part]:
            points = [number * _SCALE for number in shape]
            (draw.ellipse if len(points) == 4 else draw.polygon)(points, fill=colour)
    width, height = image.size
    left = image.crop((0, 0, width // 2, height))
    image.paste(left.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (width // 2, 0))
    image.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()
