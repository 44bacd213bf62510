"""Ranks every legal flight by how well it serves one aim.

Everything here is seen from an aircraft at the origin that faces east, so one ranking serves the whole map.
"""

import math
from array import array
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from engine.games.air_war.model.flight import (
    LEAST_MOVE,
    Pose,
    Step,
    Steps,
    distance,
    manoeuvres,
    seen_from,
    stepped,
    trace,
    turns_between,
)
from engine.geometry.hexes import ROOT3, Axial
from engine.geometry.routes import Routes

ORIGIN = (0, 0, 0)
ARRIVED = -50.0
"""No danger is worth missing the hex that an aircraft was sent to."""
HORIZON = 9


class Way(IntEnum):
    REACH = auto()
    """End on the hex."""
    LINE_UP = auto()
    """Be able to end on it in the next movement phase."""
    POINT_AT = auto()
    """Have it dead ahead."""
    FOLLOW = auto()
    """Keep a range from it, and face the same way."""
    FLEE = auto()
    """Be far from it, and face away."""


class Aim(NamedTuple):
    way: Way
    place: Axial
    facing: int | None = None
    hexes: int = 1
    """The range to keep or point from, or the speed to line up for."""

    def relative_to(self, pose: Pose) -> "Aim":
        facing = None if self.facing is None else (self.facing - pose[2]) % 6
        return Aim(self.way, seen_from(pose, self.place), facing, self.hexes)


class Course(NamedTuple):
    steps: Steps
    paths: tuple[tuple[Pose, ...], ...]
    """Its offsets from the start, for each facing that it may start with."""


@cache
def courses(least: int, most: int) -> dict[Pose, Course]:
    return {
        end: Course(steps, tuple(tuple(trace((0, 0, facing), steps)) for facing in range(6)))
        for end, steps in manoeuvres(least, most).items()
    }


@lru_cache(maxsize=768)
def ranked(aim: Aim, least: int, most: int) -> tuple[Sequence[float], Sequence[Course]]:
    """The costs and their courses, the cheapest first. A cost is roughly the steps that are still needed."""
    ends = courses(least, most)
    costs = [_cost(aim.way, aim.hexes, *seen_from(end, aim.place)) for end in ends]
    if aim.facing is not None:
        costs = [
            cost + turns_between(end[2], aim.facing) * (0.5 if aim.way is Way.FOLLOW else 10 * (cost < 0))
            for cost, end in zip(costs, ends, strict=True)
        ]
    in_order, options = zip(*sorted(zip(costs, ends.values(), strict=True), key=itemgetter(0)), strict=True)
    return array("d", in_order), options


@lru_cache(maxsize=8192)
def _cost(way: Way, wanted: int, q: int, r: int) -> float:
    """The cost of ending with the aim's hex at this offset."""
    hexes = distance((0, 0), (q, r))
    off_nose = abs(math.degrees(math.atan2(r * ROOT3, 2 * q + r))) if hexes else 120
    match way:
        case Way.REACH:
            return steps_to((q, r)) + off_nose / 200 if hexes else ARRIVED
        case Way.LINE_UP:
            return 0 if (q, r) in landings(wanted) else 2 + abs(steps_to((q, r)) - wanted) + off_nose / 200
        case Way.POINT_AT:
            return abs(hexes - wanted) * 0.7 + off_nose / 45 + 1.5 * (off_nose >= 90)
        case Way.FOLLOW:
            return abs(hexes - wanted)
        case Way.FLEE:
            return -hexes - off_nose / 90


@cache
def landings(speed: int) -> frozenset[Axial]:
    """The hexes in which a movement phase can end."""
    return frozenset(end[:2] for end in manoeuvres(LEAST_MOVE, speed))


def steps_to(place: Axial) -> int:
    """The length of the shortest flight to a hex, turns included. The aircraft's own hex takes a full circle."""
    if near := _nearby().get(place):
        return near
    forward = 2 * place[0] + place[1]
    hexes = distance((0, 0), place)
    return max(HORIZON + 1, hexes + (0 if forward >= hexes else 1 if forward > -hexes else 3))


@cache
def _nearby() -> dict[Axial, int]:
    def onward(pose: Pose) -> Iterator[tuple[Pose, float]]:
        return ((stepped(pose, step), 1) for step in (Step.AHEAD, Step.LEFT, Step.RIGHT))

    lengths = sorted(Routes(ORIGIN, onward, budget=HORIZON).costs.items(), key=lambda each: -each[1])
    return {pose[:2]: int(length) for pose, length in lengths} | {(0, 0): 6}
