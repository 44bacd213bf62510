"""Ships from above, bow up. Each outline gives its starboard half, from the bow to the stern."""

from engine.core.scene.maps import Glyph, GlyphPart, Tone, symmetrical
from engine.games.full_thrust.model.designs import Silhouette
from engine.geometry.table import Point


def _pair(tone: Tone, *outline: Point) -> tuple[GlyphPart, GlyphPart]:
    return (tone, outline), (tone, tuple((-x, y) for x, y in outline))


def _pods(tone: Tone, inner: float, outer: float, top: float, bottom: float) -> tuple[GlyphPart, GlyphPart]:
    """A pair of blocks with their corners cut."""
    cut = min(outer - inner, top - bottom) * 0.28
    right = ((outer - cut, top), (outer, top - cut), (outer, bottom + cut), (outer - cut, bottom))
    left = ((inner + cut, bottom), (inner, bottom + cut), (inner, top - cut), (inner + cut, top))
    return _pair(tone, *right, *left)


BODY, SHADE, LIGHT = Tone.BODY, Tone.SHADE, Tone.LIGHT

SHIPS: dict[Silhouette, Glyph] = {
    "battleship": Glyph(
        (
            *_pair(SHADE, (0.2, 0.3), (0.58, -0.1), (0.62, -0.72), (0.44, -0.82), (0.2, -0.6)),
            symmetrical(BODY, (0, 1), (0.17, 0.72), (0.22, 0.34), (0.34, 0.2), (0.36, -0.55), (0.24, -0.9)),
            *_pods(LIGHT, 0.42, 0.56, -0.2, -0.62),
            symmetrical(SHADE, (0, 0.7), (0.08, 0.55), (0.08, 0.3), (0.17, 0.05), (0.17, -0.55), (0.1, -0.72)),
            symmetrical(LIGHT, (0, 0.1), (0.09, -0.08), (0.09, -0.4)),
        ),
        size=1.5,
    ),
    "battlecruiser": Glyph(
        (
            *_pair(SHADE, (0.15, 0.1), (0.56, -0.5), (0.56, -0.8), (0.15, -0.56)),
            symmetrical(
                BODY, (0, 1), (0.24, 0.6), (0.24, 0.42), (0.15, 0.3), (0.27, -0.2), (0.27, -0.7), (0.17, -0.92)
            ),
            symmetrical(SHADE, (0, 0.2), (0.12, -0.2), (0.12, -0.72)),
            symmetrical(LIGHT, (0, 0.76), (0.1, 0.56), (0.06, 0.44)),
        ),
        size=1.38,
    ),
    "cruiser": Glyph(
        (
            symmetrical(SHADE, (0.1, -0.12), (0.42, -0.3), (0.42, -0.52), (0.1, -0.52)),
            *_pods(BODY, 0.33, 0.55, 0.05, -0.82),
            symmetrical(BODY, (0, 1), (0.22, 0.56), (0.22, 0.1), (0.15, -0.1), (0.15, -0.7)),
            symmetrical(LIGHT, (0, 0.62), (0.09, 0.42), (0.09, 0.1)),
        ),
        size=1.22,
    ),
    "destroyer": Glyph(
        (
            *_pair(SHADE, (0.15, 0.0), (0.55, -0.6), (0.55, -0.85), (0.15, -0.6)),
            symmetrical(BODY, (0, 1), (0.22, 0.35), (0.24, -0.55), (0.14, -0.85)),
            symmetrical(LIGHT, (0, 0.4), (0.1, 0.1), (0.1, -0.25)),
        ),
        size=1.06,
    ),
    "frigate": Glyph(
        (
            symmetrical(BODY, (0, 1), (0.58, -0.78), (0.2, -0.52), (0, -0.7)),
            symmetrical(LIGHT, (0, 0.35), (0.13, -0.2)),
        ),
        size=0.95,
    ),
    "tanker": Glyph(
        (
            symmetrical(SHADE, (0.12, 0.7), (0.12, -0.68), (0.28, -0.76), (0.28, -0.95)),
            *_pods(BODY, 0.04, 0.47, 0.58, 0.18),
            *_pods(BODY, 0.04, 0.47, 0.15, -0.25),
            *_pods(BODY, 0.04, 0.47, -0.28, -0.68),
            symmetrical(LIGHT, (0, 1), (0.2, 0.78), (0.2, 0.62)),
        ),
        size=1.42,
    ),
    "freighter": Glyph(
        (
            symmetrical(SHADE, (0.2, 0.6), (0.2, -0.7), (0.32, -0.92)),
            symmetrical(BODY, (0.42, 0.48), (0.42, 0.0)),
            symmetrical(BODY, (0.42, -0.1), (0.42, -0.6)),
            symmetrical(LIGHT, (0, 1), (0.26, 0.72), (0.26, 0.55)),
        ),
        size=1.18,
    ),
}

MISSILE = Glyph(
    (
        symmetrical(BODY, (0.1, -0.2), (0.5, -0.95), (0, -0.7)),
        symmetrical(LIGHT, (0, 1), (0.2, 0.55), (0.2, -0.65)),
    ),
    size=0.62,
)
