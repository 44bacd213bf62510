"""The cheapest way to a hex, counting turns as well as terrain.

For speed, a search numbers its places by their index in `HEXES`, plus `ALOFT` on a roof or a bridge. A pose is that
times 16, plus the facing, plus `SWERVED` once it has turned where it may skid.
"""

import math
from collections.abc import Callable, Container, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.model.board import COLUMN, HEXES, ahead, distance, number_of
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.movement.costs import COLLAPSE, SKID, MoveCosts, Price
from engine.games.battletech.model.movement.paths import BEARINGS
from engine.geometry.hexes import Hex
from engine.geometry.routes import Routes

Value = TypeVar("Value")
Pose = tuple[Hex, int, bool]
"""A hex, a facing, and whether it is on the roof or the bridge there."""
ANY_FACING = 6
"""For a 'Mech that may start off in any direction for nothing."""
RELUCTANCE = 1 / 128
"""Added to a backward step, and twice to a risky one, to settle ties. It never adds up to a whole MP."""
ALOFT, SWERVED = len(HEXES), 8
_PLACES = HEXES * 2
_NUMBERS = list(range(len(_PLACES)))
"""One copy of each, to save memory."""
_OFF_MAP = -1
_OFFSETS = [[number_of(ahead((column, 2), way)) - number_of((column, 2)) for way in range(6)] for column in (2, 3)]
"""To the next hex in each direction, from an even column and from an odd one."""
_LETTERS = {turn: act.value for act, turn in BEARINGS.items()}


class Spot(NamedTuple):
    """What a search needs to know of a place."""

    ends: tuple[int, ...]
    prices: tuple[Price | None, ...]
    is_paved: bool
    is_icy: bool
    is_inside: bool


class Gait(Struct, frozen=True):
    """How a 'Mech may move in one mode."""

    ground: MoveCosts
    blocked: frozenset[Hex]
    dry: bool = False
    backward: bool = False
    running: bool = False
    sidesteps: bool = False
    dares_ground: bool = True
    """It may cross bog and thin ice, and end in a building or on what will not bear it."""
    dares_skids: bool = True

    @property
    def key(self) -> tuple[object, ...]:
        flags = self.dry, self.backward, self.running, self.sidesteps, self.dares_ground, self.dares_skids
        return self.ground.key, tuple(sorted(self.blocked)), flags

    def stepper(self, start: int, goals: Container[int], *, far: bool) -> Callable[[int], list[tuple[int, float]]]:
        """A `far` route pays for its dangers. Any other ends at the first building or weak bridge."""
        spots, blocked, weak = _spots(self.ground), {*map(number_of, self.blocked)}, _weak(self.ground)
        dry, running, dares_ground, dares_skids = self.dry, self.running, self.dares_ground, self.dares_skids
        ways = [(0, 0.0, False), *([(3, RELUCTANCE, True)] * self.backward)]
        if self.sidesteps and not far:
            ways += [(turn, 1 + RELUCTANCE, turn in (2, 4)) for turn in ((1, 5, 2, 4) if self.backward else (1, 5))]

        def steps(pose: int) -> list[tuple[int, float]]:
            place, facing = pose >> 4, pose & 7
            if facing == ANY_FACING:
                return [(place << 4 | each, 0) for each in range(6)]
            ends, prices, is_paved, is_icy, is_inside = spots[place]
            turned = pose | SWERVED if is_icy or (is_paved and running) else pose
            right, left = turned + 1 if facing < 5 else turned - 5, turned - 1 if facing else turned + 5
            found: list[tuple[int, float]] = [(right, 1), (left, 1)]
            skid = SKID if pose & SWERVED else 0
            if (skid and not dares_skids) or ((is_inside or place in weak) and place != start and not far):
                return found
            for turn, extra, is_back in ways:
                price, end = prices[way := (facing + turn) % 6], ends[way]
                if not price or end % ALOFT in blocked or (price[2] if is_back else dry and price[1]):
                    continue
                danger = price[5] + COLLAPSE if end in weak else price[5]
                if not (danger or skid):
                    found.append((end << 4 | facing, price[0] + extra))
                elif dares_ground or not danger or end in goals:
                    found.append((end << 4 | facing, price[0] + extra + (danger + skid if far else 2 * RELUCTANCE)))
            return found

        return steps


class Goal(Struct, frozen=True):
    place: Hex | None
    """None is any exit."""
    facing: int | None = None
    aloft: bool | None = None
    """None is either."""


class Way(Struct, frozen=True):
    facing: int
    """At the start."""
    steps: str


def reach(gait: Gait, start: Pose, mp: int) -> Iterator[tuple[Hex, int, bool, float]]:
    """Each pose that this many MP can reach, with its cost. One may come twice."""
    first = _pose(start)
    costs = Routes(first, gait.stepper(first >> 4, (), far=False), budget=mp + 0.99).costs
    poses = (each for each in costs.items() if each[0] & 7 != ANY_FACING)
    return ((_PLACES[pose >> 4], pose & 7, pose >> 4 >= ALOFT, cost) for pose, cost in poses)


@cached(lambda way: 400)
def way_within(gait: Gait, start: Pose, goal: Goal, mp: int) -> Way | None:
    place, to_exit = goal.place, gait.ground.gap_to_exit
    if (distance(start[0], place) if place else to_exit(start[0])) > mp:
        return None
    gaps = _Lazy(lambda number: distance(_PLACES[number], place) if place else to_exit(_PLACES[number]))
    return _search(gait, start, goal, mp + 0.99, lambda pose: gaps[pose >> 4])


