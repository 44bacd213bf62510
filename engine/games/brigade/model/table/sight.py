"""How far a stand sees, and whether any of a side can see a point."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.platoons import Trait
from engine.geometry.table import TOLERANCE, Point

OPEN_SIGHT = 40
COVER_SIGHT = 10
SIGHT_PER_HIT = 5
GOGGLE_SIGHT = 15
CELL = 20
_Cell = tuple[int, int]


def sight_range(battle: Battle, spotter: Stand, *, hidden: bool) -> float:
    reach = min(COVER_SIGHT + SIGHT_PER_HIT * spotter.observation_hits, OPEN_SIGHT) if hidden else OPEN_SIGHT
    if not battle.options.night or Trait.THERMAL in spotter.platoon.traits:
        return reach
    return max(reach / 2, min(reach, GOGGLE_SIGHT) if Trait.GOGGLES in spotter.platoon.traits else 0)


def is_hidden(stand: Stand, turn: int) -> bool:
    """Firing gives a stand away for the rest of that turn and all of the next."""
    concealed = stand.in_cover or stand.gone_to_ground
    return concealed and (stand.fired_on_turn is None or stand.fired_on_turn < turn - 1)


class Lookouts:
    """One side's eyes, filed by area so that a search tries the nearest first and never the far ones."""

    def __init__(self, battle: Battle, spotters: Iterable[Stand]) -> None:
        self._ground = battle.ground
        self._cells: dict[bool, dict[_Cell, list[tuple[Point, float]]]] = {
            True: defaultdict(list),
            False: defaultdict(list),
        }
        self._furthest = {True: 0.0, False: 0.0}
        for spotter in spotters:
            cell = _cell(spotter.at)
            for hidden, cells in self._cells.items():
                reach = sight_range(battle, spotter, hidden=hidden) + TOLERANCE
                cells[cell].append((spotter.at, reach))
                self._furthest[hidden] = max(self._furthest[hidden], reach)

    def see(self, point: Point, *, hidden: bool) -> bool:
        (column, row), cells = _cell(point), self._cells[hidden]
        eyes = (
            eye
            for across, up in _neighbours(self._furthest[hidden])
            for eye, reach in cells.get((column + across, row + up), ())
            if math.dist(eye, point) <= reach
        )
        return any(self._ground.visible(point, eyes))


def _cell(point: Point) -> _Cell:
    return int(point[0] // CELL), int(point[1] // CELL)


@lru_cache(maxsize=64)
def _neighbours(reach: float) -> list[_Cell]:
    span = range(-math.ceil(reach / CELL), math.ceil(reach / CELL) + 1)
    cells = [
        (x, y)
        for x in span
        for y in span
        if math.hypot(max(abs(x) - 1, 0), max(abs(y) - 1, 0)) * CELL < reach - TOLERANCE
    ]
    return sorted(cells, key=lambda cell: math.hypot(*cell))
