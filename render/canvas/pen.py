"""Antialiased lines.

Pillow's own lines are jagged. So how much of each pixel a line covers is drawn on one layer at twice the size, and
its colour on another, at the true size and a little wider. Their sum picks the pixel's index from a table.
"""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops, ImageDraw

from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Pixel
from render.canvas.palette import PAPER, Colour, ramp
from render.canvas.themes import Theme, indices

Path = Sequence[Pixel]
BAND = 96
"""Rows at a time. Most of a band has no line in it, and is passed over."""
LEVELS = 8
_COVERED = bytes(255 * (code >= LEVELS and code % LEVELS >= 2) for code in range(256))


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self.land = canvas, canvas.theme.land
        self._inks: dict[Colour, int] = {}
        width, height = canvas.image.size
        self._colours, self._coverage = Image.new("L", (width, height)), Image.new("L", (2 * width, 2 * height))
        self._colour, self._cover = ImageDraw.Draw(self._colours), ImageDraw.Draw(self._coverage)

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        self.dashes(path, colour, width, [path], opacity)

    def dashes(self, path: Path, colour: Colour, width: float, dashes: Iterable[Path], opacity: float = 1) -> None:
        """Marks along a path. The colour goes down once for them all."""
        self._colour.line(path, self._ink(colour), round(width) + 3)
        level, wide, line = round(opacity * (LEVELS - 1)), max(1, round(width * 2)), self._cover.line
        for dash in dashes:
            line([(x + x, y + y) for x, y in dash], level, wide)

    def dot(self, at: Pixel, colour: Colour, radius: float) -> None:
        self._colour.circle(at, radius + 2, self._ink(colour))
        self._cover.circle((2 * at[0], 2 * at[1]), 2 * radius, LEVELS - 1)

    def finish(self) -> None:
        if not self._inks:
            return
        theme, (width, height) = self._canvas.theme, self._colours.size
        table = (bytes(LEVELS) + b"".join(_blends(colour, theme) for colour in self._inks)).ljust(256, b"\0")
        for top in range(0, height, BAND):
            band = self._colours.crop((0, top, width, min(height, top + BAND)))
            if box := band.getbbox():
                rect = left, first, right, last = box[0], top + box[1], box[2], top + box[3]
                coverage = self._coverage.reduce(2, (2 * left, 2 * first, 2 * right, 2 * last))
                sums = ImageChops.add_modulo(band.crop(box), coverage)
                self._canvas.image.paste(sums.point(table), rect, sums.point(_COVERED, "1"))

    def _ink(self, colour: Colour) -> int:
        """Past the thirty-one colours that a byte can tell apart, the last does for the rest."""
        if colour not in self._inks and (code := (len(self._inks) + 1) * LEVELS) < 256:
            self._inks[colour] = code
        return self._inks.get(colour, 256 - LEVELS)


class Casing(Pen):
    """Draws each mark wider and pale, to go under the mark itself where the ground might be any colour."""

    def dashes(self, path: Path, colour: Colour, width: float, dashes: Iterable[Path], opacity: float = 1) -> None:
        super().dashes(path, PAPER, width + 4, dashes)

    def dot(self, at: Pixel, colour: Colour, radius: float) -> None:
        super().dot(at, PAPER, radius + 2)


@SPRITES.keep
def _blends(colour: Colour, theme: Theme) -> bytes:
    return indices([theme.matte, *ramp(theme.matte, colour, LEVELS - 1)], theme)
