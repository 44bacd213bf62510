"""The table: its cover, its squares, sight lines, and ways round the compound."""

import math
import re
from collections.abc import Iterable
from enum import Enum
from functools import cached_property
from random import Random
from string import ascii_uppercase

from msgspec import Struct

from engine.core.scene.terrain import Cover
from engine.geometry.routes import Routes
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point

SQUARE = 6
_SQUARE_NAME = re.compile(r"([A-K])(\d{1,2})")
_TO_CORNER = SQUARE * 0.71
_MEN_PER_INCH = 3
COVERS = {cover.value: cover for cover in (Cover.SCRUB, Cover.ROCKS, Cover.WOODS, Cover.RUINS)}
"""They differ only in their looks."""


class Shelter(Enum):
    OPEN = "in the open"
    COVER = "in cover"
    WALLS = "behind walls"


class Piece(Struct, frozen=True):
    cover: Cover
    centre: Point
    reach: float
    """No part of it is further than this from the centre."""
    shape: Shape

    @property
    def room(self) -> int:
        """How many men fit in it."""
        return round(self.reach * _MEN_PER_INCH)

    @classmethod
    def blob(cls, cover: Cover, centre: Point, across: float, up: float, random: Random) -> "Piece":
        shape = Shape.blob(centre, across, up, random)
        return cls(cover, centre, round(max(math.dist(centre, corner) for corner in shape.outline) + 0.01, 2), shape)

    def holds(self, point: Point) -> bool:
        return math.dist(point, self.centre) <= self.reach and self.shape.holds(point)


class Ground(Struct, frozen=True, dict=True):
    table: Box
    compound: Box
    pieces: tuple[Piece, ...]

    @cached_property
    def walls(self) -> Shape:
        return Shape.of_box(self.compound)

    def piece_at(self, point: Point) -> Piece | None:
        cell = point[0] // SQUARE, point[1] // SQUARE
        if cell not in self._pieces_near:
            middle = (cell[0] + 0.5) * SQUARE, (cell[1] + 0.5) * SQUARE
            near = [each for each in self.pieces if math.dist(middle, each.centre) <= each.reach + _TO_CORNER]
            self._pieces_near[cell] = near
        for piece in self._pieces_near[cell]:
            if piece.holds(point):
                return piece
        return None

    @cached_property
    def _pieces_near(self) -> dict[Point, list[Piece]]:
        """Those that may reach into each square that has been asked about, by column and row."""
        return {}

    def shelter(self, point: Point) -> Shelter:
        if self.compound.holds(point):
            return Shelter.WALLS
        return Shelter.COVER if self.piece_at(point) else Shelter.OPEN

    def from_compound(self, point: Point) -> float:
        return math.dist(point, self.compound.nearest(point))

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether there is a line of sight."""
        (x, y), dx, dy, length = start, end[0] - start[0], end[1] - start[1], math.dist(start, end)
        for piece in self.pieces:
            aside = abs(dx * (piece.centre[1] - y) - dy * (piece.centre[0] - x))
            if aside <= piece.reach * length and piece.shape.blocks(start, end):
                return False
        return not self.walls.blocks(start, end)

    def route(self, start: Point, end: Point) -> list[Point]:
        """Straight, unless the compound is in the way."""
        if not self.walls.blocks(start, end):
            return [start, end]
        box = self.compound
        stops = (*Shape.of_box(Box(box.left - 1, box.bottom - 1, box.right + 1, box.top + 1)).outline, end)
        routes = Routes(start, lambda at: ((to, math.dist(at, to)) for to in stops if not self.walls.cuts(at, to)))
        return routes.path_to(end)

    def square_of(self, point: Point) -> str:
        column = min(point[0], self.table.right - 1) // SQUARE
        row = min(point[1], self.table.top - 1) // SQUARE
        return f"{ascii_uppercase[int(column)]}{int(row) + 1}"

    @property
    def extent(self) -> str:
        return f"The squares run from A1 to {self.square_of((self.table.right, self.table.top))}."

    def middle_of(self, square: str) -> Point | None:
        if not (found := _SQUARE_NAME.fullmatch(square)):
            return None
        x, y = (ascii_uppercase.index(found[1]) + 0.5) * SQUARE, (int(found[2]) - 0.5) * SQUARE
        return (x, y) if self.table.holds((x, y)) else None

    def spot(self, square: str) -> Point | None:
        """Where a section sent to a square goes: into its cover, or else to its middle."""
        middle = self.middle_of(square)
        return middle and self._cover_centres.get((middle[0] // SQUARE, middle[1] // SQUARE), middle)

    @cached_property
    def _cover_centres(self) -> dict[Point, Point]:
        """The first in each square, by column and row. One that lies on a line is in no square."""
        centres = (piece.centre for piece in reversed(self.pieces))
        return {(x // SQUARE, y // SQUARE): (x, y) for x, y in centres if x % SQUARE and y % SQUARE}

    def spots(self, squares: Iterable[str]) -> list[Point]:
        return [spot for square in squares if (spot := self.spot(square))]

    def with_cover(self, square: str, cover: Cover | None) -> "Ground | None":
        """With this in place of whatever the square held, or None if it would touch the compound."""
        pieces = [piece for piece in self.pieces if self.square_of(piece.centre) != square]
        if cover and (middle := self.middle_of(square)):
            pieces.append(Piece.blob(cover, middle, 2.2, 1.9, Random(square)))
            if self.from_compound(middle) <= pieces[-1].reach:
                return None
        return Ground(self.table, self.compound, tuple(pieces))

    def describe(self, point: Point) -> str:
        if self.compound.holds(point):
            return "the compound"
        piece = self.piece_at(point)
        return f"the {piece.cover.value} at {self.square_of(point)}" if piece else self.square_of(point)

    def describe_move(self, start: Point, end: Point) -> str:
        """The words that follow "moved"."""
        if self.square_of(start) != self.square_of(end):
            return f"to {self.describe(end)}"
        was_in, is_in = self.piece_at(start), self.piece_at(end)
        if was_in and not is_in:
            return f"out of {self.describe(start)}"
        return f"{'within' if was_in is is_in else 'into'} {self.describe(end)}"
