"""Aircraft from above, nose up, and a gun from the side. Each outline gives its right half."""

import math

from engine.core.scene.maps import Glyph, GlyphPart, Tone, symmetrical
from engine.games.air_war.model.designs import Silhouette

BODY, SHADE, LIGHT = Tone.BODY, Tone.SHADE, Tone.LIGHT


def _oval(x: float, y: float, across: float, up: float, tone: Tone = BODY) -> GlyphPart:
    angles = (math.tau * corner / 28 for corner in range(28))
    return tone, tuple((x + across * math.sin(angle), y + up * math.cos(angle)) for angle in angles)


def _markings(x: float, y: float, radius: float) -> tuple[GlyphPart, ...]:
    return _oval(x, y, radius, radius, LIGHT), _oval(-x, y, radius, radius, LIGHT)


GLYPHS: dict[Silhouette, Glyph] = {
    "elliptical wing": Glyph(
        (
            symmetrical(
                BODY,
                (0, 0.56),
                (0.4, 0.55),
                (0.72, 0.48),
                (0.95, 0.37),
                (1.05, 0.25),
                (0.96, 0.12),
                (0.72, -0.02),
                (0.4, -0.11),
                (0, -0.14),
            ),
            _oval(0, -0.76, 0.36, 0.13),
            symmetrical(BODY, (0, 1.02), (0.09, 0.88), (0.125, 0.5), (0.11, -0.2), (0.03, -0.98)),
            _oval(0, 0.12, 0.06, 0.17, LIGHT),
            *_markings(0.62, 0.25, 0.12),
        )
    ),
    "round wing": Glyph(
        (
            symmetrical(
                BODY,
                (0, 0.52),
                (0.3, 0.52),
                (0.9, 0.4),
                (1.01, 0.33),
                (1.03, 0.21),
                (0.94, 0.12),
                (0.3, -0.08),
                (0, -0.08),
            ),
            symmetrical(BODY, (0, -0.56), (0.36, -0.69), (0.41, -0.78), (0.35, -0.87), (0, -0.87)),
            symmetrical(BODY, (0, 0.98), (0.13, 0.82), (0.18, 0.45), (0.17, -0.15), (0.05, -0.96)),
            _oval(0, 0.25, 0.08, 0.18, LIGHT),
        )
    ),
    "square wing": Glyph(
        (
            symmetrical(BODY, (0, 0.5), (0.92, 0.4), (0.92, 0.13), (0, -0.04)),
            symmetrical(BODY, (0, -0.64), (0.33, -0.7), (0.33, -0.86), (0, -0.88)),
            symmetrical(BODY, (0.11, 0.78), (0.12, 0.1), (0.035, -1)),
            symmetrical(LIGHT, (0, 1.04), (0.08, 0.93), (0.11, 0.76)),
            symmetrical(LIGHT, (0.05, 0.3), (0.05, 0)),
        )
    ),
    "twin engine": Glyph(
        (
            symmetrical(BODY, (0, 0.46), (1.05, 0.31), (1.05, 0.14), (0, -0.06)),
            _oval(0.37, 0.46, 0.115, 0.38),
            _oval(-0.37, 0.46, 0.115, 0.38),
            symmetrical(BODY, (0, -0.68), (0.38, -0.72), (0.38, -0.87), (0, -0.87)),
            _oval(0.39, -0.78, 0.05, 0.2),
            _oval(-0.39, -0.78, 0.05, 0.2),
            symmetrical(BODY, (0, 0.96), (0.09, 0.8), (0.11, 0.2), (0.04, -0.92)),
            _oval(0, 0.25, 0.05, 0.33, LIGHT),
        )
    ),
    "dive bomber": Glyph(
        (
            symmetrical(BODY, (0, 0.44), (0.34, 0.52), (1.02, 0.3), (1.02, 0.14), (0.34, -0.16), (0, -0.04)),
            _oval(0.34, 0.52, 0.075, 0.22),
            _oval(-0.34, 0.52, 0.075, 0.22),
            symmetrical(BODY, (0.43, -0.66), (0.43, -0.88)),
            symmetrical(BODY, (0, 1), (0.12, 0.86), (0.13, 0), (0.04, -0.98)),
            _oval(0, 0.1, 0.06, 0.32, LIGHT),
            (LIGHT, ((0.66, 0.34), (0.76, 0.31), (0.76, 0.09), (0.66, 0.05))),
            (LIGHT, ((-0.66, 0.34), (-0.76, 0.31), (-0.76, 0.09), (-0.66, 0.05))),
        )
    ),
    "gun": Glyph(
        (
            (BODY, ((-0.4, -0.1), (0.5, 0.72), (0.62, 0.96), (0.84, 0.74), (0.62, 0.6), (-0.18, -0.34))),
            (BODY, ((-0.66, -0.12), (-0.14, 0.36), (0.2, 0), (0.22, -0.56), (-0.42, -0.56))),
            symmetrical(BODY, (0.6, -0.5), (0.95, -0.82), (0.7, -0.82), (0.5, -0.68)),
            _oval(-0.14, -0.16, 0.13, 0.13, LIGHT),
        ),
        size=0.72,
        upright=True,
    ),
}
