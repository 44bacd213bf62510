"""Antialiased lines.

Pillow's own lines are jagged, and drawing at twice the size is slow. But a line that is slid a little along the axis
that it mostly follows has its steps in other places. Such copies in paler tones, under the line, fill its steps.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Pixel
from render.canvas.palette import PAPER, Colour, mix
from render.canvas.themes import Theme, indices

Path = Sequence[Pixel]
TONES = (0.33, 0.57, 1)
MOST_SLID = 6
CURVE = 16
"""A path of more points than this is taken for one."""


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._draw, self._theme, self.land = canvas.draw, canvas.theme, canvas.theme.land

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        if len(path) <= CURVE:
            self.dashes(pairwise(path), colour, width, opacity)
            return
        # The legs of a curve are too short to slide along, so it gets a pale edge all round.
        (faint, _, core), points = _tones(colour, opacity, self._theme), [(round(x), round(y)) for x, y in path]
        wide = max(1, round(width - 1.1))
        self._draw.line(points, faint, wide + 2)
        self._draw.line(points, core, wide)

    def dashes(self, dashes: Iterable[Path], colour: Colour, width: float, opacity: float = 1) -> None:
        """Each is a pair of points."""
        faint, middling, core = _tones(colour, opacity, self._theme)
        wide, line = max(1, round(width - 0.6)), self._draw.line
        legs = [(round(x0), round(y0), round(x1), round(y1)) for (x0, y0), (x1, y1) in dashes]
        for x0, y0, x1, y1 in legs:
            across, down = abs(x1 - x0), abs(y1 - y0)
            along, aside = (across, down) if across > down else (down, across)
            if not aside:
                continue
            # A third of a step, and two thirds. A short or steep line has room for only one tone.
            third = min(MOST_SLID, along // 24, 3 * along // (8 * aside))
            for slid, tone in ((2 * third, faint), (third, middling)) if third else ((1, middling),):
                dx, dy = (slid, 0) if across > down else (0, slid)
                line((x0 - dx, y0 - dy, x1 - dx, y1 - dy), tone, wide)
                line((x0 + dx, y0 + dy, x1 + dx, y1 + dy), tone, wide)
        for leg in legs:
            line(leg, core, wide)

    def ribbon(self, path: Path, colour: Colour, width: float, opacity: float) -> None:
        """A wide line with round corners, so faint that its steps do not show."""
        core, points = _tones(colour, opacity, self._theme)[-1], [(round(x), round(y)) for x, y in path]
        self._draw.line(points, core, round(width))
        radius = math.floor((width - 1) / 2)
        for x, y in points[1:-1]:
            self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), core)

    def dot(self, at: Pixel, colour: Colour, radius: int) -> None:
        for tone, more in zip(_tones(colour, 1, self._theme)[1:], (1, 0), strict=True):
            self._draw.circle((round(at[0]), round(at[1])), radius + more, tone)


class Casing(Pen):
    """Draws each mark wider and pale, to go under the mark itself where the ground might be any colour."""

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        self.dashes(pairwise(path), colour, width)

    def dashes(self, dashes: Iterable[Path], colour: Colour, width: float, opacity: float = 1) -> None:
        super().dashes(dashes, PAPER, width + 4)

    def dot(self, at: Pixel, colour: Colour, radius: int) -> None:
        super().dot(at, PAPER, radius + 2)


@SPRITES.keep
def _tones(colour: Colour, opacity: float, theme: Theme) -> bytes:
    return indices([mix(theme.matte, colour, opacity * share) for share in TONES], theme)
