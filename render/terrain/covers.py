"""How each kind of ground looks: its colour, its edge, and what is scattered over it."""

from collections.abc import Callable

from msgspec import Struct

from engine.core.scene.terrain import Cover, Track
from render.canvas.palette import PANEL, PAPER, SEPIA, SLATE, WHITE, Colour, mix
from render.terrain import motifs, wilds


class Style(Struct, frozen=True):
    fill: Colour
    paint: Callable[[motifs.Brush, Colour, int], None] | None = None
    colour: Colour = PANEL
    spacing: float = 1
    """Between motifs, in their own widths."""
    in_hex: int = 1


GRASS, SAND, STONE = (200, 214, 150), (236, 218, 170), (204, 202, 196)
SHALLOWS, WATER, DEEP = (166, 210, 222), (116, 174, 210), (72, 130, 182)
LEAF, DARK_LEAF, TILES = (98, 154, 72), (52, 112, 60), (196, 100, 72)
HEIGHTS: tuple[Colour, ...] = ((222, 208, 146), (210, 180, 118), (192, 152, 98), (170, 128, 86))

STYLES = {
    Cover.GRASS: Style(GRASS, motifs.tuft, (164, 184, 116), 3.6),
    Cover.FIELDS: Style((230, 220, 150), motifs.furrows, (204, 186, 116), 1),
    Cover.SAND: Style(SAND, motifs.speckle, (206, 182, 132), 3.2),
    Cover.SCRUB: Style((202, 200, 132), motifs.bush, (118, 140, 72), 0.8, 5),
    Cover.ROUGH: Style((208, 190, 146), motifs.rock, (176, 150, 108), 1, 3),
    Cover.ROCKS: Style((190, 176, 152), motifs.rock, (172, 166, 158), 0.8, 5),
    Cover.RUBBLE: Style(STONE, motifs.debris, (142, 134, 126), 0.85, 5),
    Cover.PAVED: Style((214, 212, 206), motifs.slab, (176, 174, 170), 1.1),
    Cover.LIGHT_WOODS: Style((168, 198, 122), motifs.tree, LEAF, 0.98, 3),
    Cover.HEAVY_WOODS: Style((104, 150, 90), motifs.tree, DARK_LEAF, 0.66, 8),
    Cover.WOODS: Style((146, 184, 110), motifs.tree, LEAF, 0.82, 5),
    Cover.TOWN: Style((226, 210, 186), motifs.house, TILES, 0.8, 8),
    Cover.RUINS: Style((150, 142, 136), motifs.ruin, (62, 56, 56), 0.85, 8),
    Cover.BUILDING: Style((150, 146, 158), motifs.slab, (104, 100, 116), 0.8, 8),
    Cover.HILL: Style(HEIGHTS[0]),
    Cover.SHALLOWS: Style(SHALLOWS, motifs.waves(1), WATER, 2.2),
    Cover.WATER: Style(WATER, motifs.waves(2), SHALLOWS, 1.9),
    Cover.DEEP: Style(DEEP, motifs.waves(3), SHALLOWS, 1.9, 1),
    Cover.OPEN_WATER: Style(WATER, motifs.waves(2), SHALLOWS, 2.4),
    Cover.SEA: Style(WATER, motifs.waves(2), SHALLOWS, 3),
}
ASPHALT, PALM, DARK_PALM = (164, 164, 168), (58, 150, 104), (24, 104, 84)
DETAILED = {
    Cover.CROPS: Style((222, 216, 140), wilds.crops, (168, 160, 76), 1, 0),
    Cover.DUNES: Style((242, 220, 160), wilds.dune, (204, 168, 104), 1, 3),
    Cover.MUD: Style((170, 140, 106), wilds.puddle, (124, 96, 70), 1, 3),
    Cover.SWAMP: Style((146, 176, 146), wilds.reeds, (58, 92, 66), 1, 3),
    Cover.TUNDRA: Style((188, 186, 164), wilds.lichen, (146, 120, 108), 1, 3),
    Cover.SNOW: Style((244, 246, 248), wilds.flake, (176, 192, 214), 1, 1),
    Cover.DEEP_SNOW: Style((222, 228, 244), wilds.drift, (146, 162, 204), 1, 3),
    Cover.ICE: Style((214, 238, 240), wilds.glint, WHITE, 1, 1),
    Cover.THIN_ICE: Style((196, 228, 238), wilds.cracks, (96, 150, 190), 1, 0),
    Cover.LIGHT_JUNGLE: Style((140, 196, 136), wilds.palm, PALM, 1, 3),
    Cover.HEAVY_JUNGLE: Style((84, 152, 112), wilds.palm, DARK_PALM, 1, 8),
    Cover.THICKET: Style((48, 84, 58), wilds.conifer, (30, 72, 46), 1, 8),
    Cover.IMPASSABLE: Style((96, 90, 100), wilds.crosses, (54, 50, 60), 1, 0),
    Cover.FORD: Style((196, 222, 204), motifs.speckle, WATER, 1, 3),
    Cover.RAPIDS: Style(SHALLOWS, wilds.foam, WHITE, 1, 3),
}
"""The covers of a detailed hex map, which has a palette of its own."""
PLAIN = tuple(STYLES)
STYLES |= DETAILED
WET = (Cover.SHALLOWS, Cover.WATER, Cover.DEEP, Cover.OPEN_WATER, Cover.SEA)
TRACKS: dict[Track, tuple[Colour, int]] = {
    Track.STREAM: (WATER, 15),
    Track.ROAD: (PAPER, 12),
    Track.WALL: (STONE, 13),
    Track.HIGHWAY: (ASPHALT, 0),
}
"""Each one's colour, and its width in pixels. A highway grows with the hexes."""
HIGHWAY = 0.44
"""Its width, where a hex's side is 1."""

LIT, FLAT, SHADED, INKED = 0, 2, 5, 11
"""The levels of shading that `shades` gives."""
FOG = 0.28


def raised(colour: Colour, level: int) -> Colour:
    """Higher ground is browner, and lower ground darker."""
    if level <= 0:
        return mix(colour, SLATE, min(0.38, -0.12 * level))
    return HEIGHTS[min(level, len(HEIGHTS)) - 1]


def shades(fill: Colour) -> list[Colour]:
    """A colour on a sunlit slope, on the flat, in shadow, and then under more and more ink."""
    ink = (20, 56, 110) if fill[2] > fill[0] + 20 else SEPIA
    slopes = [mix(fill, WHITE, 0.26), mix(fill, WHITE, 0.11), fill, *(mix(fill, SLATE, x) for x in (0.06, 0.13, 0.21))]
    return [*slopes, *(mix(fill, ink, share) for share in (0.26, 0.33, 0.4, 0.5, 0.6, 0.7))]
