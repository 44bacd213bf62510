"""Woods, towns and hills: what gives cover, and what blocks sight."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from msgspec import Struct

from engine.games.brigade.model.table.terrain import Feature, Land
from engine.geometry.shapes import Shape
from engine.geometry.table import TOLERANCE, Point

_Side = tuple[Point, Point]
_Circle = tuple[float, float, float, "Obstacle"]


class Obstacle(Struct, frozen=True, eq=False):
    feature: Feature
    shape: Shape
    centre: Point
    radius: float
    """Of a circle that holds it."""
    is_cover: bool

    def refuge(self, point: Point) -> Point:
        """The nearest place that is well inside."""
        (x, y), near = self.centre, min(self.shape.outline, key=partial(math.dist, point))
        return x + (near[0] - x) * 0.7, y + (near[1] - y) * 0.7


class Ground:
    def __init__(self, features: tuple[Feature, ...]) -> None:
        self.obstacles = [obstacle_of(feature) for feature in features if feature.land is not Land.FIELDS]
        self._circles = [(*each.centre, each.radius, each) for each in self.obstacles]
        self._under: dict[Point, tuple[Obstacle, ...]] = {}

    def under(self, point: Point) -> tuple[Obstacle, ...]:
        if (found := self._under.get(point)) is None:
            near = [each for each in self.obstacles if math.dist(point, each.centre) <= each.radius]
            found = self._under[point] = tuple(each for each in near if each.shape.holds(point))
        return found

    def is_cover(self, point: Point) -> bool:
        return any(each.is_cover for each in self.under(point))

    def is_clear(self, one: Point, other: Point) -> bool:
        """One can see into an area and out of it, but not through it. It is the same both ways."""
        return self._blocker(one, other, self._circles) is None

    def visible(self, eye: Point, points: Iterable[Point]) -> Iterator[Point]:
        """Those with a clear line to the eye, in order. What blocks one is tried on the rest, which is quicker."""
        rest, circles = iter(points), self._circles
        while point := next(rest, None):
            if blocker := self._blocker(eye, point, circles):
                if circles is self._circles:  # The nearest cast the widest shadows.
                    circles = sorted(circles, key=lambda circle: math.dist(eye, circle[3].centre))
                rest = iter(self._out_of_shadow(eye, *blocker, rest))
            else:
                yield point

    def nearest_refuge(self, point: Point, suits: Callable[[Point], bool]) -> Point | None:
        """The nearest place well inside a wood or a town that suits the caller."""
        best, distance = None, math.inf
        covers = [(math.dist(point, each.centre) - each.radius, each) for each in self.obstacles if each.is_cover]
        for least, each in sorted(covers, key=lambda cover: cover[0]):
            if least > distance:
                break
            if math.dist(point, refuge := each.refuge(point)) < distance and suits(refuge):
                best, distance = refuge, math.dist(point, refuge)
        return best

    def _blocker(self, one: Point, other: Point, circles: list[_Circle]) -> tuple[Obstacle, _Side] | None:
        (start, end), length = (one, other) if one < other else (other, one), math.dist(one, other)
        if not length:
            return None
        x, y = start
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        for cx, cy, radius, each in circles:
            if (
                -radius <= (cx - x) * dy - (cy - y) * dx <= radius
                and -radius <= (cx - x) * dx + (cy - y) * dy <= length + radius
                and each not in self.under(start)
                and each not in self.under(end)
                and (side := _side_crossed(each.shape, start, end))
            ):
                return each, side
        return None

    def _out_of_shadow(self, eye: Point, obstacle: Obstacle, side: _Side, points: Iterable[Point]) -> list[Point]:
        """The points that are not plainly behind this side of the obstacle."""
        (a, b, c), (d, e, f), (g, h, i) = _shadow(eye, side)
        return [
            (x, y)
            for x, y in points
            if a * x + b * y <= c or d * x + e * y <= f or g * x + h * y <= i or obstacle in self.under((x, y))
        ]


@lru_cache(maxsize=512)
def obstacle_of(feature: Feature) -> Obstacle:
    """The cache holds about 4 KB for each."""
    shape = feature.shape()
    radius = max(math.dist(feature.at, corner) for corner in shape.outline)
    return Obstacle(feature, shape, feature.at, radius, feature.land is not Land.HILL)


def _side_crossed(shape: Shape, start: Point, end: Point) -> _Side | None:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    for side in shape.sides:
        (x0, y0), (x1, y1) = side
        before, after = dx * (y0 - y) - dy * (x0 - x), dx * (y1 - y) - dy * (x1 - x)
        if (before > 0) != (after > 0) and 0 <= ((x0 - x) * (y1 - y0) - (y0 - y) * (x1 - x0)) / (after - before) <= 1:
            return side
    return None


def _shadow(eye: Point, side: _Side) -> Iterator[tuple[float, float, float]]:
    """Three half-planes `a * x + b * y > c`, whose overlap is what the side hides from the eye."""
    one, other = side
    if (one[0] - eye[0]) * (other[1] - eye[1]) < (one[1] - eye[1]) * (other[0] - eye[0]):
        one, other = other, one
    for (x0, y0), (x1, y1) in ((eye, one), (other, eye), (other, one)):
        yield y0 - y1, x1 - x0, (y0 - y1) * x0 + (x1 - x0) * y0 + TOLERANCE
