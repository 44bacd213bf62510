"""Ranks every legal flight by how well it serves one aim.

Everything here is seen from an aircraft at the origin that faces east, so one ranking serves the whole map.
"""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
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


class Way(Enum):
    REACH = auto()
    """End on the hex."""
    LINE_UP = auto()
    """Be able to end on it in the next movement phase."""
    POINT_AT = auto()
    """Have it dead ahead."""
    FOLLOW = auto()
    """Be beside it, and face the same way."""


class Aim(NamedTuple):
    way: Way
    place: Axial
    facing: int | None = None
    hexes: int = 1
    """The range to point from, or the speed to line up for."""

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


@lru_cache(maxsize=2048)
def ranked(aim: Aim, least: int, most: int) -> list[tuple[float, Course]]:
    """The cheapest first. A cost is roughly the steps that are still needed."""
    costs = _Costs.of(aim.way, aim.hexes)
    ends = courses(least, most)
    priced = [(costs[seen_from(end, aim.place)], course) for end, course in ends.items()]
    if aim.facing is not None:
        priced = [
            (cost + turns_between(end[2], aim.facing) * (0.5 if aim.way is Way.FOLLOW else 10 * (cost < 0)), course)
            for (cost, course), end in zip(priced, ends, strict=True)
        ]
    return sorted(priced, key=lambda each: each[0])


class _Costs(dict[Axial, float]):
    """The cost of ending with the aim's hex at each offset, worked out when first asked for."""

    def __init__(self, way: Way, hexes: int) -> None:
        self.way, self.hexes = way, hexes

    @staticmethod
    @cache
    def of(way: Way, hexes: int) -> "_Costs":
        return _Costs(way, hexes)

    def __missing__(self, place: Axial) -> float:
        hexes = distance((0, 0), place)
        off_nose = abs(math.degrees(math.atan2(place[1] * ROOT3, 2 * place[0] + place[1]))) if hexes else 120
        match self.way:
            case Way.REACH:
                cost = steps_to(place) + off_nose / 200 if hexes else ARRIVED
            case Way.LINE_UP:
                cost = 0 if place in landings(self.hexes) else 2 + abs(steps_to(place) - self.hexes) + off_nose / 200
            case Way.POINT_AT:
                cost = abs(hexes - self.hexes) * 0.7 + off_nose / 45 + 1.5 * (off_nose >= 90)
            case Way.FOLLOW:
                cost = abs(hexes - self.hexes)
        self[place] = cost
        return cost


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
