"""Deep space."""

import math
from random import Random

from PIL import Image, ImageDraw

from render.canvas.cache import GROUNDS
from render.canvas.palette import NEBULAE, SPACE, WHITE, mix
from render.canvas.themes import Theme, indexed, indices
from render.map.cropping import MAX_HEIGHT
from render.map.frame import WIDTH

STARS = 900


@GROUNDS.keep
def sky(theme: Theme) -> Image.Image:
    """One sky for every map. It is far away, so it does not move with the crop."""
    random, coarse = Random(4287), (WIDTH // 8, MAX_HEIGHT // 8)
    image = Image.new("RGB", coarse, SPACE)
    for colour in NEBULAE:
        clouds = Image.blend(_noise(random, 4, coarse), _noise(random, 13, coarse), 0.3)
        image.paste(colour, mask=clouds.point(lambda level: max(0, level - 105) * 1.5))
    image = indexed(image.resize((WIDTH // 2, MAX_HEIGHT // 2), Image.Resampling.BILINEAR), theme)
    image = image.resize((WIDTH, MAX_HEIGHT), Image.Resampling.NEAREST)
    draw, glows = ImageDraw.Draw(image), indices([mix(SPACE, WHITE, 0.2 + 0.08 * step) for step in range(8)], theme)
    for _ in range(STARS):
        x, y, glow = random.randrange(WIDTH), random.randrange(MAX_HEIGHT), int(random.random() ** 3 * len(glows))
        if glow > 4:
            draw.ellipse((x - 2, y - 2, x + 3, y + 3), glows[0])
        draw.rectangle((x, y, x + 1, y + 1), glows[glow])
    return image


def _noise(random: Random, cells: int, size: tuple[int, int]) -> Image.Image:
    shape = (cells, cells * size[1] // size[0])
    return Image.frombytes("L", shape, random.randbytes(math.prod(shape))).resize(size, Image.Resampling.BICUBIC)
