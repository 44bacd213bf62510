"""What is out of sight."""

from PIL import Image, ImageChops, ImageDraw

from engine.core.scene.maps import Scene
from render.canvas.palette import PAPER, Colour, mix
from render.map.frame import Frame
from render.terrain.covers import STYLES

FOG = (52, 58, 78), 72 / 255
"""Its colour and opacity."""
MIST = (78, 84, 106), 0.56
"""Over a picture it is thicker and paler, so that it shows on a dark one too."""
EDGE = 2
STRIP = 48
"""Rows at a time: few enough to stay in the processor's cache, and to pass over most of what is seen."""


def draw_fog(picture: Image.Image, scene: Scene, frame: Frame) -> None:
    """An even blend through a one-bit mask is much quicker than a mask of shades."""
    mask = Image.new("1", picture.size, 1)
    draw = ImageDraw.Draw(mask)
    for outline in scene.seen or ():
        draw.polygon(frame.pixels(outline), 0)
    colour, opacity = MIST if scene.backdrop else FOG
    left, first, right, last = frame.bounds
    for top in range(first, last, STRIP):
        strip = mask.crop((left, top, right, min(last, top + STRIP)))
        if box := strip.getbbox():
            place = (left + box[0], top + box[1], left + box[2], top + box[3])
            part, where = picture.crop(place), strip.crop(box)
            picture.paste(Image.blend(part, Image.new("RGB", part.size, colour), opacity), place, where)
        if scene.backdrop:
            _edge(picture, mask, top)


def _edge(picture: Image.Image, mask: Image.Image, top: int) -> None:
    """Some pictures are the very colour of mist, so a pale line bounds it."""
    right, bottom = mask.width - EDGE, min(top + STRIP, mask.height - EDGE)
    if top < bottom:
        strip, beside, below = (
            mask.crop((x, top + y, right + x, bottom + y)) for x, y in ((0, 0), (EDGE, 0), (0, EDGE))
        )
        edge = ImageChops.logical_or(ImageChops.logical_xor(strip, beside), ImageChops.logical_xor(strip, below))
        if box := edge.getbbox():
            picture.paste(PAPER, (box[0] + 1, top + box[1] + 1), edge.crop(box))


def fog_sample(scene: Scene) -> Colour:
    """For the key."""
    return mix(PAPER, *MIST) if scene.backdrop or not scene.terrain else mix(STYLES[scene.terrain.base].fill, *FOG)
