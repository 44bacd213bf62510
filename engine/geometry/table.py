"""An open table: x runs right, y runs up, and angles are degrees clockwise from up."""

import math
from collections.abc import Iterable
from enum import Enum

from msgspec import Struct

Point = tuple[float, float]

TOLERANCE = 1e-6
"""Positions are never rounded, so ranges, arcs and edges are compared with this much slack."""


class Edge(Enum):
    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"


def advance(start: Point, heading: float, length: float) -> Point:
    angle = math.radians(heading)
    return start[0] + length * math.sin(angle), start[1] + length * math.cos(angle)


def bearing(start: Point, end: Point, heading: float = 0) -> float:
    """The direction of `end`, from 0 up to 360, as seen from `start` when facing `heading`."""
    return (math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) - heading) % 360


def toward(start: Point, aim: Point, most: float) -> Point:
    """The aim, or the place on the way to it that is `most` from the start."""
    if (gap := math.dist(start, aim)) <= most:
        return aim
    return start[0] + (aim[0] - start[0]) * most / gap, start[1] + (aim[1] - start[1]) * most / gap


def within(start: Point, end: Point, reach: float) -> bool:
    return math.dist(start, end) <= reach + TOLERANCE


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def holds(self, point: Point) -> bool:
        """On an edge is still inside."""
        return (
            self.left - TOLERANCE <= point[0] <= self.right + TOLERANCE
            and self.bottom - TOLERANCE <= point[1] <= self.top + TOLERANCE
        )

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.bottom), self.top)

    def clearance(self, point: Point, edge: Edge) -> float:
        """How far inside this edge the point is; negative beyond it."""
        match edge:
            case Edge.TOP:
                return self.top - point[1]
            case Edge.RIGHT:
                return self.right - point[0]
            case Edge.BOTTOM:
                return point[1] - self.bottom
            case Edge.LEFT:
                return point[0] - self.left

    def strip(self, edge: Edge, depth: float) -> "Box":
        """The band along the inside of one edge."""
        return Box(
            self.right - depth if edge is Edge.RIGHT else self.left,
            self.top - depth if edge is Edge.TOP else self.bottom,
            self.left + depth if edge is Edge.LEFT else self.right,
            self.bottom + depth if edge is Edge.BOTTOM else self.top,
        )

    def crossing(self, inside: Point, outside: Point) -> tuple[Point, list[Edge]]:
        """Where a line leaves the box, and by which edge: two of them at an exact corner."""
        shares = {}
        for edge in Edge:
            before, after = self.clearance(inside, edge), self.clearance(outside, edge)
            if after < -TOLERANCE:
                shares[edge] = before / (before - after)
        share = min(shares.values())
        point = (inside[0] + (outside[0] - inside[0]) * share, inside[1] + (outside[1] - inside[1]) * share)
        return point, [edge for edge in shares if self.clearance(point, edge) <= TOLERANCE]
