"""The key under the map, and the compass."""

import math
from collections.abc import Iterator

from PIL import Image

from engine.core.scene.maps import Ink, Scene, Stroke
from engine.core.scene.terrain import Cover
from render.canvas.cache import SPRITES
from render.canvas.lettering import stencil, write
from render.canvas.palette import INKS, LAND_INKS, PANEL, PAPER, Colour, mix
from render.canvas.pen import Pen
from render.map.frame import WIDTH
from render.map.sprites import swatch
from render.map.strokes import draw_strokes
from render.terrain.covers import sample
from render.terrain.fog import fog_sample

PLAIN, FAINT = INKS[Ink.PLAIN], INKS[Ink.FAINT]
MARGIN = 32
DIAL = 190
ROW = 56
ICON = 36
LEAST_HEIGHT = 144
UNLISTED = (Cover.GRASS, Cover.SAND, Cover.FIELDS)

_Item = tuple[Ink | Stroke | Cover | Colour, str]


def legend_for(scene: Scene) -> Image.Image:
    """Its first row is left free for the range scale, unless the map has hexes."""
    grid = scene.terrain.grid if scene.terrain else None
    dial = tuple((name, index * 360 / len(scene.ruler.dial)) for index, name in enumerate(scene.ruler.dial))
    if grid:
        dial = tuple((name, grid.heading(index)) for index, name in enumerate(grid.compass))
    return _legend(tuple(dict.fromkeys(_items(scene))), dial, 0 if grid else 1)


def _items(scene: Scene) -> Iterator[_Item]:
    yield from ((ink, name[:20]) for ink, name in scene.sides)
    yield from scene.key
    terrain = scene.terrain
    yield from ((mix(PAPER, LAND_INKS[shade.ink], 0.4), shade.meaning) for shade in scene.shades if shade.meaning)
    if terrain:
        if scene.seen is not None:
            yield fog_sample(scene), "out of sight"
        covers = {tile.cover for tile in terrain.tiles} | {patch.cover for patch in terrain.patches}
        yield from ((cover, cover.value) for cover in Cover if cover in covers and cover not in UNLISTED)


@SPRITES.keep
def _legend(items: tuple[_Item, ...], dial: tuple[tuple[str, float], ...], row: int) -> Image.Image:
    placed, x = [], MARGIN
    for symbol, text in items:
        words, icon = stencil(text, bold=isinstance(symbol, Ink)), 62 if isinstance(symbol, Stroke) else ICON
        if x + icon + words.width > WIDTH - MARGIN - (DIAL if dial else 0):
            row, x = row + 1, MARGIN
        placed.append((symbol, words, x, icon, row * ROW + ROW // 2 + 12))
        x += icon + 10 + words.width + 28
    strip = Image.new("RGB", (WIDTH, max(LEAST_HEIGHT, (row + 1) * ROW + 24)), PANEL)
    pen = Pen(strip)
    for symbol, words, x, icon, y in placed:
        _symbol(strip, pen, symbol, x, y)
        write(strip, words, x + icon + 10, y, INKS[symbol] if isinstance(symbol, Ink) else FAINT)
    _compass(strip, pen, dial)
    pen.finish()
    return strip


def _symbol(strip: Image.Image, pen: Pen, symbol: Ink | Stroke | Cover | Colour, x: int, y: int) -> None:
    box = (x, y - ICON // 2, x + ICON, y + ICON // 2)
    if isinstance(symbol, Stroke):
        draw_strokes(pen, [(((x, y), (x + 62, y)), PLAIN, symbol)])
    elif isinstance(symbol, Ink):
        strip.paste(swatch(symbol, ICON), box, swatch(symbol, ICON))
    else:
        strip.paste(sample(symbol, ICON) if isinstance(symbol, Cover) else symbol, box)


def _compass(strip: Image.Image, pen: Pen, dial: tuple[tuple[str, float], ...]) -> None:
    x, y = WIDTH - MARGIN / 2 - DIAL / 2, LEAST_HEIGHT / 2
    for name, heading in dial:
        across, up = math.sin(math.radians(heading)), math.cos(math.radians(heading))
        named = len(dial) <= 8 or heading % 90 == 0
        inner = 8 if named else 20
        pen.line(((x + across * inner, y - up * inner), (x + across * 28, y - up * 28)), FAINT, 3 if named else 2)
        if named:
            words = stencil(name, 28)
            write(strip, words, x + across * (38 + words.width * 0.7), y - up * 50, PLAIN, 0.5)
