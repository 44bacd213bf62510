"""A board with no grid, measured in the map's own unit from its bottom left corner."""

import math
from collections.abc import Callable

from engine.core.commands.words import Words, is_number
from engine.core.scene.maps import Ruler
from engine.games.freeform.model.ground.boards import Board, Circle, Place
from engine.geometry.shapes import Shape
from engine.geometry.table import TOLERANCE, Box, Point


class Open(Board):
    def __init__(self, width: float, height: float, unit: str) -> None:
        self.table, self.unit = Box(0, 0, width, height), f" {unit}".rstrip()
        self.decimals = max(0, 2 - math.floor(math.log10(width / 2)))
        self.grain = 10.0**-self.decimals
        self.corners = (0, 0), self.rounded((width, height))
        power = 10.0 ** math.floor(math.log10(width / 5))
        self.ruler = Ruler(max(n * power for n in (1, 2, 5) if n * power <= width / 4.99), self.unit, ruled=False)
        self.stride = self.ruler.step / 4

    def take(self, words: Words) -> Place | None:
        pair = [word for word in words.rest[:3] if word != ","][:2]
        if len(pair) < 2 or not is_number(words.peek()) or not is_number(pair[1]):
            return None
        x, _, y = words.take(), words.accept(","), words.take()
        return self.rounded((float(x), float(y)))

    def name(self, place: Place) -> str:
        return "{:.7g},{:.7g}".format(*self.rounded(place))

    def centre(self, place: Place) -> Point:
        return place

    def nearest(self, point: Point) -> Place:
        return self.rounded(self.table.nearest(point))

    def halting_place(self, point: Point) -> Place:
        """Rounding it each turn would bend a long march, and hold a slow counter still."""
        return point

    def distance(self, start: Place, end: Place) -> float:
        return round(math.dist(start, end), 6)

    def length(self, distance: float) -> str:
        return f"{round(distance, self.decimals + 1):g}{self.unit}"

    def areas(self, circles: list[Circle]) -> tuple[tuple[Point, ...], ...]:
        widest = self.table.width + self.table.height
        return tuple(Shape.circle(place, min(reach, widest), 72).outline for place, reach in circles)

    def coverage(self, circles: list[Circle]) -> Callable[[Place], bool]:
        return lambda place: any(math.dist(centre, place) <= reach + TOLERANCE for centre, reach in circles)

    def rounded(self, place: Place) -> Place:
        # Adding zero takes the sign off a negative zero.
        return round(place[0], self.decimals) + 0.0, round(place[1], self.decimals) + 0.0
