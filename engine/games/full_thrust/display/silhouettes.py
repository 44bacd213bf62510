"""Ships from above, bow up. Each outline gives its starboard half, from the bow to the stern."""

from engine.core.scene.maps import Glyph, GlyphPart, Tone, symmetrical
from engine.games.full_thrust.model.designs import Silhouette
from engine.geometry.table import Point

BODY, SHADE, LIGHT = Tone.BODY, Tone.SHADE, Tone.LIGHT


def _pair(tone: Tone, *outline: Point) -> tuple[GlyphPart, GlyphPart]:
    return (tone, outline), (tone, tuple((-x, y) for x, y in outline))


def _pods(tone: Tone, inner: float, outer: float, top: float, bottom: float) -> tuple[GlyphPart, GlyphPart]:
    """A pair of blocks with their corners cut."""
    cut = min(outer - inner, top - bottom) * 0.28
    right = ((outer - cut, top), (outer, top - cut), (outer, bottom + cut), (outer - cut, bottom))
    left = ((inner + cut, bottom), (inner, bottom + cut), (inner, top - cut), (inner + cut, top))
    return _pair(tone, *right, *left)


def _jets(x: float, y: float, width: float = 0.07) -> tuple[GlyphPart, GlyphPart]:
    """The glow of a pair of drives."""
    return _pair(LIGHT, (x - width, y), (x + width, y), (x, max(-1, y - 3 * width)))


def _turret(y: float, size: float = 0.09) -> GlyphPart:
    """On the centre line, with its barrel forward."""
    barrel = ((size / 4, y + 2 * size), (size / 4, y + size))
    return symmetrical(LIGHT, *barrel, (size, y + size / 2), (size, y - size / 2), (size / 2, y - size))


# fmt: off
SHIPS: dict[Silhouette, Glyph] = {
    "battleship": Glyph((
        *_jets(0.11, -0.8), *_jets(0.47, -0.68),
        *_pair(SHADE, (0.2, 0.3), (0.44, 0.1), (0.44, -0.56), (0.2, -0.66)),
        *_pair(BODY, (0.44, 0.42), (0.5, 0.2), (0.6, 0.04), (0.6, -0.54), (0.54, -0.68), (0.39, -0.68), (0.37, 0.1)),
        symmetrical(BODY, (0.05, 0.86), (0.08, 1), (0.2, 0.74), (0.2, 0.42), (0.27, 0.3), (0.27, -0.68), (0.2, -0.8)),
        symmetrical(SHADE, (0, 0.04), (0.15, -0.08), (0.15, -0.6), (0.09, -0.7)),
        _turret(0.52), _turret(0.2),
        symmetrical(LIGHT, (0, -0.14), (0.08, -0.24), (0.08, -0.48)),
    ), size=1.5),
    "battlecruiser": Glyph((
        *_jets(0.1, -0.8), *_jets(0.5, -0.7, 0.06),
        *_pair(SHADE, (0.15, 0.08), (0.48, -0.34), (0.48, -0.58), (0.15, -0.5)),
        *_pair(BODY, (0.5, -0.02), (0.58, -0.26), (0.58, -0.7), (0.42, -0.7), (0.42, -0.26)),
        symmetrical(BODY, (0, 1), (0.3, 0.58), (0.3, 0.42), (0.13, 0.3), (0.25, -0.16), (0.25, -0.66), (0.18, -0.8)),
        symmetrical(SHADE, (0, 0.06), (0.12, -0.2), (0.12, -0.68)),
        _turret(0.56), _turret(-0.38, 0.08),
    ), size=1.38),
    "carrier": Glyph((
        *_jets(0.14, -0.82, 0.08), *_jets(0.44, -0.66),
        *_pods(SHADE, 0.28, 0.58, 0.46, -0.66),
        symmetrical(BODY, (0.18, 1), (0.34, 0.74), (0.34, -0.68), (0.26, -0.82)),
        symmetrical(SHADE, (0.13, 0.9), (0.17, -0.66)),
        *(symmetrical(LIGHT, (0, y), (0.11, y - 0.16), (0.11, y - 0.26), (0, y - 0.14)) for y in (0.76, 0.3, -0.16)),
        *(part for top in (0.3, -0.2) for part in _pods(LIGHT, 0.42, 0.52, top, top - 0.3)),
    ), size=1.46),
    "cruiser": Glyph((
        *_jets(0.42, -0.72, 0.09),
        symmetrical(SHADE, (0.1, -0.08), (0.42, -0.28), (0.42, -0.5), (0.1, -0.44)),
        *_pair(BODY, (0.42, 0.14), (0.53, -0.04), (0.53, -0.72), (0.31, -0.72), (0.31, -0.04)),
        symmetrical(BODY, (0, 1), (0.16, 0.78), (0.24, 0.46), (0.22, 0.2), (0.14, 0.04), (0.14, -0.56), (0, -0.72)),
        symmetrical(SHADE, (0.05, 0.1), (0.05, -0.48)),
        _turret(0.42, 0.11),
    ), size=1.22),
    "destroyer": Glyph((
        *_jets(0.1, -0.72, 0.09),
        *_pair(SHADE, (0.15, 0.04), (0.48, -0.36), (0.5, -0.08), (0.58, -0.4), (0.58, -0.8), (0.15, -0.54)),
        symmetrical(BODY, (0, 1), (0.14, 0.62), (0.16, 0.3), (0.25, 0.1), (0.25, -0.56), (0.19, -0.72)),
        _turret(0.0, 0.12),
    ), size=1.06),
    "frigate": Glyph((
        *_jets(0.0, -0.58, 0.14),
        *_pair(SHADE, (0.2, 0.1), (0.62, -0.56), (0.62, -0.84), (0.2, -0.48)),
        symmetrical(BODY, (0, 1), (0.2, 0.4), (0.32, -0.36), (0.18, -0.6)),
        symmetrical(LIGHT, (0, 0.42), (0.11, 0.06), (0.08, -0.14)),
    ), size=0.95),
    "tanker": Glyph((
        *_jets(0.14, -0.84, 0.08),
        symmetrical(SHADE, (0.12, 0.7), (0.12, -0.64), (0.3, -0.7), (0.26, -0.84)),
        *(part for top in (0.6, 0.18, -0.24) for part in _pods(BODY, 0.05, 0.47, top, top - 0.38)),
        *(part for top in (0.6, 0.18, -0.24) for part in _pods(LIGHT, 0.2, 0.32, top - 0.13, top - 0.25)),
        symmetrical(BODY, (0.08, 1), (0.22, 0.82), (0.22, 0.66)),
        symmetrical(LIGHT, (0.05, 0.92), (0.12, 0.8)),
    ), size=1.42),
    "freighter": Glyph((
        *_jets(0.16, -0.78, 0.09),
        symmetrical(SHADE, (0.16, 0.6), (0.16, -0.56), (0.34, -0.64), (0.3, -0.78)),
        *(symmetrical(BODY, (0.44, top), (0.44, top - 0.26)) for top in (0.46, 0.12, -0.22)),
        symmetrical(BODY, (0.1, 1), (0.28, 0.76), (0.28, 0.56)),
        symmetrical(LIGHT, (0.06, 0.9), (0.16, 0.74)),
    ), size=1.18),
}
# fmt: on

