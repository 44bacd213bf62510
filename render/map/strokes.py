"""How each kind of line looks."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise

from engine.core.scene.maps import Stroke
from render.canvas.palette import PANEL, WHITE, Colour, mix
from render.canvas.pen import Path, Pen
from render.map.frame import Pixel


def draw_strokes(pen: Pen, lines: Iterable[tuple[Path, Colour, Stroke]]) -> None:
    """Later marks replace earlier ones, so the faint kinds go first."""
    order = list(_STYLES)
    for path, colour, stroke in sorted(lines, key=lambda line: order.index(line[2])):
        if len(points := [point for point, _ in groupby(path)]) > 1:
            _STYLES[stroke](pen, points, colour)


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
    shares, strength = ((piece, index / len(pieces)) for index, piece in enumerate(pieces, 1)), 1.7 if pen.land else 1
    pen.dashes(path, colour, [(piece, 4 + 9 * share, (0.1 + 0.26 * share) * strength) for piece, share in shares])


def _forecast(pen: Pen, path: Path, colour: Colour) -> None:
    pen.dashes(path, colour, [(piece, 3.5, 0.7) for piece in _pieces(path, 6, 14)])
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
    pen.dashes(path, colour, [(path, 11, 0.25), (path, 4.5, 1)])


_STYLES: dict[Stroke, Callable[[Pen, Path, Colour], None]] = {
    Stroke.TRAIL: _trail,
    Stroke.GUIDE: _guide,
    Stroke.MISS: _miss,
    Stroke.FORECAST: _forecast,
    Stroke.HIT: _hit,
    Stroke.PLAN: _plan,
}
