"""The cheapest way to a hex, counting turns as well as terrain."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec import Struct

from engine.games.battletech.model.board import COLUMN, HEXES, ahead, distance, number_of
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.movement.costs import COLLAPSE, MoveCosts
from engine.games.battletech.model.movement.gaits import (
    ALOFT,
    ANY_FACING,
    OFFSETS,
    PLACES,
    SWERVED,
    Gait,
    Lazy,
    spots_on,
    weak_places,
)
from engine.games.battletech.model.movement.paths import BEARINGS
from engine.geometry.hexes import Hex
from engine.geometry.routes import Routes

Pose = tuple[Hex, int, bool]
"""A hex, a facing, and whether it is on the roof or the bridge there."""
_OFF_MAP = -1
_LETTERS = {turn: act.value for act, turn in BEARINGS.items()}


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
    return ((PLACES[pose >> 4], pose & 7, pose >> 4 >= ALOFT, cost) for pose, cost in poses)


@cached(lambda way: 400)
def way_within(gait: Gait, start: Pose, goal: Goal, mp: int) -> Way | None:
    place, to_exit = goal.place, gait.ground.gap_to_exit
    if (distance(start[0], place) if place else to_exit(start[0])) > mp:
        return None
    gaps = Lazy(lambda number: distance(PLACES[number], place) if place else to_exit(PLACES[number]))
    return _search(gait, start, goal, mp + 0.99, lambda pose: gaps[pose >> 4])


@cached(lambda way: 400 + (len(way.steps) if way else 0))
def long_way(gait: Gait, start: Pose, goal: Goal) -> Way | None:
    """Forward only. The costs without turns are found first, and guide the search that counts them."""
    costs, spots = _costs_to(gait.ground, goal.place, goal.aloft, gait.dry), spots_on(gait.ground)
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
    spots, weak, built = spots_on(ground), weak_places(ground), {*map(number_of, ground.board.structures)}

    def sources(place: int) -> list[tuple[int, float]]:
        if place == _OFF_MAP:
            return [(each, 0) for each in _places(ground, Goal(goal, aloft=aloft))]
        base, toll, found = place % ALOFT, COLLAPSE * (place in weak), list[tuple[int, float]]()
        for way, offset in enumerate(OFFSETS[base // COLUMN & 1], -3):
            near = base + offset
            for source in (near, near + ALOFT) if near in built else (near,):
                spot = spots[source]
                if spot[0][way] == place and (price := spot[1][way]) and not (dry and price[1]):
                    found.append((source, price[0] + price[5] + toll))
        return found

    return Routes(_OFF_MAP, sources).costs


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
    poses = [(PLACES[pose >> 4], pose & 7) for pose in routes.path_to(routes.goal)][start[1] == ANY_FACING :]
    return Way(poses[0][1], "".join(_step(*pair) for pair in pairwise(poses)))


def _step(before: tuple[Hex, int], after: tuple[Hex, int]) -> str:
    (place, facing), (end, new_facing) = before, after
    if place == end:
        return "R" if (new_facing - facing) % 6 == 1 else "L"
    return next(letter for turn, letter in _LETTERS.items() if ahead(place, facing + turn) == end)