MISSILE = Glyph(
    (
        symmetrical(BODY, (0.1, -0.2), (0.5, -0.95), (0, -0.7)),
        symmetrical(LIGHT, (0, 1), (0.2, 0.55), (0.2, -0.65)),
    ),
    size=0.62,
)
_DART = ((0, 1), (0.24, 0.1), (0.8, -0.8), (0, -0.42))
_NEEDLE = ((0, 1.1), (0.5, -0.85), (0, -0.5))
_WING = ((0, 0.8), (0.3, 0.3), (1, -0.15), (1, -0.6), (0, -0.5))
_FISH = ((0, 1), (0.3, 0.65), (0.3, 0.1), (0.95, -0.1), (0.95, -0.45), (0.3, -0.45), (0.3, -0.9))
_VIC = ((LIGHT, 0, 0.42), (BODY, -0.46, -0.3), (BODY, 0.46, -0.3))


def _flight(
    half: tuple[Point, ...], scale: float, places: tuple[tuple[Tone, float, float], ...]
) -> tuple[GlyphPart, ...]:
    _, outline = symmetrical(BODY, *half)
    return tuple((tone, tuple((x + dx * scale, y + dy * scale) for dx, dy in outline)) for tone, x, y in places)


FIGHTERS = {
    kind: Glyph(_flight(half, 0.46, _VIC), size=0.86)
    for kind, half in {"standard": _DART, "interceptor": _NEEDLE, "attack": _WING, "torpedo": _FISH}.items()
}
_SPREAD = ((LIGHT, 0, 0.66), (BODY, -0.36, 0.04), (BODY, 0.36, 0.04), *((BODY, x, -0.6) for x in (-0.72, 0, 0.72)))
SALVO = Glyph(_flight(_NEEDLE, 0.33, _SPREAD), size=0.9)
