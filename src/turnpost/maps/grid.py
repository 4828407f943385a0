"""Arranges places in rows, so that ways are short, seldom cross and keep clear of other places.

The result depends on the places and ways alone, so a diagram holds still while fighters move.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from turnpost.maps.geometry import lines_cross

Cell: TypeAlias = tuple[int, int]
"""Half-columns across, and rows down. A place is two half-columns wide."""
Pair: TypeAlias = tuple[int, int]

# What each fault costs, where a way between two rows costs 1.
_CROSSING = 5
_THROUGH_A_PLACE = 9
_ROW = 0.25

_EFFORT = 600_000
"""How many comparisons to spend on looking for a better arrangement than the first."""
_WAYS_A_PLACE = 3
"""With more ways than this for each place, no arrangement is tidy, and the rest are ignored."""


def columns_for(places: int) -> int:
    """Two columns fit a phone. A larger diagram scrolls sideways."""
    return 2 if places <= 12 else 3 if places <= 24 else 4


@lru_cache(maxsize=256)
def arrange(count: int, ways: tuple[Pair, ...]) -> tuple[Cell, ...]:
    """A cell for each of so many places. A way is given as the numbers of the two that it joins."""
    ways = ways[: count * _WAYS_A_PLACE]
    tries: list[_Arrangement] = []
    for first in range(count):
        effort = _EFFORT - sum(one.comparisons for one in tries)
        if effort <= 0:
            break
        tries.append(_Arrangement(count, ways))
        tries[-1].fill(first)
        tries[-1].improve(effort)
    return _centred(min(tries, key=_Arrangement.total_cost).cells, columns_for(count))


def _centred(cells: dict[int, Cell], columns: int) -> tuple[Cell, ...]:
    """The cells in order of their places, with no empty rows, and the first at the top left."""
    rows = sorted({row for _, row in cells.values()})
    if rows.index(cells[0][1]) > (len(rows) - 1) / 2:
        rows.reverse()
    least, most = min(cells.values())[0], max(cells.values())[0]
    across = list(range(least, most + 1))
    if 2 * cells[0][0] > least + most:
        across.reverse()
    shift = (2 * columns - 1 - len(across)) // 2
    return tuple((across.index(x) + shift, rows.index(y)) for _, (x, y) in sorted(cells.items()))


class _Arrangement:
    def __init__(self, count: int, ways: tuple[Pair, ...]) -> None:
        self.cells: dict[int, Cell] = {}
        self.comparisons = 0
        self._ways = ways
        self._across = range(2 * columns_for(count) - 1)
        self._near: list[list[int]] = [[] for _ in range(count)]
        for one, other in ways:
            self._near[one].append(other)
            self._near[other].append(one)

    def fill(self, first: int) -> None:
        """Puts each place where it costs least, working outwards from one of them."""
        for place in self._outwards_from(first):
            self._put_in_best_cell(place)

    def improve(self, effort: int) -> None:
        """Moves and swaps places for as long as that helps."""
        cost = math.inf
        while (now := self.total_cost()) < cost:
            cost = now
            for place in list(self.cells):
                if self.comparisons > effort:
                    return
                self._put_in_best_cell(place)
                self._swap_if_better(place)

    def total_cost(self) -> float:
        return round(sum(map(self._cost, self.cells)), 3)

    def _outwards_from(self, first: int) -> list[int]:
        order: list[int] = []
        for start in (first, *range(len(self._near))):
            queue = [start]
            for place in queue:
                if place not in order:
                    order.append(place)
                    queue += self._near[place]
        return order

    def _put_in_best_cell(self, place: int) -> None:
        present = [self.cells.pop(place)] if place in self.cells else []

        def cost_at(cell: Cell) -> float:
            self.cells[place] = cell
            return self._cost(place)

        self.cells[place] = min([*present, *self._free_cells(place)], key=cost_at)

    def _free_cells(self, place: int) -> Iterator[Cell]:
        """Those within a row of its neighbours, and those at the foot of the diagram."""
        last = max((row for _, row in self.cells.values()), default=0)
        rows = {self.cells[other][1] for other in self._near[place] if other in self.cells}
        taken = {(x + by, row) for x, row in self.cells.values() for by in (-1, 0, 1)}
        for row in sorted({row + by for row in rows for by in (-1, 0, 1)} | {last, last + 1}):
            yield from ((x, row) for x in self._across if (x, row) not in taken)

    def _swap_if_better(self, place: int) -> None:
        cells = self.cells
        for other in [o for o in cells if o > place and abs(cells[o][1] - cells[place][1]) <= 2]:
            before = self._cost(place) + self._cost(other)
            cells[place], cells[other] = cells[other], cells[place]
            if self._cost(place) + self._cost(other) >= before - 0.001:
                cells[place], cells[other] = cells[other], cells[place]

    def _cost(self, place: int) -> float:
        """The cost of this place's ways, and of other ways that pass through it."""
        cells, here = self.cells, self.cells[place]
        lines = [(cells[a], cells[b]) for a, b in self._ways if a in cells and b in cells]
        rows = [row for _, row in cells.values()]
        cost = _ROW * (max(rows) - min(rows))
        cost += _THROUGH_A_PLACE * sum(_passes(start, end, [here]) for start, end in lines)
        for there in (cells[other] for other in self._near[place] if other in cells):
            cost += ((here[0] - there[0]) * 0.48) ** 2 + (here[1] - there[1]) ** 2
            cost += _THROUGH_A_PLACE * _passes(here, there, cells.values())
            cost += _CROSSING * sum(lines_cross(here, there, *line) for line in lines)
        self.comparisons += (1 + len(self._near[place])) * (len(lines) + len(cells))
        return cost


def _passes(start: Cell, end: Cell, cells: Iterable[Cell]) -> int:
    """How many of these cells a way runs through, besides its own two."""
    (x1, row1), (x2, row2) = start, end
    if row1 == row2:
        return sum(row == row1 and (x - x1) * (x - x2) < 0 for x, row in cells)
    slope = (x2 - x1) / (row2 - row1)
    # A place takes up 0.7 of a half-column on each side of its centre, and 0.3 of a row.
    reach = 0.75 + 0.3 * abs(slope)
    return sum(
        (row - row1) * (row - row2) <= 0
        and abs(x1 + slope * (row - row1) - x) < reach
        and (x, row) not in (start, end)
        for x, row in cells
    )
