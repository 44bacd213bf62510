"""The key under the map, and the compass."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from engine.core.scene.maps import Glyph, Ink, Scene, Stroke
from engine.core.scene.terrain import Built, Cover
from engine.geometry.table import Point
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, around
from render.canvas.lettering import TEXT, words
from render.canvas.palette import PAPER, Colour, mix
from render.canvas.pen import Pen
from render.canvas.themes import Theme
from render.map.easel import polar
from render.map.frame import WIDTH
from render.map.sprites import badge_sprite, swatch
from render.map.strokes import draw_strokes
from render.terrain.covers import STYLES
from render.terrain.fixtures import structure
from render.terrain.scatter import motif
from render.terrain.washes import fog_of, wash_of

MARGIN = 32
DIAL = 190
ROW = 52
ICON = 36
DIAL_HEIGHT = 140
UNLISTED = (Cover.GRASS, Cover.SAND, Cover.FIELDS)


class _Side(NamedTuple):
    ink: Ink
    frame: tuple[Point, ...]
    badge: Glyph | None


_Symbol = _Side | Stroke | Cover | Built | Colour


def legend_for(scene: Scene) -> Image.Image:
    """Its first row is left free for the range scale, unless the map has hexes."""
    grid = scene.terrain.grid if scene.terrain else None
    dial = tuple((name, index * 360 / len(scene.ruler.dial)) for index, name in enumerate(scene.ruler.dial))
    if grid:
        dial = tuple((name, grid.heading(index)) for index, name in enumerate(grid.compass))
    theme = Theme.of(scene)
    return _legend(tuple(dict.fromkeys(_items(scene, theme))), dial, 0 if grid else 1, theme)


def _items(scene: Scene, theme: Theme) -> Iterator[tuple[_Symbol, str]]:
    for ink, name in scene.sides:
        one = next((each for each in scene.counters if each.ink is ink and (each.frame or each.badge)), None)
        yield _Side(ink, one.frame if one else (), one.badge if one else None), name[:20]
    yield from scene.key
    terrain = scene.terrain
    ground = PAPER if scene.backdrop else STYLES[terrain.base].fill if terrain else theme.matte
    yield from ((mix(ground, *wash_of(each.ink, theme)), each.meaning) for each in scene.shades if each.meaning)
    if terrain:
        if scene.seen is not None:
            yield mix(ground, *fog_of(scene)), "out of sight"
        covers = {each.cover for part in (terrain.tiles, terrain.patches, terrain.fixtures) for each in part}
        kinds: tuple[Cover | Built, ...] = (*Cover, *Built)
        yield from ((cover, cover.value) for cover in kinds if cover not in UNLISTED and cover in covers)


@SPRITES.keep
def _legend(
    items: tuple[tuple[_Symbol, str], ...], dial: tuple[tuple[str, float], ...], row: int, theme: Theme
) -> Image.Image:
    placed, x = [], MARGIN
    for symbol, text in items:
        ink = symbol.ink if isinstance(symbol, _Side) else Ink.FAINT
        sprite = words(text, theme.inks[ink], theme, TEXT, ink is not Ink.FAINT)
        icon = (
            62 if isinstance(symbol, Stroke) else 2 * ICON + 4 if isinstance(symbol, _Side) and symbol.badge else ICON
        )
        if x + icon + sprite.size[0] > WIDTH - MARGIN - (DIAL if dial else 0):
            row, x = row + 1, MARGIN
        placed.append((symbol, sprite, x, icon, row * ROW + ROW // 2 + 8))
        x += icon + 10 + sprite.size[0] + 26
    strip = Canvas.blank((WIDTH, max(DIAL_HEIGHT * bool(dial), (row + 1) * ROW + 20)), theme)
    pen = Pen(strip)
    for symbol, sprite, x, icon, y in placed:
        _symbol(strip, pen, symbol, x, y)
        strip.stamp(sprite, (x + icon + 10, y), 0)
    _compass(strip, pen, dial)
    return strip.image


def _symbol(strip: Canvas, pen: Pen, symbol: _Symbol, x: int, y: int) -> None:
    theme, centre = strip.theme, (x + ICON / 2, y)
    if isinstance(symbol, Stroke):
        draw_strokes(pen, [(((x, y), (x + 62, y)), theme.inks[Ink.PLAIN], symbol)])
    elif isinstance(symbol, _Side):
        strip.stamp(swatch(symbol.ink, symbol.frame, ICON, theme), centre)
        if symbol.badge:
            strip.stamp(badge_sprite(symbol.badge, ICON, theme), (x + 1.5 * ICON + 4, y))
    elif isinstance(symbol, Built):
        strip.stamp(structure(symbol, 2, 0b1001, ICON * 3 // 2 - 8 * (symbol is Built.BRIDGE), theme, False), centre)
    else:
        strip.fill(STYLES[symbol].fill if isinstance(symbol, Cover) else symbol, around(centre, (ICON, ICON)))
        strip.outline(theme.inks[Ink.FAINT], around(centre, (ICON, ICON)), 1)
        if isinstance(symbol, Cover):
            strip.stamp(motif(symbol, ICON - 2, 0, theme), centre)


def _compass(strip: Canvas, pen: Pen, dial: tuple[tuple[str, float], ...]) -> None:
    x, y, inks = WIDTH - MARGIN / 2 - DIAL / 2, DIAL_HEIGHT / 2, strip.theme.inks
    for name, heading in dial:
        across, down = polar(1, heading)
        named = len(dial) <= 8 or heading % 90 == 0
        spoke = [(x + across * length, y + down * length) for length in (8 if named else 20, 28)]
        pen.line(spoke, inks[Ink.FAINT], 3 if named else 2)
        if named:
            sprite = words(name, inks[Ink.PLAIN], strip.theme, 28)
            strip.stamp(sprite, (x + across * (38 + sprite.size[0] * 0.7), y + down * 50))
