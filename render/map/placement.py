"""Finds room on the map, so that no counter hides another and no label covers anything."""

import math
from collections.abc import Iterable
from copy import copy
from functools import cache

from render.canvas.cache import SPRITES
from render.canvas.canvas import Pixel, Rect, Size, around

CELL = 4
FARTHEST = 260
"""In pixels. A label that finds no room this near is left out rather than laid over another."""

Steps = list[tuple[int, int]]
"""Places to try, in cells from a starting point, best first."""


class Room:
    """Each row of cells is one integer, so a test costs the same however full the map is."""

    def __init__(self, size: Size) -> None:
        self._columns, self._rows = size[0] // CELL, [0] * (size[1] // CELL)

    def copy(self) -> "Room":
        other = copy(self)
        other._rows = self._rows.copy()
        return other

    def take(self, rect: Rect) -> None:
        left, top, right, bottom = _cells(rect)
        left, top = max(left, 0), max(top, 0)
        if left < right and top < bottom:
            bits = (1 << right) - (1 << left)
            self._rows[top:bottom] = [row | bits for row in self._rows[top:bottom]]

    def free(self, rect: Rect) -> None:
        left, top, right, bottom = (max(0, side) for side in _cells(rect))
        others = ~((1 << right) - (1 << left))
        self._rows[top:bottom] = [row & others for row in self._rows[top:bottom]]

    def is_taken(self, rect: Rect) -> bool:
        """Whether any of it is."""
        left, top, right, bottom = (max(0, side) for side in _cells(rect))
        return any(map(((1 << right) - (1 << left)).__and__, self._rows[top:bottom]))

    def claim(self, size: Size, start: Pixel, steps: Iterable[tuple[int, int]] = ((0, 0),)) -> Pixel | None:
        """Take the first of these centres at which something of this size fits."""
        left, top, right, bottom = _cells(around(start, size))
        rows, bits, last, middle = self._rows, (1 << right - left) - 1, bottom - 1, (top + bottom) // 2
        least_x, most_x, least_y, most_y = -left, self._columns - right, -top, len(rows) - bottom
        for x, y in steps:
            # On a crowded map, three of its rows rule out nearly every place that is not free.
            if (
                least_y <= y <= most_y
                and least_x <= x <= most_x
                and not rows[top + y] & (wanted := bits << left + x)
                and not (rows[last + y] | rows[middle + y]) & wanted
                and not any(map(wanted.__and__, rows[top + y : bottom + y]))
            ):
                rows[top + y : bottom + y] = [row | wanted for row in rows[top + y : bottom + y]]
                return start[0] + x * CELL, start[1] + y * CELL
        return None


def _cells(rect: Rect) -> Rect:
    return rect[0] // CELL, rect[1] // CELL, -(-rect[2] // CELL), -(-rect[3] // CELL)


@cache
def near() -> Steps:
    """The start itself, then ever further from it."""
    rings = ((x * gap, y * gap) for gap in range(14, FARTHEST, 14) for x, y in _directions(12))
    return [(0, 0), *((round(x / CELL), round(y / CELL)) for x, y in rings)]


def beside(radius: float, size: Size, *, above: bool, reach: int = FARTHEST) -> Steps:
    """Places for a label next to a counter, then ones further off."""
    across, down = (math.ceil((radius + side / 2) / CELL) + 1 for side in size)
    return _rings(across, down, -1 if above else 1, reach)


@SPRITES.keep
def _rings(across: int, down: int, sign: int, reach: int) -> Steps:
    square = [(x / max(abs(x), abs(y)), sign * y / max(abs(x), abs(y))) for x, y in _directions(16)]
    gaps = (gap / CELL for gap in range(0, reach, 22))
    return [(round(x * (across + gap)), round(y * (down + gap))) for gap in gaps for x, y in square]


@cache
def _directions(count: int) -> list[Pixel]:
    """Below first, then above and to the sides, and the diagonals last."""
    steps = [(math.sin(math.tau * step / count), math.cos(math.tau * step / count)) for step in range(count)]
    return sorted(steps, key=lambda step: (round(min(abs(step[0]), abs(step[1])), 3), round(abs(step[0]), 3), -step[1]))
