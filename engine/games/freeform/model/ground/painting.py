"""Works out which cells the strokes of terrain cover, with later ones over earlier."""

import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import or_

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells, Squares
from engine.games.freeform.model.pieces import Feature
from engine.geometry.hexes import Hex

MOSAIC_CELLS = 48
"""Along the map's longer side."""


class _Mosaic(Squares):
    """Squares on which a radius is round."""

    def rows_within(self, cell: Hex, reach: int, column: int) -> tuple[int, int]:
        half = round((reach**2 - (column - cell[0]) ** 2) ** 0.5)
        return cell[1] - half, cell[1] + half


def as_mosaic(board: Board, areas: list[Feature]) -> tuple[Cells, list[Feature]]:
    """For a map with no grid: fine squares that cover it, and the strokes moved onto them."""
    size = max(board.table.width, board.table.height) / MOSAIC_CELLS
    cells = _Mosaic(max(1, round(board.table.width / size)), max(1, round(board.table.height / size)), None, size, "")

    def on_cells(area: Feature) -> Feature:
        places = tuple((min(x // size + 1, cells.columns), min(y // size + 1, cells.rows)) for x, y in area.places)
        return replace(area, places=places, radius=min(round((area.radius or board.stride) / size), 2 * MOSAIC_CELLS))

    return cells, list(map(on_cells, areas))


def painted_runs(board: Cells, areas: list[Feature]) -> Iterator[tuple[str, int, int, int]]:
    """What shows of the strokes, as kinds with a column and its first and last rows.

    Each cell is one bit of a number, so that even a wide stroke costs little.
    """
    margin = int(max((each.radius or 0 for each in areas), default=0)) + 1
    height = board.rows + 2 * margin

    def run(column: int, first: int, last: int) -> int:
        return (1 << last - first + 1) - 1 << (column + margin) * height + first + margin

    def block(left: int, right: int, low: int, high: int) -> int:
        return sum(run(column, low, high) for column in range(left, right + 1))

    @cache
    def disc(reach: int, middle: int) -> int:
        columns = range(middle - reach, middle + reach + 1)
        return sum(run(column, *board.rows_within((middle, 0), reach, column)) for column in columns)

    def stroke(area: Feature) -> int:
        if area.is_block:
            return block(*(int(end) for ends in zip(*area.places, strict=True) for end in sorted(ends)))
        cells, reach = {(int(x), int(y)) for x, y in area.places}, int(area.radius or 0)
        return reduce(or_, (disc(reach, x % 2) << (x - x % 2) * height + y for x, y in cells))

    bare, painted = block(1, board.columns, 1, board.rows), dict[str, int]()
    for area in reversed(areas):
        if bare and (shown := stroke(area) & bare):
            painted[area.kind] = painted.get(area.kind, 0) | shown
            bare ^= shown
    painted.pop("open", 0)
    for kind, bits in painted.items():
        for found in re.finditer("1+", f"{bits:b}"[::-1]):
            column, first = divmod(found.start() - margin * (height + 1), height)
            yield kind, column, first, first + len(found[0]) - 1
