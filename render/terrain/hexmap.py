"""A hex map, stamped from kept tiles."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from engine.core.scene.terrain import Cover, Terrain, Tile
from engine.geometry.hexes import Hex, HexGrid
from engine.geometry.table import Point
from render.canvas.cache import SPRITES
from render.canvas.lettering import stencil, write
from render.canvas.palette import PANEL, WHITE, Colour, mix
from render.canvas.pen import Pen
from render.map.frame import Frame, Pixel
from render.map.placement import around
from render.terrain.covers import CONTOUR, STYLES, VARIANTS, WET, motif, raised
from render.terrain.landscape import draw_ways

NUMBERS_FROM = 42
"""The zoom, in pixels from a hex's centre to its corner, at which hexes show their numbers."""

# Motifs in a hex, by their number: the size of each, and where they stand.
_ARRANGEMENTS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (0.85, ((0, 0.1),)),
    3: (0.72, ((0, -0.26), (-0.38, 0.26), (0.38, 0.26))),
    4: (0.68, ((-0.26, -0.3), (0.34, -0.22), (-0.36, 0.28), (0.26, 0.36))),
    7: (0.62, ((-0.27, -0.46), (0.27, -0.46), (-0.52, 0), (0, 0), (0.52, 0), (-0.27, 0.46), (0.27, 0.46))),
}


def draw_hexes(terrain: Terrain, grid: HexGrid, frame: Frame) -> Image.Image:
    picture = Image.new("RGB", frame.size, PANEL)
    tiles = dict(zip(grid, terrain.tiles or [Tile(terrain.base)] * (grid.columns * grid.rows), strict=True))
    shown = shown_hexes(grid, frame)
    for place, at in shown.items():
        sprite, mask = _tile(tiles[place], grid.pointy, frame.scale, (place[0] * 5 + place[1] * 7) // 2 % VARIANTS)
        picture.paste(sprite, around(at, sprite.size), mask)
    drops = _contours(tiles, grid, shown)
    if drops or terrain.ways:
        pen = Pen(picture)
        for ends in drops:
            pen.line(frame.pixels(ends), CONTOUR, max(3, frame.scale / 11))
        draw_ways(pen, terrain, frame)
        pen.finish()
    for place, (x, y) in shown.items():
        _annotate(picture, grid.label(place), tiles[place], x, y, frame.scale, number_rise(grid))
    return picture


def shown_hexes(grid: HexGrid, frame: Frame) -> dict[Hex, Pixel]:
    return {place: at for place in grid if frame.shows(at := frame.pixel(grid.centre(place)), frame.scale)}


def number_size(scale: float) -> int:
    return max(18, min(30, round(scale * 0.38)))


def number_rise(grid: HexGrid) -> float:
    """How far above a hex's centre its number stands."""
    return 0.52 if grid.pointy else 0.62


def _contours(tiles: dict[Hex, Tile], grid: HexGrid, shown: Iterable[Hex]) -> list[tuple[Point, Point]]:
    """Each hexside at which the ground drops."""
    lowest = min(tile.level for tile in tiles.values())
    drops = []
    for place in shown:
        if (tile := tiles[place]).level > lowest:
            lower = [side for side in range(6) if tiles.get(grid.neighbour(place, side), tile).level < tile.level]
            corners = grid.corners(place) if lower else ()
            drops += [(corners[side], corners[(side + 1) % 6]) for side in lower]
    return drops


def _annotate(picture: Image.Image, label: str, tile: Tile, x: float, y: float, scale: float, offset: float) -> None:
    size = number_size(scale)
    dark_ground = tile.cover in (Cover.HEAVY_WOODS, Cover.DEEP, Cover.RUINS)
    if scale >= NUMBERS_FROM:
        colour = WHITE if dark_ground else mix(_fill(tile), PANEL, 0.56)
        # Columns and rows are written apart, so a whole map needs only a few dozen stencils.
        write(picture, stencil(label[:2], size), x + 1, y - scale * offset, colour, 1)
        write(picture, stencil(label[2:], size), x - 1, y - scale * offset, colour)
    if tile.level and scale >= NUMBERS_FROM / 2:
        level = stencil(f"{tile.level:+}".replace("-", "−"), size, True)
        write(picture, level, x, y + scale * offset * 0.92, WHITE if dark_ground else mix(CONTOUR, PANEL, 0.45), 0.5)


def _fill(tile: Tile) -> Colour:
    return STYLES[tile.cover].fill if tile.cover in WET else raised(STYLES[tile.cover].fill, tile.level)


@SPRITES.keep
def _tile(tile: Tile, pointy: bool, scale: float, variant: int) -> tuple[Image.Image, Image.Image]:
    """The picture, and a hard-edged mask that is quick to paste through. Neighbours meet within the grid line."""
    inside, mask = _masks(pointy, scale)
    sprite = Image.new("RGB", mask.size, mix(_fill(tile), PANEL, 0.24))
    sprite.paste(_fill(tile), mask=inside)
    size, places = _ARRANGEMENTS[STYLES[tile.cover].in_hex]
    # Plain ground is mostly left bare, which also keeps the picture light.
    for index, (x, y) in enumerate(places if variant == 0 or tile.cover not in (Cover.GRASS, Cover.SAND) else ()):
        mark = motif(tile.cover, round(size * scale), (variant + index) % VARIANTS)
        sprite.paste(mark, around((mask.width / 2 + x * scale, mask.height / 2 + y * scale), mark.size), mark)
    return sprite, mask


@SPRITES.keep
def _masks(pointy: bool, scale: float) -> tuple[Image.Image, Image.Image]:
    def hexagon(radius: float, fine: int, mode: str) -> Image.Image:
        image = Image.new(mode, (side * fine, side * fine))
        circle = (side * fine / 2 - 0.5, side * fine / 2 - 0.5, radius * fine)
        ImageDraw.Draw(image).regular_polygon(circle, 6, rotation=30 * pointy, fill=255)
        return image

    side = 2 * math.ceil(scale) + 4
    return hexagon(scale - 1.3, 3, "L").reduce(3), hexagon(scale + 0.9, 1, "1")
