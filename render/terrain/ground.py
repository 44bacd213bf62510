"""What lies under the counters: space or land, the grid, fog, washes, marked zones and the table's edges."""

from msgspec import msgpack
from PIL import Image, ImageDraw

from engine.core.scene.maps import Scene, Zone
from engine.core.scene.terrain import Terrain
from engine.geometry.table import TOLERANCE
from render.canvas.cache import GROUNDS
from render.canvas.palette import GRID, INKS, LAND_INKS, PANEL, PAPER, WHITE, mix
from render.map.frame import Frame, grid_lines
from render.map.margins import blank_around, picture_size
from render.terrain.backdrop import draw_backdrop
from render.terrain.fog import draw_fog
from render.terrain.hexmap import draw_hexes
from render.terrain.landscape import draw_landscape
from render.terrain.space import sky

HATCH = 28
MOST_KEPT_PIXELS = 3_500_000
"""Closer in than this, only the crop is drawn."""
WASH_OPACITY = 62


def draw_ground(scene: Scene, frame: Frame, backdrop: bytes | None) -> Image.Image:
    """It is as large as the finished picture, so that nothing need be copied again to add the margins."""
    terrain, picture = scene.terrain, _bare_ground(scene, frame, backdrop)
    inks, draw = LAND_INKS if terrain else INKS, ImageDraw.Draw(picture, "RGBA")
    if scene.seen is not None:
        draw_fog(picture, scene, frame)
    for shade in scene.shades:
        for outline in shade.outlines:
            draw.polygon(frame.pixels(outline), (*inks[shade.ink], WASH_OPACITY))
    for zone in scene.zones:
        _hatch(picture, zone, frame, inks[zone.ink])
    hexed = terrain and terrain.grid
    if scene.ruler.ruled and not hexed:
        _grid(draw, scene, frame)
    if scene.backdrop or not hexed:
        _edges(picture, scene, frame)
    return picture


def _bare_ground(scene: Scene, frame: Frame, backdrop: bytes | None) -> Image.Image:
    (left, top), whole = frame.corner, frame.of_whole(scene.table)
    if scene.backdrop and backdrop:
        kept = draw_backdrop(scene, frame.alone(), backdrop)
    elif not scene.terrain:
        kept = sky()
    elif whole.width * whole.height > MOST_KEPT_PIXELS:
        kept = _land(scene.terrain, frame.alone())
    else:
        kept, (left, top) = _land(scene.terrain, whole), frame.rect(scene.table)[:2]
    width, height = picture_size(scene, frame)
    picture = kept.crop((-left, -top, width - left, height - top))
    blank_around(picture, (left, top, left + kept.width, top + kept.height), frame.bounds)
    return picture


def _land(terrain: Terrain, frame: Frame) -> Image.Image:
    """Keyed on what the view shows, so viewers share it only when they know the same ground."""
    return GROUNDS.get(
        (msgpack.encode(terrain), frame.crop),
        lambda: draw_hexes(terrain, terrain.grid, frame) if terrain.grid else draw_landscape(terrain, frame),
    )


def _grid(draw: ImageDraw.ImageDraw, scene: Scene, frame: Frame) -> None:
    table = scene.table
    colour = (*PANEL, 130) if scene.backdrop else (40, 52, 70, 70) if scene.terrain else (*GRID, 255)
    left, top, right, bottom = frame.rect(table)
    for x in grid_lines(table.left, table.right, scene, frame):
        at = round(frame.pixel((x, 0))[0])
        if scene.backdrop:
            draw.rectangle((at - 1, top, at + 2, bottom), (*PAPER, 90))
        draw.rectangle((at, top, at + _is_whole(x / scene.ruler.step), bottom), colour)
    for y in grid_lines(table.bottom, table.top, scene, frame):
        at = round(frame.pixel((0, y))[1])
        if scene.backdrop:
            draw.rectangle((left, at - 1, right, at + 2), (*PAPER, 90))
        draw.rectangle((left, at, right, at + _is_whole(y / scene.ruler.step)), colour)


def _is_whole(steps: float) -> bool:
    return abs(steps - round(steps)) < TOLERANCE


def _edges(picture: Image.Image, scene: Scene, frame: Frame) -> None:
    left, top, right, bottom = rect = frame.rect(scene.table)
    blank_around(picture, rect, frame.bounds)
    ImageDraw.Draw(picture).rectangle(
        (left - 2, top - 2, right + 1, bottom + 1), outline=mix(GRID, WHITE, 0.3), width=3
    )


def _hatch(picture: Image.Image, zone: Zone, frame: Frame, ink: tuple[int, int, int]) -> None:
    if rect := frame.clipped(zone.box):
        patch = picture.crop(rect)
        draw = ImageDraw.Draw(patch, "RGBA")
        for x in range(-patch.height, patch.width, HATCH):
            draw.line((x, patch.height, x + patch.height, 0), (*ink, 54), 2)
        picture.paste(patch, rect)
        ImageDraw.Draw(picture, "RGBA").rectangle(frame.rect(zone.box), outline=(*ink, 180), width=3)
