"""Boards with a grid, on which distances are counted in cells."""

import math
import re
from abc import abstractmethod
from collections.abc import Container, Iterator, Mapping
from itertools import product
from string import ascii_uppercase

from engine.core.scene import Ruler
from engine.core.words import Words
from engine.games.freeform.boards import Board, Place
from engine.geometry.hexes import ROOT3, Hex, HexGrid
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point


class Cells(Board):
    nouns: tuple[str, str]
    stride = 1

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.corners = (1, 1), (columns, rows)

    @abstractmethod
    def outline(self, cell: Place) -> tuple[Point, ...]: ...

    def length(self, distance: float) -> str:
        return f"{distance:g} {self.nouns[distance != 1]}"

    def block(self, first: Place, last: Place) -> Iterator[Place]:
        (left, right), (low, high) = (sorted(map(int, ends)) for ends in zip(first, last, strict=True))
        return product(range(max(1, left), min(self.columns, right) + 1), range(max(1, low), min(self.rows, high) + 1))

    def within(self, place: Place, reach: float, but: Container[Place] = ()) -> list[Place]:
        near = self.block((place[0] - reach, place[1] - reach), (place[0] + reach, place[1] + reach))
        return [cell for cell in near if cell not in but and self.distance(place, cell) <= reach]

    def areas(self, circles: list[tuple[Place, float]]) -> tuple[tuple[Point, ...], ...]:
        cells: set[Place] = set()
        for place, reach in sorted(set(circles), key=lambda circle: -circle[1]):
            cells.update(self.within(place, reach, but=cells))
        return tuple(map(self.outline, sorted(cells)))


class Hexes(Cells):
    nouns = "hex", "hexes"
    ruler = Ruler(1, "")
    headings: Mapping[str, int] = dict(Board.headings) | {"NE": 60, "SE": 120, "SW": 240, "NW": 300}

    def __init__(self, columns: int, rows: int, proportion: float | None) -> None:
        self.table = bounds = HexGrid(columns, rows).bounds
        if proportion:
            self.table = Box(0, -bounds.width * proportion, bounds.width, 0)
            rows = math.floor(self.table.height / ROOT3)
        super().__init__(columns, rows)
        self.grid = HexGrid(columns, rows)

    def take(self, words: Words) -> Place | None:
        # A spreadsheet drops the first zero of 0507.
        if not re.fullmatch(r"[0-9]{3,4}", words.peek()):
            return None
        return divmod(float(words.take()), 100)

    def name(self, place: Place) -> str:
        return self.grid.label(_hex(place))

    def centre(self, place: Place) -> Point:
        return self.grid.centre(_hex(place))

    def nearest(self, point: Point) -> Place:
        x, y = self.table.nearest(point)
        column, row = round((x + 0.5) / 1.5), round(-y / ROOT3)
        near = self.block((column - 1, row - 1), (column + 1, row + 1))
        return _place(*min(near, key=lambda cell: math.dist(self.centre(cell), point)))

    def distance(self, start: Place, end: Place) -> float:
        return self.grid.distance(_hex(start), _hex(end))

    def outline(self, cell: Place) -> tuple[Point, ...]:
        return self.grid.corners(_hex(cell))


class Squares(Cells):
    nouns = "square", "squares"

    def __init__(self, columns: int, rows: int, proportion: float | None, size: float, unit: str) -> None:
        height = columns * proportion if proportion else rows
        super().__init__(columns, round(height))
        self.size, self.table = size, Box(0, 0, columns * size, height * size)
        self.ruler = Ruler(size, f" {unit or 'sq'}", lettered=True)

    def take(self, words: Words) -> Place | None:
        if not re.fullmatch(r"[a-z][0-9]{1,2}", words.peek()):
            return None
        word = words.take().upper()
        return _place(ascii_uppercase.index(word[0]) + 1, int(word[1:]))

    def name(self, place: Place) -> str:
        return f"{ascii_uppercase[int(place[0]) - 1]}{place[1]:g}"

    def centre(self, place: Place) -> Point:
        return (place[0] - 0.5) * self.size, (place[1] - 0.5) * self.size

    def nearest(self, point: Point) -> Place:
        column, row = (max(1, math.floor(value / self.size) + 1) for value in point)
        return _place(min(column, self.columns), min(row, self.rows))

    def distance(self, start: Place, end: Place) -> float:
        return max(abs(start[0] - end[0]), abs(start[1] - end[1]))

    def outline(self, cell: Place) -> tuple[Point, ...]:
        return Shape.of_box(Box.around([self.centre(cell)], self.size / 2)).outline


def _place(column: float, row: float) -> Place:
    """In floats, as it will be once it has been saved and loaded."""
    return float(column), float(row)


def _hex(place: Place) -> Hex:
    return int(place[0]), int(place[1])
