"""A hex as a map writes it: a short code such as `2F`, then any words, joined by `+`, as in `1f+road`."""

import re
from functools import lru_cache

from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.terrain.cells import (
    ALL_EXITS,
    AUTOMATIC,
    BUILDINGS,
    TREE_HEIGHT,
    ULTRA_WOODS,
    USUAL_CF,
    Build,
    Cell,
    Feature,
    Ground,
    Structure,
)

_SHORT = re.compile(r"(?a)(-?\d{1,3})?([rupxRUPX]?)(?:([fF])(?:\^(\d))?)?(?:~(\d{1,3}))?")
_WORD = re.compile(r"(?a)([a-z-]+)((?::\d{1,4}){0,3})")
_BUILDS = {f"{build}-building" if build in BUILDINGS else build.value: build for build in Build} | {
    "building": Build.MEDIUM
}
_FEATURES = {feature.value: feature for feature in Feature}
MOST_PARTS = 20


@lru_cache(maxsize=2048)
def read_cell(code: str) -> Cell:
    first, *words = code.split("+", MOST_PARTS)
    if found := _SHORT.fullmatch("" if first == "." else first):
        level, ground, woods, trees, depth = found.groups()
        density, height = " fF".index(woods or " "), int(trees or TREE_HEIGHT)
        cell = Cell(int(level or 0), Ground(ground.lower()), density, height, int(depth or 0), bool(depth))
    else:
        cell, words = Cell(), [first, *words]
    for word in words:
        if (changed := _with_word(cell, word.lower())) is None:
            raise ScenarioError(
                f"“{shown(code, 20)}” is not a hex of a map. Try `.`, `1`, `f`, `2F`, `r`, `u`, `p`, `x` or `~1`, "
                "with or without a word such as `+road`, `+swamp` or `+building:2`."
            )
        cell = changed
    return frozen_over(cell)


def frozen_over(cell: Cell) -> Cell:
    """Water under ice is not waded."""
    return replace(cell, depth=0, under_ice=cell.depth) if cell.is_icy and cell.depth else cell


def code_of(cell: Cell) -> str:
    trees = f"^{cell.trees}" if cell.trees != TREE_HEIGHT else ""
    woods = " fFF"[cell.woods] + trees if cell.woods else ""
    water = f"~{cell.depth + cell.under_ice}" if cell.water else ""
    parts = [f"{cell.level or ''}{cell.ground}{woods}{water}", "ultra-woods" * (cell.woods == ULTRA_WOODS)]
    parts += [*sorted(cell.features), f"industry:{cell.industry}" * bool(cell.industry)]
    if cell.road is not None:
        parts.append(f"road{_exits(cell.road)}")
    if built := cell.structure:
        name = next(name for name, build in _BUILDS.items() if build is built.build)
        parts.append(f"{name}:{built.height}:{built.cf}{_exits(built.exits) if cell.bridge else ''}")
    return "+".join(filter(None, parts)) or "."


def _exits(exits: int) -> str:
    return "" if exits == AUTOMATIC else f":{exits}"


def _with_word(cell: Cell, word: str) -> Cell | None:
    if not (found := _WORD.fullmatch(word)):
        return None
    name, numbers = found[1], [int(each) for each in found[2].split(":")[1:]]
    if name in _BUILDS:
        return replace(cell, structure=built) if (built := _structure(_BUILDS[name], numbers)) else None
    if name == "road" and len(numbers) <= 1 and sum(numbers) <= ALL_EXITS:
        return replace(cell, road=numbers[0] if numbers else AUTOMATIC)
    if name == "industry" and len(numbers) <= 1 and 0 not in numbers:
        return replace(cell, industry=numbers[0] if numbers else TREE_HEIGHT)
    if name == "ultra-woods" and not numbers:
        return replace(cell, woods=ULTRA_WOODS, trees=cell.trees if cell.woods else 3)
    if name in _FEATURES and not numbers:
        woods = max(cell.woods, int(name == Feature.JUNGLE))
        return replace(cell, woods=woods, features=cell.features | {_FEATURES[name]})
    return None


def _structure(build: Build, numbers: list[int]) -> Structure | None:
    """The numbers are its height, its CF and a bridge's exits."""
    is_bridge = build is Build.BRIDGE
    usual = [0, USUAL_CF[build], AUTOMATIC] if is_bridge else [2, USUAL_CF[build], 0]
    height, cf, exits = numbers + usual[len(numbers) :]
    return Structure(build, height, cf, exits) if cf and exits <= ALL_EXITS * is_bridge else None
