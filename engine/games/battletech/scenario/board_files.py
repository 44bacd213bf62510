"""Reads a `.board` file. A hex's place comes from the order of the lines, since labels are sometimes wrong."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct

from engine.core.errors import ScenarioError
from engine.games.battletech.model.board import TREE_HEIGHT, Cell, Ground

_QUOTES = str.maketrans(dict.fromkeys("“”„'‘’", '"'))
_SIZE = re.compile(r"size ([0-9]{1,4}) ([0-9]{1,4})")
_HEX = re.compile(r'hex \S+ (-?[0-9]{1,3})(?: ?"([^"]*)".*| ((?:[^ ";]|; ?)+)(?: .*)?)?')
_TERRAIN = re.compile(r"(\w+) ?: ?(-?[0-9]{1,6})( ?:.*)?")
_BLOCKS = {"building": "buildings", "fuel_tank": "fuel tanks", "impassable": "impassable ground"}
_KNOWN = ("woods", "foliage_elev", "water", "rough", "rubble", "pavement", "road", "none", *_BLOCKS)
_DETAILS = ("bldg_", "bridge_", "fuel_tank_")


class Survey(Struct, frozen=True):
    columns: int
    rows: int
    cells: list[Cell]
    simplified: Counter[str]
    """Hexes, by what was done to them."""

    @property
    def text(self) -> str:
        starts = range(0, len(self.cells), self.columns)
        return "\n".join(" ".join(cell.code for cell in self.cells[start : start + self.columns]) for start in starts)


def size_of(text: str) -> tuple[int, int]:
    """Columns and rows, found without reading a hex."""
    size = next(filter(None, (_SIZE.fullmatch(line) for _, line in _lines(text))), None)
    if size is None:
        raise ScenarioError("it has no `size` line, so it is not a MegaMek board")
    return int(size[1]), int(size[2])


def read_board(text: str) -> Survey:
    (columns, rows), simplified = size_of(text), Counter[str]()
    hexes = [(number, line) for number, line in _lines(text) if line.partition(" ")[0] == "hex"]
    if not hexes or len(hexes) != columns * rows:
        raise ScenarioError(
            f"its size is {columns} by {rows}, which needs {columns * rows} `hex` lines, not {len(hexes)}"
        )
    return Survey(columns, rows, [_cell(number, line, simplified) for number, line in hexes], simplified)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """With their numbers, up to `end`, in lower case and with single spaces."""
    numbered = enumerate((" ".join(line.lower().translate(_QUOTES).split()) for line in text.splitlines()), 1)
    return takewhile(lambda each: each[1] != "end", numbered)


def _cell(number: int, line: str, simplified: Counter[str]) -> Cell:
    found = _HEX.fullmatch(line)
    codes = (
        [_TERRAIN.fullmatch(code.strip()) for code in (found[2] or found[3] or "").split(";") if code.strip()]
        if found
        else []
    )
    if not found or not all(codes):
        raise ScenarioError(f'line {number} is not of the form `hex 0305 1 "woods:1" ""`')
    terrain = {code[1]: max(0, int(code[2])) for code in codes if code}
    simplified.update(_simplifications(terrain))
    level = int(found[1])
    ground = _ground(terrain)
    if ground is Ground.BLOCKED:
        level = min(999, level + terrain.get("bldg_elev", terrain.get("fuel_tank_elev", 0)))
    woods = min(2, max(1, terrain["woods"])) if "woods" in terrain else 0
    trees = min(9, terrain.get("foliage_elev", TREE_HEIGHT)) if woods else TREE_HEIGHT
    return Cell(level, ground, woods, trees, min(999, terrain.get("water", 0)), "water" in terrain)


def _ground(terrain: dict[str, int]) -> Ground:
    if terrain.keys() & _BLOCKS:
        return Ground.BLOCKED
    for code, ground in (("rubble", Ground.RUBBLE), ("rough", Ground.ROUGH)):
        if code in terrain:
            return ground
    return Ground.PAVED if terrain.keys() & {"pavement", "road"} else Ground.CLEAR


def _simplifications(terrain: dict[str, int]) -> list[str]:
    notes = [f"{name} cannot be entered" for code, name in _BLOCKS.items() if code in terrain]
    notes += [
        f"{code[:30].replace('_', ' ')} is dropped"
        for code in terrain
        if code not in _KNOWN and not code.endswith("fluff") and not code.startswith(_DETAILS)
    ]
    changes = {
        "ultra-heavy woods count as heavy": terrain.get("woods", 0) > 2,
        "ultra-rough counts as rough": terrain.get("rough", 0) > 1,
        "ultra-rubble counts as rubble": terrain.get("rubble", 0) > 5,
        "roads count as paved, and do not ease woods, rough or slopes": "road" in terrain,
    }
    return notes + [note for note, applies in changes.items() if applies]
