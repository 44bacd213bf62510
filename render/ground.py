"""What lies under the counters: the stars, the grid, the table's edges and marked zones."""

import math
from functools import cache
from random import Random

from PIL import Image, ImageDraw

from engine.core.scene import Scene, Zone
from render.frame import MAX_HEIGHT, WIDTH, Frame
from render.palette import GRID, INKS, NEBULAE, PANEL, SPACE, WHITE, mix

STARS = 900
HATCH = 28
MIN_GRID_PIXELS = 130


def grid_lines(low: float, high: float, step: float, scale: float) -> list[float]:
    """Half steps when zoomed in, and fewer when zoomed far out."""
    step /= 2
    while step * scale < MIN_GRID_PIXELS:
        step *= 2
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def draw_ground(scene: Scene, frame: Frame) -> Image.Image:
    picture = _stars().crop((0, 0, *frame.size))
    draw, table = ImageDraw.Draw(picture), scene.table
    left, top, right, bottom = frame.rect(table)
    for x in grid_lines(table.left, table.right, scene.ruler.step, frame.scale):
        at = round(frame.pixel((x, 0))[0])
        draw.line((at, top, at, bottom), GRID, 1 if x % scene.ruler.step else 2)
    for y in grid_lines(table.bottom, table.top, scene.ruler.step, frame.scale):
        at = round(frame.pixel((0, y))[1])
        draw.line((left, at, right, at), GRID, 1 if y % scene.ruler.step else 2)
    for zone in scene.zones:
        _hatch(picture, zone, frame)
    width, height = frame.size
    for beyond in ((0, 0, left, height), (right, 0, width, height), (0, 0, width, top), (0, bottom, width, height)):
        if beyond[0] < beyond[2] and beyond[1] < beyond[3]:
            picture.paste(PANEL, beyond)
    draw.rectangle((left - 2, top - 2, right + 1, bottom + 1), outline=mix(GRID, WHITE, 0.3), width=3)
    return picture


def _hatch(picture: Image.Image, zone: Zone, frame: Frame) -> None:
    if rect := frame.clipped(zone.box):
        ink, patch = INKS[zone.ink], picture.crop(rect)
        draw = ImageDraw.Draw(patch)
        for x in range(-patch.height, patch.width, HATCH):
            draw.line((x, patch.height, x + patch.height, 0), mix(SPACE, ink, 0.21), 2)
        picture.paste(patch, rect)
        ImageDraw.Draw(picture).rectangle(frame.rect(zone.box), outline=mix(SPACE, ink, 0.7), width=3)


@cache
def _stars() -> Image.Image:
    """One sky for every map. It is far away, so it does not move with the crop."""
    random, coarse = Random(4287), (WIDTH // 4, MAX_HEIGHT // 4)
    sky = Image.new("RGB", coarse, SPACE)
    for colour in NEBULAE:
        clouds = Image.blend(_noise(random, 4, coarse), _noise(random, 13, coarse), 0.3)
        sky.paste(colour, mask=clouds.point(lambda level: max(0, level - 105) * 1.5))
    sky = sky.resize((WIDTH, MAX_HEIGHT), Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(sky)
    for _ in range(STARS):
        x, y, glow = random.randrange(WIDTH), random.randrange(MAX_HEIGHT), random.random() ** 3
        if glow > 0.6:
            draw.ellipse((x - 2, y - 2, x + 3, y + 3), mix(SPACE, WHITE, 0.2))
        draw.rectangle((x, y, x + 1, y + 1), mix(SPACE, WHITE, 0.2 + 0.55 * glow))
    return sky


def _noise(random: Random, cells: int, size: tuple[int, int]) -> Image.Image:
    shape = (cells, cells * size[1] // size[0])
    return Image.frombytes("L", shape, random.randbytes(math.prod(shape))).resize(size, Image.Resampling.BICUBIC)
