"""Reads a `.board` file. A hex's place comes from the order of the lines, since labels are sometimes wrong."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.games.battletech.model.board import with_exits
from engine.games.battletech.model.terrain.cells import (
    ALL_EXITS,
    AUTOMATIC,
    TREE_HEIGHT,
    ULTRA_WOODS,
    USUAL_CF,
    Build,
    Cell,
    Feature,
    Ground,
    Structure,
)
from engine.games.battletech.model.terrain.codes import code_of, frozen_over

_QUOTES = str.maketrans(dict.fromkeys("“”„'‘’", '"'))
_SIZE = re.compile(r"size ([0-9]{1,4}) ([0-9]{1,4})")
_HEX = re.compile(r'hex \S+ (-?[0-9]{1,3})(?: ?"([^"]*)".*| ((?:[^ ";]|; ?)+)(?: .*)?)?')
_TERRAIN = re.compile(r"(\w+) ?: ?(-?[0-9]{1,6})(?: ?: ?([0-9]{1,9})?.*)?")
_FEATURES = {
    "pavement": (Feature.PAVEMENT,),
    "jungle": (Feature.JUNGLE,),
    "swamp": (Feature.SWAMP,),
    "mud": (Feature.MUD,),
    "sand": (Feature.SAND,),
    "snow": (Feature.SNOW, Feature.DEEP_SNOW),
    "tundra": (Feature.TUNDRA,),
    "ice": (Feature.ICE,),
    "planted_fields": (Feature.FIELDS,),
    "rapids": (Feature.RAPIDS, Feature.TORRENT),
    "rough": (None, Feature.ULTRA_ROUGH),
    "rubble": (*[None] * 5, Feature.ULTRA_RUBBLE),
}
"""By each code's level, from 1."""
_PLAYED = {*_FEATURES, "woods", "foliage_elev", "water", "road", "building", "bridge", "fuel_tank", "impassable"}
_PLAYED |= {"heavy_industrial", "bldg_cf", "bldg_elev", "bridge_cf", "bridge_elev", "fuel_tank_elev", "fuel_tank_cf"}
_IDLE = ("none", "fortified", "incline_", "cliff_bottom", "bldg_base_collapsed", "fuel_tank_magn", "metal_")
"""These mean nothing to a 'Mech, or are told with another code."""
_NAMES = {"bldg_armor": "building armor", "bldg_class": "building class", "bldg_basement_type": "a basement"}
_NAMES |= {"cliff_top": "a sheer cliff", "arms": "a severed arm", "legs": "a severed leg"}
MOST = 999

Codes = dict[str, int]
"""A hex's terrain, with the level of each, or its exits."""


class Survey(Struct, frozen=True):
    columns: int
    rows: int
    cells: list[Cell]
    simplified: Counter[str]
    """Hexes, by what was done to them."""

    @property
    def text(self) -> str:
        starts = range(0, len(self.cells), self.columns)
        return "\n".join(
            " ".join(code_of(cell) for cell in self.cells[start : start + self.columns]) for start in starts
        )

    def counts(self) -> Counter[str]:
        """Hexes, by what is in them."""
        counts = Counter[str](woods=0, water=0)
        for cell, times in Counter(self.cells).items():
            plain = {"woods": cell.woods and Feature.JUNGLE not in cell.features, "water": cell.water}
            plain |= {"road": cell.road is not None, "heavy industry": cell.industry > 0}
            names = [*filter(plain.get, plain), *(each.replace("deep-", "") for each in sorted(cell.features))]
            names += [cell.structure.name.replace(f"{cell.structure.build} b", "b")] if cell.structure else []
            counts.update(dict.fromkeys(names, times))
        return counts


def size_of(text: str) -> tuple[int, int]:
    """Columns and rows, found without reading a hex."""
    size = next(filter(None, (_SIZE.fullmatch(line) for _, line in _lines(text))), None)
    if size is None:
        raise ScenarioError("it has no `size` line, so it is not a MegaMek board")
    return int(size[1]), int(size[2])


