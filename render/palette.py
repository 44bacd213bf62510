"""The colours, and the fixed 256-colour palette that makes a PNG small and quick to write."""

from functools import cache
from itertools import chain

from PIL import Image

from engine.core.scene import Ink

Colour = tuple[int, int, int]

SPACE: Colour = (10, 14, 30)
NEBULAE: tuple[Colour, Colour] = ((34, 26, 70), (10, 46, 62))
PANEL: Colour = (4, 6, 14)
WHITE: Colour = (255, 255, 255)
GRID: Colour = (46, 58, 90)
GOLD: Colour = (255, 226, 130)
ASH: Colour = (120, 120, 128)

# The sides' blue and orange stay apart under every common kind of colour blindness.
INKS: dict[Ink, Colour] = {
    Ink.FIRST_SIDE: (86, 180, 240),
    Ink.SECOND_SIDE: (245, 160, 40),
    Ink.PLAIN: (232, 238, 248),
    Ink.FAINT: (142, 156, 188),
    Ink.GOAL: (60, 206, 150),
    Ink.DANGER: (240, 62, 72),
}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def to_indexed(picture: Image.Image) -> Image.Image:
    return picture.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """Ramps between the colours that meet at antialiased edges."""
    inks = [*INKS.values(), GOLD, ASH]
    colours = [PANEL, GRID, WHITE]
    colours += [mix(SPACE, ink, step / 14) for ink in inks for step in range(1, 15)]
    colours += [mix(ink, WHITE, step / 5) for ink in inks for step in range(1, 5)]
    colours += [mix(mix(SPACE, NEBULAE[0], a / 7), NEBULAE[1], b / 7) for a in range(8) for b in range(8)]
    colours += [mix(INKS[Ink.DANGER], GOLD, step / 6) for step in range(1, 6)]
    colours += [mix(mix(*NEBULAE, 0.3), ink, step / 12) for ink in inks[:5] for step in range(1, 7)]
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(dict.fromkeys(colours))))
    return image
