"""Each side's shape, for its counters, its tags and the key. The first side is round and the second square."""

import math
from collections.abc import Sequence
from itertools import pairwise

from engine.core.scene.maps import Ink
from render.canvas.canvas import Pixel


def _mirrored(*right: Pixel) -> tuple[Pixel, ...]:
    return (*right, *((-x, y) for x, y in reversed(right)))


# Clockwise, with y pointing down. They differ at their left and right ends, which is all that a tag shows of them.
OUTLINES: dict[Ink, tuple[Pixel, ...]] = {
    Ink.THIRD_SIDE: _mirrored((0.16, -1.12), (1.24, 0), (0.16, 1.12)),
    Ink.FOURTH_SIDE: _mirrored((0.94, -0.88), (0.94, 0.3), (0.08, 1.16)),
    Ink.FIFTH_SIDE: _mirrored((0.56, -1.04), (0.56, -0.56), (1.04, -0.56), (1.04, 0.56), (0.56, 0.56), (0.56, 1.04)),
    Ink.SIXTH_SIDE: _mirrored((0.56, -0.86), (1.16, 0.86)),
    Ink.SEVENTH_SIDE: _mirrored((1.08, -0.88), (0.7, 0), (1.08, 0.88)),
    Ink.EIGHTH_SIDE: ((-0.6, -0.86), (1.16, -0.86), (0.6, 0.86), (-1.16, 0.86)),
}
"""A diamond, a shield, a cross, a trapezium, a spool and a rhomboid."""


def reach(ink: Ink, outline: Sequence[Pixel], heading: float) -> float:
    """How far an outline, or failing that the side's shape, extends in this direction. The round one extends 1."""
    across, down = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    if not outline:
        return 0.88 / max(abs(across), abs(down)) if ink is Ink.SECOND_SIDE else 1
    crossings = [1.0]
    for (x0, y0), (x1, y1) in pairwise((*outline, outline[0])):
        before, after = x0 * down - y0 * across, across * y1 - down * x1
        if before * after >= 0 and before + after and (length := (x0 * y1 - y0 * x1) / (before + after)) > 0:
            crossings.append(length)
    return crossings[-1]


def stretched(ink: Ink, width: float, height: float, end: float) -> list[Pixel]:
    """The shape pulled apart in the middle to fill a box. Each of its ends is `end` wide."""
    xs, ys = zip(*OUTLINES[ink], strict=True)
    inner, outer = min(map(abs, xs)), max(xs)
    return [
        (
            width / 2 + math.copysign(width / 2 - end * (outer - abs(x)) / (outer - inner), x),
            height * (y - min(ys)) / (max(ys) - min(ys)),
        )
        for x, y in OUTLINES[ink]
    ]
