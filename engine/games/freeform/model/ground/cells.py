"""Boards with a grid, on which distances are counted in cells."""

import math
import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from string import ascii_uppercase

from engine.core.commands.words import Words
from engine.core.scene.maps import Ruler
from engine.games.freeform.model.ground.boards import Board, Circle, Place
from engine.geometry.hexes import ROOT3, Hex, HexGrid
from engine.geometry.table import Box, Point


class Cells(Board):
    nouns: tuple[str, str]
    stride = 1

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.corners = (1, 1), (columns, rows)

    @abstractmethod
    def outline(self, column: int, first: int, last: int) -> tuple[Point, ...]:
        """Of a run of rows in one column."""

    @abstractmethod
    def rows_within(self, cell: Hex, reach: int, column: int) -> tuple[int, int]:
        """The first and the last in a column that is within reach, on the map or off it."""

    def length(self, distance: float) -> str:
        return f"{distance:g} {self.nouns[distance != 1]}"

    def block(self, first: Place, last: Place) -> Iterator[Place]:
        (left, right), (low, high) = (sorted(map(int, ends)) for ends in zip(first, last, strict=True))
        return product(range(max(1, left), min(self.columns, right) + 1), range(max(1, low), min(self.rows, high) + 1))

    def areas(self, circles: list[Circle]) -> tuple[tuple[Point, ...], ...]:
        return tuple(self.outline(*run) for run in self._runs(circles))

    def coverage(self, circles: list[Circle]) -> Callable[[Place], bool]:
        masks = self._masks(circles)
        return lambda place: bool(masks[int(place[0])] >> int(place[1]) & 1)

    def _masks(self, circles: list[Circle]) -> list[int]:
        """For each column, a bit for each row that is covered. A circle so costs its width, and not its area."""
        masks = [0] * (self.columns + 1)
        for place, distance in set(circles):
            cell, reach = _hex(place), int(distance)
            for column in range(max(1, cell[0] - reach), min(self.columns, cell[0] + reach) + 1):
                first, last = self.rows_within(cell, reach, column)
                masks[column] |= (2 << min(last, self.rows)) - (1 << max(first, 1))
        return masks

    def _runs(self, circles: list[Circle]) -> Iterator[tuple[int, int, int]]:
        for column, mask in enumerate(self._masks(circles)):
            yield from ((column, run.start(), run.end() - 1) for run in re.finditer("1+", f"{mask:b}"[::-1]))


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
        """As `HexGrid.distance`, in one call, since a turn of stepped marches asks for tens of thousands."""
        across = end[0] - start[0]
        down = end[1] - start[1] - (end[0] - 1) // 2 + (start[0] - 1) // 2
        return int(abs(across) + abs(down) + abs(across + down)) // 2

    def step(self, start: Place, point: str, distance: float) -> Place:
        if point in ("E", "W"):
            return start[0] + (distance if point == "E" else -distance), start[1]
        (q, r), (dq, dr) = self.grid.axial(_hex(start)), self.grid.step(self.grid.compass.index(point))
        return _place(*self.grid.from_axial((q + dq * int(distance), r + dr * int(distance))))

    def outline(self, column: int, first: int, last: int) -> tuple[Point, ...]:
        x, y = self.grid.centre((column, first))
        edge = [(0.5 + step % 2 / 2, y + (1 - step) * ROOT3 / 2) for step in range(2 * (last - first) + 3)]
        return *((x + out, y) for out, y in edge), *((x - out, y) for out, y in reversed(edge))

    def rows_within(self, cell: Hex, reach: int, column: int) -> tuple[int, int]:
        # Each column further off has one hex fewer, and even columns lie half a hex lower.
        spare = abs(column - cell[0])
        first = cell[1] - reach + (spare + column % 2) // 2
        return first, first + 2 * reach - spare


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

    def step(self, start: Place, point: str, distance: float) -> Place:
        east, north = ("E" in point) - ("W" in point), ("N" in point) - ("S" in point)
        return start[0] + east * distance, start[1] + north * distance

    def outline(self, column: int, first: int, last: int) -> tuple[Point, ...]:
        left, right, bottom, top = (edge * self.size for edge in (column - 1, column, first - 1, last))
        return (left, bottom), (left, top), (right, top), (right, bottom)

    def rows_within(self, cell: Hex, reach: int, column: int) -> tuple[int, int]:
        return cell[1] - reach, cell[1] + reach


def _place(column: float, row: float) -> Place:
    """In floats, as it will be once it has been saved and loaded."""
    return float(column), float(row)


def _hex(place: Place) -> Hex:
    return int(place[0]), int(place[1])
