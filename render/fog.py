"""What is out of sight."""

from functools import cache

from PIL import Image, ImageDraw

from engine.core.scene import Scene
from render.covers import STYLES
from render.frame import Frame
from render.palette import PAPER, Colour, mix

FOG = (52, 58, 78), 72 / 255
"""Its colour and opacity."""
MIST = (78, 84, 106), 0.56
"""Over a picture it is thicker and paler, so that it shows on a dark one too."""


def draw_fog(picture: Image.Image, scene: Scene, frame: Frame) -> None:
    """A lookup table and a one-bit mask are much quicker than blending."""
    mask = Image.new("1", picture.size, 1)
    draw = ImageDraw.Draw(mask)
    for outline in scene.seen or ():
        draw.polygon(frame.pixels(outline), 0)
    if box := mask.getbbox():
        picture.paste(picture.crop(box).point(_table(*MIST if scene.backdrop else FOG)), box, mask.crop(box))


def fog_sample(scene: Scene) -> Colour:
    """For the key."""
    return mix(PAPER, *MIST) if scene.backdrop or not scene.terrain else mix(STYLES[scene.terrain.base].fill, *FOG)


@cache
def _table(colour: Colour, opacity: float) -> list[int]:
    return [round(level + (band - level) * opacity) for band in colour for level in range(256)]
