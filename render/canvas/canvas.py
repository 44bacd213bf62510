"""A picture in the making, as indices into its theme's palette."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from render.canvas.palette import Colour
from render.canvas.themes import UNUSED, Theme, index, indexed, levels_of, tinted

Pixel = tuple[float, float]
Size = tuple[int, int]
Rect = tuple[int, int, int, int]

SHOWS = bytes(255 * (alpha >= 56) for alpha in range(256))
STRIP = 256
"""Rows at a time. Whole copies of a map cost more to allocate than to work on."""
_DRAWN = bytes(255 * (level != UNUSED) for level in range(256))


class Sprite(NamedTuple):
    """Indices cannot be blended, so its soft edges are blended beforehand into the colour that is usually there."""

    image: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, clear: Image.Image, theme: Theme) -> "Sprite":
        solid = Image.new("RGB", clear.size, theme.matte)
        solid.paste(clear, mask=clear)
        return cls(indexed(solid, theme), clear.getchannel(3).point(SHOWS, "1"))

    @property
    def size(self) -> Size:
        return self.image.size


class Canvas:
    def __init__(self, image: Image.Image, theme: Theme, photo: Image.Image | None = None) -> None:
        """A `photo` lies under it, and shows wherever nothing is drawn."""
        self.image, self.theme, self.photo = image, theme, photo
        self.draw = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, size: Size, theme: Theme) -> "Canvas":
        return cls(Image.new("L", size, index(theme.margin, theme)), theme)

    def index(self, colour: Colour) -> int:
        return index(colour, self.theme)

    def fill(self, colour: Colour, rect: Rect) -> None:
        if rect[0] < rect[2] and rect[1] < rect[3]:
            self.image.paste(self.index(colour), rect)

    def outline(self, colour: Colour, rect: Rect, width: int) -> None:
        """Just outside the rectangle."""
        left, top, right, bottom = rect
        around = (left - width, top - width, right + width - 1, bottom + width - 1)
        self.draw.rectangle(around, outline=self.index(colour), width=width)

    def stamp(self, sprite: Sprite, at: Pixel, align: float = 0.5) -> None:
        """`align` is the share of its width that lies left of the point."""
        image, mask = sprite
        width, height = image.size
        left, top = round(at[0] - width * align), round(at[1] - height / 2)
        self.image.paste(image, (left, top, left + width, top + height), mask)

    def tint(self, colour: Colour, share: float, rect: Rect, mask: Image.Image, spared: int = UNUSED) -> None:
        """A wash through a mask. Pixels of the `spared` index stay as they are."""
        if self.photo:
            part = self.photo.crop(rect)
            self.photo.paste(Image.blend(part, Image.new("RGB", part.size, colour), share), rect, mask)
        else:
            table = bytearray(tinted(colour, share, self.theme))
            table[spared] = spared
            left, top, right, bottom = rect
            for y in range(top, bottom, STRIP):
                strip = left, y, right, min(bottom, y + STRIP)
                if (part := mask.crop((0, y - top, right - left, strip[3] - top))).getbbox():
                    self.image.paste(self.image.crop(strip).point(table), strip, part)

    def finished(self) -> Image.Image:
        """With its palette, or in RGB if it is on a photograph. The canvas is used up."""
        drawn = self.image.point(_DRAWN, "1") if self.photo else None
        self.image.putpalette(levels_of(self.theme))
        if not self.photo:
            return self.image
        self.photo.paste(self.image.convert("RGB"), mask=drawn)
        return self.photo


def around(centre: Pixel, size: Size) -> Rect:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    return left, top, left + size[0], top + size[1]
