"""Smaller pictures for looking back over a whole game."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from engine.core.scene import Scene
from render.palette import PANEL, indexed
from render.picture import draw_map

FRAME_MS, LAST_FRAME_MS = 1400, 4000


def gif(scenes: Sequence[Scene]) -> bytes:
    """A looping animation at half size. Discord plays GIF on every client."""
    pictures = [draw_map(scene).reduce(2) for scene in scenes]
    frames = []
    for picture in pictures:
        frame = Image.new("RGB", (picture.width, max(each.height for each in pictures)), PANEL)
        frame.paste(picture)
        frames.append(indexed(frame, land=scenes[0].terrain is not None))
    output, durations = BytesIO(), [*[FRAME_MS] * (len(frames) - 1), LAST_FRAME_MS]
    frames[0].save(output, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return output.getvalue()


def webp(scene: Scene) -> bytes:
    """One map at half size, light enough that a page can hold a hundred."""
    output = BytesIO()
    draw_map(scene).reduce(2).save(output, "WEBP", quality=72, method=1)
    return output.getvalue()
