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
GAP, TUCKED = 4, 2 * CAP
"""Before the words of a later plate, and how much of it lies under the one before."""
END = 11
"""The width of a tag's shaped end."""


def tag_size(counter: Counter) -> Size:
    """Without drawing it, as a crowded map has no room for most."""
    plates = _widths(counter.label, counter.ink, counter.status, counter.hurt)[0]
    return plates + 2 * RIM, HEIGHT + 2 * RIM + BAR * _is_worn(counter)


def draw_tag(canvas: Canvas, counter: Counter, at: Pixel) -> None:
    left, top, _, bottom = around(at, tag_size(counter))
    theme, y = canvas.theme, top + RIM + HEIGHT / 2
    right = left + _widths(counter.label, counter.ink, counter.status, counter.hurt)[0] + 2 * RIM
    # Each part is a plate that shows from under the one before: the label, the status, the damage just taken.
    for text, is_loss in ((_loss(counter.hurt), True), (counter.status, False)):
        if text:
            sprite = _addition(text, is_loss, counter.ink, theme)
            canvas.stamp(sprite, (right, y), 1)
            right -= sprite.size[0] - TUCKED
    canvas.stamp(tag_sprite(counter.label, counter.ink, counter.look, theme), (left, y), 0)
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
def tag_sprite(label: str, ink: Ink, look: Look, theme: Theme) -> Sprite:
    faded = (PAPER, LAND_INKS[ink]) if theme.land else (mix(SPACE, INKS[ink], 0.14), INKS[ink])
    words, width = stencil(label, TEXT, True), _widths(label, ink, "", 0)[1]
    image = _plated(
        words, width, (width - words.width) / 2, ink, *((INKS[ink], PANEL) if look is Look.SOLID else faded)
    )
    if look is Look.WRECK:
        image.paste(theme.inks[Ink.DANGER], (6, RIM + HEIGHT // 2 - 1, width - 3, RIM + HEIGHT // 2 + 2))
    return Sprite.of(image, theme)


@SPRITES.keep
def _addition(text: str, is_loss: bool, ink: Ink, theme: Theme) -> Sprite:
    words, plate = stencil(text, TEXT, is_loss), MARKINGS[Tone.RED] if is_loss else mix(PANEL, WHITE, 0.125)
    return Sprite.of(
        _plated(words, words.width + _pad(ink) + GAP + TUCKED - 2 * RIM, _pad(ink), ink, plate, WHITE), theme
    )


def _plated(words: Image.Image, width: int, pad: float, ink: Ink, plate: Colour, colour: Colour) -> Image.Image:
    image = Image.new(CLEAR, (width + 2 * RIM, HEIGHT + 2 * RIM))
    _plate(image, 0, *image.size, ink, PANEL)
    _plate(image, RIM, width, HEIGHT, ink, plate)
    write(image, words, RIM + width - pad, RIM + HEIGHT / 2, colour, 1)
    return image


@SPRITES.keep
def _widths(label: str, ink: Ink, status: str, hurt: int) -> tuple[int, int]:
    """Of all the plates, and of the first."""
    first = max(2 * CAP, stencil(label, TEXT, True).width + 2 * _pad(ink))
    others = [stencil(text, TEXT, bold).width for text, bold in ((status, False), (_loss(hurt), True)) if text]
    return first + sum(width + _pad(ink) + GAP for width in others), first


def _pad(ink: Ink) -> int:
    return END + 1 if ink in OUTLINES else 6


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
