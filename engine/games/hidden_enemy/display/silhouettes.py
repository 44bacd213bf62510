"""Figures in profile, standing upright and facing right."""

from engine.core.scene.maps import Glyph, GlyphPart, Tone
from engine.games.hidden_enemy.model.units import Kind
from engine.geometry.shapes import Shape
from engine.geometry.table import Point, advance, bearing

BODY, SHADE, LIGHT = Tone.BODY, Tone.SHADE, Tone.LIGHT


def _part(tone: Tone, *outline: Point) -> GlyphPart:
    return tone, outline


def _disc(tone: Tone, x: float, y: float, radius: float) -> GlyphPart:
    return tone, Shape.circle((x, y), radius, 16).outline


def _limb(tone: Tone, start: Point, end: Point, width: float) -> GlyphPart:
    corners = ((start, -90), (end, -90), (end, 90), (start, 90))
    return tone, tuple(advance(point, bearing(start, end) + turn, width / 2) for point, turn in corners)


def _figure(*parts: GlyphPart, size: float = 1.3) -> Glyph:
    return Glyph(parts, size, upright=True)


_SOLDIER = (
    _limb(BODY, (-0.16, -0.2), (-0.44, -0.92), 0.2),
    _limb(BODY, (-0.02, -0.2), (0.2, -0.52), 0.22),
    _limb(BODY, (0.19, -0.46), (0.18, -0.96), 0.19),
    _part(BODY, (-0.28, 0.44), (0.1, 0.44), (0.16, -0.02), (0.22, -0.34), (-0.42, -0.4), (-0.28, 0)),
    _part(SHADE, (-0.5, 0.42), (-0.28, 0.44), (-0.28, 0.02), (-0.52, 0.04)),
    _limb(BODY, (-0.1, -0.06), (0.66, 0.42), 0.12),
    _limb(LIGHT, (0.64, 0.41), (0.92, 0.59), 0.06),
    _limb(BODY, (0, 0.36), (0.36, 0.2), 0.14),
    _disc(BODY, -0.07, 0.6, 0.17),
)
_KEPI = (
    _part(LIGHT, (-0.24, 0.98), (0.08, 0.96), (0.11, 0.7), (-0.12, 0.68), (-0.16, 0.46), (-0.36, 0.46)),
    _limb(BODY, (0, 0.7), (0.27, 0.66), 0.07),
)
_HELMET = (_part(LIGHT, (-0.42, 0.58), (-0.26, 0.86), (-0.07, 0.98), (0.1, 0.88), (0.28, 0.64), (-0.08, 0.68)),)
_ROBED = (
    _part(BODY, (-0.32, 0.42), (0.06, 0.42), (0.14, -0.1), (0.3, -0.7), (-0.58, -0.7), (-0.38, -0.1)),
    _limb(BODY, (-0.34, -0.6), (-0.42, -0.96), 0.16),
    _limb(BODY, (0.08, -0.6), (0.14, -0.96), 0.16),
    _disc(BODY, -0.12, 0.56, 0.17),
    _part(LIGHT, (-0.36, 0.62), (-0.3, 0.84), (-0.12, 0.92), (0.06, 0.84), (0.1, 0.66)),
    _limb(LIGHT, (-0.37, -0.04), (0.13, -0.06), 0.1),
)
_AIMING = (_limb(BODY, (-0.1, 0.36), (0.98, 0.5), 0.1), _limb(BODY, (0, 0.14), (0.42, 0.4), 0.14))
_SWORD = (
    _limb(BODY, (0, 0.3), (0.44, 0.3), 0.15),
    _part(LIGHT, (0.4, 0.22), (0.74, 0.46), (0.86, 0.76), (0.76, 1), (0.68, 0.68), (0.38, 0.38)),
    _disc(SHADE, -0.5, 0.08, 0.3),
    _disc(LIGHT, -0.5, 0.08, 0.08),
)
_PUFFS = ((-0.5, -0.2, 0.38), (0, -0.26, 0.42), (0.52, -0.2, 0.36), (-0.22, 0.24, 0.42), (0.3, 0.26, 0.36))
_SHOOTER = _figure(*_ROBED, *_AIMING)

SECTIONS = {"legionnaire": _figure(*_SOLDIER, *_KEPI, size=1.5), "marine": _figure(*_SOLDIER, *_HELMET, size=1.5)}
GROUPS = {
    Kind.BAND: _SHOOTER,
    Kind.GUARD: _SHOOTER,
    Kind.RIFLEMEN: _SHOOTER,
    Kind.CHARGE: _figure(*_ROBED, *_SWORD, size=1.6),
    Kind.SMOKE: _figure(
        *(_disc(BODY, x, y, radius + 0.08) for x, y, radius in _PUFFS), *(_disc(LIGHT, *puff) for puff in _PUFFS)
    ),
    Kind.SNIPER: _figure(
        _part(BODY, (-0.98, -0.42), (-0.94, -0.22), (-0.3, -0.12), (0.06, 0.04), (0.3, -0.42)),
        _disc(BODY, 0.12, 0.14, 0.19),
        _part(LIGHT, (-0.12, 0.18), (-0.04, 0.42), (0.2, 0.46), (0.34, 0.26)),
        _limb(BODY, (0.1, -0.04), (1, 0.08), 0.09),
        _part(SHADE, (0.42, -0.42), (0.54, -0.06), (0.78, -0.1), (0.92, -0.42)),
        size=1.15,
    ),
    Kind.CANNON: _figure(
        _limb(BODY, (0, -0.14), (-0.96, -0.66), 0.18),
        _part(BODY, (-0.56, 0.26), (0.9, 0.6), (0.96, 0.36), (-0.46, -0.14)),
        _disc(BODY, 0.06, -0.24, 0.48),
        _disc(LIGHT, 0.06, -0.24, 0.35),
        *(_limb(BODY, advance((0.06, -0.24), a, 0.4), advance((0.06, -0.24), a, -0.4), 0.08) for a in (0, 60, 120)),
        size=1.5,
    ),
}
_BUST = (_part(BODY, (-0.76, -0.9), (-0.6, -0.44), (0, -0.24), (0.6, -0.44), (0.76, -0.9)), _disc(BODY, 0, 0.1, 0.38))
CHIEF = _figure(
    *_BUST,
    _part(LIGHT, (-0.48, 0.2), (-0.52, 0.56), (-0.26, 0.82), (0.26, 0.82), (0.52, 0.56), (0.48, 0.2), (0, 0.34)),
    _limb(LIGHT, (-0.44, -0.42), (0.36, -0.88), 0.14),
    _disc(BODY, 0, 0.56, 0.09),
    size=1.25,
)
ACCOMPLICE = _figure(
    *_BUST,
    _part(LIGHT, (-0.8, 0.26), (-0.36, 0.46), (-0.28, 0.82), (0.28, 0.82), (0.36, 0.46), (0.8, 0.26)),
    size=1.05,
)
WOUNDED = _figure(_limb(LIGHT, (-0.7, 0), (0.7, 0), 0.46), _limb(LIGHT, (0, -0.7), (0, 0.7), 0.46), size=0.75)
