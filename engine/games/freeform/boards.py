"""Places and distances. A place is a cell's column and row from 1, or where there is no grid a point."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from itertools import product
from string import ascii_uppercase

from engine.core.errors import OrderError
from engine.core.scene import Ruler
from engine.core.words import Words, is_number
from engine.geometry.hexes import ROOT3, Hex, HexGrid
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point

Place = tuple[float, float]
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Board(ABC):
    table: Box
    ruler: Ruler
    corners: tuple[Place, Place]
    stride: float
    """A short way on this map, in the units of its distances."""
    headings: Mapping[str, int] = dict(zip(COMPASS, range(0, 360, 45), strict=True))

    @abstractmethod
    def take(self, words: Words) -> Place | None:
        """The place that the words begin with, on the map or off it."""

    @abstractmethod
    def name(self, place: Place) -> str: ...

    @abstractmethod
    def centre(self, place: Place) -> Point: ...

    @abstractmethod
    def nearest(self, point: Point) -> Place: ...

    @abstractmethod
    def distance(self, start: Place, end: Place) -> float: ...

    @abstractmethod
    def length(self, distance: float) -> str: ...

    @abstractmethod
    def areas(self, circles: list[tuple[Place, float]]) -> tuple[tuple[Point, ...], ...]:
        """Outlines of all that is within so far of each place."""

    @property
    def extent(self) -> str:
        return "from `{}` to `{}`".format(*map(self.name, self.corners))

    @property
    def middle(self) -> Place:
        return self.nearest(self.table.centre)

    def holds(self, place: Place) -> bool:
        return all(
            low <= value <= high for low, value, high in zip(self.corners[0], place, self.corners[1], strict=True)
        )

    def checked(self, place: Place) -> Place:
        if not self.holds(place):
            raise OrderError(f"{self.name(place)} is off the map, which runs {self.extent}.")
        return place

    def parse(self, text: str) -> Place:
        """The one place that a text names, on the map or off it."""
        words = Words(text)
        if (place := self.take(words)) is None or words:
            raise OrderError(f"“{text[:40]}” is not a place. Places run {self.extent}.")
        return place

    def towards(self, start: Place, end: Place, distance: float) -> Place:
        if distance >= (whole := self.distance(start, end)):
            return end
        (x0, y0), (x1, y1), share = self.centre(start), self.centre(end), distance / whole
        return self.nearest((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))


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

    def within(self, place: Place, reach: float) -> Iterator[Place]:
        near = self.block((place[0] - reach, place[1] - reach), (place[0] + reach, place[1] + reach))
        return (cell for cell in near if self.distance(place, cell) <= reach)

    def areas(self, circles: list[tuple[Place, float]]) -> tuple[tuple[Point, ...], ...]:
        cells: set[Place] = set()
        for place, reach in circles:
            if len(cells) < self.columns * self.rows:
                cells.update(self.within(place, reach))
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


class Open(Board):
    def __init__(self, width: float, height: float, unit: str) -> None:
        self.table, self.unit = Box(0, 0, width, height), f" {unit}".rstrip()
        self.decimals = max(0, 2 - math.floor(math.log10(width / 2)))
        self.corners = (0, 0), self._rounded((width, height))
        power = 10.0 ** math.floor(math.log10(width / 5))
        self.ruler = Ruler(max(n * power for n in (1, 2, 5) if n * power <= width / 4.99), self.unit, ruled=False)
        self.stride = self.ruler.step / 4

    def take(self, words: Words) -> Place | None:
        pair = [word for word in words.rest[:3] if word != ","][:2]
        if len(pair) < 2 or not is_number(words.peek()) or not is_number(pair[1]):
            return None
        x, _, y = words.take(), words.accept(","), words.take()
        return self._rounded((float(x), float(y)))

    def name(self, place: Place) -> str:
        return f"{place[0]:g},{place[1]:g}"

    def centre(self, place: Place) -> Point:
        return place

    def nearest(self, point: Point) -> Place:
        return self._rounded(self.table.nearest(point))

    def distance(self, start: Place, end: Place) -> float:
        return round(math.dist(start, end), 6)

    def length(self, distance: float) -> str:
        return f"{round(distance, self.decimals + 1):g}{self.unit}"

    def areas(self, circles: list[tuple[Place, float]]) -> tuple[tuple[Point, ...], ...]:
        widest = self.table.width + self.table.height
        return tuple(Shape.circle(place, min(reach, widest), 72).outline for place, reach in circles)

    def _rounded(self, point: Point) -> Place:
        # Adding zero takes the sign off a negative zero.
        return round(point[0], self.decimals) + 0.0, round(point[1], self.decimals) + 0.0


def _place(column: float, row: float) -> Place:
    """In floats, as it will be once it has been saved and loaded."""
    return float(column), float(row)


def _hex(place: Place) -> Hex:
    return int(place[0]), int(place[1])
