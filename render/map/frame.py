"""Chooses the crop and the zoom, and turns table units into pixels."""

import math
from collections.abc import Iterator, Sequence

from msgspec import Struct, structs
from PIL import ImagePath

from engine.core.scene.maps import Scene
from engine.geometry.hexes import ROOT3, Hex, HexGrid
from engine.geometry.table import TOLERANCE, Box, Point
from render.canvas.canvas import Pixel, Rect, Size

WIDTH = 1600
HEADER, LEFT_RULER = 92, 64
MIN_HEIGHT, MAX_HEIGHT = 860, 2200
BORDER, HEX_BORDER = 36, 12
"""Room beyond the table's edges, so that a counter on an edge is whole."""
LABELS = 50
"""More room beyond the edges of a crop, for labels."""
SQUARE_HEIGHT = 1400
"""Chat apps shrink tall pictures, so a crop grows past this only when it shows the table's whole width."""
CLOSEST_ZOOM = 2
"""In grid steps across."""
CLOSEST_HEX_ZOOM = 21
"""In scene units across: about thirteen hexes."""
ZOOM_STEP = 2 ** (1 / 3)
"""Land is drawn at a few fixed zooms, so that it can be kept."""
COUNTERS = (62, 48, 38, 30)
"""The length in pixels of a glyph of size 1: the usual one, then those for crowded maps."""
LEAST_IN_CELL, MOST_IN_CELL = 56, 104
FILLS = 0.84
"""A counter's share of its cell's width."""
MOST_COVERED = 0.24
"""The share of a map that counters may cover before they are made smaller."""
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

    @classmethod
    def of(cls, scene: Scene) -> "Frame":
        table, focus = scene.table, scene.focus
        wanted = [(focus.left, focus.bottom), (focus.right, focus.top), *(mark.at for mark in scene.marks)]
        focus = Box.around(map(table.nearest, wanted))
        hexed = bool(scene.terrain and scene.terrain.grid)
        border, width = HEX_BORDER if hexed else BORDER, WIDTH - LEFT_RULER
        room, tall = width - 2 * border, max(focus.height, table.height / 100)
        scale = min(
            room / max(focus.width, min(table.width, CLOSEST_HEX_ZOOM if hexed else scene.ruler.step * CLOSEST_ZOOM)),
            max(SQUARE_HEIGHT / tall, room / table.width),
            (MAX_HEIGHT - 2 * border) / tall,
        )
        scale = _fixed_zoom(scene, scale)
        height = max(
            min(MIN_HEIGHT, round(table.height * scale) + 4 * border), round(focus.height * scale) + 2 * border
        )
        border += LABELS * (table.width * scale > width and not hexed)
        return cls._at(scene, focus.centre, scale, (width, height), border, (LEFT_RULER, HEADER))

    @classmethod
    def over(cls, scene: Scene, box: Box, pixels: int) -> "Frame":
        """One that shows this box, on the table or not, in about so many pixels across."""
        scale = _fixed_zoom(scene, pixels / box.width * ZOOM_STEP**0.5)
        size = math.ceil(box.width * scale), math.ceil(box.height * scale)
        return cls._at(scene, box.centre, scale, size, 4 * max(size), (0, 0))

    def closer(self, scene: Scene, centre: Point, zoom: float, size: Size) -> "Frame":
        """For a close-up, which may look further past the table's edges to make room for labels."""
        return self._at(scene, centre, _fixed_zoom(scene, self.scale * zoom * 1.05), size, min(size) // 6, (0, 0))

    @classmethod
    def _at(cls, scene: Scene, centre: Point, scale: float, size: Size, border: int, corner: Size) -> "Frame":
        table, (width, height) = scene.table, size
        x = _centred(centre[0], table.left, table.right, (width / 2 - border) / scale)
        y = _centred(centre[1], table.bottom, table.top, (height / 2 - border) / scale)
        # The land's corner falls on a whole pixel, so that every crop can be cut from one drawing of it.
        land = scene.terrain.grid.bounds if scene.terrain and scene.terrain.grid else table
        left = land.left + round((x - land.left) * scale - width / 2) / scale
        top = land.top + round((y - land.top) * scale + height / 2) / scale
        frame = cls(left, top, scale, width, height, COUNTERS[0], _cell(scene, scale), corner)
        return structs.replace(frame, counter=frame._counter_for(scene))

    def _counter_for(self, scene: Scene) -> int:
        """A great host gets smaller counters, which can then stay near their true places."""
        view = self.view()
        shown = [each for each in scene.counters if each.label and view.holds(each.at)]
        crowd = sum(each.glyph.size**2 for each in shown if not each.group)
        crowd += min(len(shown), 2 * len({each.group for each in shown} - {""}))
        fitting = (size for size in COUNTERS if crowd * size**2 <= MOST_COVERED * self.width * self.height)
        size = next(fitting, COUNTERS[-1])
        return max(min(size, LEAST_IN_CELL), min(MOST_IN_CELL, round(self.cell * FILLS))) if self.cell else size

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

    def path(self, points: Sequence[Point]) -> ImagePath.Path:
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


def _fixed_zoom(scene: Scene, most: float) -> float:
    """Land is drawn only at a few zooms. Hexes then repeat after a whole number of pixels, which compresses well."""
    if not scene.terrain:
        return most
    grid = scene.terrain.grid
    whole = (WIDTH - LEFT_RULER - 2 * (HEX_BORDER if grid else BORDER)) / scene.table.width
    scale: float = whole * ZOOM_STEP ** math.floor(math.log(most / whole, ZOOM_STEP) + 1e-9)
    period = ROOT3 if grid and grid.pointy else 3
    return max(1, math.floor(scale * period)) / period if grid else scale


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
