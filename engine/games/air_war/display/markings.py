"""National markings, for wings and for labels."""

import math

from engine.core.scene.maps import Glyph, GlyphPart, Tone
from engine.games.air_war.model.battle import Marking
from engine.geometry.table import Point, advance


def oval(x: float, y: float, across: float, up: float, tone: Tone = Tone.BODY) -> GlyphPart:
    angles = (math.tau * corner / 24 for corner in range(24))
    return tone, tuple((x + across * math.sin(angle), y + up * math.cos(angle)) for angle in angles)


def painted(marking: Glyph, at: Point, radius: float) -> tuple[GlyphPart, ...]:
    """A marking's parts, moved to a place on a wing."""
    return tuple(
        (tone, tuple((at[0] + x * radius, at[1] + y * radius) for x, y in outline)) for tone, outline in marking.parts
    )


def _discs(*rings: tuple[Tone, float]) -> tuple[GlyphPart, ...]:
    return tuple(oval(0, 0, radius, radius, tone) for tone, radius in rings)


def _cross(tone: Tone, arm: float, length: float) -> GlyphPart:
    quarter = ((-arm, length), (arm, length), (arm, arm))
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return tone, tuple((x * cos + y * sin, y * cos - x * sin) for cos, sin in turns for x, y in quarter)


_STAR = Tone.LIGHT, tuple(advance((0, 0), 36 * corner, 0.34 if corner % 2 else 0.86) for corner in range(10))

MARKINGS: dict[Marking, Glyph] = {
    "roundel": Glyph(_discs((Tone.LIGHT, 1), (Tone.BLUE, 0.88), (Tone.LIGHT, 0.58), (Tone.RED, 0.33)), upright=True),
    "cross": Glyph((_cross(Tone.LIGHT, 0.46, 1), _cross(Tone.BODY, 0.22, 0.9)), upright=True),
    "star": Glyph((*_discs((Tone.LIGHT, 1), (Tone.BLUE, 0.88)), _STAR), upright=True),
    "disc": Glyph(_discs((Tone.LIGHT, 1), (Tone.RED, 0.8)), upright=True),
}