def read_board(text: str) -> Survey:
    (columns, rows), simplified = size_of(text), Counter[str]()
    lines = list(_lines(text))
    hexes = [(number, line) for number, line in lines if line.partition(" ")[0] == "hex"]
    if not hexes or len(hexes) != columns * rows:
        raise ScenarioError(
            f"its size is {columns} by {rows}, which needs {columns * rows} `hex` lines, not {len(hexes)}"
        )
    cells = {(n % columns + 1, n // columns + 1): _cell(*each, simplified) for n, each in enumerate(hexes)}
    to_pavement = all(line != "option exit_roads_to_pavement false" for _, line in lines)
    return Survey(columns, rows, list(with_exits(cells, to_pavement=to_pavement).values()), simplified)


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
    exits = {code[1]: int(code[3]) & ALL_EXITS for code in codes if code and code[3]}
    simplified.update(_simplifications(terrain))
    return _cell_of(int(found[1]), terrain, exits)


def _cell_of(level: int, terrain: Codes, exits: Codes) -> Cell:
    graded = (kinds[max(1, min(len(kinds), terrain[code])) - 1] for code, kinds in _FEATURES.items() if code in terrain)
    features = frozenset(filter(None, graded))
    woods = max((min(ULTRA_WOODS, max(1, terrain[code])) for code in ("woods", "jungle") if code in terrain), default=0)
    trees = min(9, terrain.get("foliage_elev", max(TREE_HEIGHT, woods))) if woods else TREE_HEIGHT
    road = exits.get("road", AUTOMATIC) if "road" in terrain else None
    depth, industry = (min(MOST, terrain.get(code, 0)) for code in ("water", "heavy_industrial"))
    cell = Cell(level, _ground(terrain, features), woods, trees, depth, "water" in terrain, features)
    return frozen_over(replace(cell, industry=industry, road=road, structure=_structure(terrain, exits)))


def _ground(terrain: Codes, features: frozenset[Feature]) -> Ground:
    if "impassable" in terrain or terrain.get("magma", 0) > 1:
        return Ground.BLOCKED
    if "rubble" in terrain and Feature.ULTRA_RUBBLE not in features:
        return Ground.RUBBLE
    return Ground.ROUGH if "rough" in terrain and Feature.ULTRA_ROUGH not in features else Ground.CLEAR


def _structure(terrain: Codes, exits: Codes) -> Structure | None:
    if "bridge" in terrain:
        build, prefix = Build.BRIDGE, "bridge"
    elif "building" in terrain:
        build, prefix = _build_of(terrain["building"]), "bldg"
    elif "fuel_tank" in terrain:
        build, prefix = Build.TANK, "fuel_tank"
    else:
        return None
    is_bridge = build is Build.BRIDGE
    cf = terrain.get(f"{prefix}_cf") or USUAL_CF[_build_of(terrain["bridge"]) if is_bridge else build]
    height = max(int(not is_bridge), terrain.get(f"{prefix}_elev", 0))
    return Structure(build, min(MOST, height), min(MOST, cf), exits.get("bridge", AUTOMATIC) if is_bridge else 0)


def _build_of(level: int) -> Build:
    return tuple(Build)[min(5, max(1, level)) - 1]


def _simplifications(terrain: Codes) -> list[str]:
    changes = {
        "a fuel tank cannot be entered, and does not explode": "fuel_tank" in terrain,
        "quicksand counts as swamp": terrain.get("swamp", 0) > 1,
        "liquid magma cannot be entered": terrain.get("magma", 0) > 1,
        "crops give no cover": "planted_fields" in terrain,
        "misses set nothing off in heavy industry": "heavy_industrial" in terrain,
        "a building under a bridge is not played": "bridge" in terrain and terrain.keys() & {"building", "fuel_tank"},
    }
    others = (
        code for code in terrain if code not in _PLAYED and not (code.endswith("fluff") or code.startswith(_IDLE))
    )
    names = (_NAMES.get(code, code[:30].replace("_", " ")) for code in others if code != "magma" or terrain[code] < 2)
    return [*filter(changes.get, changes), *(f"{name} is not played" for name in names)]
