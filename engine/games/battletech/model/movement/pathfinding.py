"""The cheapest way to a hex, counting turns as well as terrain.

For speed, a search numbers its hexes by their place in `HEXES`, and its poses as that times 8 plus the facing.
"""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeVar

from msgspec import Struct

from engine.games.battletech.model.board import COLUMN, HEXES, ahead, distance, number_of
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.movement.costs import MoveCosts, Price
from engine.geometry.hexes import Hex
from engine.geometry.routes import Routes

Value = TypeVar("Value")
Pose = tuple[Hex, int]
ANY_FACING = 6
"""For a 'Mech that may start off in any direction for nothing."""
RELUCTANCE = 1 / 128
"""Added to a backward step, so that ties go forward. It never adds up to a whole MP."""
_OFF_MAP = -1
_OFFSETS = [[number_of(ahead((column, 2), way)) - number_of((column, 2)) for way in range(6)] for column in (2, 3)]
"""To the next hex in each direction, from an even column and from an odd one."""


class Gait(Struct, frozen=True):
    """How a 'Mech may move in one mode."""

    ground: MoveCosts
    blocked: frozenset[Hex]
    dry: bool = False
    backward: bool = False

    @property
    def key(self) -> tuple[object, ...]:
        return self.ground.key, tuple(sorted(self.blocked)), self.dry, self.backward

    def stepper(self) -> Callable[[int], list[tuple[int, float]]]:
        prices, blocked, dry, backward = _prices(self.ground), {*map(number_of, self.blocked)}, self.dry, self.backward

        def steps(pose: int) -> list[tuple[int, float]]:
            place, facing = pose >> 3, pose & 7
            if facing == ANY_FACING:
                return [(place << 3 | each, 0) for each in range(6)]
            around, offsets = prices[place], _OFFSETS[place // COLUMN & 1]
            right, left = pose + 1 if facing < 5 else pose - 5, pose - 1 if facing else pose + 5
            found: list[tuple[int, float]] = [(right, 1), (left, 1)]
            if (price := around[facing]) and (end := place + offsets[facing]) not in blocked and not (dry and price[1]):
                found.append((end << 3 | facing, price[0]))
            if backward and (price := around[facing - 3]) and not price[2]:
                end = place + offsets[facing - 3]
                if end not in blocked:
                    found.append((end << 3 | facing, price[0] + RELUCTANCE))
            return found

        return steps


class Goal(Struct, frozen=True):
    place: Hex | None
    """None is any exit."""
    facing: int | None = None


class Way(Struct, frozen=True):
    facing: int
    """At the start."""
    steps: str


def reach(gait: Gait, start: Pose, mp: int) -> Iterator[tuple[Hex, int, float]]:
    """Each hex and facing that this many MP can reach, with its cost."""
    costs = Routes(number_of(start[0]) << 3 | start[1], gait.stepper(), budget=mp + 0.99).costs
    return ((HEXES[pose >> 3], pose & 7, cost) for pose, cost in costs.items() if pose & 7 != ANY_FACING)


@cached(lambda way: 400)
def way_within(gait: Gait, start: Pose, goal: Goal, mp: int) -> Way | None:
    place = goal.place
    if (distance(start[0], place) if place else start[0][1]) > mp:
        return None
    gaps = _Lazy(lambda number: distance(HEXES[number], place) if place else number % COLUMN)
    return _search(gait, start, goal, mp + 0.99, lambda pose: gaps[pose >> 3])


@cached(lambda way: 400 + (len(way.steps) if way else 0))
def long_way(gait: Gait, start: Pose, goal: Goal) -> Way | None:
    """Forward only. The costs without turns are found first, and guide the search that counts them."""
    costs, prices = costs_to(gait.ground, goal.place, gait.dry), _prices(gait.ground)
    if start[0] not in costs or goal.place in gait.blocked:
        return None

    def estimate(pose: int) -> float:
        """Unless the hex ahead is on a cheapest way, at least one more MP is lost."""
        place, facing = pose >> 3, (pose & 7) % 6
        left, price = costs.get(HEXES[place], math.inf), prices[place][facing]
        onward = price and price[0] + costs.get(HEXES[place + _OFFSETS[place // COLUMN & 1][facing]], math.inf)
        return left + (left > 0 and onward != left)

    return _search(gait, start, goal, math.inf, estimate)


@cached(lambda costs: 70 * len(costs))
def costs_to(ground: MoveCosts, goal: Hex | None, dry: bool) -> dict[Hex, float]:
    """The MP from every hex that has a way there, with turning free and no 'Mech in the way."""
    prices = _prices(ground)

    def sources(place: int) -> list[tuple[int, float]]:
        if place == _OFF_MAP:
            return [(number_of(way_out), 0) for way_out in ground.exits]
        return [
            (place + offset, price[0])
            for direction, offset in enumerate(_OFFSETS[place // COLUMN & 1])
            if (price := prices[place + offset][direction - 3]) and not (dry and price[1])
        ]

    costs = Routes(number_of(goal) if goal else _OFF_MAP, sources).costs
    return {HEXES[place]: cost for place, cost in costs.items() if place != _OFF_MAP}


class _Lazy(dict[int, Value]):
    """Filled in as a search asks."""

    def __init__(self, work_out: Callable[[int], Value], most: int = 0) -> None:
        self.work_out, self.most = work_out, most

    def __missing__(self, number: int) -> Value:
        self[number] = value = self.work_out(number)
        return value


@cached(lambda prices: 250 * prices.most)
def _prices(ground: MoveCosts) -> _Lazy[tuple[Price | None, ...]]:
    return _Lazy(lambda number: ground.prices_from(HEXES[number]), len(ground.board.cells))


def _search(gait: Gait, start: Pose, goal: Goal, budget: float, estimate: Callable[[int], float]) -> Way | None:
    places = [goal.place] if goal.place else gait.ground.exits
    ends = {number_of(place) << 3 | facing for place in places for facing in range(6) if goal.facing in (None, facing)}
    first = number_of(start[0]) << 3 | start[1]
    routes = Routes(first, gait.stepper(), budget=budget, is_goal=ends.__contains__, estimate=estimate)
    if routes.goal is None:
        return None
    poses = [(HEXES[pose >> 3], pose & 7) for pose in routes.path_to(routes.goal)][start[1] == ANY_FACING :]
    return Way(poses[0][1], "".join(_step(*pair) for pair in pairwise(poses)))


def _step(before: Pose, after: Pose) -> str:
    if before[0] == after[0]:
        return "R" if (after[1] - before[1]) % 6 == 1 else "L"
    return "F" if ahead(*before) == after[0] else "B"
