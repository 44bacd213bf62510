"""The symbols: map signs in a frame for troops, and silhouettes for the rest."""

from itertools import pairwise

from engine.core.scene.maps import Glyph, GlyphPart, Tone
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point, advance, bearing

_Parts = list[GlyphPart]
_X, _Y = 0.8, 0.52
"""Half the inside of a frame."""


def _solid(*points: Point, tone: Tone = Tone.BODY) -> _Parts:
    return [(tone, points)]


def _mirrored(*right_half: Point) -> _Parts:
    return _solid(*right_half, *((-x, y) for x, y in reversed(right_half)))


def _bar(left: float, bottom: float, right: float, top: float, tone: Tone = Tone.BODY) -> _Parts:
    return [(tone, Shape.of_box(Box(left, bottom, right, top)).outline)]


def _disc(x: float, y: float, radius: float, tone: Tone = Tone.BODY) -> _Parts:
    return [(tone, Shape.circle((x, y), radius, 20).outline)]


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    return [advance((x, y), angle, radius) for angle in range(start, end + 1, 15)]


def _pen(*points: Point, width: float = 0.075) -> _Parts:
    legs = ((start, end, bearing(start, end)) for start, end in pairwise(points))
    return [
        (Tone.BODY, tuple(advance(at, way + turn, width) for at, turn in ((a, -120), (b, -60), (b, 60), (a, 120))))
        for a, b, way in legs
    ]


def _framed(parts: _Parts) -> _Parts:
    return _bar(-_X - 0.14, -_Y - 0.14, _X + 0.14, _Y + 0.14) + _bar(-_X, -_Y, _X, _Y, Tone.LIGHT) + parts


def _lozenge(radius: float, tone: Tone) -> _Parts:
    return _solid(*_arc(0.28, 0, radius, 0, 180), *_arc(-0.28, 0, radius, 180, 360), tone=tone)


_SLASH = _pen((-_X, -_Y), (_X, _Y))
_CROSS = _SLASH + _pen((-_X, _Y), (_X, -_Y))
_TRACKS = _lozenge(0.36, Tone.BODY) + _lozenge(0.22, Tone.LIGHT)
_WALLS = ((0, 0.25), (0.3, 0.25), (0.3, 0.7), (0.45, 0.7), (0.45, 0.5), (0.63, 0.5), (0.63, 0.7), (0.78, 0.7))
_WINGS = ((0, 1), (0.13, 0.75), (0.14, 0.35), (1, -0.08), (1, -0.3), (0.13, -0.12), (0.1, -0.6), (0.42, -0.8))

_DRAWINGS: dict[str, _Parts] = {
    "unit": _framed([]),
    "infantry": _framed(_CROSS),
    "cavalry": _framed(_solid((-_X, -_Y), (_X, _Y), (_X, -_Y))),
    "armour": _framed(_TRACKS),
    "mechanised": _framed(_TRACKS + _CROSS),
    "artillery": _framed(_disc(0, 0, 0.29)),
    "anti-tank": _framed(_pen((-_X, -_Y), (0, _Y), (_X, -_Y))),
    "air-defence": _framed(_pen(*_arc(0, -0.9, 0.9, -60, 60))),
    "recon": _framed(_SLASH),
    "engineers": _framed(_pen((-0.48, -0.24), (-0.48, 0.2), (0.48, 0.2), (0.48, -0.24)) + _pen((0, 0.2), (0, -0.24))),
    "supply": _framed(_pen((-_X, -0.2), (_X, -0.2))),
    "medical": _framed(_bar(-0.12, -0.38, 0.12, 0.38) + _bar(-0.38, -0.12, 0.38, 0.12)),
    "hq": _bar(-0.62, -0.88, -0.46, 0.78) + _solid((-0.5, 0.75), (0.8, 0.75), (0.45, 0.32), (0.8, -0.1), (-0.5, -0.1)),
    "ship": _solid((-0.98, -0.1), (1.02, 0), (0.68, -0.5), (-0.8, -0.5))
    + _bar(-0.55, -0.12, 0.4, 0.2)
    + _bar(-0.38, 0.18, -0.14, 0.52)
    + _bar(0.08, 0.18, 0.2, 0.8),
    "submarine": _solid(*_arc(0.72, -0.15, 0.26, 0, 180), (-0.6, -0.41), (-1.02, -0.15), (-0.6, 0.11))
    + _bar(-0.1, 0.08, 0.34, 0.42)
    + _bar(0.1, 0.4, 0.2, 0.7),
    "aircraft": _mirrored(*_WINGS, (0.42, -0.95), (0, -0.86)),
    "helicopter": _disc(0.3, -0.12, 0.42)
    + _solid((0.2, 0.2), (-0.78, 0.04), (-0.95, 0.3), (-0.95, -0.12), (0.1, -0.35))
    + _pen((-0.45, 0.52), (0.88, 0.52))
    + _pen((0.24, 0.5), (0.24, 0.2))
    + _pen((-0.1, -0.68), (0.68, -0.68)),
    "person": _disc(0, 0.48, 0.36) + _solid(*_arc(0, -0.6, 0.66, -90, 90), (0.66, -0.75), (-0.66, -0.75)),
    "unknown": _pen(*_arc(0, 0.36, 0.4, -90, 150), (0, -0.1), (0, -0.34), width=0.13) + _disc(0, -0.7, 0.17),
    "town": _solid((-0.8, -0.6), (-0.8, 0.05), (-0.42, 0.42), (-0.05, 0.05), (-0.05, -0.6))
    + _solid((0.05, -0.6), (0.05, 0.35), (0.26, 0.98), (0.47, 0.35), (0.47, 0), (0.82, -0.15), (0.82, -0.6))
    + _bar(-0.54, -0.6, -0.3, -0.18, Tone.LIGHT),
    "fort": _mirrored(*_WALLS, (0.78, -0.62))
    + _solid(*_arc(0, -0.25, 0.2, -90, 90), (0.2, -0.62), (-0.2, -0.62), tone=Tone.LIGHT),
    "camp": _mirrored((0, 0.85), (0.88, -0.55)) + _solid((0, 0.1), (0.26, -0.55), (-0.26, -0.55), tone=Tone.LIGHT),
    "bridge": _solid(
        (-0.9, -0.45), (-0.9, 0.25), (0, 0.48), (0.9, 0.25), (0.9, -0.45), *_arc(0, -0.45, 0.55, -90, 90)[::-1]
    ),
    "mines": _disc(0, 0, 0.55)
    + [part for way in range(0, 180, 45) for part in _pen(advance((0, 0), way, 0.85), advance((0, 0), way, -0.85))],
    "objective": _solid(*(advance((0, 0), 36 * point, 0.42 if point % 2 else 1) for point in range(10))),
}
GLYPHS = {symbol: Glyph(tuple(parts), upright=True) for symbol, parts in _DRAWINGS.items()}
