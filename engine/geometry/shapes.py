"""Areas on an open table, and the sight lines that they cut."""

import math
from collections.abc import Iterator
from functools import cached_property
from random import Random

from msgspec import Struct

from engine.geometry.table import Box, Point, advance


class Shape(Struct, frozen=True, dict=True):
    outline: tuple[Point, ...]

    @classmethod
    def of_box(cls, box: Box) -> "Shape":
        return cls(((box.left, box.bottom), (box.left, box.top), (box.right, box.top), (box.right, box.bottom)))

    @classmethod
    def circle(cls, centre: Point, radius: float, corners: int = 48) -> "Shape":
        return cls(tuple(advance(centre, 360 * corner / corners, radius) for corner in range(corners)))

    @classmethod
    def blob(cls, centre: Point, across: float, up: float, random: Random, corners: int = 16) -> "Shape":
        """An uneven oval with these half-widths, such as a wood or a hill."""
        waves = [(number, random.uniform(0, math.tau), random.uniform(0.04, 0.12)) for number in (2, 3, 5)]
        points = []
        for angle in (math.tau * corner / corners for corner in range(corners)):
            swell = 1 + sum(depth * math.sin(number * angle + phase) for number, phase, depth in waves)
            x, y = centre[0] + across * swell * math.sin(angle), centre[1] + up * swell * math.cos(angle)
            points.append((round(x, 2), round(y, 2)))
        return cls(tuple(points))

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    @cached_property
    def sides(self) -> tuple[tuple[Point, Point], ...]:
        return tuple(zip(self.outline, (*self.outline[1:], self.outline[0]), strict=True))

    def holds(self, point: Point) -> bool:
        if not self.box.holds(point):
            return False
        x, y = point
        crossed = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in self.sides
        )
        return crossed % 2 == 1

    def crossings(self, start: Point, end: Point) -> Iterator[float]:
        """Where a line crosses the outline, each as a share of its length, in no order."""
        (x, y), dx, dy, box = start, end[0] - start[0], end[1] - start[1], self.box
        if (
            max(x, end[0]) < box.left
            or min(x, end[0]) > box.right
            or max(y, end[1]) < box.bottom
            or min(y, end[1]) > box.top
        ):
            return
        for (x0, y0), (x1, y1) in self.sides:
            before, after = dx * (y0 - y) - dy * (x0 - x), dx * (y1 - y) - dy * (x1 - x)
            if (before > 0) != (after > 0):
                share = ((x0 - x) * (y1 - y0) - (y0 - y) * (x1 - x0)) / (after - before)
                if 0 <= share <= 1:
                    yield share

    def cuts(self, start: Point, end: Point) -> bool:
        return next(self.crossings(start, end), None) is not None

    def blocks(self, start: Point, end: Point) -> bool:
        """Whether it lies between two points. One can see into an area and out of it, but not through it."""
        return self.cuts(start, end) and not self.holds(start) and not self.holds(end)
