"""The labels beside counters, and the captions of places."""

import math

from PIL import Image, ImageDraw

from engine.core.scene.maps import Counter, Ink, Look
from render.canvas.cache import SPRITES
from render.canvas.lettering import TEXT, stencil, width_of, write
from render.canvas.palette import CLEAR, INKS, LAND_INKS, PANEL, PAPER, SPACE, WHITE, Colour, mix
from render.map.emblems import OUTLINES, stretched

FINE = 3
HEIGHT = 36
BAR = 11
RIM = 2
CAP = 17
END = 11
"""The width of a tag's shaped end."""


def tag_size(counter: Counter) -> tuple[int, int]:
    """Without drawing it, as a crowded map has no room for most."""
    plates = _widths(counter.label, counter.ink, counter.status, counter.hurt)[2]
    return _size(plates, barred=counter.health is not None)


def tag_sprite(counter: Counter) -> Image.Image:
    # The bar has twenty steps, and is never empty or full unless the unit is.
    health = counter.health
    steps = None if health is None else 20 if health >= 1 else max(0, min(19, math.ceil(health * 20)))
    return _tag(counter.label, counter.ink, counter.look, steps, counter.status, counter.hurt)


@SPRITES.keep
def caption_sprite(text: str, ink: Ink, *, bold: bool, land: bool) -> Image.Image:
    words = stencil(text, TEXT, bold)
    image = Image.new(CLEAR, (words.width + 14, words.height))
    if land:
        _plate(image, 0, image.width, image.height, Ink.SECOND_SIDE, PAPER)
        image = Image.blend(Image.new(CLEAR, image.size), image, 0.86)
    write(image, words, 7, image.height / 2, (LAND_INKS if land else INKS)[ink])
    return image


@SPRITES.keep
def _tag(label: str, ink: Ink, look: Look, health: int | None, status: str, hurt: int) -> Image.Image:
    """Each part is a plate that shows from under the one before: the label, the status, the damage just taken."""
    dark = mix(SPACE, INKS[ink], 0.14)
    parts: list[tuple[Image.Image, Colour, Colour]] = [
        (stencil(label, TEXT, True), *((INKS[ink], PANEL) if look is Look.SOLID else (dark, INKS[ink])))
    ]
    parts += [(stencil(status, TEXT), mix(SPACE, WHITE, 0.14), WHITE)] if status else []
    parts += [(stencil(_loss(hurt), TEXT, True), mix(INKS[Ink.DANGER], PANEL, 0.15), WHITE)] if hurt else []
    pad, first, right = _widths(label, ink, status, hurt)
    image = Image.new(CLEAR, _size(right, barred=health is not None))
    _plate(image, 0, right + 2 * RIM, HEIGHT + 2 * RIM, ink, PANEL)
    for words, plate, colour in reversed(parts):
        _plate(image, RIM, right, HEIGHT, ink, plate)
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


@SPRITES.keep
def _widths(label: str, ink: Ink, status: str, hurt: int) -> tuple[int, int, int]:
    """Of the space beside the words, of the first plate, and of all the plates."""
    name = width_of(label, TEXT, True)
    pad = max(END + 1 if ink in OUTLINES else 8, CAP - name // 2)
    others = [width_of(text, TEXT, bold) for text, bold in ((status, False), (_loss(hurt), True)) if text]
    return pad, name + 2 * pad, name + 2 * pad + sum(width + pad + 2 for width in others)


def _size(plates: int, *, barred: bool) -> tuple[int, int]:
    return plates + 2 * RIM, HEIGHT + 2 * RIM + (BAR - RIM) * barred


def _loss(hurt: int) -> str:
    return f"−{hurt}" if hurt else ""


def _plate(image: Image.Image, inset: int, width: int, height: int, ink: Ink, colour: Colour) -> None:
    """Only its two ends need a mask."""
    left, right = _ends(height, ink)
    image.paste(colour, (inset, inset), left)
    image.paste(colour, (inset + CAP, inset, inset + max(CAP, width - CAP), inset + height))
    image.paste(colour, (inset + width - CAP, inset), right)


@SPRITES.keep
def _ends(height: int, ink: Ink) -> tuple[Image.Image, Image.Image]:
    mask = Image.new("L", (3 * CAP * FINE, height * FINE))
    draw, right, bottom = ImageDraw.Draw(mask), mask.width - 1, mask.height - 1
    if ink in OUTLINES:
        draw.polygon(stretched(ink, right, bottom, END * FINE), 255)
    else:
        draw.rounded_rectangle((0, 0, right, bottom), (3 if ink is Ink.SECOND_SIDE else height * 0.45) * FINE, 255)
    mask = mask.reduce(FINE)
    return mask.crop((0, 0, CAP, height)), mask.crop((2 * CAP, 0, 3 * CAP, height))
