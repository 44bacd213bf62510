"""Woods, towns and hills: what gives cover, and what blocks sight."""

import math
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from engine.geometry.shapes import Shape
from engine.geometry.table import Point

Length = Annotated[float, Meta(ge=0, le=230)]
Spot = tuple[Length, Length]
NARROWEST, WIDEST = 4, 80
HalfWidth = Annotated[float, Meta(ge=NARROWEST // 2, le=WIDEST // 2)]
TOWN_CORNERS = ((-1, -0.6), (-1, 0.7), (-0.4, 0.7), (-0.4, 1), (1, 1), (1, -0.5), (0.5, -1), (-0.6, -1))


class Land(Enum):
    WOODS = "woods"
    TOWN = "town"
    HILL = "hill"
    FIELDS = "fields"
    """Only for show."""


class Feature(Struct, frozen=True, forbid_unknown_fields=True):
    land: Land
    at: Spot
    size: tuple[HalfWidth, HalfWidth]
    """From the middle to the side, and to the top."""

    def shape(self) -> Shape:
        (x, y), (across, up) = self.at, self.size
        if self.land is Land.TOWN:
            return Shape(tuple((x + across * dx, y + up * dy) for dx, dy in TOWN_CORNERS))
        if self.land is Land.FIELDS:
            corners = ((-1, -0.9), (-0.9, 1), (1, 0.9), (0.9, -1))
            return Shape(tuple((x + across * dx, y + up * dy) for dx, dy in corners))
        return Shape.blob(self.at, across, up, Random(f"{x:g} {y:g}"))


class Obstacle(Struct, frozen=True, eq=False):
    shape: Shape
    centre: Point
    radius: float
    """Of a circle that holds it."""
    core: float
    """Of a circle that it holds."""
    is_cover: bool


class Ground:
    def __init__(self, features: tuple[Feature, ...]) -> None:
        self.obstacles = [_obstacle(feature) for feature in features if feature.land is not Land.FIELDS]
        self._circles = [(*each.centre, each.radius, each) for each in self.obstacles]
        # Most stands stay put for most steps, so the same questions come again and again.
        self.under = lru_cache(maxsize=4096)(self._under)
        self._sight = lru_cache(maxsize=16384)(self._is_clear)

    def is_cover(self, point: Point) -> bool:
        return any(each.is_cover for each in self.under(point))

    def is_clear(self, one: Point, other: Point) -> bool:
        """One can see into an area and out of it, but not through it. It is the same both ways."""
        return self._sight(one, other) if one < other else self._sight(other, one)

    def refuges(self, point: Point) -> Iterator[Point]:
        """For each wood and town, the nearest place that is well inside."""
        for each in self.obstacles:
            if each.is_cover:
                (x, y), corners = each.centre, each.shape.outline
                near = min(corners, key=lambda corner: math.dist(corner, point))
                yield x + (near[0] - x) * 0.7, y + (near[1] - y) * 0.7

    def _under(self, point: Point) -> tuple[Obstacle, ...]:
        near = (each for each in self.obstacles if math.dist(point, each.centre) <= each.radius)
        return tuple(each for each in near if each.shape.holds(point))

    def _is_clear(self, start: Point, end: Point) -> bool:
        (x, y), length = start, math.dist(start, end)
        if not length:
            return True
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        for cx, cy, radius, each in self._circles:
            aside = abs((cx - x) * dy - (cy - y) * dx)
            if aside > radius or not -radius <= (along := (cx - x) * dx + (cy - y) * dy) <= length + radius:
                continue
            if each in self.under(start) or each in self.under(end):
                continue
            if (aside < each.core and 0 <= along <= length) or each.shape.cuts(start, end):
                return False
        return True


@lru_cache(maxsize=16)
def ground_of(features: tuple[Feature, ...]) -> Ground:
    return Ground(features)


def _obstacle(feature: Feature) -> Obstacle:
    shape, (x, y) = feature.shape(), feature.at
    radius = max(math.dist(feature.at, corner) for corner in shape.outline)
    core = min(
        abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / math.hypot(x1 - x0, y1 - y0)
        for (x0, y0), (x1, y1) in shape.sides
    )
    return Obstacle(shape, feature.at, radius, core, feature.land is not Land.HILL)
