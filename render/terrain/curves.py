"""Turns hexes and corner points into lines that look drawn by hand."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from engine.geometry.hexes import Axial, HexGrid
from engine.geometry.table import Point

WANDER = 0.07
_ARC = [((1 - t) ** 2 / 2, 0.5 + t - t * t, t * t / 2) for t in (1 / 6, 1 / 2, 5 / 6)]


def outlines(grid: HexGrid, hexes: Collection[Axial]) -> Iterator[list[Point]]:
    """The corners of each border of a set of hexes: clockwise round an area, anticlockwise round a hole in it."""
    steps = [grid.step(side) for side in range(6)]
    # A corner is known by the sum of the three hexes that meet at it.
    corners = [(steps[side - 1][0] + q, steps[side - 1][1] + r) for side, (q, r) in enumerate(steps)]
    onward: dict[Axial, Axial] = {}
    for (dq, dr), (q0, r0), (q1, r1) in zip(steps, corners, (*corners[1:], corners[0]), strict=True):
        onward |= {
            (3 * q + q0, 3 * r + r0): (3 * q + q1, 3 * r + r1) for q, r in hexes if (q + dq, r + dr) not in hexes
        }
    (x, y), (xq, yq), (xr, yr) = (grid.centre(grid.from_axial(each)) for each in ((0, 0), (1, 0), (0, 1)))
    xq, yq, xr, yr = (xq - x) / 3, (yq - y) / 3, (xr - x) / 3, (yr - y) / 3
    while onward:
        ring, corner = [], next(reversed(onward))
        while corner in onward:
            q, r = corner = onward.pop(corner)
            ring.append((x + q * xq + r * xr, y + q * yq + r * yr))
        yield ring


def natural(corners: Sequence[Point]) -> list[Point]:
    """A border of hexes as a curve that passes near the middle of each of its sides."""
    points = []
    for (x0, y0), (x1, y1) in pairwise((*corners, corners[0])):
        # Outwards, since rounding shrinks an area.
        push = 0.1 + WANDER * math.sin(x0 * 2.3 + y0 * 3.7)
        points.append(((x0 + x1) / 2 - (y1 - y0) * push, (y0 + y1) / 2 + (x1 - x0) * push))
    # Three points on each arc of the quadratic spline that these control.
    arcs = zip((points[-1], *points[:-1]), points, (*points[1:], points[0]), strict=True)
    return [
        (a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2)
        for (x0, y0), (x1, y1), (x2, y2) in arcs
        for a, b, c in _ARC
    ]


def rounded(ring: Sequence[Point]) -> list[Point]:
    """Chaikin's corner cutting, which keeps the middle of every side in place."""
    sides = pairwise((*ring, ring[0]))
    return [(x0 + (x1 - x0) * at, y0 + (y1 - y0) * at) for (x0, y0), (x1, y1) in sides for at in (0.25, 0.75)]


def eased(path: Sequence[Point], most: float) -> list[Point]:
    """A path whose corners are cut by no more than this."""
    cuts = []
    for (x0, y0), (x1, y1) in pairwise(path):
        share = min(0.25, most / (math.hypot(x1 - x0, y1 - y0) or 1))
        cuts += [(x0 + (x1 - x0) * at, y0 + (y1 - y0) * at) for at in (share, 1 - share)]
    return [path[0], *cuts[1:-1], path[-1]]


def meandering(path: Sequence[Point], step: float) -> list[Point]:
    """A path that sways about its course, by a fraction of the step between its points."""
    points: list[Point] = []
    for (x0, y0), (x1, y1) in pairwise(path):
        count = max(1, round(math.hypot(x1 - x0, y1 - y0) / step))
        dx, dy = (x1 - x0) / count, (y1 - y0) / count
        for at in range(count):
            sway = 0.22 * math.sin(len(points) * 1.9) + 0.12 * math.sin(len(points) * 0.7) if at else 0
            points.append((x0 + dx * at - dy * sway, y0 + dy * at + dx * sway))
    return [*points, path[-1]]


def area(ring: Sequence[Point]) -> float:
    """Positive if it runs clockwise."""
    return sum(x1 * y0 - x0 * y1 for (x0, y0), (x1, y1) in pairwise((*ring, ring[0]))) / 2
