"""The colours, and the 256-colour palettes that make a PNG small and quick to write."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import chain

from PIL import Image

from engine.core.scene import Ink

Colour = tuple[int, int, int]

SPACE: Colour = (10, 14, 30)
NEBULAE: tuple[Colour, Colour] = ((34, 26, 70), (10, 46, 62))
PANEL: Colour = (4, 6, 14)
WHITE: Colour = (255, 255, 255)
PAPER: Colour = (250, 246, 232)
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
LAND_INKS: dict[Ink, Colour] = {
    Ink.FIRST_SIDE: (0, 78, 170),
    Ink.SECOND_SIDE: (205, 84, 0),
    Ink.PLAIN: (24, 26, 34),
    Ink.FAINT: (84, 88, 100),
    Ink.GOAL: (0, 116, 76),
    Ink.DANGER: (204, 16, 44),
}
"""For lines and words on light ground."""

SAMPLE_EVERY = 7
HEAVIEST = 300_000


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def indexed(picture: Image.Image, *, land: bool) -> Image.Image:
    return picture.quantize(palette=_land_palette(picture) if land else _dark_palette(), dither=Image.Dither.NONE)


def encode(picture: Image.Image, *, land: bool = False) -> bytes:
    """Quickly, unless a very busy map then comes out too heavy."""
    picture = indexed(picture, land=land)
    for effort in (3, 7):
        picture.save(output := BytesIO(), "PNG", compress_level=effort)
        if output.tell() <= HEAVIEST:
            break
    return output.getvalue()


@cache
def _dark_palette() -> Image.Image:
    """Ramps between the colours that meet at antialiased edges."""
    inks = [*INKS.values(), GOLD, ASH]
    colours = [PANEL, GRID, WHITE]
    colours += [mix(SPACE, ink, step / 14) for ink in inks for step in range(1, 15)]
    colours += [mix(ink, WHITE, step / 5) for ink in inks for step in range(1, 5)]
    colours += [mix(mix(SPACE, NEBULAE[0], a / 7), NEBULAE[1], b / 7) for a in range(8) for b in range(8)]
    colours += [mix(INKS[Ink.DANGER], GOLD, step / 6) for step in range(1, 6)]
    colours += [mix(mix(*NEBULAE, 0.3), ink, step / 12) for ink in inks[:5] for step in range(1, 7)]
    return _palette_of(colours)


def _land_palette(picture: Image.Image) -> Image.Image:
    """Terrain, fog and washes mix in too many ways to list, so their colours come from a sample of the picture."""
    fixed = [PANEL, GRID, WHITE, PAPER, GOLD, ASH, *LAND_INKS.values()]
    fixed += [mix(PANEL, ink, step / 5) for ink in INKS.values() for step in range(1, 6)]
    fixed += [mix(ink, WHITE, 0.55) for ink in INKS.values()]
    sample = picture.resize((picture.width // SAMPLE_EVERY, picture.height // SAMPLE_EVERY), Image.Resampling.NEAREST)
    found = sample.quantize(256 - len(fixed), Image.Quantize.FASTOCTREE).getpalette() or []
    return _palette_of([*fixed, *zip(found[::3], found[1::3], found[2::3], strict=True)])


def _palette_of(colours: Iterable[Colour]) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(dict.fromkeys(colours))))
    return image
