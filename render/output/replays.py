"""Smaller pictures for looking back over a whole game."""

from collections.abc import Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image

from engine.core.scene.maps import Scene
from render.canvas.palette import PANEL
from render.map.frame import Frame
from render.map.margins import picture_size
from render.map.placement import Size
from render.output.encoding import indexed
from render.output.picture import draw_map, grounded

FRAME_MS, LAST_FRAME_MS = 1400, 4000
TRAILER = b";"


def gif(scenes: Sequence[Scene], picture: bytes | None = None) -> bytes:
    """A looping animation at half size. Discord plays GIF on every client.

    It is written a frame at a time, so a long replay needs no more memory than a map.
    """
    scenes = [grounded(scene, picture) for scene in scenes]
    size, durations = max(map(_half_size, scenes)), [*[FRAME_MS] * (len(scenes) - 1), LAST_FRAME_MS]
    frames = (_frame(scene, picture, size, duration) for scene, duration in zip(scenes, durations, strict=True))
    return b"".join((_header(size), *frames, TRAILER))


def _half_size(scene: Scene) -> Size:
    width, height = picture_size(scene, Frame.of(scene))
    return width // 2, (height + 1) // 2


def _header(size: Size) -> bytes:
    return b"".join(GifImagePlugin.getheader(Image.new("P", size, PANEL), info={"loop": 0})[0])


def _frame(scene: Scene, picture: bytes | None, size: Size, duration: int) -> bytes:
    # A shorter frame is filled out with the first colour of its palette, which is the margins'.
    frame = indexed(draw_map(scene, picture).reduce(2), scene).crop((0, 0, *size))
    return b"".join(GifImagePlugin.getdata(frame, duration=duration, include_color_table=True))


def webp(scene: Scene, picture: bytes | None = None) -> bytes:
    """One map at half size, light enough that a page can hold a hundred."""
    output = BytesIO()
    draw_map(grounded(scene, picture), picture).reduce(2).save(output, "WEBP", quality=72, method=1)
    return output.getvalue()
