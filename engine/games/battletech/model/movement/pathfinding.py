"""The cheapest way to a hex, counting turns as well as terrain."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.geometry.hexes import Hex
from engine.geometry.routes import Routes

Pose = tuple[Hex, int]
ANY_FACING = 6
"""For a 'Mech that may start off in any direction for nothing."""
RELUCTANCE = 1 / 128
"""Added to a backward step, so that ties go forward. It never adds up to a whole MP."""
_OFF_MAP = (-1, -1)


class Gait(Struct, frozen=True):
    ground: MoveCosts
    blocked: frozenset[Hex]
    dry: bool = False
    backward: bool = False

    def stepper(self) -> Callable[[Pose], list[tuple[Pose, float]]]:
        links, blocked, dry, backward = self.ground.links, self.blocked, self.dry, self.backward

        def steps(pose: Pose) -> list[tuple[Pose, float]]:
            place, facing = pose
            if facing == ANY_FACING:
                return [((place, each), 0) for each in range(6)]
            exits = links(place)
            found: list[tuple[Pose, float]] = [((place, (facing + 1) % 6), 1), ((place, (facing - 1) % 6), 1)]
            if (link := exits[facing]) and link[0] not in blocked and not (dry and link[2]):
                found.append(((link[0], facing), link[1]))
            if backward and (link := exits[facing - 3]) and link[0] not in blocked and not link[3]:
                found.append(((link[0], facing), link[1] + RELUCTANCE))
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


@lru_cache(maxsize=256)
def reach(gait: Gait, start: Pose, mp: int) -> dict[Pose, float]:
    return Routes(start, gait.stepper(), budget=mp + 0.99).costs


@lru_cache(maxsize=1024)
def way_within(gait: Gait, start: Pose, goal: Goal, mp: int) -> Way | None:
    place = goal.place
    if (distance(start[0], place) if place else start[0][1]) > mp:
        return None
    return _search(gait, start, goal, mp + 0.99, lambda pose: distance(pose[0], place) if place else pose[0][1])


@lru_cache(maxsize=1024)
def long_way(gait: Gait, start: Pose, goal: Goal) -> Way | None:
    """Forward only. The costs without turns are found first, and guide the search that counts them."""
    costs = costs_to(gait.ground, goal.place, gait.dry)
    if start[0] not in costs or goal.place in gait.blocked:
        return None
    links = gait.ground.links

    def estimate(pose: Pose) -> float:
        """Unless the hex ahead is on a cheapest way, at least one more MP is lost."""
        left = costs.get(pose[0], math.inf)
        link = links(pose[0])[pose[1] % 6]
        return left + (left > 0 and not (link and link[1] + costs.get(link[0], math.inf) == left))

    return _search(gait, start, goal, math.inf, estimate)


@lru_cache(maxsize=128)
def costs_to(ground: MoveCosts, goal: Hex | None, dry: bool = False) -> dict[Hex, float]:
    """The MP from every hex that has a way there, with turning free and no 'Mech in the way."""
    links = ground.links

    def sources(place: Hex) -> Iterator[tuple[Hex, float]]:
        if place == _OFF_MAP:
            yield from ((way_out, 0) for way_out in ground.exits)
            return
        for direction in range(6):
            before = ahead(place, direction)
            if (link := links(before)[direction - 3]) and not (dry and link[2]):
                yield before, link[1]

    return Routes(goal or _OFF_MAP, sources).costs


def _search(gait: Gait, start: Pose, goal: Goal, budget: float, estimate: Callable[[Pose], float]) -> Way | None:
    place, facing = goal.place, goal.facing

    def is_goal(pose: Pose) -> bool:
        return (pose[0] == place if place else pose[0][1] == 0) and facing in (None, pose[1]) and pose[1] != ANY_FACING

    routes = Routes(start, gait.stepper(), budget=budget, is_goal=is_goal, estimate=estimate)
    if routes.goal is None:
        return None
    poses = routes.path_to(routes.goal)[start[1] == ANY_FACING :]
    return Way(poses[0][1], "".join(_step(*pair) for pair in pairwise(poses)))


def _step(before: Pose, after: Pose) -> str:
    if before[0] == after[0]:
        return "R" if (after[1] - before[1]) % 6 == 1 else "L"
    return "F" if ahead(*before) == after[0] else "B"
