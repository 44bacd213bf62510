"""Chooses the crop and the zoom, and turns table units into pixels."""

from msgspec import Struct

from engine.geometry.table import Box, Point

WIDTH = 1600
HEADER = 92
FOOTER = 190
"""The bottom ruler and the legend."""
LEFT_RULER = 64
MIN_HEIGHT, MAX_HEIGHT = 860, 2200
BORDER = 44
"""Room beyond the table's edges, so that a counter on an edge is whole."""
SQUARE_HEIGHT = 1400
"""Chat apps shrink tall pictures, so a crop grows past this only when it shows the table's whole width."""
CLOSEST_ZOOM = 2
"""In grid steps across."""

Pixel = tuple[float, float]
Rect = tuple[int, int, int, int]


class Frame(Struct, frozen=True):
    """The part of the picture that shows the table, with its own top left corner as the origin."""

    left: float
    top: float
    scale: float
    width: int
    height: int

    @classmethod
    def showing(cls, focus: Box, table: Box, step: float) -> "Frame":
        focus = Box(*table.nearest((focus.left, focus.bottom)), *table.nearest((focus.right, focus.top)))
        width = WIDTH - LEFT_RULER
        room, tall = width - 2 * BORDER, max(focus.height, 1)
        scale = min(
            room / max(focus.width, min(table.width, step * CLOSEST_ZOOM)),
            max(SQUARE_HEIGHT / tall, room / table.width),
            (MAX_HEIGHT - 2 * BORDER) / tall,
        )
        height = max(MIN_HEIGHT, round(focus.height * scale) + 2 * BORDER)
        x = _centred(focus.centre[0], table.left, table.right, (width / 2 - BORDER) / scale)
        y = _centred(focus.centre[1], table.bottom, table.top, (height / 2 - BORDER) / scale)
        return cls(x - width / 2 / scale, y + height / 2 / scale, scale, width, height)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def pixel(self, point: Point) -> Pixel:
        return (point[0] - self.left) * self.scale, (self.top - point[1]) * self.scale

    def rect(self, box: Box) -> Rect:
        left, top = self.pixel((box.left, box.top))
        right, bottom = self.pixel((box.right, box.bottom))
        return round(left), round(top), round(right), round(bottom)

    def clipped(self, box: Box) -> Rect | None:
        left, top, right, bottom = self.rect(box)
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.height)
        return (left, top, right, bottom) if left < right and top < bottom else None

    def shows(self, pixel: Pixel) -> bool:
        return 0 <= pixel[0] <= self.width and 0 <= pixel[1] <= self.height


def _centred(wanted: float, low: float, high: float, half: float) -> float:
    """The nearest centre that wastes no picture on what is off the table."""
    return (low + high) / 2 if high - low <= 2 * half else min(max(wanted, low + half), high - half)
