"""The colours."""

from engine.core.scene.maps import Ink, Tone

Colour = tuple[int, int, int]

CLEAR = "RGBa"
"""The mode of a sprite. Premultiplied alpha is three times as quick to shrink and to paste."""

SPACE: Colour = (10, 14, 30)
NEBULAE: tuple[Colour, Colour] = ((34, 26, 70), (10, 46, 62))
PANEL: Colour = (4, 6, 14)
WHITE: Colour = (255, 255, 255)
PAPER: Colour = (250, 246, 232)
PARCHMENT: Colour = (240, 232, 208)
SEPIA: Colour = (62, 44, 24)
SLATE: Colour = (52, 58, 78)
"""Shadows and fog."""
MATTE: Colour = (200, 206, 158)
"""The usual colour of land, into which the edges of things on it are blended."""
GRID: Colour = (46, 58, 90)
GOLD: Colour = (255, 226, 130)
ASH: Colour = (120, 120, 128)

# The sides' colours stay apart under every common kind of colour blindness, and all are light enough for dark type.
INKS: dict[Ink, Colour] = {
    Ink.FIRST_SIDE: (86, 180, 240),
    Ink.SECOND_SIDE: (245, 160, 40),
    Ink.THIRD_SIDE: (235, 91, 158),
    Ink.FOURTH_SIDE: (230, 236, 121),
    Ink.FIFTH_SIDE: (62, 145, 88),
    Ink.SIXTH_SIDE: (134, 118, 253),
    Ink.SEVENTH_SIDE: (208, 247, 251),
    Ink.EIGHTH_SIDE: (165, 123, 37),
    Ink.PLAIN: (232, 238, 248),
    Ink.FAINT: (142, 156, 188),
    Ink.GOAL: (60, 206, 150),
    Ink.DANGER: (240, 62, 72),
    Ink.NEAR_REACH: (255, 232, 70),
    Ink.FAR_REACH: (194, 116, 255),
    Ink.JUMP_REACH: (255, 104, 150),
}
LAND_INKS: dict[Ink, Colour] = {
    Ink.FIRST_SIDE: (0, 78, 170),
    Ink.SECOND_SIDE: (205, 84, 0),
    Ink.THIRD_SIDE: (176, 24, 112),
    Ink.FOURTH_SIDE: (124, 124, 0),
    Ink.FIFTH_SIDE: (16, 88, 36),
    Ink.SIXTH_SIDE: (88, 52, 208),
    Ink.SEVENTH_SIDE: (0, 124, 140),
    Ink.EIGHTH_SIDE: (104, 64, 8),
    Ink.PLAIN: (24, 26, 34),
    Ink.FAINT: (84, 88, 100),
    Ink.GOAL: (0, 116, 76),
    Ink.DANGER: (204, 16, 44),
    Ink.NEAR_REACH: (150, 110, 0),
    Ink.FAR_REACH: (104, 40, 180),
    Ink.JUMP_REACH: (180, 30, 80),
}
"""For lines and words on light ground."""
REACHES = (Ink.NEAR_REACH, Ink.FAR_REACH, Ink.JUMP_REACH)
MARKINGS: dict[Tone, Colour] = {Tone.RED: (206, 32, 48), Tone.BLUE: (24, 60, 150)}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    (red, green, blue), rest = first, 1 - share
    return (
        round(red * rest + second[0] * share),
        round(green * rest + second[1] * share),
        round(blue * rest + second[2] * share),
    )


def ramp(first: Colour, last: Colour, steps: int) -> list[Colour]:
    """Even steps that leave out the first colour and end on the last."""
    return [mix(first, last, step / steps) for step in range(1, steps + 1)]
