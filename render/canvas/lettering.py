"""Text, drawn once and kept."""

import threading
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from render.canvas.cache import SPRITES
from render.canvas.canvas import SHOWS, Sprite
from render.canvas.palette import PAPER, Colour, ramp
from render.canvas.themes import Theme, indices

TEXT = 32
"""The least size that can still be read in a preview 400 pixels wide."""
SHORT = 6
"""Ids and numbers up to this long are put together from kept letters, which is far quicker than FreeType."""
OVERHANG = 3
HALO = 4

_FREETYPE = threading.Lock()
"""A FreeType face must not be used by two threads at once."""
_RIM = bytes(255 * (level > 12) for level in range(256))


@SPRITES.keep
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = Path(__file__).parents[1] / "fonts" / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@SPRITES.keep
def _set(text: str, size: int, bold: bool, margin: int) -> Image.Image:
    font = _font(size, bold)
    with _FREETYPE:
        mask = Image.new("L", (round(font.getlength(text)) + 2 * margin, round(size * 1.25)))
        ImageDraw.Draw(mask).text((margin, round(size * 0.99)), text, fill=255, font=font, anchor="ls")
    return mask


@SPRITES.keep
def stencil(text: str, size: int = TEXT, bold: bool = False) -> Image.Image:
    """The text as a mask, with its capitals centred from top to bottom."""
    if len(text) > SHORT or not _is_id(text):
        return _set(text, size, bold, 1)
    letters = [_set(letter, size, bold, OVERHANG) for letter in text]
    mask, left = Image.new("L", (sum(each.width - 2 * OVERHANG for each in letters) + 2, letters[0].height)), 1
    for letter in letters:
        mask.paste(255, (left - OVERHANG, 0), letter)
        left += letter.width - 2 * OVERHANG
    return mask


def _is_id(text: str) -> bool:
    return any(map(str.isdigit, text)) or (text.isascii() and text.isupper())


def write(picture: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour, align: float = 0) -> int:
    """Write in full colour, with the middle of the line at `y`. Returns its right end. `align` is 0 left, 1 right."""
    left = round(x - mask.width * align)
    picture.paste(colour, (left, round(y - mask.height / 2)), mask)
    return left + mask.width


@SPRITES.keep
def words(text: str, colour: Colour, theme: Theme, size: int = TEXT, bold: bool = False) -> Sprite:
    """For the margins."""
    return inked(stencil(text, size, bold), colour, theme.margin, theme)


def inked(mask: Image.Image, colour: Colour, ground: Colour, theme: Theme, steps: int = 5) -> Sprite:
    """Fewer steps from the ground to the colour make a lighter file."""
    return Sprite(mask.point(_ramp(colour, ground, theme, steps)), mask.point(SHOWS, "1"))


def haloed(mask: Image.Image, colour: Colour, theme: Theme, steps: int = 5) -> Sprite:
    """With a rim that sets it off from any ground."""
    mask = mask.crop((-HALO, 0, mask.width + HALO, mask.height))
    rim = mask.filter(ImageFilter.BoxBlur(min(HALO, mask.height / 10))).point(_RIM, "1")
    return Sprite(mask.point(_ramp(colour, PAPER if theme.land else theme.matte, theme, steps)), rim)


@SPRITES.keep
def _ramp(colour: Colour, ground: Colour, theme: Theme, steps: int) -> bytes:
    blends = indices([ground, *ramp(ground, colour, steps)], theme)
    return bytes(blends[(level * steps + 127) // 255] for level in range(256))
