"""How each kind of line looks."""

import math
from collections.abc import Callable, Iterable
from itertools import chain, groupby, pairwise

from engine.core.scene.maps import Stroke
from render.canvas.canvas import Pixel
from render.canvas.palette import PAPER, WHITE, Colour, mix
from render.canvas.pen import Path, Pen

SHORT_SHOT = 130
TAPERS = 4
"""The widths that a trail has."""


def draw_strokes(pen: Pen, lines: Iterable[tuple[Path, Colour, Stroke]]) -> None:
    """Later marks replace earlier ones, so the faint kinds go first."""
    order = list(_STYLES)
    for path, colour, stroke in sorted(lines, key=lambda line: order.index(line[2])):
        if len(points := [point for point, _ in groupby(path)]) > 1:
            _STYLES[stroke](pen, points, colour)


def along(path: Path, step: float) -> list[Pixel]:
    """Points about this far apart, from one end of the path to the other."""
    lengths = [math.dist(*leg) for leg in pairwise(path)]
    step = sum(lengths) / max(1, round(sum(lengths) / step))
    points, ahead = [], 0.0
    for ((x0, y0), (x1, y1)), length in zip(pairwise(path), lengths, strict=True):
        while ahead < length - 0.01:
            points.append((x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length))
            ahead += step
        ahead -= length
    return [*points, path[-1]]


def _dashed(pen: Pen, path: Path, colour: Colour, width: float, on: int, off: int, opacity: float) -> None:
    share, legs = on / (on + off), pairwise(along(path, on + off))
    dashes = [((x0, y0), (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)) for (x0, y0), (x1, y1) in legs]
    pen.dashes(dashes, colour, width, opacity)


def _arrowhead(pen: Pen, path: Path, colour: Colour, size: float, width: float, opacity: float) -> None:
    (x0, y0), (x, y) = path[-2:]
    back = math.atan2(y0 - y, x0 - x)
    left, right = ((x + size * math.cos(back + turn), y + size * math.sin(back + turn)) for turn in (-0.55, 0.55))
    pen.line((left, (x, y), right), colour, width, opacity)


def _guide(pen: Pen, path: Path, colour: Colour) -> None:
    pen.line(path, colour, 2, 0.6)


def _trail(pen: Pen, path: Path, colour: Colour) -> None:
    """It widens and deepens towards the unit that left it."""
    points = path
    while len(points) < 5:
        points = [
            *chain.from_iterable(((a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)) for a, b in pairwise(points))),
            path[-1],
        ]
    for part in range(1, TAPERS + 1):
        piece = points[(part - 1) * (len(points) - 1) // TAPERS : part * (len(points) - 1) // TAPERS + 1]
        pen.ribbon(piece, colour, 2 + 7 * part / TAPERS, 0.33 if pen.land or 2 * part <= TAPERS else 0.43)


def _forecast(pen: Pen, path: Path, colour: Colour) -> None:
    _dashed(pen, path, colour, 4, 7, 13, 0.75)
    _arrowhead(pen, path, colour, 18, 4, 0.8)


def _plan(pen: Pen, path: Path, colour: Colour) -> None:
    bright = colour if pen.land else mix(colour, WHITE, 0.6)
    _dashed(pen, path, bright, 5, 20, 10, 1)
    _arrowhead(pen, path, bright, 20, 5, 1)


def _miss(pen: Pen, path: Path, colour: Colour) -> None:
    pen.line(path, colour, 3 if pen.land else 2, 0.7)


def _hit(pen: Pen, path: Path, colour: Colour) -> None:
    """It starts at a dot, as the firer may have moved on. Its arrowhead stops where no counter will hide it."""
    pen.ribbon(path, *((PAPER, 13, 1) if pen.land else (colour, 11, 0.14)))
    pen.line(path, colour, 7 if pen.land else 5)
    pen.dot(path[0], colour, 8)
    (x0, y0), (x1, y1) = path[-2:]
    if (length := math.hypot(x1 - x0, y1 - y0)) > SHORT_SHOT:
        tip = x1 - (x1 - x0) * 52 / length, y1 - (y1 - y0) * 52 / length
        _arrowhead(pen, ((x0, y0), tip), colour, 24, 7 if pen.land else 5, 1)


_STYLES: dict[Stroke, Callable[[Pen, Path, Colour], None]] = {
    Stroke.TRAIL: _trail,
    Stroke.GUIDE: _guide,
    Stroke.MISS: _miss,
    Stroke.FORECAST: _forecast,
    Stroke.HIT: _hit,
    Stroke.PLAN: _plan,
}
