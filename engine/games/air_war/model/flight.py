"""How an aircraft moves through hexes. Places are axial, and facings run clockwise from 0 at east."""

from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from itertools import product

from engine.geometry.hexes import Axial, HexGrid

Pose = tuple[int, int, int]
"""A place and a facing."""

LEAST_MOVE = 2
"""In the movement phase. It is also the whole of the move after an attack."""

_PLANE = HexGrid(1, 1, pointy=True)
COMPASS = _PLANE.compass
DIRECTIONS = tuple(_PLANE.step(direction) for direction in range(6))
AROUND = ((0, 0), *DIRECTIONS)


class Step(Enum):
    AHEAD = "ahead"
    LEFT = "left"
    RIGHT = "right"
    SLIP_LEFT = "slip left"
    SLIP_RIGHT = "slip right"


Steps = tuple[Step, ...]
SLIPS = {Step.SLIP_LEFT: Step.LEFT, Step.SLIP_RIGHT: Step.RIGHT}
_SWING = {Step.AHEAD: 0, Step.LEFT: -1, Step.RIGHT: 1, Step.SLIP_LEFT: -1, Step.SLIP_RIGHT: 1}


class Edge(Enum):
    WEST = "west"
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"

    @property
    def opposite(self) -> "Edge":
        edges = list(Edge)
        return edges[edges.index(self) - 2]


INWARD = {Edge.WEST: (0, 1, 5), Edge.NORTH: (1, 2), Edge.EAST: (3, 2, 4), Edge.SOUTH: (4, 5)}


def distance(start: Axial, end: Axial) -> int:
    dq, dr = end[0] - start[0], end[1] - start[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def ahead_of(at: Axial, facing: int, hexes: int = 1) -> Axial:
    return at[0] + DIRECTIONS[facing][0] * hexes, at[1] + DIRECTIONS[facing][1] * hexes


def seen_from(pose: Pose, place: Axial) -> Axial:
    """Where a place lies for an aircraft at the origin that faces east."""
    q, r = place[0] - pose[0], place[1] - pose[1]
    s = -q - r
    return ((q, r), (-s, -q), (r, s), (-q, -r), (s, q), (-r, -s))[pose[2]]


def in_front_arc(pose: Pose, place: Axial) -> bool:
    """Strictly ahead of the sideways line through the aircraft's hex."""
    q, r = seen_from(pose, place)
    return 2 * q + r > 0


def turns_between(facing: int, other: int) -> int:
    return min((facing - other) % 6, (other - facing) % 6)


def stepped(pose: Pose, step: Step) -> Pose:
    direction = (pose[2] + _SWING[step]) % 6
    return *ahead_of(pose[:2], direction), pose[2] if step in SLIPS else direction


def trace(pose: Pose, steps: Iterable[Step]) -> list[Pose]:
    """The pose after each step."""
    return [pose := stepped(pose, step) for step in steps]


@cache
def manoeuvres(least: int, most: int) -> dict[Pose, Steps]:
    """For an aircraft at the origin facing east: the plainest legal steps to each pose that it can end in."""
    legal = [
        steps
        for length in range(least, most + 1)
        for steps in product(Step, repeat=length)
        if sum(step in SLIPS for step in steps) <= 1
    ]
    ends: dict[Pose, Steps] = {}
    for steps in sorted(legal, key=lambda steps: (len(steps), -steps.count(Step.AHEAD))):
        ends.setdefault(trace((0, 0, 0), steps)[-1] if steps else (0, 0, 0), steps)
    return ends


@cache
def arc(facing: int, reach: int) -> tuple[tuple[int, int, int], ...]:
    """The offsets in a front arc, each with its range."""
    offsets = product(range(-reach, reach + 1), repeat=2)
    ranged = ((q, r, distance((0, 0), (q, r))) for q, r in offsets if in_front_arc((0, 0, facing), (q, r)))
    return tuple(each for each in ranged if each[2] <= reach)


@lru_cache(maxsize=4)
def airspace(grid: HexGrid) -> frozenset[Axial]:
    return frozenset(map(grid.axial, grid))


@lru_cache(maxsize=4)
def inland(grid: HexGrid) -> frozenset[Axial]:
    return airspace(grid).difference(*(gates(grid, edge) for edge in Edge))


@lru_cache(maxsize=16)
def gates(grid: HexGrid, edge: Edge) -> dict[Axial, tuple[int, ...]]:
    """The hexes of an edge, each with the facings that point into the map."""
    axis, line = {
        Edge.WEST: (0, 0),
        Edge.NORTH: (1, 0),
        Edge.EAST: (0, grid.columns - 1),
        Edge.SOUTH: (1, grid.rows - 1),
    }[edge]
    places = (grid.axial(place) for place in grid if place[axis] == line)
    return {at: tuple(way for way in INWARD[edge] if ahead_of(at, way) in airspace(grid)) for at in places}
