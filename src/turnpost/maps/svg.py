"""Writes a map as SVG for a page, whose CSS variables give it its light or dark colours.

It has no ids, so a page can hold many maps, and no `style`, which the content policy forbids.
Scripts find things by `data-place`, `data-fighter` and, on a crowd, `data-fighters`.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import NamedTuple

from turnpost.maps.geometry import Box, Point
from turnpost.maps.layout import NARROW, lay_out
from turnpost.maps.shapes import Line, Panel, Part, Polygon, Portrait, Shape, Text
from turnpost.maps.view import MapView


class MapLinks(NamedTuple):
    """Where a tap on each place or fighter leads, by name. The rest are not links."""

    places: Mapping[str, str] = {}
    fighters: Mapping[str, str] = {}


NO_LINKS = MapLinks()


def write_svg(view: MapView, image_url: Callable[[str], str], links: MapLinks = NO_LINKS) -> str:
    """`image_url` gives the address of the picture or a portrait from its key."""
    drawing = lay_out(view)
    inside = [_part(part, image_url, links) for part in drawing.parts]
    if view.picture and drawing.picture:
        url, box = image_url(view.picture.key), _box(drawing.picture)
        inside.insert(0, _tag("image", href=url, aria_hidden="true", **box))
    return _tag(
        "svg",
        "".join(inside),
        viewBox=f"0 0 {drawing.width:g} {drawing.height:g}",
        width=drawing.width,
        height=drawing.height,
        role="group",
        aria_label="Map",
        data_picture=drawing.picture and " ".join(map(_number, drawing.picture)),
        **{"class": "wide" if is_wide(view) else None},
    )


def is_wide(view: MapView) -> bool:
    return lay_out(view).width > NARROW


def _part(part: Part, image_url: Callable[[str], str], links: MapLinks) -> str:
    shapes = "".join(_shape(shape, image_url) for shape in part.shapes)
    data: dict[str, str | float]
    if part.pin:
        href = links.places.get(part.place)
        data = {"data_place": part.place, "data_x": part.pin[0], "data_y": part.pin[1]}
    elif len(part.fighters) == 1:
        href = links.fighters.get(part.fighters[0])
        data = {"data_fighter": part.fighters[0], "data_at": part.place}
    elif part.fighters:
        href = next(filter(None, map(links.fighters.get, part.fighters)), None)
        data = {"data_fighters": json.dumps(part.fighters), "data_at": part.place}
    else:
        return _tag("g", shapes, aria_hidden="true", pointer_events="none")
    inside = _tag("title", escape(part.title)) + shapes
    return _tag("a", inside, href=href, **data) if href else _tag("g", inside, role="img", **data)


def _shape(shape: Shape, image_url: Callable[[str], str]) -> str:
    match shape:
        case Panel(box, radius, fill, stroke, thickness, is_dashed):
            edge = _stroke(stroke, thickness, is_dashed) if stroke else {}
            return _tag("rect", "", **_box(box), rx=radius, fill=_colour(fill), **edge)
        case Polygon(points, fill):
            return _tag("polygon", points=_points(points), fill=_colour(fill))
        case Line(points, stroke, thickness, is_dashed):
            edge = _stroke(stroke, thickness, is_dashed)
            return _tag("polyline", "", points=_points(points), fill="none", **edge)
        case Text():
            return _text(shape)
        case Portrait(box, key):
            return _tag("image", href=image_url(key), **_box(box), **{"class": "portrait"})


def _text(text: Text) -> str:
    # A wide font would overflow where there is little room to spare, so the width is set there.
    is_tight = text.width * 1.15 > text.room
    return _tag(
        "text",
        escape(text.text),
        x=text.centre[0],
        y=text.centre[1] + text.size * 0.35,
        font_size=text.size,
        font_weight=600 if text.is_bold else None,
        fill=_colour(text.fill),
        textLength=min(text.width * 1.04, text.room) if is_tight else None,
        lengthAdjust="spacingAndGlyphs" if is_tight else None,
    )


def _tag(name: str, inside: str = "", /, **attributes: str | float | None) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>"


def _number(value: float) -> str:
    return f"{round(value, 1):g}"


def _colour(name: str) -> str:
    return f"var(--{name})" if name else "transparent"


def _stroke(colour: str, thickness: float, is_dashed: bool) -> dict[str, str | float]:
    dashes = {"stroke_dasharray": "4 5"} if is_dashed else {}
    return {"stroke": _colour(colour), "stroke_width": thickness, **dashes}


def _box(box: Box) -> dict[str, float]:
    return {"x": box.left, "y": box.top, "width": box.width, "height": box.height}


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)
