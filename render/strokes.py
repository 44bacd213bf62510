"""Antialiased lines.

Pillow's own lines are jagged, and drawing the whole picture at twice the size is slow. So only a one-byte
coverage mask is drawn at twice the size; the colours go on a one-byte layer, at the true size and a little wider.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise

from PIL import Image, ImageDraw

from engine.core.scene import Stroke
from render.frame import Pixel
from render.palette import PANEL, PAPER, WHITE, Colour, mix

Path = Sequence[Pixel]
TILE = 128


class Pen:
    def __init__(self, picture: Image.Image, *, land: bool = False) -> None:
        self._picture = picture
        self.land = land
        self._inks: dict[Colour, int] = {}
        self._colours = Image.new("P", picture.size)
        self._coverage = Image.new("L", (picture.width * 2, picture.height * 2))
        self._paint, self._cover = ImageDraw.Draw(self._colours), ImageDraw.Draw(self._coverage)

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        self._paint.line(path, self._ink(colour), round(width) + 3)
        self._cover.line([(x * 2, y * 2) for x, y in path], round(opacity * 255), round(width * 2))

    def band(self, path: Path, colour: Colour, width: float) -> None:
        """A wide line with round ends and corners."""
        self.line(path, colour, width)
        for point in path:
            self.dot(point, colour, width / 2 - 0.5)

    def dot(self, at: Pixel, colour: Colour, radius: float, opacity: float = 1) -> None:
        self._paint.circle(at, radius + 2, self._ink(colour))
        self._cover.circle((at[0] * 2, at[1] * 2), radius * 2, round(opacity * 255))

    def strokes(self, lines: Iterable[tuple[Path, Colour, Stroke]]) -> None:
        """Later marks replace earlier ones, so the faint kinds go first."""
        order = list(_STYLES)
        for path, colour, stroke in sorted(lines, key=lambda line: order.index(line[2])):
            if len(points := [point for point, _ in groupby(path)]) > 1:
                _STYLES[stroke](self, points, colour)

    def finish(self) -> None:
        """Most tiles of a map have no line on them, and are passed over."""
        self._colours.putpalette(list(chain(PANEL, *self._inks)))
        if not (used := self._colours.getbbox()):
            return
        for top in range(used[1], used[3], TILE):
            for left in range(used[0], used[2], TILE):
                tile = self._colours.crop((left, top, min(left + TILE, used[2]), min(top + TILE, used[3])))
                if inked := tile.getbbox():
                    box = (left + inked[0], top + inked[1], left + inked[2], top + inked[3])
                    coverage = self._coverage.reduce(2, (box[0] * 2, box[1] * 2, box[2] * 2, box[3] * 2))
                    self._picture.paste(tile.crop(inked).convert("RGB"), box, coverage)

    def _ink(self, colour: Colour) -> int:
        return self._inks.setdefault(colour, len(self._inks) + 1)


class Casing(Pen):
    """Draws each mark wider and pale, to go under the mark itself where the ground might be any colour."""

    def line(self, path: Path, colour: Colour, width: float, opacity: float = 1) -> None:
        super().line(path, PAPER, width + 4, min(0.9, opacity + 0.2))

    def dot(self, at: Pixel, colour: Colour, radius: float, opacity: float = 1) -> None:
        super().dot(at, PAPER, radius + 2, 0.9)


def _length(path: Path) -> float:
    return sum(math.dist(*leg) for leg in pairwise(path))


def _pieces(path: Path, on: float, off: float) -> Iterator[tuple[Pixel, Pixel]]:
    for (x0, y0), (x1, y1) in pairwise(path):
        length = math.dist((x0, y0), (x1, y1))
        count = max(1, round(length / (on + off)))
        dx, dy, share = (x1 - x0) / count, (y1 - y0) / count, on / (on + off)
        for step in range(count):
            x, y = x0 + dx * step, y0 + dy * step
            yield (x, y), (x + dx * share, y + dy * share)


def _arrowhead(pen: Pen, path: Path, colour: Colour, size: float, width: float, opacity: float) -> None:
    (x0, y0), (x, y) = path[-2:]
    back = math.atan2(y0 - y, x0 - x)
    left, right = ((x + size * math.cos(back + turn), y + size * math.sin(back + turn)) for turn in (-0.55, 0.55))
    pen.line((left, (x, y), right), colour, width, opacity)


def _guide(pen: Pen, path: Path, colour: Colour) -> None:
    pen.line(path, colour, 2, 0.5)


def _trail(pen: Pen, path: Path, colour: Colour) -> None:
    """It widens and brightens towards the unit that left it."""
    pieces = list(_pieces(path, max(12, _length(path) / 10), 0))
    for index, piece in enumerate(pieces, 1):
        share = index / len(pieces)
        pen.line(piece, colour, 4 + 9 * share, (0.1 + 0.26 * share) * (1.7 if pen.land else 1))


def _forecast(pen: Pen, path: Path, colour: Colour) -> None:
    for piece in _pieces(path, 6, 14):
        pen.line(piece, colour, 3.5, 0.7)
    _arrowhead(pen, path, colour, 18, 3.5, 0.8)


def _plan(pen: Pen, path: Path, colour: Colour) -> None:
    bright = mix(colour, PANEL, 0.25) if pen.land else mix(colour, WHITE, 0.6)
    for piece in _pieces(path, 22, 10):
        pen.line(piece, bright, 4, 0.95)
    _arrowhead(pen, path, bright, 20, 4, 0.95)


def _miss(pen: Pen, path: Path, colour: Colour) -> None:
    pen.line(path, colour, 2, 0.6)


def _hit(pen: Pen, path: Path, colour: Colour) -> None:
    colour = colour if pen.land else mix(colour, WHITE, 0.2)
    pen.line(path, colour, 11, 0.25)
    pen.line(path, colour, 4.5)


_STYLES: dict[Stroke, Callable[[Pen, Path, Colour], None]] = {
    Stroke.TRAIL: _trail,
    Stroke.GUIDE: _guide,
    Stroke.MISS: _miss,
    Stroke.FORECAST: _forecast,
    Stroke.HIT: _hit,
    Stroke.PLAN: _plan,
}
