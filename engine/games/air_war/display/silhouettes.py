"""Aircraft from above, nose up, and a gun and a fire from the side. Each outline gives its right half."""

from functools import cache

from engine.core.scene.maps import Glyph, GlyphPart, Tone, symmetrical
from engine.games.air_war.display.markings import MARKINGS, oval, painted
from engine.games.air_war.model.battle import Marking
from engine.games.air_war.model.designs import Silhouette
from engine.geometry.table import Point

BODY, SHADE, LIGHT = Tone.BODY, Tone.SHADE, Tone.LIGHT
MARKING_RADIUS = 0.22


def _body(*half: Point) -> GlyphPart:
    return symmetrical(BODY, *half)


def _pair(x: float, y: float, across: float, up: float, tone: Tone = BODY) -> tuple[GlyphPart, ...]:
    return oval(x, y, across, up, tone), oval(-x, y, across, up, tone)


_PROPELLER = oval(0, 0.94, 0.34, 0.04, SHADE)
_AIRFRAMES: dict[Silhouette, tuple[Point, tuple[GlyphPart, ...]]] = {
    "elliptical wing": (
        (0.62, 0.27),
        (
            _PROPELLER,
            _body((0, 0.58), (0.45, 0.57), (0.8, 0.5), (1.04, 0.39), (1.13, 0.28), (0, 0.2)),
            _body((0, 0.3), (1.13, 0.28), (1.05, 0.15), (0.8, 0), (0.48, -0.11), (0.2, -0.15), (0.1, -0.3), (0, -0.3)),
            oval(0, -0.8, 0.38, 0.14),
            _body((0, 1.1), (0.09, 0.93), (0.13, 0.55), (0.12, -0.2), (0.03, -1.05)),
            oval(0, 0.08, 0.06, 0.17, LIGHT),
        ),
    ),
    "round wing": (
        (0.68, 0.26),
        (
            _PROPELLER,
            _body((0, 0.56), (0.3, 0.56), (0.98, 0.44), (1.1, 0.36), (1.11, 0.22), (1, 0.1), (0.3, -0.1), (0, -0.1)),
            _body((0, -0.58), (0.37, -0.72), (0.43, -0.82), (0.36, -0.92), (0, -0.92)),
            _body((0, 1.07), (0.13, 0.88), (0.18, 0.45), (0.17, -0.15), (0.05, -1.02)),
            oval(0, 0.24, 0.08, 0.19, LIGHT),
        ),
    ),
    "square wing": (
        (0.66, 0.27),
        (
            _PROPELLER,
            _body((0, 0.54), (1.02, 0.45), (1.04, 0.14), (0, -0.08)),
            _body((0, -0.66), (0.35, -0.73), (0.35, -0.9), (0, -0.93)),
            _body((0.12, 0.78), (0.13, 0.1), (0.035, -1.07)),
            symmetrical(LIGHT, (0, 1.12), (0.09, 0.97), (0.12, 0.66)),
            symmetrical(LIGHT, (0.055, 0.28), (0.055, -0.04)),
        ),
    ),
    "twin engine": (
        (0.78, 0.22),
        (
            *_pair(0.36, 0.8, 0.23, 0.035, SHADE),
            _body((0, 0.5), (1.16, 0.35), (1.16, 0.12), (0, -0.12)),
            *_pair(0.36, 0.46, 0.12, 0.42),
            _body((0, -0.72), (0.4, -0.76), (0.4, -0.92), (0, -0.92)),
            *_pair(0.41, -0.83, 0.055, 0.21),
            _body((0, 1.04), (0.09, 0.86), (0.115, 0.2), (0.04, -0.98)),
            oval(0, 0.25, 0.055, 0.35, LIGHT),
        ),
    ),
    "dive bomber": (
        (0.74, 0.19),
        (
            _PROPELLER,
            _body((0, 0.42), (0.36, 0.54), (1.14, 0.3), (1.14, 0.1), (0.36, -0.22), (0, -0.06)),
            *_pair(0.36, 0.55, 0.085, 0.26),
            _body((0.48, -0.68), (0.48, -0.93)),
            _body((0, 1.08), (0.13, 0.88), (0.14, 0), (0.04, -1.05)),
            oval(0, 0.08, 0.065, 0.36, LIGHT),
        ),
    ),
}
"""The place of each one's right wing marking, and its parts."""

GUN = Glyph(
    (
        (BODY, ((-0.4, -0.1), (0.5, 0.72), (0.62, 0.96), (0.84, 0.74), (0.62, 0.6), (-0.18, -0.34))),
        (BODY, ((-0.66, -0.12), (-0.14, 0.36), (0.2, 0), (0.22, -0.56), (-0.42, -0.56))),
        _body((0.6, -0.5), (0.95, -0.82), (0.7, -0.82), (0.5, -0.68)),
        oval(-0.14, -0.16, 0.13, 0.13, LIGHT),
    ),
    size=0.72,
    upright=True,
)
_TONGUES = ((0.5, -0.9), (0.78, -0.4), (0.62, 0.4), (0.38, 0.02), (0.1, 1), (-0.3, 0.1), (-0.56, 0.52), (-0.78, -0.4))
FIRE = Glyph(
    ((BODY, (*_TONGUES, (-0.5, -0.9))), symmetrical(LIGHT, (0, 0.16), (0.34, -0.5), (0.2, -0.82))),
    size=0.7,
    upright=True,
)


@cache
def aircraft_glyph(silhouette: Silhouette, marking: Marking | None) -> Glyph:
    if silhouette == "gun":
        return GUN
    (x, y), parts = _AIRFRAMES[silhouette]
    wings = [painted(MARKINGS[marking], (side * x, y), MARKING_RADIUS) for side in (-1, 1)] if marking else []
    return Glyph((*parts, *(part for wing in wings for part in wing)))
