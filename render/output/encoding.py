"""The 256-colour palettes that make a PNG small and quick to write."""

from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from typing import Any

from PIL import Image

from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import SIDE_INKS, Ink, Scene
from render.canvas.cache import SPRITES
from render.canvas.palette import ASH, GOLD, GRID, INKS, LAND_INKS, NEBULAE, PANEL, PAPER, SPACE, WHITE, Colour, mix

USUAL_INKS = tuple(ink for ink in Ink if ink not in SIDE_INKS[2:])
"""Other sides take places in a palette only when they are in the picture."""
SAMPLE_EVERY = 7
HEAVIEST = 300_000


def indexed(picture: Image.Image, scene: Scene | Diagram) -> Image.Image:
    inks = _inks(scene)
    if isinstance(scene, Scene) and scene.terrain:
        palette = _sampled_palette(picture, inks, photo=bool(scene.backdrop))
    else:
        palette = _dark_palette(inks)
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def encode(picture: Image.Image, scene: Scene | Diagram) -> bytes:
    """Quickly, unless a very busy map then comes out too heavy."""
    picture = indexed(picture, scene)
    for effort in _efforts(scene):
        picture.save(output := BytesIO(), "PNG", compress_level=effort)
        if output.tell() <= HEAVIEST:
            break
    return output.getvalue()


def _efforts(scene: Scene | Diagram) -> tuple[int, ...]:
    """More effort gains little on a photograph. Hexes come near the limit, and less would often need a second try."""
    if isinstance(scene, Scene) and scene.terrain:
        return (1,) if scene.backdrop else (3, 7) if scene.terrain.grid else (2, 7)
    return 2, 7


def _inks(scene: Scene | Diagram) -> tuple[Ink, ...]:
    parts: tuple[Any, ...]
    if isinstance(scene, Diagram):
        parts, used = (*scene.panels, *scene.pips, *scene.labels), []
    else:
        parts = (*scene.counters, *scene.lines, *scene.notes, *scene.zones, *scene.shades)
        used = [ink for ink, _ in scene.sides]
    used += [part.ink for part in parts]
    return (*USUAL_INKS, *(ink for ink in SIDE_INKS[2:] if ink in used))


@SPRITES.keep
def _dark_palette(used: tuple[Ink, ...]) -> Image.Image:
    """Ramps between the colours that meet at antialiased edges. The more inks, the fewer steps each has."""
    inks = [*(INKS[ink] for ink in used), GOLD, ASH]
    steps = 144 // len(inks) - 4
    colours = [PANEL, GRID, WHITE]
    colours += [mix(SPACE, ink, step / steps) for ink in inks for step in range(1, steps + 1)]
    colours += [mix(ink, WHITE, step / 5) for ink in inks for step in range(1, 5)]
    colours += [mix(mix(SPACE, NEBULAE[0], a / 7), NEBULAE[1], b / 7) for a in range(8) for b in range(8)]
    colours += [mix(INKS[Ink.DANGER], GOLD, step / 6) for step in range(1, 6)]
    colours += [mix(mix(*NEBULAE, 0.3), ink, step / 12) for ink in inks[:5] for step in range(1, 7)]
    palette = _palette_of(colours)
    # Pillow gives a palette its table of nearest colours on first use, which two threads must not both do.
    Image.new("RGB", (1, 1)).quantize(palette=palette, dither=Image.Dither.NONE)
    return palette


def _sampled_palette(picture: Image.Image, inks: tuple[Ink, ...], *, photo: bool) -> Image.Image:
    """Terrain, fog and washes mix in too many ways to list, so their colours come from a sample of the picture."""
    fixed = [PANEL, GRID, WHITE, PAPER, GOLD, ASH, *(LAND_INKS[ink] for ink in inks)]
    fixed += [mix(PANEL, INKS[ink], step / 5) for ink in inks for step in range(1, 6)]
    fixed += [mix(INKS[ink], WHITE, 0.55) for ink in inks]
    spare = 256 - len(fixed)
    if not photo:
        return _palette_of([*fixed, *_found(picture, SAMPLE_EVERY, spare, Image.Quantize.FASTOCTREE)])
    # An octree keeps rare colours, such as a map's roads, and a median cut follows gentle shading.
    rare = _found(picture, SAMPLE_EVERY, spare // 2, Image.Quantize.FASTOCTREE)
    return _palette_of([*fixed, *rare, *_found(picture, 4 * SAMPLE_EVERY, spare // 2, Image.Quantize.MEDIANCUT)])


def _found(picture: Image.Image, every: int, count: int, method: Image.Quantize) -> Iterable[Colour]:
    sample = picture.resize((picture.width // every, picture.height // every), Image.Resampling.NEAREST)
    levels = sample.quantize(count, method).getpalette() or []
    return zip(levels[::3], levels[1::3], levels[2::3], strict=True)


def _palette_of(colours: Iterable[Colour]) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(dict.fromkeys(colours))))
    return image
