"""Chooses the crop and the zoom, and turns table units into pixels."""

import math

from msgspec import Struct, structs

from engine.core.scene.maps import Scene
from engine.geometry.hexes import ROOT3
from engine.geometry.table import TOLERANCE, Box, Point

WIDTH = 1600
HEADER, LEFT_RULER = 92, 64
MIN_HEIGHT, MAX_HEIGHT = 860, 2200
BORDER, HEX_BORDER = 44, 16
"""Room beyond the table's edges, so that a counter on an edge is whole."""
SQUARE_HEIGHT = 1400
"""Chat apps shrink tall pictures, so a crop grows past this only when it shows the table's whole width."""
CLOSEST_ZOOM = 2
"""In grid steps across."""
CLOSEST_HEX_ZOOM = 21
"""In scene units across: about thirteen hexes."""
ZOOM_STEP = 1.15
"""Land is drawn at a few fixed zooms, so that it can be kept."""
COUNTERS = (62, 48, 38, 30)
"""The length in pixels of a glyph of size 1: the usual one, then those for crowded maps."""
LEAST_IN_CELL, MOST_IN_CELL = 56, 104
FILLS = 0.84
"""A counter's share of its cell's width."""
MOST_COVERED = 0.24
"""The share of a map that counters may cover before they are made smaller."""
MIN_GRID_PIXELS = 130

Pixel = tuple[float, float]
Rect = tuple[int, int, int, int]


class Frame(Struct, frozen=True):
    """The part of the picture that shows the table."""

    left: float
    top: float
    scale: float
    width: int
    height: int
    counter: int
    """The size of a standard counter. On a hex map it grows with the hexes."""
    cell: float = 0
    """The width that a stack has in its hex or square, or 0 where counters stand anywhere."""
    corner: tuple[int, int] = (0, 0)
    """Where in the picture it begins."""

    @classmethod
    def of(cls, scene: Scene) -> "Frame":
        table, focus = scene.table, scene.focus
        focus = Box(*table.nearest((focus.left, focus.bottom)), *table.nearest((focus.right, focus.top)))
        hexed = bool(scene.terrain and scene.terrain.grid)
        border, width = HEX_BORDER if hexed else BORDER, WIDTH - LEFT_RULER
        room, tall = width - 2 * border, max(focus.height, table.height / 100)
        scale = min(
            room / max(focus.width, min(table.width, CLOSEST_HEX_ZOOM if hexed else scene.ruler.step * CLOSEST_ZOOM)),
            max(SQUARE_HEIGHT / tall, room / table.width),
            (MAX_HEIGHT - 2 * border) / tall,
        )
        if scene.terrain:
            whole = room / table.width
            scale = whole * ZOOM_STEP ** math.floor(math.log(scale / whole, ZOOM_STEP) + 1e-9)
        height = max(MIN_HEIGHT, round(focus.height * scale) + 2 * border)
        x = _centred(focus.centre[0], table.left, table.right, (width / 2 - border) / scale)
        y = _centred(focus.centre[1], table.bottom, table.top, (height / 2 - border) / scale)
        # The table's corner falls on a whole pixel, so that every crop can be cut from one drawing of it.
        left = table.left + round((x - table.left) * scale - width / 2) / scale
        top = table.top + round((y - table.top) * scale + height / 2) / scale
        frame = cls(left, top, scale, width, height, COUNTERS[0], _cell(scene, scale), (LEFT_RULER, HEADER))
        return structs.replace(frame, counter=frame._counter_for(scene))

    def _counter_for(self, scene: Scene) -> int:
        """A great host gets smaller counters, which can then stay near their true places."""
        crowd = sum(each.glyph.size**2 for each in scene.counters if each.label and self.shows(self.pixel(each.at)))
        fitting = (size for size in COUNTERS if crowd * size**2 <= MOST_COVERED * self.width * self.height)
        size = next(fitting, COUNTERS[-1])
        return max(min(size, LEAST_IN_CELL), min(MOST_IN_CELL, round(self.cell * FILLS))) if self.cell else size

    def of_whole(self, table: Box) -> "Frame":
        """All of the table, at this zoom."""
        width, height = math.ceil(table.width * self.scale), math.ceil(table.height * self.scale)
        return Frame(table.left, table.top, self.scale, width, height, self.counter)

    def alone(self) -> "Frame":
        """As a picture with no margins."""
        return structs.replace(self, corner=(0, 0))

    @property
    def bounds(self) -> Rect:
        x, y = self.corner
        return x, y, x + self.width, y + self.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def crop(self) -> tuple[float, ...]:
        """All that the ground depends on."""
        return self.left, self.top, self.scale, self.width, self.height

    @property
    def crowded(self) -> bool:
        return self.counter <= COUNTERS[1]

    def pixel(self, point: Point) -> Pixel:
        return self.corner[0] + (point[0] - self.left) * self.scale, self.corner[1] + (self.top - point[1]) * self.scale

    def pixels(self, points: tuple[Point, ...]) -> list[Pixel]:
        (across, down), left, top, scale = self.corner, self.left, self.top, self.scale
        return [(across + (x - left) * scale, down + (top - y) * scale) for x, y in points]

    def rect(self, box: Box) -> Rect:
        left, top = self.pixel((box.left, box.top))
        right, bottom = self.pixel((box.right, box.bottom))
        return round(left), round(top), round(right), round(bottom)

    def clipped(self, box: Box) -> Rect | None:
        rect, bounds = self.rect(box), self.bounds
        (left, top), (right, bottom) = map(max, rect[:2], bounds[:2]), map(min, rect[2:], bounds[2:])
        return (left, top, right, bottom) if left < right and top < bottom else None

    def shows(self, pixel: Pixel, margin: float = 0) -> bool:
        x, y = pixel[0] - self.corner[0], pixel[1] - self.corner[1]
        return -margin <= x <= self.width + margin and -margin <= y <= self.height + margin


def grid_lines(low: float, high: float, scene: Scene, frame: Frame) -> list[float]:
    """Half steps when zoomed in, and fewer when zoomed far out, unless the squares have names."""
    step = scene.ruler.step if scene.ruler.lettered else scene.ruler.step / 2
    while step * frame.scale < MIN_GRID_PIXELS and not scene.ruler.lettered:
        step *= 2
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step + TOLERANCE) + 1)]


def _cell(scene: Scene, scale: float) -> float:
    """Counters stand in squares if the squares have names, and every counter is at the centre of one."""
    if scene.terrain and scene.terrain.grid:
        return ROOT3 * scale
    step = scene.ruler.step
    centred = all(math.isclose(value / step % 1, 0.5) for each in scene.counters for value in each.at)
    return min(step * scale, COUNTERS[0] / FILLS) if scene.ruler.lettered and centred else 0


def _centred(wanted: float, low: float, high: float, half: float) -> float:
    """The nearest centre that wastes no picture on what is off the table."""
    return (low + high) / 2 if high - low <= 2 * half else min(max(wanted, low + half), high - half)
