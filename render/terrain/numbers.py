"""The numbers of hexes and the names of squares: small everywhere, and large where an order may name them."""

from collections.abc import Callable, Iterator
from functools import cache
from string import ascii_uppercase

from PIL import Image

from engine.core.scene.maps import Scene, Stroke
from engine.core.scene.terrain import Cover, Terrain, Tile
from engine.geometry.hexes import ROOT3, HexGrid
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Pixel, Rect, Sprite, around
from render.canvas.lettering import HALO, haloed, inked, stencil
from render.canvas.palette import MATTE, PANEL, PAPER, REACHES, SEPIA, WHITE, Colour, mix
from render.canvas.themes import Theme
from render.map.frame import Frame
from render.terrain.covers import DEEP, STYLES, WET

SMALL_FROM = 36
"""The zoom, in pixels from a hex's centre to its corner, at which four digits fit across it."""
LEVELS_FROM, LARGE_FROM = 22, 14
DARK = (Cover.HEAVY_WOODS, Cover.DEEP, Cover.RUINS, Cover.BUILDING, Cover.HEAVY_JUNGLE, Cover.THICKET, Cover.IMPASSABLE)
_INKS = {cover: (mix(DEEP, PANEL, 0.5), STYLES[cover].fill) for cover in WET} | {
    cover: (WHITE, STYLES[cover].fill) for cover in DARK
}
"""The colour of small numbers where the usual one will not do, and of the ground there."""
NARROW = 0.8
FAINT = mix(MATTE, PANEL, 0.62)

_Number = tuple[Pixel, int, Cover | None, tuple[tuple[str, float, float], ...]]
"""Its place, size and ground, and each part's text, drop and alignment. A few kept parts make all the numbers."""


def draw_small_numbers(canvas: Canvas, scene: Scene, frame: Frame) -> None:
    if scene.terrain and scene.terrain.grid and frame.scale >= LEVELS_FROM:
        _small_numbers(canvas, scene.terrain, scene.terrain.grid, frame, _named(scene, frame))


def draw_large_numbers(canvas: Canvas, scene: Scene, frame: Frame, covered: Callable[[Rect], bool]) -> None:
    """One that would show only in part is left out."""
    if not scene.numbered:
        return
    grid = scene.terrain.grid if scene.terrain else None
    is_loud = not _is_quiet(scene)
    for at, size, cover, parts in _in_hexes(scene, grid, frame) if grid else _in_squares(scene, frame):
        halo = is_loud or cover in DARK
        if not covered(around(at, (round(size * 1.7), size // 4))):
            for text, down, align in parts:
                sprite = _figures(text, size, PANEL if halo else SEPIA, MATTE, canvas.theme, True, halo)
                canvas.stamp(sprite, (at[0] + (HALO - 1) * halo * (2 * align - 1), at[1] + down), align)


def _is_quiet(scene: Scene) -> bool:
    """Where numbers could drown a fight, or a table with every square named, they lose their halos."""
    if scene.backdrop or scene.marks or any(shade.ink in REACHES for shade in scene.shades):
        return False
    return not (scene.terrain and scene.terrain.grid) or any(
        line.stroke in (Stroke.HIT, Stroke.MISS) for line in scene.lines
    )


def _named(scene: Scene, frame: Frame) -> set[Pixel]:
    return {(round(x + 0.01), round(y + 0.01)) for x, y in frame.pixels(scene.numbered)}


def large_number(grid: HexGrid, scale: float) -> tuple[int, float]:
    """Its size, and how far above the hex's centre it stands. These keep it within the hex's sloping sides."""
    size = min(38, round(scale * 0.6))
    half_width, half_height = 1.14 * size, 0.37 * size
    room = scale - half_width / ROOT3 if grid.pointy else (scale - half_width) * ROOT3
    return size, min(room - half_height - 2, scale * 0.5)


def small_number(grid: HexGrid, scale: float) -> tuple[int, float]:
    return min(26, round(scale * 0.38)), scale * (0.5 if grid.pointy else 0.6)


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
    usual = (PANEL, PAPER) if halo else (FAINT, MATTE)

    @cache
    def pair(number: int, ink: tuple[Colour, Colour]) -> Sprite:
        return _figures(f"{number:02}", size, *ink, theme, False, halo)

    @cache
    def level(number: int, ink: tuple[Colour, Colour]) -> Sprite:
        return _figures(f"{number:+}".replace("-", "−"), max(16, size), *ink, theme, True, False)

    overlap, bare = HALO * halo + 0.6, Tile(terrain.base)
    for place, (x, y) in frame.hexes(grid):
        tile = terrain.tiles[grid.index(place)] if terrain.tiles else bare
        ink = _INKS.get(tile.cover, usual)
        if is_numbered and not (named and (round(x + 0.01), round(y + 0.01)) in named):
            stamp(pair(place[0], ink), (x + overlap, y - rise), 1)
            stamp(pair(place[1], ink), (x - overlap, y - rise), 0)
        if tile.level:
            stamp(level(tile.level, (SEPIA, MATTE) if ink is usual else ink), (x, y + rise))


def _in_hexes(scene: Scene, grid: HexGrid, frame: Frame) -> Iterator[_Number]:
    """In small hexes the column stands over the row."""
    scale, named, (size, rise) = frame.scale, _named(scene, frame), large_number(grid, frame.scale)
    for (column, row), (x, y) in frame.hexes(grid) if scale >= LARGE_FROM else ():
        if (round(x + 0.01), round(y + 0.01)) not in named:
            continue
        tiles = scene.terrain.tiles if scene.terrain else ()
        cover = tiles[grid.index((column, row))].cover if tiles else None
        if scale < SMALL_FROM:
            yield (
                (x, y),
                round(scale * 0.82),
                cover,
                ((f"{column:02}", -0.36 * scale, 0.5), (f"{row:02}", 0.36 * scale, 0.5)),
            )
        else:
            yield (x, y - rise), size, cover, ((f"{column:02}", 0, 1), (f"{row:02}", 0, 0))


def _in_squares(scene: Scene, frame: Frame) -> Iterator[_Number]:
    """At the top left of each."""
    step = scene.ruler.step
    size = min(30, round(step * frame.scale * 0.42))
    for x, y in scene.numbered if scene.ruler.lettered and size >= 18 else ():
        column, row = int(x // step), int(y // step)
        left, top = frame.pixel((column * step, (row + 1) * step))
        if 0 <= column < len(ascii_uppercase) and frame.shows((left, top), 2 * size):
            yield (
                (left + size * 0.8, top + size * 0.65),
                size,
                None,
                ((ascii_uppercase[column], 0, 1), (str(row + 1), 0, 0)),
            )


@SPRITES.keep
def _figures(text: str, size: int, colour: Colour, ground: Colour, theme: Theme, bold: bool, halo: bool) -> Sprite:
    mask = stencil(text, size, bold)
    mask = mask.resize((round(mask.width * (NARROW if bold else 0.92)), mask.height), Image.Resampling.BILINEAR)
    return haloed(mask, colour, theme, 3) if halo else inked(mask, colour, ground, theme, 2 + bold)
