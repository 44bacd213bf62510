"""Hex grids. A hex is its (column, row) as printed on the map; directions run clockwise from 0."""

import math
from collections.abc import Iterator

from msgspec import Struct

from engine.geometry.table import Box, Point

Hex = tuple[int, int]
Axial = tuple[int, int]

ROOT3 = math.sqrt(3)
_FLAT_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_POINTY_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class HexGrid(Struct, frozen=True):
    """Flat-topped grids count from 1, with even columns half a hex lower; direction 0 is north.

    Pointy-topped grids count from 0, with odd rows half a hex to the right; direction 0 is east.
    In a scene a hex is 1 from its centre to a corner, and the first row is at the top.
    """

    columns: int
    rows: int
    pointy: bool = False

    @property
    def first(self) -> int:
        return 0 if self.pointy else 1

    @property
    def compass(self) -> tuple[str, ...]:
        return ("E", "SE", "SW", "W", "NW", "NE") if self.pointy else ("N", "NE", "SE", "S", "SW", "NW")

    @property
    def bounds(self) -> Box:
        if self.pointy:
            return Box(0, -1.5 * self.rows - 0.5, ROOT3 * (self.columns + 0.5), 0)
        return Box(0, -ROOT3 * (self.rows + 0.5), 1.5 * self.columns + 0.5, 0)

    def __iter__(self) -> Iterator[Hex]:
        """Row by row, from the top left."""
        first = self.first
        return ((column + first, row + first) for row in range(self.rows) for column in range(self.columns))

    def holds(self, place: Hex) -> bool:
        return 0 <= place[0] - self.first < self.columns and 0 <= place[1] - self.first < self.rows

    def index(self, place: Hex) -> int:
        return (place[1] - self.first) * self.columns + place[0] - self.first

    def label(self, place: Hex) -> str:
        return f"{place[0]:02}{place[1]:02}"

    def parse(self, word: str) -> Hex | None:
        """The hex that four digits name, on the grid or not."""
        return (int(word[:2]), int(word[2:])) if len(word) == 4 and word.isascii() and word.isdigit() else None

    def axial(self, place: Hex) -> Axial:
        column, row = place
        return (column - row // 2, row) if self.pointy else (column - 1, row - 1 - (column - 1) // 2)

    def from_axial(self, axial: Axial) -> Hex:
        q, r = axial
        return (q + r // 2, r) if self.pointy else (q + 1, r + 1 + q // 2)

    def step(self, direction: int) -> Axial:
        return (_POINTY_STEPS if self.pointy else _FLAT_STEPS)[direction % 6]

    def neighbour(self, place: Hex, direction: int) -> Hex:
        (q, r), (dq, dr) = self.axial(place), self.step(direction)
        return self.from_axial((q + dq, r + dr))

    def distance(self, start: Hex, end: Hex) -> int:
        (q0, r0), (q1, r1) = self.axial(start), self.axial(end)
        return (abs(q1 - q0) + abs(r1 - r0) + abs(q1 - q0 + r1 - r0)) // 2

    def heading(self, direction: int) -> int:
        """In degrees clockwise from up."""
        return (direction * 60 + 90 * self.pointy) % 360

    def centre(self, place: Hex) -> Point:
        column, row = place
        if self.pointy:
            return ROOT3 * (column + 0.5 + row % 2 / 2), -1.5 * row - 1
        return 1.5 * column - 0.5, -ROOT3 * (row - column % 2 / 2)

    def corners(self, place: Hex, size: float = 1) -> tuple[Point, ...]:
        """Corners `n` and `n + 1` bound the side that faces direction `n`."""
        x, y = self.centre(place)
        angles = (math.radians(self.heading(direction) - 30) for direction in range(6))
        return tuple((x + size * math.sin(angle), y + size * math.cos(angle)) for angle in angles)
