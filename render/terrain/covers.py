"""How each kind of ground looks: its colour, and the little picture that is scattered over it."""

from collections.abc import Callable

from msgspec import Struct
from PIL import Image, ImageDraw

from engine.core.scene.terrain import Cover
from render.canvas.cache import SPRITES
from render.canvas.palette import CLEAR, PANEL, WHITE, Colour, mix

FINE = 3
VARIANTS = 3


class _Brush:
    """Draws in a square from 0 to 1."""

    def __init__(self, size: int) -> None:
        self._side = size * FINE
        self.image = Image.new(CLEAR, (self._side, self._side))
        self._draw = ImageDraw.Draw(self.image)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.circle((x * self._side, y * self._side), radius * self._side, colour)

    def shape(self, colour: Colour, *numbers: float) -> None:
        self._draw.polygon([number * self._side for number in numbers], colour)

    def box(self, colour: Colour, left: float, top: float, right: float, bottom: float) -> None:
        self.shape(colour, left, top, right, top, right, bottom, left, bottom)

    def line(self, colour: Colour, width: float, *numbers: float) -> None:
        self._draw.line([number * self._side for number in numbers], colour, round(width * self._side), "curve")


def _dark(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, PANEL, share)


def _tree(brush: _Brush, colour: Colour, variant: int) -> None:
    lobes = (
        ((0.34, 0.42), (0.6, 0.36), (0.64, 0.6), (0.38, 0.62)) if variant else ((0.36, 0.56), (0.5, 0.36), (0.62, 0.58))
    )
    for shade, radius, shift in ((_dark(colour, 0.4), 0.27, 0.04), (colour, 0.24, 0)):
        for x, y in lobes:
            brush.disc(x + shift, y + shift, radius - 0.015 * variant, shade)
    brush.disc(0.42, 0.4, 0.15, mix(colour, WHITE, 0.2))


def _bush(brush: _Brush, colour: Colour, variant: int) -> None:
    for x, y, radius in ((0.36, 0.56, 0.17), (0.58, 0.5, 0.2), (0.72, 0.66, 0.11))[: 2 + variant % 2]:
        brush.disc(x + 0.03, y + 0.04, radius, _dark(colour))
        brush.disc(x, y, radius, colour)


def _tuft(brush: _Brush, colour: Colour, variant: int) -> None:
    for lean in (-0.14, 0, 0.14)[variant % 2 :]:
        brush.line(colour, 0.05, 0.5 + lean / 2, 0.64, 0.5 + lean * 1.3, 0.38 + abs(lean) / 2)


def _furrows(brush: _Brush, colour: Colour, variant: int) -> None:
    for y in (0.28, 0.5, 0.72):
        brush.line(colour, 0.06, 0.08, y + 0.08, 0.92, y - 0.08)


def _speckle(brush: _Brush, colour: Colour, variant: int) -> None:
    for x, y in ((0.3, 0.4), (0.66, 0.34), (0.52, 0.68))[variant:]:
        brush.disc(x, y, 0.05, colour)


def _rock(brush: _Brush, colour: Colour, variant: int) -> None:
    peak = 0.4 + 0.08 * variant
    brush.shape(_dark(colour, 0.35), 0.14, 0.72, 0.24, 0.36, peak, 0.2, 0.78, 0.4, 0.9, 0.74, 0.56, 0.84)
    brush.shape(colour, 0.14, 0.72, 0.24, 0.36, peak, 0.2, 0.6, 0.46, 0.5, 0.76)


def _debris(brush: _Brush, colour: Colour, variant: int) -> None:
    brush.shape(colour, 0.12, 0.3, 0.44, 0.16, 0.52, 0.34, 0.2, 0.48)
    brush.shape(_dark(colour), 0.56, 0.5, 0.86, 0.56, 0.8, 0.8, 0.52, 0.72)
    brush.shape(_dark(colour, 0.15), 0.2, 0.64 - variant / 30, 0.38, 0.66, 0.26, 0.86)


def _house(brush: _Brush, colour: Colour, variant: int) -> None:
    left, top, right, bottom = (0.24, 0.12, 0.72, 0.84) if variant == 1 else (0.1, 0.24, 0.84 - variant / 20, 0.72)
    brush.box(_dark(colour, 0.6), left + 0.06, top + 0.07, right + 0.06, bottom + 0.07)
    brush.box(colour, left, top, right, bottom)
    ridge = ((left + right) / 2, top) if variant == 1 else (left, (top + bottom) / 2)
    brush.box(_dark(colour, 0.22), *ridge, right, bottom)


