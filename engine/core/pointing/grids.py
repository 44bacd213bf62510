"""The three ways in which a map names its places. Each has columns and rows, counted here from 0."""

import math
import re
from abc import ABC, abstractmethod
from itertools import product
from string import ascii_uppercase

from engine.core.reports.prose import counted
from engine.geometry.hexes import ROOT3, HexGrid
from engine.geometry.table import Box, Point

Cell = tuple[int, int]

_PAIR = re.compile(r"(?a)(-?\d{1,9}(?:\.\d{1,9})?)(?: ?, ?| )(-?\d{1,9}(?:\.\d{1,9})?)")


class Grid(ABC):
    table: Box
    columns: list[str]
    rows: list[str]
    close_up: float
    """How far round a place a zoom on it shows."""

    @abstractmethod
    def name(self, cell: Cell) -> str:
        """As an order spells it."""

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def cell_of(self, point: Point) -> Cell:
        """The nearest on the map."""

    @abstractmethod
    def parse(self, text: str) -> tuple[str, Point | None] | None:
        """The standard name of the place that the text gives, and unless it is off the map, where it is."""

    @abstractmethod
    def range(self, start: Point, end: Point) -> str: ...

    def name_at(self, point: Point) -> str:
        return self.name(self.cell_of(point))

    @property
    def extent(self) -> str:
        return f"{self.name((0, 0))} to {self.name((len(self.columns) - 1, len(self.rows) - 1))}"

    def _clamped(self, column: int, row: int) -> Cell:
        return min(max(column, 0), len(self.columns) - 1), min(max(row, 0), len(self.rows) - 1)


class Hexes(Grid):
    """`0805`."""

    close_up = 8

    def __init__(self, grid: HexGrid) -> None:
        self._grid, self.table = grid, grid.bounds
        self.columns = [f"{column + grid.first:02}" for column in range(grid.columns)]
        self.rows = [f"{row + grid.first:02}" for row in range(grid.rows)]

    def name(self, cell: Cell) -> str:
        return self.columns[cell[0]] + self.rows[cell[1]]

    def hex_at(self, point: Point) -> tuple[int, int]:
        column, row = self.cell_of(point)
        return column + self._grid.first, row + self._grid.first

    def centre(self, cell: Cell) -> Point:
        return self._grid.centre((cell[0] + self._grid.first, cell[1] + self._grid.first))

    def cell_of(self, point: Point) -> Cell:
        across, down = (ROOT3, 1.5) if self._grid.pointy else (1.5, ROOT3)
        column, row = int(point[0] // across), int(-point[1] // down)
        near = (self._clamped(column + right, row + lower) for right, lower in product((-1, 0, 1), repeat=2))
        return min(near, key=lambda cell: math.dist(self.centre(cell), point))

    def parse(self, text: str) -> tuple[str, Point | None] | None:
        if len(text) < 3 or (place := self._grid.parse(text.zfill(4))) is None:
            return None
        return self._grid.label(place), self._grid.centre(place) if self._grid.holds(place) else None

    def range(self, start: Point, end: Point) -> str:
        return counted(self._grid.distance(self.hex_at(start), self.hex_at(end)), "hex", "hexes")


class Measured(Grid):
    """`24,30`. Its columns and rows are `step` apart, but any point can be named."""

    def __init__(self, table: Box, step: float, unit: str) -> None:
        self.table, self._step, self._unit, self.close_up = table, step, unit, table.width / 5
        self.columns = [f"{at * step:.7g}" for at in range(int(table.right / step + 1e-6) + 1)]
        self.rows = [f"{at * step:.7g}" for at in range(int(table.top / step + 1e-6) + 1)]

    def name(self, cell: Cell) -> str:
        return f"{self.columns[cell[0]]},{self.rows[cell[1]]}"

    def centre(self, cell: Cell) -> Point:
        return cell[0] * self._step, cell[1] * self._step

    def cell_of(self, point: Point) -> Cell:
        return self._clamped(round(point[0] / self._step), round(point[1] / self._step))

    def parse(self, text: str) -> tuple[str, Point | None] | None:
        if not (pair := _PAIR.fullmatch(text)):
            return None
        point = float(pair[1]), float(pair[2])
        return "{:.7g},{:.7g}".format(*point), point if self.table.holds(point) else None

    def range(self, start: Point, end: Point) -> str:
        return f"{round(math.dist(start, end), 1):g}{self._unit}"


class Squares(Measured):
    """`C4`, with A1 at the bottom left. A measured point is understood too."""

    def __init__(self, table: Box, side: float, unit: str) -> None:
        super().__init__(table, side, unit)
        self.close_up = 2.5 * side
        self.columns = list(ascii_uppercase[: int(table.right / side + 0.5)])
        self.rows = [str(row + 1) for row in range(int(table.top / side + 0.5))]

    def name(self, cell: Cell) -> str:
        return self.columns[cell[0]] + self.rows[cell[1]]

    def centre(self, cell: Cell) -> Point:
        return (cell[0] + 0.5) * self._step, (cell[1] + 0.5) * self._step

    def cell_of(self, point: Point) -> Cell:
        return self._clamped(int(point[0] // self._step), int(point[1] // self._step))

    def parse(self, text: str) -> tuple[str, Point | None] | None:
        if not re.fullmatch(r"(?a)[A-Z]\d{1,2}", name := text.upper()):
            return super().parse(text)
        if name[0] not in self.columns or name[1:] not in self.rows:
            return name, None
        return name, self.centre((self.columns.index(name[0]), self.rows.index(name[1:])))
