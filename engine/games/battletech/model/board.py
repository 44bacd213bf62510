"""The map: what is in each hex. It is written as rows of short codes, such as `2F` for heavy woods on level 2."""

import re
from enum import StrEnum
from functools import cached_property, lru_cache
from hashlib import blake2b

from msgspec import Struct, msgpack

from engine.core.errors import ScenarioError
from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.cache import cached
from engine.geometry.hexes import Hex, HexGrid

MAX_COLUMNS, MAX_ROWS = 64, 68
TREE_HEIGHT = 2
GRID = HexGrid(99, 99)
"""For distances and labels, which are the same on every map."""
COMPASS = GRID.compass
COLUMN = MAX_ROWS + 2
HEXES = [(column, row) for column in range(MAX_COLUMNS + 2) for row in range(COLUMN)]
"""Those of the largest map and its border, shared by all maps to save memory."""
Soundings = tuple[tuple[Hex, int], ...]
"""Hexes, with their depths."""
_CODE = re.compile(r"(?a)(-?\d{1,3})?([rupxRUPX]?)(?:([fF])(?:\^(\d))?)?(?:~(\d{1,3}))?")
_STEPS = (
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
)
"""From an even column, then from an odd one."""


class Ground(StrEnum):
    CLEAR = ""
    ROUGH = "r"
    RUBBLE = "u"
    PAVED = "p"
    BLOCKED = "x"


class Cell(Struct, frozen=True, cache_hash=True):
    level: int = 0
    """Of water, its surface."""
    ground: Ground = Ground.CLEAR
    woods: int = 0
    """1 is light and 2 is heavy."""
    trees: int = TREE_HEIGHT
    depth: int = 0
    water: bool = False

    @property
    def floor(self) -> int:
        return self.level - self.depth

    @property
    def code(self) -> str:
        woods = " fF"[self.woods] + (f"^{self.trees}" if self.trees != TREE_HEIGHT else "") if self.woods else ""
        return f"{self.level or ''}{self.ground}{woods}{f'~{self.depth}' if self.water else ''}" or "."


class Board(Struct, frozen=True, dict=True, cache_hash=True):
    rows: tuple[str, ...]
    soundings: Soundings = ()
    """Water that is known to be of another depth than the rows give."""

    @cached_property
    def cells(self) -> dict[Hex, Cell]:
        return _cells(self)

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

    def sounded(self, depths: dict[Hex, int]) -> "Board":
        return Board(self.rows, tuple(sorted((dict(self.soundings) | depths).items())))


def read_map(text: str) -> Board:
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if not rows or len(rows) > MAX_ROWS or len(rows[0]) > MAX_COLUMNS:
        raise ScenarioError(f"A map may be from 1 to {MAX_COLUMNS} hexes wide, and from 1 to {MAX_ROWS} high.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ScenarioError(f"Row {number} of the map has {len(row)} hexes, and the first has {len(rows[0])}.")
        for column, code in enumerate(row, 1):
            try:
                _cell(code)
            except ScenarioError as error:
                raise ScenarioError(f"In row {number} and column {column}, {error}") from None
    return Board(tuple(map(" ".join, rows)))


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
        return plain | {place: _cell(f"{plain[place].level}~{depth}") for place, depth in board.soundings}
    return {
        HEXES[number_of((column, row))]: _cell(code)
        for row, line in enumerate(board.rows, 1)
        for column, code in enumerate(line.split(), 1)
    }


@lru_cache(maxsize=1024)
def _cell(code: str) -> Cell:
    if not (found := _CODE.fullmatch("" if code == "." else code)):
        raise ScenarioError(
            f"“{shown(code, 20)}” is not a hex of a map. Try `.`, `1`, `f`, `2F`, `r`, `u`, `p`, `x` or `~1`."
        )
    level, ground, woods, trees, depth = found.groups()
    density = " fF".index(woods or " ")
    return Cell(
        int(level or 0), Ground(ground.lower()), density, int(trees or TREE_HEIGHT), int(depth or 0), bool(depth)
    )
