"""What the painted ground and the night do to marching and to sight, where the GM has said that they do anything."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct

from engine.core.scenario.schema import Picture
from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.cells import Cells, Squares
from engine.games.freeform.model.ground.maps import Map, board_of
from engine.games.freeform.model.ground.painting import as_mosaic, painted_runs
from engine.games.freeform.model.ground.terrain import COVERS
from engine.games.freeform.model.ground.ways import Network
from engine.games.freeform.model.pieces import Counter, Feature

NIGHT = "night"
MOST_WAYS = 2048
"""That one map remembers."""


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: str
    speed: float = 1
    """Multiplies that of a counter which enters it. At 0 none can."""
    sight: float = 1
    """Multiplies that of a counter which stands in it."""
    cover: float | None = None
    """A counter in it is seen only from this near."""


_NO_EFFECT, _DARKNESS = Effect(""), Effect(NIGHT, 0.5, 0.5)
Step = tuple[Place, float]
"""A place, and how much of a counter's speed it takes to get there from the last."""


class Ground:
    """With no grid, it is worked out on a mosaic of fine squares."""

    def __init__(self, board: Board, terrain: tuple[Feature, ...], effects: tuple[Effect, ...], is_night: bool) -> None:
        self.board, self._terrain = board, terrain
        self._effects = {each.kind: each for each in effects if each.kind != NIGHT}
        self.night = next((each for each in effects if each.kind == NIGHT), _DARKNESS) if is_night else _NO_EFFECT
        self.is_level = all(each.speed == 1 for each in self._effects.values())
        self.way = lru_cache(MOST_WAYS)(self._way)

    def sight(self, counter: Counter, at: Place) -> float:
        """However bad the light, it sees as far as the next cell."""
        factor = self._effect(at).sight * self.night.sight
        return counter.sight if factor == 1 else max(counter.sight * factor, min(counter.sight, self.board.stride))

    def cover(self, at: Place) -> float:
        """From how far a counter there can be seen."""
        own, night = self._effect(at).cover, self.night.cover
        return min(math.inf if own is None else own, math.inf if night is None else night)

    def reach(self, start: Place, allowance: float) -> list[Place]:
        """The cells that can be entered with so much speed."""
        return self._network.within(start, allowance)

    def kinds_at(self, at: Place) -> list[str]:
        cell = self._cell(at)
        return [*filter(None, [self._areas.get(cell)]), *(kind for kind, cells in self._lines.items() if cell in cells)]

    def _effect(self, at: Place) -> Effect:
        return self._effects.get(self._areas.get(self._cell(at), "open"), _NO_EFFECT) if self._effects else _NO_EFFECT

    def _way(self, start: Place, end: Place) -> tuple[Step, ...]:
        """The quickest. If there is none, it runs straight up to a step that costs infinitely much."""
        cells = self._network.path(self._cell(start), self._cell(end))
        if cells and self._cells is self.board:
            return tuple((cell, 1 / self._pace(last, cell)) for last, cell in pairwise(cells))
        straight = self._steps([start, *_line(self.board, start, end, self._cell_size)])
        found = self._steps([start, *map(self._cells.centre, cells[1:-1]), end]) if cells else straight
        return min(straight, found, key=lambda steps: sum(cost for _, cost in steps))

    def _steps(self, places: list[Place]) -> tuple[Step, ...]:
        paces = ((last, at, self._pace(self._cell(last), self._cell(at))) for last, at in pairwise(places))
        return tuple((at, self.board.distance(last, at) / pace if pace else math.inf) for last, at, pace in paces)

    def _pace(self, last: Place, cell: Place) -> float:
        """A road is quicker only along it, and bridges whatever it crosses."""
        roads = self._lines["road"]
        if cell in roads and last in roads:
            return self._effects.get("road", _NO_EFFECT).speed
        return self._paces.get(cell, self._effects.get("open", _NO_EFFECT).speed)

    @cached_property
    def _paces(self) -> dict[Place, float]:
        def speed(kind: str) -> float:
            return self._effects.get(kind, _NO_EFFECT).speed

        paces = {cell: speed(kind) for cell, kind in self._areas.items()}
        for kind in ("river", "wall"):
            paces |= {cell: paces.get(cell, speed("open")) * speed(kind) for cell in self._lines[kind]}
        return paces | {cell: speed(self._areas.get(cell, "open")) or 1 for cell in self._lines["road"]}

    @cached_property
    def _network(self) -> Network:
        return Network(self._cells, self._pace, self._lines["road"], is_round=self._cells is not self.board)

    @cached_property
    def _cells(self) -> Cells:
        return self.board if isinstance(self.board, Cells) else as_mosaic(self.board, [])[0]

    @property
    def _cell_size(self) -> float:
        return 1 if self._cells is self.board else self._cells.ruler.step

    def _cell(self, at: Place) -> Place:
        return at if self._cells is self.board else self._cells.nearest(at)

    @cached_property
    def _areas(self) -> dict[Place, str]:
        areas = [each for each in self._terrain if each.kind in COVERS]
        runs = painted_runs(self._cells, areas if self._cells is self.board else as_mosaic(self.board, areas)[1])
        return {(column, row): kind for kind, column, first, last in runs for row in range(first, last + 1)}

    @cached_property
    def _lines(self) -> dict[str, set[Place]]:
        """On squares a river fills its corners, or a diagonal step would slip through it."""
        lines: dict[str, set[Place]] = {"road": set(), "river": set(), "wall": set()}
        for each in (each for each in self._terrain if each.kind in lines):
            ends = list(map(self._cell, each.places))
            cells = [ends[0], *(cell for leg in pairwise(ends) for cell in _line(self._cells, *leg, 1))]
            lines[each.kind].update(cells)
            if each.kind != "road" and isinstance(self._cells, Squares):
                lines[each.kind].update((last[0], cell[1]) for last, cell in pairwise(cells))
        return lines


def _line(board: Board, start: Place, end: Place, step: float) -> Iterator[Place]:
    for count in range(1, math.ceil(board.distance(start, end) / step) + 1):
        yield board.towards(start, end, count * step)


@lru_cache(maxsize=8)
def ground_of(
    plan: Map, picture: Picture | None, terrain: tuple[Feature, ...], effects: tuple[Effect, ...], is_night: bool
) -> Ground:
    return Ground(board_of(plan, picture), terrain, effects, is_night)
