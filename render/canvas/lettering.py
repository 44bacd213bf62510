"""Text, drawn once and kept."""

import threading
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from render.canvas.cache import SPRITES
from render.canvas.palette import Colour

TEXT = 32
"""The least size that can still be read in a preview 400 pixels wide."""

_FREETYPE = threading.Lock()
"""A FreeType face must not be used by two threads at once."""


@SPRITES.keep
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = Path(__file__).parents[1] / "fonts" / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def width_of(text: str, size: int = TEXT, bold: bool = False) -> int:
    font = _font(size, bold)
    with _FREETYPE:
        return round(font.getlength(text)) + 2


@SPRITES.keep
def stencil(text: str, size: int = TEXT, bold: bool = False) -> Image.Image:
    """The text as a mask, with its capitals centred from top to bottom."""
    font, mask = _font(size, bold), Image.new("L", (width_of(text, size, bold), round(size * 1.25)))
    with _FREETYPE:
        ImageDraw.Draw(mask).text((1, round(size * 0.99)), text, fill=255, font=font, anchor="ls")
    return mask


def write(picture: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour, align: float = 0) -> int:
    """Write with the middle of the line at `y`, and return its right end. `align` is 0 left, 1 right."""
    left = round(x - mask.width * align)
    picture.paste(colour, (left, round(y - mask.height / 2)), mask)
    return left + mask.width
