"""The little pictures that are scattered over the ground."""

import math
from collections.abc import Callable
from itertools import chain

from PIL import Image, ImageDraw

from engine.geometry.table import advance
from render.canvas.palette import CLEAR, PANEL, Colour, mix

FINE = 3
SUNLIT: Colour = (214, 232, 130)


class Brush:
    """Draws in a square from 0 to 1."""

    def __init__(self, size: int) -> None:
        self._side = size * FINE
        self.image = Image.new(CLEAR, (self._side, self._side))
        self._draw = ImageDraw.Draw(self.image)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.circle((x * self._side, y * self._side), radius * self._side, colour)

    def shape(self, colour: Colour, *numbers: float) -> None:
        self._draw.polygon([number * self._side for number in numbers], colour)

    def box(self, colour: Colour, left: float, top: float, right: float, bottom: float) -> None:
        self.shape(colour, left, top, right, top, right, bottom, left, bottom)

    def line(self, colour: Colour, width: float, *numbers: float) -> None:
        self._draw.line([number * self._side for number in numbers], colour, round(width * self._side))


def _dark(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, PANEL, share)


def tree(brush: Brush, colour: Colour, variant: int) -> None:
    """A crown from above, lit from the north-west."""
    lobes = [advance((0.46, 0.46), variant * 25 + lobe * 72, 0.2 - 0.02 * variant) for lobe in range(5)]
    for shade, radius, shift in ((_dark(colour, 0.45), 0.22, 0.06), (colour, 0.19, 0)):
        for x, y in (*lobes, (0.46, 0.46)):
            brush.disc(x + shift, y + shift, radius, shade)
    for x, y, radius in ((0.38, 0.37, 0.15), (0.55, 0.33, 0.08), (0.3, 0.53, 0.07)):
        brush.disc(x, y, radius, mix(colour, SUNLIT, 0.35))


def bush(brush: Brush, colour: Colour, variant: int) -> None:
    for x, y, radius in ((0.36, 0.56, 0.17), (0.58, 0.5, 0.2), (0.72, 0.66, 0.11))[: 2 + variant % 2]:
        brush.disc(x + 0.03, y + 0.04, radius, _dark(colour))
        brush.disc(x, y, radius, colour)


def tuft(brush: Brush, colour: Colour, variant: int) -> None:
    for lean in (-0.14, 0, 0.14)[variant % 2 :]:
        brush.line(colour, 0.05, 0.5 + lean / 2, 0.64, 0.5 + lean * 1.3, 0.38 + abs(lean) / 2)


def furrows(brush: Brush, colour: Colour, variant: int) -> None:
    for y in (0.28, 0.5, 0.72):
        brush.line(colour, 0.06, 0.08, y + 0.08, 0.92, y - 0.08)


def speckle(brush: Brush, colour: Colour, variant: int) -> None:
    for x, y in ((0.3, 0.4), (0.66, 0.34), (0.52, 0.68))[variant:]:
        brush.disc(x, y, 0.05, colour)


def rock(brush: Brush, colour: Colour, variant: int) -> None:
    peak = 0.4 + 0.08 * variant
    brush.shape(_dark(colour, 0.35), 0.14, 0.72, 0.24, 0.36, peak, 0.2, 0.78, 0.4, 0.9, 0.74, 0.56, 0.84)
    brush.shape(colour, 0.14, 0.72, 0.24, 0.36, peak, 0.2, 0.6, 0.46, 0.5, 0.76)


def debris(brush: Brush, colour: Colour, variant: int) -> None:
    brush.shape(colour, 0.12, 0.3, 0.44, 0.16, 0.52, 0.34, 0.2, 0.48)
    brush.shape(_dark(colour), 0.56, 0.5, 0.86, 0.56, 0.8, 0.8, 0.52, 0.72)
    brush.shape(_dark(colour, 0.15), 0.2, 0.64 - variant / 30, 0.38, 0.66, 0.26, 0.86)


def house(brush: Brush, colour: Colour, variant: int) -> None:
    left, top, right, bottom = (0.24, 0.12, 0.72, 0.84) if variant == 1 else (0.1, 0.24, 0.84 - variant / 20, 0.72)
    brush.box(_dark(colour, 0.6), left + 0.06, top + 0.07, right + 0.06, bottom + 0.07)
    brush.box(colour, left, top, right, bottom)
    ridge = ((left + right) / 2, top) if variant == 1 else (left, (top + bottom) / 2)
    brush.box(_dark(colour, 0.22), *ridge, right, bottom)


def ruin(brush: Brush, colour: Colour, variant: int) -> None:
    brush.line(colour, 0.11, 0.5, 0.24, 0.18, 0.24, 0.18, 0.74, 0.36 + variant / 10, 0.74)
    brush.line(colour, 0.11, 0.8, 0.3, 0.8, 0.62)
    brush.disc(0.52, 0.5, 0.08, colour)


def slab(brush: Brush, colour: Colour, variant: int) -> None:
    brush.line(colour, 0.05, 0.2, 0.5, 0.8, 0.5)
    brush.line(colour, 0.05, 0.5, 0.2, 0.5, 0.8)


def waves(count: int) -> Callable[[Brush, Colour, int], None]:
    """One ripple for each level of depth."""

    def paint(brush: Brush, colour: Colour, variant: int) -> None:
        for row in range(count):
            y = 0.5 + (row - (count - 1) / 2) * 0.22
            points = ((0.05 + step * 0.075, y + 0.05 * math.sin(step * math.pi / 3)) for step in range(13))
            brush.line(colour, 0.06, *chain.from_iterable(points))

    return paint
