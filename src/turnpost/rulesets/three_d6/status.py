"""How a fighter is shown: a condition in words, gauges, JSON, and a figure of the body."""

import math
import re
from typing import Any

from turnpost.ruleset import Gauge, Status
from turnpost.rulesets.three_d6.body import Body
from turnpost.rulesets.three_d6.sheet import ThreeD6Sheet


def describe_condition(body: Body) -> str:
    """In words broad enough for players to be told of an NPC."""
    if body.status != "up":
        return body.status
    if body.ht * 2 <= body.full or body.lost:
        return "badly wounded"
    if body.ht < body.full:
        return "wounded"
    return "lightly wounded" if any(body.damage.values()) else "unhurt"


def body_status(body: Body, sheet: ThreeD6Sheet) -> Status:
    spent = dict.fromkeys(weapon.spends for weapon in sheet.weapons if weapon.spends)
    hurt = [area for area in body.areas if body.points(area) < body.full]
    return Status(
        describe_condition(body),
        tuple(f"{area} lost" for area in body.lost),
        (
            Gauge("HT", body.ht, body.full),
            *(Gauge("Hurt areas", body.points(area), body.full, area) for area in hurt),
            *(Gauge("Ammo", sheet.count_gear(name), None, name) for name in spent),
        ),
        _draw_figure(body),
    )


def summarize_body(body: Body) -> dict[str, Any]:
    return {
        "status": body.status,
        "ht": body.ht,
        "areas": {area: body.points(area) for area in body.areas},
        "lost": sorted(body.lost),
    }


# The figure is SVG paths in a box 100 wide and 200 high. It faces us, so its right side is on our
# left. Every point is written as x,y, which `_mirror_path` relies on.
_RIGHT = {
    "arm": "M31.5,37.5 C25,38.5 22,43 21,50 C20,57 19.5,63 18,70 C15,78 14,88 12.5,98 "
    "L19,99.5 C22,91 26,82 27,73 C28.5,68 30.5,63 32,58 C31,51 30.5,44 31.5,37.5 Z",
    "hand": "M12.2,99.6 L18.6,101.1 C19.5,104 21,106.5 21,109.5 C19.8,110.2 18.6,109 17.8,107.6 "
    "C17.6,112 16.5,117 13.5,117.5 C10,117.5 9,113 9.3,109 C9.7,105.5 11,102.5 12.2,99.6 Z",
    "leg": "M34,95.5 C38,101 43,106 48.6,110 C48.6,121 47,132 45.5,142 C46.5,155 44,168 43,182 "
    "L36,182 C35,168 32,156 34.5,142 C32,127 30.5,110 34,95.5 Z",
    "foot": "M36,183.6 L43,183.6 C43.5,187 44.5,190 44,193.5 C43.5,196 40,196 36,196.3 "
    "C32,196.6 28,197 28,194.5 C28,191.5 34,189 36,183.6 Z",
}


def _mirror_path(path: str) -> str:
    return re.sub(r"([0-9.]+),", lambda x: f"{100 - float(x[1]):g},", path)


_OUTLINE = {
    "head": "M50,3 C57,3 61,8 61,15 C61,22 56.5,29 50,29 C43.5,29 39,22 39,15 C39,8 43,3 50,3 Z",
    "torso": "M45,29.5 Q50,32 55,29.5 C55.5,34 61,35.5 66.9,37.2 C68,44 67.4,51 66.4,58 "
    "C65,66 63,72 63,78 C63,82 63.8,85 64.4,88 Q50,92 35.6,88 C36.2,85 37,82 37,78 "
    "C37,72 35,66 33.6,58 C32.6,51 32,44 33.1,37.2 C39,35.5 44.5,34 45,29.5 Z",
    "groin": "M35.3,89.6 Q50,93.6 64.7,89.6 L65.5,93.5 C61.5,99 56,104.5 50,109 "
    "C44,104.5 38.5,99 34.5,93.5 Z",
    **{f"right {part}": path for part, path in _RIGHT.items()},
    **{f"left {part}": _mirror_path(path) for part, path in _RIGHT.items()},
}
# These lie on top of the outline, so they are drawn after it.
_INSETS = {
    "face": "M42.5,13.5 Q50,10.5 57.5,13.5 C57.5,20.5 54.5,26 50,26 C45.5,26 42.5,20.5 42.5,13.5 Z",
    "heart": "M55,59 C50,55 48.5,52.5 48.5,50 C48.5,46 53.5,45 55,48.8 "
    "C56.5,45 61.5,46 61.5,50 C61.5,52.5 60,55 55,59 Z",
}
_BESIDE_THE_LEGS = [(x, y) for y in (126, 149, 172) for x in (4, 78)]


def _draw_figure(body: Body) -> tuple[tuple[str, str, float], ...]:
    """One shape for each area. A campaign's own areas are tiles."""
    return tuple(
        (area, path, 1 - body.points(area) / body.full)
        for area, path in _area_paths(body.areas).items()
    )


def _area_paths(areas: tuple[str, ...]) -> dict[str, str]:
    drawn = {area: path for area, path in (_OUTLINE | _INSETS).items() if area in areas}
    others = [area for area in areas if area not in drawn]
    if drawn.keys() >= _OUTLINE.keys() and len(others) <= len(_BESIDE_THE_LEGS):
        places = zip(others, _BESIDE_THE_LEGS, strict=False)
        return drawn | {area: _tile_path(x, y, 18) for area, (x, y) in places}
    return _grid_paths(areas)


def _grid_paths(areas: tuple[str, ...]) -> dict[str, str]:
    """A grid of tiles, for a body that is not shaped like a human one."""
    columns = math.ceil(math.sqrt(len(areas) / 2))
    pitch = 100 / max(columns, 2)
    left, top = (100 - columns * pitch) / 2, (200 - math.ceil(len(areas) / columns) * pitch) / 2
    return {
        area: _tile_path(left + n % columns * pitch + 2, top + n // columns * pitch + 2, pitch - 4)
        for n, area in enumerate(areas)
    }


def _tile_path(x: float, y: float, size: float) -> str:
    """A square with rounded corners."""
    x0, x1, x2, x3 = (f"{x + size * part:.1f}" for part in (0, 0.25, 0.75, 1))
    y0, y1, y2, y3 = (f"{y + size * part:.1f}" for part in (0, 0.25, 0.75, 1))
    return (
        f"M{x1},{y0} L{x2},{y0} Q{x3},{y0} {x3},{y1} L{x3},{y2} Q{x3},{y3} {x2},{y3} "
        f"L{x1},{y3} Q{x0},{y3} {x0},{y2} L{x0},{y1} Q{x0},{y0} {x1},{y0} Z"
    )
