"""Outlines and paths, kept so that a tile pays only for the part that crosses it."""

from array import array
from collections.abc import Sequence
from itertools import chain

from msgspec import Struct

from engine.geometry.table import Box, Point

PIECE = 12
"""Points to a piece."""


class Line(Struct, frozen=True):
    numbers: "array[float]"
    """Each point's x and y in turn."""
    box: Box
    boxes: "array[float]"
    """The left, bottom, right and top of each piece in turn."""
    is_hole: bool = False

    @classmethod
    def of(cls, points: Sequence[Point], *, is_hole: bool = False) -> "Line":
        (xs, ys), boxes = zip(*points, strict=True), array("f")
        for start in range(0, max(1, len(xs) - 1), PIECE):
            across, up = xs[start : start + PIECE + 1], ys[start : start + PIECE + 1]
            boxes.extend((min(across), min(up), max(across), max(up)))
        box = Box(min(boxes[::4]), min(boxes[1::4]), max(boxes[2::4]), max(boxes[3::4]))
        return cls(array("f", list(chain.from_iterable(points))), box, boxes, is_hole)

    def __sizeof__(self) -> int:
        """For the cache."""
        return 400 + 4 * (len(self.numbers) + len(self.boxes))

    def within(self, view: Box) -> "Line":
        """The same as far as the view shows, with a straight line for each piece that is outside it."""
        if len(self.boxes) <= 8:
            return self
        numbers, kept, each = self.numbers, array("f"), iter(self.boxes)
        view_left, view_bottom, view_right, view_top = view.left, view.bottom, view.right, view.top
        starts = range(0, len(numbers), 2 * PIECE)
        for start, left, bottom, right, top in zip(starts, each, each, each, each, strict=False):
            shows = left < view_right and right > view_left and bottom < view_top and top > view_bottom
            kept += numbers[start : start + (2 * PIECE if shows else 2)]
        return Line(kept + numbers[-2:], self.box, array("f"), self.is_hole)
