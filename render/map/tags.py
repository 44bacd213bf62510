"""The labels beside counters, and the captions of places."""

import math

from PIL import Image, ImageDraw

from engine.core.scene.maps import Counter, Ink, Look, Tone
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Pixel, Size, Sprite, around
from render.canvas.lettering import TEXT, haloed, stencil, write
from render.canvas.palette import CLEAR, INKS, LAND_INKS, MARKINGS, PANEL, PAPER, SPACE, WHITE, Colour, mix
from render.canvas.themes import Theme
from render.map.emblems import OUTLINES, stretched

FINE = 3
HEIGHT = 34
BAR = 9
RIM = 2
CAP = 17
END = 11
"""The width of a tag's shaped end."""


def tag_size(counter: Counter) -> Size:
    """Without drawing it, as a crowded map has no room for most."""
    plates = _widths(counter.label, counter.ink, counter.status, counter.hurt)[2]
    return plates + 2 * RIM, HEIGHT + 2 * RIM + BAR * _is_worn(counter)


def draw_tag(canvas: Canvas, counter: Counter, at: Pixel) -> None:
    left, top, _, bottom = around(at, tag_size(counter))
    sprite = tag_sprite(counter.label, counter.ink, counter.look, counter.status, counter.hurt, canvas.theme)
    canvas.image.paste(sprite.image, (left, top), sprite.mask)
    if _is_worn(counter):
        # The bar is never empty or full unless the unit is.
        room = _widths(counter.label, counter.ink, counter.status, counter.hurt)[1] - 10
        left, top, whole = left + 7, bottom - BAR, min(room - 2, math.ceil((counter.health or 0) * room))
        canvas.fill(PANEL, (left - 2, top - 2, left + room + 2, bottom))
        canvas.fill(INKS[Ink.DANGER], (left, top, left + room, bottom - 2))
        canvas.fill(WHITE, (left, top, left + whole, bottom - 2))


@SPRITES.keep
def caption_sprite(text: str, ink: Ink, theme: Theme) -> Sprite:
    return haloed(stencil(text, TEXT - 2, True), theme.inks[ink], theme)


@SPRITES.keep
def tag_sprite(label: str, ink: Ink, look: Look, status: str, hurt: int, theme: Theme) -> Sprite:
    """Each part is a plate that shows from under the one before: the label, the status, the damage just taken."""
    faded = (PAPER, LAND_INKS[ink]) if theme.land else (mix(SPACE, INKS[ink], 0.14), INKS[ink])
    parts: list[tuple[Image.Image, Colour, Colour]] = [
        (stencil(label, TEXT, True), *((INKS[ink], PANEL) if look is Look.SOLID else faded))
    ]
    parts += [(stencil(status, TEXT), mix(PANEL, WHITE, 0.125), WHITE)] if status else []
    parts += [(stencil(_loss(hurt), TEXT, True), MARKINGS[Tone.RED], WHITE)] if hurt else []
    pad, first, right = _widths(label, ink, status, hurt)
    image = Image.new(CLEAR, (right + 2 * RIM, HEIGHT + 2 * RIM))
    _plate(image, 0, right + 2 * RIM, HEIGHT + 2 * RIM, ink, PANEL)
    for words, plate, colour in reversed(parts):
        _plate(image, RIM, right, HEIGHT, ink, plate)
        write(image, words, RIM + right - pad, RIM + HEIGHT / 2, colour, 1)
        right -= words.width + pad + 2
    if look is Look.WRECK:
        image.paste(theme.inks[Ink.DANGER], (6, RIM + HEIGHT // 2 - 1, first - 3, RIM + HEIGHT // 2 + 2))
    return Sprite.of(image, theme)


@SPRITES.keep
def _widths(label: str, ink: Ink, status: str, hurt: int) -> tuple[int, int, int]:
    """Of the space beside the words, of the first plate, and of all the plates."""
    name = stencil(label, TEXT, True).width
    pad = max(END + 1 if ink in OUTLINES else 6, CAP - name // 2)
    others = [stencil(text, TEXT, bold).width for text, bold in ((status, False), (_loss(hurt), True)) if text]
    return pad, name + 2 * pad, name + 2 * pad + sum(width + pad + 2 for width in others)


def _is_worn(counter: Counter) -> bool:
    return counter.health is not None and counter.health < 1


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
