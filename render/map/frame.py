"""Turns table units into pixels."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from msgspec import Struct, structs
from PIL import ImagePath

from engine.core.scene.maps import Scene
from engine.geometry.hexes import ROOT3, Hex, HexGrid
from engine.geometry.table import TOLERANCE, Box, Point
from render.canvas.canvas import Pixel, Rect

PixelPath: TypeAlias = Any
"""What `ImagePath.Path` makes, for which Pillow has no public type."""

WIDTH = 1600
HEADER, LEFT_RULER = 92, 64
COUNTERS = (62, 48, 38, 30)
"""The length in pixels of a glyph of size 1: the usual one, then those for crowded maps."""
MIN_GRID_PIXELS = 130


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

    def view(self, margin: float = 0) -> Box:
        """What it shows, with so many pixels more on every side."""
        more, scale = margin / self.scale, self.scale
        bottom, right = self.top - self.height / scale, self.left + self.width / scale
        return Box(self.left - more, bottom - more, right + more, self.top + more)

    def hex_ranges(self, grid: HexGrid) -> tuple[range, range]:
        """The columns and the rows that show, even in part."""
        view, first = self.view(), grid.first
        across, down = (ROOT3, 1.5) if grid.pointy else (1.5, ROOT3)
        # Counted from nought, a column or a row reaches no more than half a step into the next.
        columns = range(max(0, int(view.left / across - 0.55)), min(grid.columns, int(view.right / across + 1.05)))
        rows = range(max(0, int(-view.top / down - 0.55)), min(grid.rows, int(-view.bottom / down + 1.05)))
        return range(columns.start + first, columns.stop + first), range(rows.start + first, rows.stop + first)

    def hexes(self, grid: HexGrid) -> Iterator[tuple[Hex, Pixel]]:
        """Those that show, with their centres."""
        columns, rows = self.hex_ranges(grid)
        places = [(column, row) for row in rows for column in columns]
        return zip(places, self.pixels([grid.centre(place) for place in places]), strict=True)

    def path(self, points: Sequence[Point]) -> PixelPath:
        """The same as `pixels`, but quicker, and fit only for drawing."""
        path, scale = ImagePath.Path(points), self.scale
        path.transform((scale, 0, self.corner[0] - self.left * scale, 0, -scale, self.corner[1] + self.top * scale))
        return path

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

    def pixels(self, points: Sequence[Point]) -> list[Pixel]:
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
