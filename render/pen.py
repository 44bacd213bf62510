"""Antialiased lines.

Pillow's own lines are jagged, and drawing the whole picture at twice the size is slow. So only a one-byte
coverage mask is drawn at twice the size; the colours go on a one-byte layer, at the true size and a little wider.
"""

import re
from collections.abc import Sequence
from itertools import chain

from PIL import Image, ImageDraw

from render.frame import Pixel
from render.palette import PANEL, PAPER, Colour

Path = Sequence[Pixel]
Dash = tuple[Path, float, float]
"""With its width and opacity."""
BLOCK = 32
FIRST_INK = 128
"""Inks are numbered from so high that a few inked pixels show in the mean of its block."""
_RUN = re.compile(rb"[^\0]+(?:\0[^\0]+)*")


class Pen:
    def __init__(self, picture: Image.Image, *, land: bool = False) -> None:
        self._picture = picture
        self.land = land
        self._inks: dict[Colour, int] = {}
        self._colours = Image.new("L", picture.size)
        self._coverage = Image.new("L", (picture.width * 2, picture.height * 2))
        self._paint, self._cover = ImageDraw.Draw(self._colours), ImageDraw.Draw(self._coverage)

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        self.dashes(path, colour, [(path, width, opacity)])

    def dashes(self, path: Path, colour: Colour, dashes: Sequence[Dash]) -> None:
        """Marks along a path, the widest first or last. The colour goes down once for them all."""
        self._paint.line(path, self._ink(colour), round(max(dashes[0][1], dashes[-1][1])) + 3)
        for dash, width, opacity in dashes:
            self._cover.line([(x * 2, y * 2) for x, y in dash], round(opacity * 255), round(width * 2))

    def band(self, path: Path, colour: Colour, width: float) -> None:
        """A wide line with round ends and corners."""
        self.line(path, colour, width)
        for point in path:
            self.dot(point, colour, width / 2 - 0.5)

    def dot(self, at: Pixel, colour: Colour, radius: float, opacity: float = 1) -> None:
        self._paint.circle(at, radius + 2, self._ink(colour))
        self._cover.circle((at[0] * 2, at[1] * 2), radius * 2, round(opacity * 255))

    def finish(self) -> None:
        """Most of a map has no line on it, so only runs of inked blocks are pasted."""
        if not self._inks:
            return
        blocks, (width, height) = self._colours.reduce(BLOCK), self._picture.size
        self._colours.putpalette([*PANEL * FIRST_INK, *chain.from_iterable(self._inks)])
        inked, columns = blocks.tobytes(), blocks.width
        for row, top in enumerate(range(0, height, BLOCK)):
            bottom = min(top + BLOCK, height)
            for run in _RUN.finditer(inked[row * columns : (row + 1) * columns]):
                left, right = run.start() * BLOCK, min(run.end() * BLOCK, width)
                coverage = self._coverage.reduce(2, (left * 2, top * 2, right * 2, bottom * 2))
                box = (left, top, right, bottom)
                self._picture.paste(self._colours.crop(box).convert("RGB"), box, coverage)

    def _ink(self, colour: Colour) -> int:
        return self._inks.setdefault(colour, FIRST_INK + len(self._inks))


class Casing(Pen):
    """Draws each mark wider and pale, to go under the mark itself where the ground might be any colour."""

    def dashes(self, path: Path, colour: Colour, dashes: Sequence[Dash]) -> None:
        super().dashes(path, PAPER, [(dash, width + 4, min(0.9, opacity + 0.2)) for dash, width, opacity in dashes])

    def dot(self, at: Pixel, colour: Colour, radius: float, opacity: float = 1) -> None:
        super().dot(at, PAPER, radius + 2, 0.9)
