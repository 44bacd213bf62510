"""Smaller pictures for looking back over a whole game."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from engine.core.scene import Scene
from render.easel import at_easel
from render.encoding import indexed
from render.picture import draw_map, grounded

FRAME_MS, LAST_FRAME_MS = 1400, 4000


def gif(scenes: Sequence[Scene], picture: bytes | None = None) -> bytes:
    """A looping animation at half size. Discord plays GIF on every client."""
    maps = [_small_map(grounded(scene, picture), picture) for scene in scenes]
    # A shorter frame is filled out with the first colour of its palette, which is the margins'.
    frames = [each.crop((0, 0, each.width, max(each.height for each in maps))) for each in maps]
    output, durations = BytesIO(), [*[FRAME_MS] * (len(frames) - 1), LAST_FRAME_MS]
    frames[0].save(output, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return output.getvalue()


@at_easel
def _small_map(scene: Scene, picture: bytes | None) -> Image.Image:
    """One frame at a time, so that a long replay holds up no other game's map."""
    return indexed(draw_map(scene, picture).reduce(2), scene)


@at_easel
def webp(scene: Scene, picture: bytes | None = None) -> bytes:
    """One map at half size, light enough that a page can hold a hundred."""
    output = BytesIO()
    draw_map(grounded(scene, picture), picture).reduce(2).save(output, "WEBP", quality=72, method=1)
    return output.getvalue()
