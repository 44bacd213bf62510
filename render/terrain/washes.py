"""What is laid over the ground: fog, shaded areas, marked zones, the grid and the table's edges."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from PIL import Image, ImageChops, ImageDraw

from engine.core.scene.maps import Ink, Scene, Shade, Zone
from engine.geometry.table import TOLERANCE, Box, Point
from render.canvas.canvas import Canvas, Rect
from render.canvas.palette import GRID, INKS, MATTE, PANEL, PAPER, REACHES, SEPIA, SLATE, WHITE, Colour, mix
from render.canvas.themes import REACH_WASH, WASH, Theme
from render.map.frame import Frame, grid_lines
from render.terrain.covers import FOG

MIST = (78, 84, 106), 0.56
"""Over a picture fog is thicker and paler, so that it shows on a dark one too."""
HATCH = bytes([255] * 4 + [0] * 24)
FEW = 10
"""Up to this many areas are shaded one by one, since they may lie far apart."""

Outline = Sequence[Point]


def draw_washes(canvas: Canvas, scene: Scene, frame: Frame) -> None:
    hexed = scene.terrain and scene.terrain.grid
    if scene.seen is not None:
        _fog(canvas, scene, frame)
    for shade in scene.shades:
        for outlines in zip(shade.outlines) if len(shade.outlines) <= FEW else [shade.outlines]:
            if rect := frame.clipped(Box.around(point for outline in outlines for point in outline)):
                canvas.tint(*wash_of(shade.ink, canvas.theme), rect, _mask(outlines, frame, rect, inside=1))
    for zone in scene.zones:
        _hatch(canvas, zone, frame)
    if not hexed:
        if scene.ruler.ruled:
            _grid(canvas, scene, frame)
        _edges(canvas, frame.rect(scene.table))


def wash_of(ink: Ink, theme: Theme) -> tuple[Colour, float]:
    return (INKS[ink], REACH_WASH) if theme.land and ink in REACHES else (theme.inks[ink], WASH)


def fog_of(scene: Scene) -> tuple[Colour, float]:
    return MIST if scene.backdrop else (SLATE, FOG)


def border(shade: Shade) -> Iterator[Outline]:
    """Each run of sides that no two of its areas share."""
    rings = [(*outline, outline[0]) for outline in shade.outlines]
    # A side is known by its middle, in an odd unit so that no rounding falls on a half.
    sides = [
        [(round((x0 + x1) * 97.13), round((y0 + y1) * 97.13)) for (x0, y0), (x1, y1) in pairwise(ring)]
        for ring in rings
    ]
    uses = Counter(side for each in sides for side in each)
    for ring, each in zip(rings, sides, strict=True):
        start = 0
        for count, run in groupby(map(uses.__getitem__, each)):
            end = start + len(list(run))
            if count == 1:
                yield ring[start : end + 1]
            start = end


def _mask(outlines: Sequence[Outline], frame: Frame, rect: Rect, *, inside: int) -> Image.Image:
    draw = ImageDraw.Draw(mask := Image.new("1", (rect[2] - rect[0], rect[3] - rect[1]), 1 - inside))
    for outline in outlines:
        path = frame.path(outline)
        path.transform((1, 0, -rect[0], 0, 1, -rect[1]))
        draw.polygon(path, inside)
    return mask


def _fog(canvas: Canvas, scene: Scene, frame: Frame) -> None:
    if not (rect := frame.clipped(scene.table)):
        return
    mask = _mask(scene.seen or (), frame, rect, inside=0)
    if not canvas.photo:
        # The margin round a hex map stays clean.
        margin = canvas.index(canvas.theme.margin)
        canvas.tint(*fog_of(scene), rect, mask, spared=margin)
        return
    canvas.tint(*fog_of(scene), rect, mask)
    # Some pictures are the very colour of mist, so a pale line bounds it.
    width, height = mask.width - 2, mask.height - 2
    if min(width, height) > 0:
        here, beside, below = (mask.crop((x, y, x + width, y + height)) for x, y in ((0, 0), (2, 0), (0, 2)))
        edge = ImageChops.logical_or(ImageChops.logical_xor(here, beside), ImageChops.logical_xor(here, below))
        canvas.image.paste(canvas.index(PAPER), (rect[0] + 1, rect[1] + 1), edge)


def _hatch(canvas: Canvas, zone: Zone, frame: Frame) -> None:
    if rect := frame.clipped(zone.box):
        colour, (width, height) = canvas.theme.inks[zone.ink], (rect[2] - rect[0], rect[3] - rect[1])
        # Each row starts one pixel further into the pattern.
        stride = (width // len(HATCH) + 1) * len(HATCH) + 1
        rows = HATCH * (stride * height // len(HATCH) + 1)
        mask = Image.frombuffer("L", (width, height), rows, "raw", "L", stride, 1)
        canvas.tint(colour, WASH, rect, mask)
        canvas.outline(mix(canvas.theme.matte, colour, 0.7), frame.rect(zone.box), 3)


def _grid(canvas: Canvas, scene: Scene, frame: Frame) -> None:
    table, (left, top, right, bottom) = scene.table, frame.rect(scene.table)
    colour = PANEL if canvas.photo else mix(MATTE, PANEL, 0.33) if scene.terrain else GRID
    lines = [(x, round(frame.pixel((x, 0))[0]), True) for x in grid_lines(table.left, table.right, scene, frame)]
    lines += [(y, round(frame.pixel((0, y))[1]), False) for y in grid_lines(table.bottom, table.top, scene, frame)]
    for ink, spread in ((PAPER, 1), (colour, 0)) if canvas.photo else ((colour, 0),):
        for place, at, is_upright in lines:
            steps = place / scene.ruler.step
            start, end = at - spread, at + 1 + spread + (abs(steps - round(steps)) < TOLERANCE)
            canvas.fill(ink, (start, top, end, bottom) if is_upright else (left, start, right, end))


def _edges(canvas: Canvas, table: Rect) -> None:
    (left, top, right, bottom), (width, height) = table, canvas.image.size
    for beyond in ((0, 0, left, height), (right, 0, width, height), (0, 0, width, top), (0, bottom, width, height)):
        canvas.fill(canvas.theme.margin, beyond)
    canvas.outline(SEPIA if canvas.theme.land else mix(GRID, WHITE, 0.3), table, 3)