def _ruin(brush: _Brush, colour: Colour, variant: int) -> None:
    brush.line(colour, 0.11, 0.5, 0.24, 0.18, 0.24, 0.18, 0.74, 0.36 + variant / 10, 0.74)
    brush.line(colour, 0.11, 0.8, 0.3, 0.8, 0.62)
    brush.disc(0.52, 0.5, 0.08, colour)


def _slab(brush: _Brush, colour: Colour, variant: int) -> None:
    brush.line(colour, 0.05, 0.2, 0.5, 0.8, 0.5)
    brush.line(colour, 0.05, 0.5, 0.2, 0.5, 0.8)


def _waves(count: int) -> Callable[[_Brush, Colour, int], None]:
    """One ripple for each level of depth."""

    def paint(brush: _Brush, colour: Colour, variant: int) -> None:
        for row in range(count):
            y = 0.5 + (row - (count - 1) / 2) * 0.22
            crests = (number for step in range(7) for number in (0.08 + step * 0.14, y + (0.04 if step % 2 else -0.04)))
            brush.line(colour, 0.06, *crests)

    return paint


class Style(Struct, frozen=True):
    fill: Colour
    paint: Callable[[_Brush, Colour, int], None] | None = None
    colour: Colour = PANEL
    spacing: int = 40
    """Pixels between motifs on an open table."""
    in_hex: int = 3
    """Motifs in one hex."""


STYLES = {
    Cover.GRASS: Style((206, 218, 164), _tuft, (172, 190, 128), 130, 1),
    Cover.FIELDS: Style((228, 218, 160), _furrows, (204, 190, 128), 44, 3),
    Cover.SAND: Style((234, 216, 172), _speckle, (208, 186, 138), 110, 1),
    Cover.SCRUB: Style((202, 202, 138), _bush, (124, 142, 78), 36, 4),
    Cover.ROUGH: Style((208, 192, 150), _rock, (176, 156, 116), 48, 3),
    Cover.ROCKS: Style((190, 176, 152), _rock, (168, 160, 150), 36, 4),
    Cover.RUBBLE: Style((196, 190, 180), _debris, (142, 134, 126), 40, 4),
    Cover.PAVED: Style((204, 204, 202), _slab, (180, 180, 180), 56, 1),
    Cover.LIGHT_WOODS: Style((178, 204, 138), _tree, (104, 160, 84), 54, 3),
    Cover.HEAVY_WOODS: Style((116, 160, 100), _tree, (50, 112, 62), 34, 7),
    Cover.WOODS: Style((160, 194, 130), _tree, (92, 150, 82), 42, 4),
    Cover.TOWN: Style((220, 208, 192), _house, (196, 104, 80), 42, 7),
    Cover.RUINS: Style((150, 142, 136), _ruin, (62, 56, 56), 42, 7),
    Cover.BUILDING: Style((150, 146, 158), _slab, (104, 100, 116), 30, 7),
    Cover.HILL: Style((214, 200, 146)),
    Cover.SHALLOWS: Style((182, 218, 226), _waves(1), (140, 188, 206), 70, 1),
    Cover.WATER: Style((124, 178, 214), _waves(2), (190, 222, 238), 70, 1),
    Cover.DEEP: Style((74, 130, 184), _waves(3), (150, 194, 226), 70, 1),
}
STYLES[Cover.OPEN_WATER] = STYLES[Cover.WATER]
STYLES[Cover.SEA] = STYLES[Cover.WATER]
WET = (Cover.SHALLOWS, Cover.WATER, Cover.DEEP, Cover.OPEN_WATER, Cover.SEA)
CONTOUR: Colour = (132, 92, 48)


def raised(colour: Colour, level: int) -> Colour:
    """Higher ground is browner, and lower ground darker."""
    if level < 0:
        return mix(colour, (70, 96, 92), min(0.6, -0.18 * level))
    return mix(colour, (186, 132, 76), min(0.85, 0.24 * level))


@SPRITES.keep
def motif(cover: Cover, size: int, variant: int) -> Image.Image:
    style, brush = STYLES[cover], _Brush(size)
    if style.paint:
        style.paint(brush, style.colour, variant)
    return brush.image.reduce(FINE)


@SPRITES.keep
def sample(cover: Cover, size: int) -> Image.Image:
    """A square of it, for the key."""
    image = Image.new("RGB", (size, size), STYLES[cover].fill)
    image.paste(motif(cover, size, 0), mask=motif(cover, size, 0))
    if cover is Cover.HILL:
        ImageDraw.Draw(image).ellipse((5, 9, size - 6, size - 10), raised(STYLES[cover].fill, 1), CONTOUR, 2)
    return image
