"""The motifs of a detailed hex map: jungle, swamp, snow, ice and the like."""

import math
from itertools import chain

from engine.geometry.table import advance
from render.canvas.palette import PANEL, WHITE, Colour, mix
from render.terrain.motifs import SUNLIT, Brush

POOL: Colour = (116, 174, 210)


def palm(brush: Brush, colour: Colour, variant: int) -> None:
    """A star of fronds from above."""
    for shade, shift, reach in (
        (mix(colour, PANEL, 0.45), 0.05, 0.46),
        (colour, 0, 0.45),
        (mix(colour, SUNLIT, 0.35), -0.01, 0.24),
    ):
        centre = 0.47 + shift, 0.47 + shift
        for frond in range(7):
            angle = variant * 17 + frond * 360 / 7
            left, tip, right = (
                advance(centre, angle + off, reach * far) for off, far in ((-24, 0.6), (8, 1), (24, 0.6))
            )
            brush.shape(shade, *centre, *left, *tip, *right)


def conifer(brush: Brush, colour: Colour, variant: int) -> None:
    for shade, reach in ((mix(colour, PANEL, 0.5), 0.5), (colour, 0.42), (mix(colour, SUNLIT, 0.25), 0.22)):
        points = (advance((0.5, 0.5), variant * 10 + step * 20, reach * (1, 0.68)[step % 2]) for step in range(18))
        brush.shape(shade, *chain.from_iterable(points))


def reeds(brush: Brush, colour: Colour, variant: int) -> None:
    """The map maker's sign for marsh."""
    brush.line(POOL, 0.11, 0.06, 0.72, 0.94, 0.72)
    brush.line(POOL, 0.08, 0.26, 0.88, 0.74, 0.88)
    for lean in (-2, -1, 0, 1, 2):
        brush.line(colour, 0.06, 0.5 + lean * 0.08, 0.68, 0.5 + lean * 0.18, 0.18 + abs(lean) * 0.11)


def puddle(brush: Brush, colour: Colour, variant: int) -> None:
    for shade, grow, rise in ((colour, 1, 0), (mix(colour, WHITE, 0.35), 0.4, 0.04)):
        edge = ((step * math.pi / 8, grow * (1 + 0.18 * math.sin(step * 1.2 + variant * 2))) for step in range(16))
        points = ((0.5 - rise + 0.38 * far * math.cos(at), 0.5 - rise + 0.2 * far * math.sin(at)) for at, far in edge)
        brush.shape(shade, *chain.from_iterable(points))


def dune(brush: Brush, colour: Colour, variant: int) -> None:
    brush.shape(colour, 0.04, 0.6, 0.28, 0.38, 0.56, 0.32, 0.78, 0.42, 0.96, 0.62, 0.72, 0.5, 0.52, 0.44, 0.3, 0.47)
    for x in (0.34, 0.52, 0.68):
        brush.disc(x, 0.68 + 0.06 * (x == 0.52), 0.035, colour)


def lichen(brush: Brush, colour: Colour, variant: int) -> None:
    for x, y in ((0.28, 0.4), (0.68, 0.36), (0.5, 0.7))[variant % 2 :]:
        brush.line(colour, 0.07, x - 0.14, y + 0.08, x, y - 0.08, x + 0.14, y + 0.08)


def crops(brush: Brush, colour: Colour, variant: int) -> None:
    for y, half in ((0.24, 0.42), (0.44, 0.5), (0.64, 0.46), (0.84, 0.34)):
        brush.line(colour, 0.06, 0.5 - half, y, 0.5 + half, y)


def flake(brush: Brush, colour: Colour, variant: int) -> None:
    for angle in (0, 60, 120):
        brush.line(colour, 0.06, *advance((0.5, 0.5), angle, 0.26), *advance((0.5, 0.5), angle + 180, 0.26))


def drift(brush: Brush, colour: Colour, variant: int) -> None:
    for shade, y in ((colour, 0.07), (WHITE, 0)):
        brush.shape(shade, 0.04, 0.62 + y, 0.24, 0.4 + y, 0.5, 0.3 + y, 0.76, 0.4 + y, 0.96, 0.62 + y)


def glint(brush: Brush, colour: Colour, variant: int) -> None:
    for shade, x in ((POOL, 0.04), (colour, 0)):
        brush.line(shade, 0.07, 0.14 + x, 0.74, 0.62 + x, 0.18)
        brush.line(shade, 0.07, 0.48 + x, 0.76, 0.8 + x, 0.38)


def cracks(brush: Brush, colour: Colour, variant: int) -> None:
    brush.line(WHITE, 0.06, 0.6, 0.82, 0.86, 0.56)
    brush.line(colour, 0.035, 0.06, 0.44, 0.3, 0.52, 0.46, 0.42, 0.66, 0.5, 0.92, 0.34)
    brush.line(colour, 0.03, 0.3, 0.52, 0.36, 0.7, 0.26, 0.86)
    brush.line(colour, 0.03, 0.46, 0.42, 0.52, 0.2)


def foam(brush: Brush, colour: Colour, variant: int) -> None:
    for y in (0.28, 0.56):
        brush.line(colour, 0.1, 0.14, y, 0.5, y + 0.2, 0.86, y)


def crosses(brush: Brush, colour: Colour, variant: int) -> None:
    brush.line(colour, 0.12, 0.2, 0.2, 0.8, 0.8)
    brush.line(colour, 0.12, 0.8, 0.2, 0.2, 0.8)
