"""The numbers of hexes and the names of squares: small everywhere, and large where an order may name them."""

from functools import cache
from string import ascii_uppercase

from PIL import Image

from engine.core.scene.maps import Scene
from engine.core.scene.terrain import Cover, Terrain, Tile
from engine.geometry.hexes import ROOT3, HexGrid
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Pixel, Rect, Sprite, around
from render.canvas.lettering import HALO, TEXT, haloed, inked, stencil
from render.canvas.palette import MATTE, PANEL, SEPIA, WHITE, Colour, mix
from render.canvas.themes import Theme
from render.map.frame import Frame
from render.terrain.covers import DARK_LEAF

SMALL_FROM = 36
"""The zoom, in pixels from a hex's centre to its corner, at which four digits fit across it."""
LEVELS_FROM, LARGE_FROM = 22, 14
DARK = (Cover.HEAVY_WOODS, Cover.DEEP, Cover.RUINS, Cover.BUILDING)
NARROW = 0.8
FAINT = mix(MATTE, PANEL, 0.62)


def draw_numbers(canvas: Canvas, scene: Scene, frame: Frame) -> None:
    if scene.terrain and (grid := scene.terrain.grid):
        named: set[Pixel] = {(round(x + 0.01), round(y + 0.01)) for x, y in frame.pixels(scene.numbered)}
        if frame.scale >= LEVELS_FROM:
            _small_numbers(canvas, scene.terrain, grid, frame, named)
        if named and frame.scale >= LARGE_FROM:
            _large_numbers(canvas, grid, frame, named)
    elif scene.ruler.lettered and (side := scene.ruler.step * frame.scale) >= 44:
        size = min(TEXT, round(side * 0.42))
        for x, y in scene.numbered:
            column, row = int(x // scene.ruler.step), int(y // scene.ruler.step)
            if 0 <= column < len(ascii_uppercase):
                left, top = frame.pixel((column * scene.ruler.step, (row + 1) * scene.ruler.step))
                name = _figures(f"{ascii_uppercase[column]}{row + 1}", size, PANEL, canvas.theme, True, True)
                canvas.stamp(name, (left + 2, top + size * 0.65), 0)


def large_number(grid: HexGrid, scale: float) -> tuple[int, float]:
    """Its size, and how far above the hex's centre it stands. These keep it within the hex's sloping sides."""
    size = min(38, round(scale * 0.6))
    half_width, half_height = 1.14 * size, 0.37 * size
    room = scale - half_width / ROOT3 if grid.pointy else (scale - half_width) * ROOT3
    return size, min(room - half_height - 2, scale * 0.5)


def small_number(grid: HexGrid, scale: float) -> tuple[int, float]:
    return min(26, round(scale * 0.4)), scale * (0.5 if grid.pointy else 0.6)


def number_rects(scene: Scene, frame: Frame) -> list[Rect]:
    """Where the large numbers of hexes are."""
    if not (scene.terrain and scene.terrain.grid) or frame.scale < SMALL_FROM:
        return []
    size, rise = large_number(scene.terrain.grid, frame.scale)
    return [around((x, y - rise), (2 * size, size // 2)) for x, y in frame.pixels(scene.numbered)]


def _small_numbers(canvas: Canvas, terrain: Terrain, grid: HexGrid, frame: Frame, named: set[Pixel]) -> None:
    """And the levels. Columns and rows are written apart, so a whole map needs only a few dozen sprites."""
    (size, rise), theme, stamp = small_number(grid, frame.scale), canvas.theme, canvas.stamp
    halo, is_numbered = canvas.photo is not None, frame.scale >= SMALL_FROM
    faint = PANEL if halo else FAINT
    pair = cache(lambda n, dark: _figures(f"{n:02}", size, WHITE if dark else faint, theme, False, halo))
    level = cache(
        lambda n, dark: _figures(
            f"{n:+}".replace("-", "−"), max(16, size), WHITE if dark else SEPIA, theme, True, False
        )
    )
    overlap, bare = HALO * halo + 0.6, Tile(terrain.base)
    for place, (x, y) in frame.hexes(grid):
        tile = terrain.tiles[grid.index(place)] if terrain.tiles else bare
        is_dark = tile.cover in DARK
        if is_numbered and not (named and (round(x + 0.01), round(y + 0.01)) in named):
            stamp(pair(place[0], is_dark), (x + overlap, y - rise), 1)
            stamp(pair(place[1], is_dark), (x - overlap, y - rise), 0)
        if tile.level:
            stamp(level(tile.level, is_dark), (x, y + rise))


def _large_numbers(canvas: Canvas, grid: HexGrid, frame: Frame, named: set[Pixel]) -> None:
    """In small hexes the column stands over the row."""
    scale, (size, rise) = frame.scale, large_number(grid, frame.scale)
    size = size if scale >= SMALL_FROM else round(scale * 0.82)
    pair = cache(lambda number: _figures(f"{number:02}", size, PANEL, canvas.theme, True, True))
    for (column, row), (x, y) in frame.hexes(grid):
        if (round(x + 0.01), round(y + 0.01)) not in named:
            continue
        if scale < SMALL_FROM:
            canvas.stamp(pair(column), (x, y - 0.36 * scale))
            canvas.stamp(pair(row), (x, y + 0.36 * scale))
        else:
            canvas.stamp(pair(column), (x + HALO - 1, y - rise), 1)
            canvas.stamp(pair(row), (x - HALO + 1, y - rise), 0)


@SPRITES.keep
def _figures(text: str, size: int, colour: Colour, theme: Theme, bold: bool, halo: bool) -> Sprite:
    mask = stencil(text, size, bold)
    mask = mask.resize((round(mask.width * (NARROW if bold else 0.92)), mask.height), Image.Resampling.BILINEAR)
    ground = DARK_LEAF if colour == WHITE else MATTE
    return haloed(mask, colour, theme, 3) if halo else inked(mask, colour, ground, theme, 3)
