"""Where a counter or a mark is drawn large, to be shrunk for smooth edges."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from engine.core.scene.maps import Glyph, Ink, Tone
from engine.geometry.table import Point
from render.canvas.canvas import Pixel, Sprite
from render.canvas.palette import CLEAR, Colour
from render.canvas.themes import Theme
from render.map.emblems import OUTLINES

FINE = 3
FRAMED = 0.92
"""The scale of a counter that has a frame of its own."""


class Easel:
    """Draws about the middle of a square, in units of `half` pixels with y pointing down."""

    def __init__(self, half: float, extent: float) -> None:
        side = 2 * math.ceil(half * extent) * FINE
        self.image, self.half, self.middle = Image.new(CLEAR, (side, side)), half * FINE, side / 2
        self.draw = ImageDraw.Draw(self.image)

    def points(self, outline: Sequence[Pixel], size: float = 1, shift: float = 0) -> list[Pixel]:
        middle, half = self.middle + shift, self.half * size
        return [(middle + x * half, middle + y * half) for x, y in outline]

    def parts(self, glyph: Glyph, size: float, turn: int) -> list[tuple[Tone, list[Pixel]]]:
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        return [
            (tone, self.points([(x * cos + y * sin, x * sin - y * cos) for x, y in outline], size))
            for tone, outline in glyph.parts
        ]

    def base(self, ink: Ink, frame: Sequence[Point], size: float, fill: Colour, rim: Colour, shift: float = 0) -> None:
        middle, radius = self.middle + shift, self.half * size
        if outline := outline_of(ink, frame):
            self.draw.polygon(self.points(outline, size, shift), rim)
            self.draw.polygon(self.points(outline, size - 3 * FINE / self.half, shift), fill)
        elif ink is Ink.SECOND_SIDE:
            low, high = middle - radius * 0.88, middle + radius * 0.88
            self.draw.rounded_rectangle((low, low, high, high), 5 * FINE, fill, rim, round(2.5 * FINE))
        else:
            self.draw.circle((middle, middle), radius, fill, rim, round(2.5 * FINE))

    def sprite(self, theme: Theme) -> Sprite:
        return Sprite.of(self.image.reduce(FINE), theme)


def outline_of(ink: Ink, frame: Sequence[Point]) -> Sequence[Pixel]:
    return [(x * FRAMED, -y * FRAMED) for x, y in frame] or OUTLINES.get(ink, ())


def polar(radius: float, degrees: float) -> Pixel:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))
