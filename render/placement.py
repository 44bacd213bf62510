"""Finds room on the map, so that no counter hides another and no label covers anything."""

import math
from collections.abc import Iterator
from functools import cache

from render.frame import Pixel, Rect

CELL = 4
FARTHEST = 260
"""In pixels. A label that finds no room this near is left out rather than laid over another."""


class Room:
    """Each row of cells is one integer, so a test costs the same however full the map is."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._rows = [0] * (height // CELL + 1)

    def take(self, rect: Rect) -> None:
        bits, rows = self._cells(rect)
        for row in rows:
            self._rows[row] |= bits

    def is_free(self, rect: Rect) -> bool:
        if rect[0] < 0 or rect[1] < 0 or rect[2] > self._width or rect[3] > self._height:
            return False
        bits, rows = self._cells(rect)
        return not any(map(bits.__and__, self._rows[rows.start : rows.stop]))

    def claim(self, size: tuple[int, int], places: Iterator[Pixel]) -> Pixel | None:
        """Take the first of these centres at which something of this size fits."""
        for place in places:
            # On a crowded map, the cell at the centre alone rules most places out.
            x, y = int(place[0]) // CELL, int(place[1]) // CELL
            if x < 0 or not 0 <= y < len(self._rows) or self._rows[y] >> x & 1:
                continue
            if self.is_free(rect := around(place, size)):
                self.take(rect)
                return place
        return None

    def _cells(self, rect: Rect) -> tuple[int, range]:
        left, right = max(rect[0], 0) // CELL, max(rect[2] - 1, 0) // CELL
        rows = range(max(rect[1], 0) // CELL, min(max(rect[3] - 1, 0) // CELL + 1, len(self._rows)))
        return ((2 << (right - left)) - 1) << left, rows


def around(centre: Pixel, size: tuple[int, int]) -> Rect:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    return left, top, left + size[0], top + size[1]


def near(centre: Pixel) -> Iterator[Pixel]:
    """The centre itself, then ever further from it."""
    yield centre
    for gap in range(14, FARTHEST, 14):
        yield from ((centre[0] + x * gap, centre[1] + y * gap) for x, y in _directions(12))


def beside(centre: Pixel, radius: float, size: tuple[int, int], *, above: bool) -> Iterator[Pixel]:
    """Places for a label next to a counter, then ones further off."""
    for gap in range(2 * CELL, FARTHEST, 22):
        across, down = radius + gap + size[0] / 2, (radius + gap + size[1] / 2) * (-1 if above else 1)
        for x, y in _directions(16):
            stretch = 1 / max(abs(x), abs(y))
            yield centre[0] + x * stretch * across, centre[1] + y * stretch * down


@cache
def _directions(count: int) -> list[Pixel]:
    """Below first, then above and to the sides, and the diagonals last."""
    steps = [(math.sin(math.tau * step / count), math.cos(math.tau * step / count)) for step in range(count)]
    return sorted(steps, key=lambda step: (round(min(abs(step[0]), abs(step[1])), 3), round(abs(step[0]), 3), -step[1]))
