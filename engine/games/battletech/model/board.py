"""The map: what is in each hex. It is written as rows of codes, such as `2F` for heavy woods on level 2."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import blake2b

from msgspec import Struct, msgpack
from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.terrain.cells import AUTOMATIC, Cell, Feature, Structure
from engine.games.battletech.model.terrain.codes import code_of, read_cell
from engine.geometry.hexes import Hex, HexGrid

MAX_COLUMNS, MAX_ROWS = 64, 68
GRID = HexGrid(99, 99)
"""For distances and labels, which are the same on every map."""
COMPASS = GRID.compass
COLUMN = MAX_ROWS + 2
HEXES = [(column, row) for column in range(MAX_COLUMNS + 2) for row in range(COLUMN)]
"""Those of the largest map and its border, shared by all maps to save memory."""
Soundings = tuple[tuple[Hex, int], ...]
"""Hexes, with their depths."""
_STEPS = (
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
)
"""From an even column, then from an odd one."""


class Board(Struct, frozen=True, dict=True, cache_hash=True):
    rows: tuple[str, ...]
    soundings: Soundings = ()
    """Water that is known to be of another depth than the rows give."""

    @classmethod
    def of(cls, cells: Mapping[Hex, Cell]) -> "Board":
        columns, rows = max(cells)
        return cls(tuple(" ".join(code_of(cells[x, y]) for x in range(1, columns + 1)) for y in range(1, rows + 1)))

    @cached_property
    def cells(self) -> dict[Hex, Cell]:
        return _cells(self)

    @cached_property
    def structures(self) -> dict[Hex, Structure]:
        return _structures(self) if self.is_treacherous else {}

    @cached_property
    def is_treacherous(self) -> bool:
        return _is_treacherous(self.unsounded if self.soundings else self)

    @cached_property
    def key(self) -> bytes:
        """Stands for the whole map in caches."""
        return blake2b(msgpack.encode(self), digest_size=16).digest()

    @cached_property
    def unsounded(self) -> "Board":
        return Board(self.rows)

    @cached_property
    def grid(self) -> HexGrid:
        return HexGrid(len(self.rows[0].split()), len(self.rows))

    def under(self, mech: Mech) -> Cell:
        """What it stands on, which may be a roof or a bridge."""
        return self.cells[mech.at].top if mech.aloft else self.cells[mech.at]

    def sounded(self, depths: dict[Hex, int]) -> "Board":
        return Board(self.rows, tuple(sorted((dict(self.soundings) | depths).items())))

    def changed(self, cells: Mapping[Hex, Cell]) -> "Board":
        rows = list(self.rows)
        for (column, row), cell in cells.items():
            codes = rows[row - 1].split()
            codes[column - 1] = code_of(cell)
            rows[row - 1] = " ".join(codes)
        return Board(tuple(rows), self.soundings)


def read_map(text: str) -> Board:
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if not rows or len(rows) > MAX_ROWS or len(rows[0]) > MAX_COLUMNS:
        raise ScenarioError(f"A map may be from 1 to {MAX_COLUMNS} hexes wide, and from 1 to {MAX_ROWS} high.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ScenarioError(f"Row {number} of the map has {len(row)} hexes, and the first has {len(rows[0])}.")
        for column, code in enumerate(row, 1):
            try:
                read_cell(code)
            except ScenarioError as error:
                raise ScenarioError(f"In row {number} and column {column}, {error}") from None
    return Board(tuple(map(" ".join, rows)))


def with_exits(cells: dict[Hex, Cell], *, to_pavement: bool = True) -> dict[Hex, Cell]:
    """A road or a bridge with no exits given joins its neighbours."""
    joined = {}
    for place, cell in cells.items():
        if cell.road == AUTOMATIC:
            joined[place] = replace(cell, road=sum(1 << way for way in _joins(cells, place, to_pavement, False)))
        if cell.bridge and cell.bridge.exits == AUTOMATIC:
            exits = sum(1 << way for way in _span(cells, place))
            joined[place] = replace(joined.get(place, cell), structure=replace(cell.bridge, exits=exits))
    return cells | joined if joined else cells


def _joins(cells: dict[Hex, Cell], place: Hex, to_pavement: bool, is_bridge: bool) -> Iterator[int]:
    for way in range(6):
        if other := cells.get(ahead(place, way)):
            meets_deck = other.bridge and (is_bridge or other.bridge.exits >> (way + 3) % 6 & 1)
            if other.road is not None or meets_deck or (to_pavement and Feature.PAVEMENT in other.features):
                yield way


def _span(cells: dict[Hex, Cell], place: Hex) -> list[int]:
    """A bridge that joins one thing runs straight on, and one that joins nothing runs from bank to bank."""
    if len(ways := list(_joins(cells, place, True, True))) > 1:
        return ways
    is_bank = [(other := cells.get(ahead(place, way))) is not None and not other.depth for way in range(6)]
    way = ways[0] if ways else max(range(3), key=lambda each: is_bank[each] + is_bank[each + 3])
    return [way, (way + 3) % 6]


def number_of(place: Hex) -> int:
    return place[0] * COLUMN + place[1]


def ahead(place: Hex, direction: int) -> Hex:
    across, down = _STEPS[place[0] % 2][direction % 6]
    return place[0] + across, place[1] + down


def distance(start: Hex, end: Hex) -> int:
    """The same as `GRID.distance`, unrolled because searches spend most of their time here."""
    across = end[0] - start[0]
    down = end[1] - start[1] - (end[0] - 1) // 2 + (start[0] - 1) // 2
    return (abs(across) + abs(down) + abs(across + down)) // 2


label = GRID.label


@cached(lambda cells: 130 * len(cells))
def _cells(board: Board) -> dict[Hex, Cell]:
    if board.soundings:
        plain = board.unsounded.cells
        return plain | {place: read_cell(f"{plain[place].level}~{depth}") for place, depth in board.soundings}
    rows = enumerate(board.rows, 1)
    return with_exits(
        {HEXES[x * COLUMN + y]: read_cell(code) for y, line in rows for x, code in enumerate(line.split(), 1)}
    )


@cached(lambda found: 70 * len(found))
def _structures(board: Board) -> dict[Hex, Structure]:
    return {place: cell.structure for place, cell in board.cells.items() if cell.structure}


@cached()
def _is_treacherous(board: Board) -> bool:
    return any(cell.is_treacherous for cell in board.cells.values())
