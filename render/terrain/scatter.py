"""Scatters trees, houses, rocks and ripples over the ground that has them."""

import math
from collections.abc import Callable, Iterable
from typing import Any, cast

from PIL import Image

from engine.core.scene.terrain import Cover, Terrain
from engine.geometry.hexes import HexGrid
from render.canvas.cache import SPRITES
from render.canvas.canvas import SHOWS, Canvas, Pixel, Sprite
from render.canvas.themes import Theme, indexed
from render.map.frame import Frame
from render.terrain.covers import STYLES
from render.terrain.motifs import FINE, Brush

MOTIF = 42
SPARE = 36
"""Pixels of the fills beyond a tile's edges, by which it agrees with its neighbours about what stands across them."""
VARIANTS = 3
SPARSE = 2.3


# Motifs in a hex, by their number: the size of each, and where they stand. The top is left for the hex's number.
ARRANGEMENTS: dict[int, tuple[float, tuple[Pixel, ...]]] = {
    0: (1.2, ((0, 0.1),)),  # One that fills the hex.
    1: (0.8, ((0, 0.14),)),
    3: (0.62, ((0.02, -0.1), (-0.42, 0.26), (0.4, 0.32))),
    5: (0.58, ((-0.44, -0.08), (0.06, -0.14), (0.5, 0.04), (-0.24, 0.42), (0.26, 0.44))),
    8: (
        0.56,
        ((-0.56, -0.1), (-0.19, -0.14), (0.19, -0.14), (0.56, -0.1), (-0.4, 0.22), (0, 0.2), (0.4, 0.22), (0.02, 0.54)),
    ),
}


def plant(
    canvas: Canvas,
    frame: Frame,
    fills: Image.Image,
    terrain: Terrain,
    grid: HexGrid,
    code_of: Callable[[Cover], int | None],
) -> None:
    """Hexes of one cover have the same motifs, but for those that would stand on a road or off their own ground."""
    scale, pixels = frame.scale, cast("Any", fills.load())
    sprites: dict[Cover, list[Sprite]] = {}
    built = {each.at for each in terrain.fixtures if each.height}
    for place, (x, y) in frame.hexes(grid):
        cover = terrain.tiles[grid.index(place)].cover if terrain.tiles else terrain.base
        style, chance = STYLES[cover], (place[0] * 5 + place[1] * 7) // 2
        # Plain ground is mostly left bare, which also keeps the picture light.
        if style.paint is None or (style.spacing > SPARSE and chance % 3) or place in built:
            continue
        size, spots = ARRANGEMENTS[style.in_hex]
        if cover not in sprites:
            side = max(6, min(2 * SPARE - 2, round(size * scale)))
            sprites[cover] = [motif(cover, side, each, canvas.theme) for each in range(VARIANTS)]
        code = code_of(cover)
        for index, (across, down) in enumerate(spots):
            at = round(x + across * scale + 0.01), round(y + down * scale + 0.01)
            if frame.shows(at, SPARE - 1) and pixels[at[0] + SPARE, at[1] + SPARE] == code:
                canvas.stamp(sprites[cover][index % VARIANTS], at)


def scatter(canvas: Canvas, frame: Frame, fills: Image.Image, covers: Iterable[tuple[Cover, int]]) -> None:
    """Each cover comes with its code in `fills`. Motifs stand unevenly in even rows, which compress well."""
    left, top = round(frame.left * frame.scale), round(-frame.top * frame.scale)
    pixels: Any = fills.load()
    inset, reach = MOTIF // 5, MOTIF // 2 + 1
    for cover, code in covers:
        if (style := STYLES[cover]).paint is None:
            continue
        step, sprites = (
            round(MOTIF * style.spacing),
            [motif(cover, MOTIF, each, canvas.theme) for each in range(VARIANTS)],
        )
        rise, sway = round(step * 0.86), step // 3 * (cover not in (Cover.FIELDS, Cover.PAVED, Cover.BUILDING))
        columns = range((left - reach) // step - 1, (left + frame.width + reach) // step + 1)
        for row in range(math.ceil((top - reach) / rise), (top + frame.height + reach) // rise + 1):
            y, start = row * rise - top + SPARE, row % 2 * step // 2 - left + SPARE
            for column in columns:
                chance = (column * 7 + row * 13 + column * row * 5) % 11
                x = column * step + start + sway * chance // 11
                if (
                    -reach <= x - SPARE <= frame.width + reach
                    and code == pixels[x, y] == pixels[x - inset, y - inset] == pixels[x + inset, y + inset]
                    and code == pixels[x + inset, y - inset] == pixels[x - inset, y + inset]
                ):
                    canvas.stamp(sprites[chance % VARIANTS], (x - SPARE, y - SPARE))


@SPRITES.keep
def motif(cover: Cover, size: int, variant: int, theme: Theme) -> Sprite:
    style, brush = STYLES[cover], Brush(size)
    if style.paint:
        style.paint(brush, style.colour, variant)
    clear, solid = brush.image.reduce(FINE), Image.new("RGB", (size, size), style.fill)
    solid.paste(clear, mask=clear)
    return Sprite(indexed(solid, theme), clear.getchannel(3).point(SHOWS, "1"))
