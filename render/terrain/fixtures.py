"""Puts buildings, bridges and second covers on a tile of a hex map."""

from PIL import Image

from engine.core.scene.terrain import Built, Cover, Terrain
from engine.geometry.hexes import HexGrid
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Sprite, around
from render.canvas.lettering import stencil
from render.canvas.palette import PAPER, SLATE
from render.canvas.themes import Theme, indexed
from render.map.frame import Frame
from render.terrain.covers import FOG, STYLES
from render.terrain.motifs import FINE, Brush
from render.terrain.scatter import ARRANGEMENTS, motif
from render.terrain.structures import MOST_STOREYS, OUTLINE, STRUCTURES, TOP, eaves

NUMBERED_FROM = 40
"""The width of a hex, in pixels, at which a height can be read."""
PLATED, DARK_ROOFED = (Built.BRIDGE, Built.INDUSTRY), (Built.LIGHT_BUILDING, Built.HARDENED_BUILDING)
_SOLID = bytes(255 * (alpha >= 110) for alpha in range(256))


def draw_fixtures(canvas: Canvas, frame: Frame, terrain: Terrain, grid: HexGrid) -> None:
    """All shadows go down first, so that none falls on a roof."""
    size, theme = round(2 * frame.scale), canvas.theme
    places = frame.pixels([grid.centre(each.at) for each in terrain.fixtures])
    near = [
        (each, (round(x + 0.01), round(y + 0.01)))
        for each, (x, y) in zip(terrain.fixtures, places, strict=True)
        if frame.shows((x, y), size)
    ]
    built = [
        (structure(each.cover, each.height, each.exits, size, theme, size >= NUMBERED_FROM), each, at)
        for each, at in near
        if isinstance(each.cover, Built)
    ]
    for sprite, each, (x, y) in built:
        reach = round(size * (0.03 + 0.018 * min(each.height, MOST_STOREYS)))
        canvas.tint(SLATE, FOG, _square((x + reach, y + reach * 2 // 3), size), sprite.mask)
    for sprite, _, at in built:
        canvas.image.paste(sprite.image, _square(at, size), sprite.mask)
    for each, (x, y) in near:
        if isinstance(each.cover, Cover):
            share, spots = ARRANGEMENTS[min(3, STYLES[each.cover].in_hex)]
            for variant, (across, down) in enumerate(spots):
                sprite = motif(each.cover, max(6, round(share * frame.scale)) // 2 * 2, variant, theme)
                canvas.stamp(sprite, (x + round(across * frame.scale), y + round(down * frame.scale)))


def _square(centre: tuple[int, int], size: int) -> tuple[int, int, int, int]:
    left, top = centre[0] - size // 2, centre[1] - size // 2
    return left, top, left + size, top + size


@SPRITES.keep
def structure(cover: Built, height: int, exits: int, size: int, theme: Theme, numbered: bool) -> Sprite:
    """Its height is written on its roof, or on a plate."""
    brush = Brush(size)
    STRUCTURES[cover](brush, height, exits)
    figure = stencil(str(height), round(size * 0.23), True) if numbered and height else None
    middle = 0.5 if cover in (*PLATED, Built.FUEL_TANK) else (TOP + eaves(height)) / 2 + 0.02 * (cover is Built.WALL)
    if figure and cover in PLATED:
        half = figure.width / size / 2 + 0.025
        brush.box(OUTLINE, 0.5 - half, middle - 0.11, 0.5 + half, middle + 0.11)
    clear, solid = brush.image.reduce(FINE), Image.new("RGB", (size, size), OUTLINE)
    solid.paste(clear, mask=clear)
    if figure:
        solid.paste(
            PAPER if cover in (*PLATED, *DARK_ROOFED) else OUTLINE,
            around((size / 2, size * middle), figure.size),
            figure,
        )
    return Sprite(indexed(solid, theme), clear.getchannel(3).point(_SOLID, "1"))
