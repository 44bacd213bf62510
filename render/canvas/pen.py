"""Antialiased lines.

Pillow's own lines are jagged, and drawing the whole picture at twice the size is slow. So only a one-byte
coverage mask is drawn at twice the size; the colours go on a one-byte layer, at the true size and a little wider.
"""

import re
from collections.abc import Sequence
from itertools import chain

from msgspec import Struct
from PIL import Image, ImageDraw

from render.canvas.palette import PANEL, PAPER, Colour
from render.map.frame import Pixel

Path = Sequence[Pixel]
Dash = tuple[Path, float, float]
"""With its width and opacity."""
BLOCK = 32
BAND = 8 * BLOCK
"""Rows at a time. Layers for a whole picture would take more memory than the picture does."""
FIRST_INK = 128
"""Inks are numbered from so high that a few inked pixels show in the mean of its block."""
_RUN = re.compile(rb"[^\0]+(?:\0[^\0]+)*")


class _Mark(Struct):
    """A line or a disc, in whole pixels of its layer, so that it is the same in every band."""

    points: list[tuple[int, int]]
    level: int
    width: int
    """A disc has none, and its points are the corners of its box."""


class _Layer:
    """Marks that wait to be drawn, under each band that they touch."""

    def __init__(self, size: tuple[int, int], fine: int) -> None:
        self._width, self._fine, self._rows = size[0] * fine, fine, BAND * fine
        self.bands: list[list[_Mark]] = [[] for _ in range(0, size[1], BAND)]

    def add(self, path: Path, level: int, width: int) -> None:
        fine = self._fine
        mark = _Mark([(int(x * fine), int(y * fine)) for x, y in path], level, width)
        rows = [y for _, y in mark.points]
        first, last = (min(rows) - width) // self._rows, (max(rows) + width) // self._rows
        for band in self.bands[max(0, first) : max(0, last + 1)]:
            band.append(mark)

    def drawn(self, band: int) -> Image.Image:
        image, top = Image.new("L", (self._width, self._rows)), band * self._rows
        draw = ImageDraw.Draw(image)
        for mark in self.bands[band]:
            points = [(x, y - top) for x, y in mark.points]
            if mark.width:
                draw.line(points, mark.level, mark.width)
            else:
                draw.ellipse(points, mark.level)
        return image


class Pen:
    def __init__(self, picture: Image.Image, *, land: bool = False) -> None:
        self._picture = picture
        self.land = land
        self._inks: dict[Colour, int] = {}
        self._colours, self._coverage = _Layer(picture.size, 1), _Layer(picture.size, 2)

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        self.dashes(path, colour, [(path, width, opacity)])

    def dashes(self, path: Path, colour: Colour, dashes: Sequence[Dash]) -> None:
        """Marks along a path, the widest first or last. The colour goes down once for them all."""
        self._colours.add(path, self._ink(colour), round(max(dashes[0][1], dashes[-1][1])) + 3)
        for dash, width, opacity in dashes:
            self._coverage.add(dash, round(opacity * 255), max(1, round(width * 2)))

    def band(self, path: Path, colour: Colour, width: float) -> None:
        """A wide line with round ends and corners."""
        self.line(path, colour, width)
        for point in path:
            self.dot(point, colour, width / 2 - 0.5)

    def dot(self, at: Pixel, colour: Colour, radius: float, opacity: float = 1) -> None:
        x, y = at
        for layer, level, reach in (
            (self._colours, self._ink(colour), radius + 2),
            (self._coverage, round(opacity * 255), radius),
        ):
            layer.add(((x - reach, y - reach), (x + reach, y + reach)), level, 0)

    def finish(self) -> None:
        for band, marks in enumerate(self._coverage.bands):
            if marks:
                self._paste(self._colours.drawn(band), self._coverage.drawn(band), band * BAND)

    def _paste(self, colours: Image.Image, coverage: Image.Image, start: int) -> None:
        """Most of a map has no line on it, so only runs of inked blocks are pasted."""
        blocks = colours.reduce(BLOCK)
        colours.putpalette(bytes([*PANEL * FIRST_INK, *chain.from_iterable(self._inks)]))
        inked, columns = blocks.tobytes(), blocks.width
        for row, top in enumerate(range(0, BAND, BLOCK)):
            for run in _RUN.finditer(inked[row * columns : (row + 1) * columns]):
                left, right = run.start() * BLOCK, min(run.end() * BLOCK, colours.width)
                mask = coverage.reduce(2, (left * 2, top * 2, right * 2, (top + BLOCK) * 2))
                self._picture.paste(
                    colours.crop((left, top, right, top + BLOCK)).convert("RGB"), (left, start + top), mask
                )

    def _ink(self, colour: Colour) -> int:
        return self._inks.setdefault(colour, FIRST_INK + len(self._inks))


class Casing(Pen):
    """Draws each mark wider and pale, to go under the mark itself where the ground might be any colour."""

    def dashes(self, path: Path, colour: Colour, dashes: Sequence[Dash]) -> None:
        super().dashes(path, PAPER, [(dash, width + 4, min(0.9, opacity + 0.2)) for dash, width, opacity in dashes])

    def dot(self, at: Pixel, colour: Colour, radius: float, opacity: float = 1) -> None:
        super().dot(at, PAPER, radius + 2, 0.9)
