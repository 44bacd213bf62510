"""The labels beside counters, and the captions of places."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from engine.core.scene import Counter, Ink, Look
from render.emblems import OUTLINES, stretched
from render.lettering import TEXT, stencil, write
from render.palette import INKS, LAND_INKS, PANEL, PAPER, SPACE, WHITE, Colour, mix

FINE = 3
HEIGHT = 36
BAR = 11
RIM = 2
END = 11
"""The width of a tag's shaped end."""


def tag_sprite(counter: Counter) -> Image.Image:
    # The bar has twenty steps, and is never empty or full unless the unit is.
    health = counter.health
    steps = None if health is None else 20 if health >= 1 else max(0, min(19, math.ceil(health * 20)))
    return _tag(counter.label, counter.ink, counter.look, steps, counter.status, counter.hurt)


@lru_cache(maxsize=256)
def caption_sprite(text: str, ink: Ink, *, bold: bool, land: bool) -> Image.Image:
    words = stencil(text, TEXT, bold)
    image = Image.new("RGBA", (words.width + 14, words.height), (*(PAPER if land else INKS[ink]), 0))
    if land:
        image.putalpha(_plate(image.width, image.height, Ink.SECOND_SIDE).point(lambda level: level * 0.86))
    write(image, words, 7, image.height / 2, (LAND_INKS if land else INKS)[ink])
    return image


@lru_cache(maxsize=2048)
def _tag(label: str, ink: Ink, look: Look, health: int | None, status: str, hurt: int) -> Image.Image:
    """Each part is a plate that shows from under the one before: the label, the status, the damage just taken."""
    dark = mix(SPACE, INKS[ink], 0.14)
    parts: list[tuple[Image.Image, Colour, Colour]] = [
        (stencil(label, TEXT, True), *((INKS[ink], PANEL) if look is Look.SOLID else (dark, INKS[ink])))
    ]
    parts += [(stencil(status, TEXT), mix(SPACE, WHITE, 0.14), WHITE)] if status else []
    parts += [(stencil(f"−{hurt}", TEXT, True), mix(INKS[Ink.DANGER], PANEL, 0.15), WHITE)] if hurt else []
    pad = END + 1 if ink in OUTLINES else 8
    first = parts[0][0].width + 2 * pad
    right = first + sum(words.width + pad + 2 for words, _, _ in parts[1:])
    image = Image.new("RGBA", (right + 2 * RIM, HEIGHT + 2 * RIM + (BAR - RIM) * (health is not None)))
    image.paste(PANEL, (0, 0), _plate(right + 2 * RIM, HEIGHT + 2 * RIM, ink))
    for words, plate, colour in reversed(parts):
        image.paste(plate, (RIM, RIM), _plate(right, HEIGHT, ink))
        write(image, words, RIM + right - pad, RIM + HEIGHT / 2, colour, 1)
        right -= words.width + pad + 2
    draw = ImageDraw.Draw(image)
    if look is Look.WRECK:
        draw.line((6, RIM + HEIGHT // 2, first - 3, RIM + HEIGHT // 2), INKS[Ink.DANGER], 3)
    if health is not None:
        top, bottom = HEIGHT + 2 * RIM, image.height - 3
        draw.rectangle((4, top - 2, first - 1, bottom + 2), PANEL)
        draw.rectangle((6, top, first - 3, bottom), mix(INKS[Ink.DANGER], PANEL, 0.3))
        draw.rectangle((6, top, 6 + (first - 9) * health // 20, bottom), INKS[Ink.PLAIN])
    return image


@lru_cache(maxsize=512)
def _plate(width: int, height: int, ink: Ink) -> Image.Image:
    mask = Image.new("L", (width * FINE, height * FINE))
    draw, right, bottom = ImageDraw.Draw(mask), mask.width - 1, mask.height - 1
    if ink in OUTLINES:
        draw.polygon(stretched(ink, right, bottom, END * FINE), 255)
    else:
        draw.rounded_rectangle((0, 0, right, bottom), (3 if ink is Ink.SECOND_SIDE else height * 0.45) * FINE, 255)
    return mask.reduce(FINE)
