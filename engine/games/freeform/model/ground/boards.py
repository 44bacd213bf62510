"""Places and distances. A place is a cell's column and row from 1, or where there is no grid a point."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.scene.maps import Ruler
from engine.geometry.table import Box, Point, advance, bearing

Place = tuple[float, float]
Circle = tuple[Place, float]
"""All that is within so far of a place."""
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Board(ABC):
    table: Box
    ruler: Ruler
    corners: tuple[Place, Place]
    stride: float
    """A short way on this map, in the units of its distances."""
    grain: float = 1
    """The least distance between two places that have names."""
    headings: Mapping[str, int] = dict(zip(COMPASS, range(0, 360, 45), strict=True))

    @abstractmethod
    def take(self, words: Words) -> Place | None:
        """The place that the words begin with, on the map or off it."""

    @abstractmethod
    def name(self, place: Place) -> str: ...

    @abstractmethod
    def centre(self, place: Place) -> Point: ...

    @abstractmethod
    def nearest(self, point: Point) -> Place: ...

    @abstractmethod
    def distance(self, start: Place, end: Place) -> float: ...

    @abstractmethod
    def length(self, distance: float) -> str: ...

    @abstractmethod
    def areas(self, circles: list[Circle]) -> tuple[tuple[Point, ...], ...]:
        """Outlines that together cover them."""

    @abstractmethod
    def coverage(self, circles: list[Circle]) -> Callable[[Place], bool]:
        """Tells whether a place is in any of them."""

    @property
    def extent(self) -> str:
        return "from `{}` to `{}`".format(*map(self.name, self.corners))

    @property
    def middle(self) -> Place:
        return self.nearest(self.table.centre)

    def anywhere(self, random: Random) -> Place:
        table = self.table
        return self.nearest((random.uniform(table.left, table.right), random.uniform(table.bottom, table.top)))

    def holds(self, place: Place) -> bool:
        return all(
            low <= value <= high for low, value, high in zip(self.corners[0], place, self.corners[1], strict=True)
        )

    def checked(self, place: Place) -> Place:
        if not self.holds(place):
            raise OrderError(f"{self.name(place)} is off the map, which runs {self.extent}.")
        return place

    def parse(self, text: str) -> Place:
        """The one place that a text names, on the map or off it."""
        words = Words(text)
        if (place := self.take(words)) is None or words:
            raise OrderError(f"“{text[:40]}” is not a place. Places run {self.extent}.")
        return place

    def rounded(self, place: Place) -> Place:
        """As its name gives it. With no grid, a march may pause between the places that have names."""
        return place

    def step(self, start: Place, point: str, distance: float) -> Place:
        """So far towards a point of the compass, on the map or off it."""
        return self.rounded(advance(start, self.headings[point], distance))

    def beyond(self, start: Place, through: Place, distance: float) -> Place:
        """At least so far on along the line between two places, or at the map's edge."""
        origin, reach = self.centre(through), 2 * distance * self.table.width / self.corners[1][0]
        return self.nearest(advance(origin, bearing(self.centre(start), origin), reach))

    def halting_place(self, point: Point) -> Place:
        return self.nearest(point)

    def towards(self, start: Place, end: Place, distance: float) -> Place:
        if distance >= (whole := self.distance(start, end)):
            return end
        (x0, y0), (x1, y1), share = self.centre(start), self.centre(end), distance / whole
        return self.halting_place((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
