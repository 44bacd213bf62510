"""The fixed palettes. Pictures are drawn in their indices, a byte to a pixel, which is what makes them quick."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct
from PIL import Image

from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import SIDE_INKS, Ink, Scene
from engine.core.scene.terrain import Cover, Terrain, Track
from render.canvas import palette as hue
from render.canvas.cache import SPRITES
from render.canvas.palette import INKS, LAND_INKS, MATTE, PANEL, PAPER, SLATE, SPACE, WHITE, Colour, mix, ramp
from render.terrain import covers, motifs, structures

UNUSED = 255
"""The index that no colour has. It stands for what shows through."""
WASH, REACH_WASH = 0.26, 0.56
_NOT_DETAILED = (Cover.FIELDS, Cover.SCRUB, Cover.WOODS, Cover.TOWN, Cover.BUILDING)


class Theme(Struct, frozen=True, cache_hash=True):
    land: bool
    sides: tuple[Ink, ...] = SIDE_INKS[:2]
    """Other sides take places in a palette only when they are in the picture."""
    detailed: bool = False
    """For a hex map with roads, buildings or rarer ground, whose colours take the place of towns and fog."""

    @classmethod
    def of(cls, scene: Scene | Diagram) -> "Theme":
        if isinstance(scene, Diagram):
            return cls(False, _sides([each.ink for part in (scene.panels, scene.pips, scene.labels) for each in part]))
        used = [each.ink for part in (scene.counters, scene.lines, scene.zones, scene.shades) for each in part]
        sides = _sides([*used, *(ink for ink, _ in scene.sides)])
        return cls(True, sides, _is_detailed(scene.terrain)) if scene.terrain else cls(False, sides)

    @property
    def inks(self) -> dict[Ink, Colour]:
        """For lines and words."""
        return LAND_INKS if self.land else INKS

    @property
    def matte(self) -> Colour:
        return MATTE if self.land else SPACE

    @property
    def margin(self) -> Colour:
        return hue.PARCHMENT if self.land else PANEL


def _is_detailed(terrain: Terrain) -> bool:
    if terrain.fixtures or any(way.track is Track.HIGHWAY for way in terrain.ways):
        return True
    return not covers.DETAILED.keys().isdisjoint([tile.cover for tile in terrain.tiles])


def _sides(used: list[Ink]) -> tuple[Ink, ...]:
    return (*SIDE_INKS[:2], *(ink for ink in SIDE_INKS[2:] if ink in used))


def indexed(picture: Image.Image, theme: Theme) -> Image.Image:
    """An RGB picture as a plain layer of the nearest indices."""
    nearest = picture.quantize(palette=palette_of(theme), dither=Image.Dither.NONE)
    return Image.frombuffer("L", picture.size, nearest.tobytes()).copy()


def indices(colours: Sequence[Colour], theme: Theme) -> bytes:
    strip = Image.frombytes("RGB", (len(colours), 1), bytes(chain.from_iterable(colours)))
    return indexed(strip, theme).tobytes()


@SPRITES.keep
def index(colour: Colour, theme: Theme) -> int:
    return indices([colour], theme)[0]


@SPRITES.keep
def tinted(colour: Colour, share: float, theme: Theme) -> bytes:
    """For each index, the one that it becomes under a wash.

    A wash as strong as a reach's spares what is dark or blue, so that trees, rocks and water still show in it.
    """
    levels = levels_of(theme)
    strip = Image.frombytes("RGB", (256, 1), levels)
    table = indexed(Image.blend(strip, Image.new("RGB", strip.size, colour), share), theme).tobytes()
    if share < REACH_WASH:
        return table
    colours = enumerate(zip(levels[::3], levels[1::3], levels[2::3], strict=True))
    return bytes(at if red + green < 340 or blue > red + 20 else table[at] for at, (red, green, blue) in colours)


@SPRITES.keep
def levels_of(theme: Theme) -> bytes:
    return bytes(palette_of(theme).getpalette() or ()).ljust(768, b"\0")


@SPRITES.keep
def palette_of(theme: Theme) -> Image.Image:
    """Each list of colours has the most needed first. One that is very like an earlier one is left out."""
    exact, blends = _land_colours(theme.sides, theme.detailed) if theme.land else _space_colours(theme.sides)
    colours, step = dict.fromkeys(exact), 8 if theme.land else 4
    taken = {(red // step, green // step, blue // step) for red, green, blue in colours}
    for red, green, blue in blends:
        if len(colours) < UNUSED and (cell := (red // step, green // step, blue // step)) not in taken:
            taken.add(cell)
            colours[red, green, blue] = None
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(colours)))
    # Pillow gives a palette its table of nearest colours on first use, which two threads must not both do.
    Image.new("RGB", (1, 1)).quantize(palette=image, dither=Image.Dither.NONE)
    return image


def _space_colours(sides: tuple[Ink, ...]) -> tuple[list[Colour], Iterable[Colour]]:
    inks = [INKS[ink] for ink in (*sides, Ink.PLAIN, Ink.FAINT, Ink.GOAL, Ink.DANGER, *hue.REACHES)]
    inks += [hue.GOLD, hue.ASH]
    blends = [mix(mix(SPACE, hue.NEBULAE[0], a / 7), hue.NEBULAE[1], b / 7) for a in range(8) for b in range(8)]
    for towards, share in ((SPACE, 0.43), (SPACE, 0.86), (WHITE, 0.6), (SPACE, 0.71), (SPACE, 0.28), (SPACE, 0.67)):
        blends += [mix(ink, towards, share) for ink in inks]
    for towards, share in ((SPACE, 0.57), (SPACE, 0.14), (WHITE, 0.4), (SPACE, 0.78), (SPACE, 0.93)):
        blends += [mix(ink, towards, share) for ink in inks]
    blends += [mix(INKS[ink], WHITE, 0.8) for ink in sides]
    blends += ramp(INKS[Ink.DANGER], hue.GOLD, 5)
    return [PANEL, SPACE, hue.GRID, WHITE, *inks, *hue.MARKINGS.values()], blends


def _land_colours(sides: tuple[Ink, ...], detailed: bool) -> tuple[list[Colour], Iterable[Colour]]:
    kinds = [each for each in covers.STYLES if each not in _NOT_DETAILED] if detailed else covers.PLAIN
    inks, styles = (*sides, Ink.DANGER, Ink.GOAL), [covers.STYLES[each] for each in kinds]
    exact = [PANEL, WHITE, PAPER, hue.PARCHMENT, hue.GOLD, hue.ASH, INKS[Ink.PLAIN], *hue.MARKINGS.values()]
    exact += [each[ink] for ink in (*inks, *hue.REACHES) for each in (INKS, LAND_INKS)]
    exact += [*(style.fill for style in styles), *covers.HEIGHTS, covers.LEAF, covers.DARK_LEAF, covers.TILES]
    wide = (covers.GRASS, covers.SAND, *covers.HEIGHTS[:3], covers.SHALLOWS, covers.WATER)
    blends = [*ramp(PANEL, WHITE, 8), *ramp(hue.PARCHMENT, hue.SEPIA, 5), *ramp(MATTE, PANEL, 5)]
    for ink in inks:
        blends += [*ramp(INKS[ink], PANEL, 3)[:2], mix(INKS[ink], WHITE, 0.55), *ramp(MATTE, LAND_INKS[ink], 3)]
    blends += [shade for fill in wide for shade in covers.shades(fill)[: covers.SHADED + 1]]
    for leaf in (covers.LEAF, covers.DARK_LEAF):
        blends += [mix(leaf, motifs.SUNLIT, 0.35), mix(leaf, PANEL, 0.45), mix(leaf, SLATE, covers.FOG)]
    blends += [mix(covers.TILES, PANEL, 0.22), mix(covers.TILES, PANEL, 0.6)]
    if detailed:
        exact += [covers.ASPHALT, *structures.COLOURS, *(style.colour for style in covers.DETAILED.values())]
        blends += [mix(leaf, motifs.SUNLIT, 0.35) for leaf in (covers.PALM, covers.DARK_PALM)]
        blends += [mix(covers.STYLES[Cover.PAVED].fill, INKS[ink], REACH_WASH) for ink in hue.REACHES]
        blends += [mix(fill, SLATE, covers.FOG) for fill in (covers.GRASS, covers.STONE, covers.SHALLOWS)]
    else:
        blends += [mix(fill, SLATE, covers.FOG) for fill in (*wide, PAPER, *(style.fill for style in styles))]
    under = (covers.GRASS, covers.HEIGHTS[1], covers.STYLES[Cover.LIGHT_WOODS].fill, covers.SAND)
    blends += [mix(fill, INKS[ink], REACH_WASH) for ink in hue.REACHES for fill in under]
    blends += [mix(fill, LAND_INKS[ink], WASH) for ink in inks for fill in (*under[:2], covers.WATER, covers.LEAF)]
    blends += [covers.shades(fill)[level] for level in (7, 9, 11) for fill in (covers.GRASS, wide[3], covers.WATER)]
    blends += [mix(fill, SLATE, share) for share in (0.33, 0.4) for fill in wide[:4]]
    blends += [mix(INKS[ink], each, 0.17) for ink in inks for each in (PANEL, WHITE)]
    blends += [shade for style in styles for shade in (style.colour, *covers.shades(style.fill)[1:5:2])]
    return exact, blends