@cached(lambda way: 400 + (len(way.steps) if way else 0))
def long_way(gait: Gait, start: Pose, goal: Goal) -> Way | None:
    """Forward only. The costs without turns are found first, and guide the search that counts them."""
    costs, spots = _costs_to(gait.ground, goal.place, goal.aloft, gait.dry), _spots(gait.ground)
    if _pose(start) >> 4 not in costs or goal.place in gait.blocked:
        return None

    def estimate(pose: int) -> float:
        """Unless the hex ahead is on a cheapest way, at least one more MP is lost."""
        place, facing = pose >> 4, (pose & 7) % 6
        left, spot = costs.get(place, math.inf), spots[place]
        onward = (price := spot[1][facing]) and price[0] + price[5] + costs.get(spot[0][facing], math.inf)
        return left + (left > 0 and onward != left)

    return _search(gait, start, goal, math.inf, estimate)


@cached(lambda costs: 70 * len(costs))
def costs_to(ground: MoveCosts, goal: Hex | None, dry: bool) -> dict[Hex, float]:
    """The MP from every hex that has a way there, dangers included, with turning free and no 'Mech in the way."""
    costs = _costs_to(ground, goal, None, dry)
    by_hex = {HEXES[place]: cost for place, cost in costs.items() if 0 <= place < ALOFT}
    for place in ground.board.structures:
        if (cost := costs.get(number_of(place) + ALOFT, math.inf)) < by_hex.get(place, math.inf):
            by_hex[place] = cost
    return by_hex


@cached(lambda costs: 70 * len(costs))
def _costs_to(ground: MoveCosts, goal: Hex | None, aloft: bool | None, dry: bool) -> dict[int, float]:
    spots, weak, built = _spots(ground), _weak(ground), {*map(number_of, ground.board.structures)}

    def sources(place: int) -> list[tuple[int, float]]:
        if place == _OFF_MAP:
            return [(each, 0) for each in _places(ground, Goal(goal, aloft=aloft))]
        base, toll, found = place % ALOFT, COLLAPSE * (place in weak), list[tuple[int, float]]()
        for way, offset in enumerate(_OFFSETS[base // COLUMN & 1], -3):
            near = base + offset
            for source in (near, near + ALOFT) if near in built else (near,):
                spot = spots[source]
                if spot[0][way] == place and (price := spot[1][way]) and not (dry and price[1]):
                    found.append((source, price[0] + price[5] + toll))
        return found

    return Routes(_OFF_MAP, sources).costs


class _Lazy(dict[int, Value]):
    """Filled in as a search asks."""

    def __init__(self, work_out: Callable[[int], Value], most: int = 0) -> None:
        self.work_out, self.most = work_out, most

    def __missing__(self, number: int) -> Value:
        self[number] = value = self.work_out(number)
        return value


def _spots(ground: MoveCosts) -> _Lazy[Spot]:
    return _spots_of(replace(ground, weak=frozenset()) if ground.weak else ground)


@cached(lambda spots: 350 * spots.most)
def _spots_of(ground: MoveCosts) -> _Lazy[Spot]:
    cells = ground.board.cells

    def spot(number: int) -> Spot:
        place, aloft, base = _PLACES[number], number >= ALOFT, number % ALOFT
        prices = ground.prices_from(place, aloft)
        steps = zip(prices, _OFFSETS[place[0] & 1], strict=True)
        ends = tuple([_NUMBERS[base + offset + ALOFT * price.aloft] if price else 0 for price, offset in steps])
        cell = cells[place].layer(aloft) if place in cells else None
        return Spot(ends, prices, *((bool(cell.paving), cell.is_icy, bool(cell.building)) if cell else (False,) * 3))

    return _Lazy(spot, len(cells))


@cached(lambda places: 60 * len(places))
def _weak(ground: MoveCosts) -> frozenset[int]:
    return frozenset(number_of(place) + ALOFT for place in ground.weak)


def _pose(pose: Pose) -> int:
    return (number_of(pose[0]) + ALOFT * pose[2]) << 4 | pose[1]


def _places(ground: MoveCosts, goal: Goal) -> list[int]:
    if goal.place is None:
        return [*map(number_of, ground.exits)]
    layers = (False, True) if goal.aloft is None else (goal.aloft,)
    return [
        number_of(goal.place) + ALOFT * each for each in layers if not each or goal.place in ground.board.structures
    ]


def _search(gait: Gait, start: Pose, goal: Goal, budget: float, estimate: Callable[[int], float]) -> Way | None:
    places, first = _places(gait.ground, goal), _pose(start)
    facings = range(6) if goal.facing is None else (goal.facing,)
    ends = {place << 4 | swerved | facing for place in places for facing in facings for swerved in (0, SWERVED)}
    steps = gait.stepper(first >> 4, places, far=budget == math.inf)
    routes = Routes(first, steps, budget=budget, is_goal=ends.__contains__, estimate=estimate)
    if routes.goal is None:
        return None
    poses = [(_PLACES[pose >> 4], pose & 7) for pose in routes.path_to(routes.goal)][start[1] == ANY_FACING :]
    return Way(poses[0][1], "".join(_step(*pair) for pair in pairwise(poses)))


def _step(before: tuple[Hex, int], after: tuple[Hex, int]) -> str:
    (place, facing), (end, new_facing) = before, after
    if place == end:
        return "R" if (new_facing - facing) % 6 == 1 else "L"
    return next(letter for turn, letter in _LETTERS.items() if ahead(place, facing + turn) == end)
