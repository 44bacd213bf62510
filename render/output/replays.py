"""Smaller pictures for looking back over a whole game."""

from collections.abc import Sequence
from io import BytesIO
from math import inf

from PIL import GifImagePlugin, Image

from engine.core.scene.maps import Scene
from render.canvas.canvas import Size
from render.canvas.palette import PANEL
from render.canvas.themes import Theme, palette_of
from render.map.cropping import frame_of
from render.map.margins import picture_size
from render.output.encoding import with_palette
from render.output.picture import draw_map, grounded

FRAME_MS, LAST_FRAME_MS = 1400, 4000
TRAILER = b";"
WEBP_STEPS = ((72, 1), (50, 1), (30, 1), (30, 0.75), (30, 0.5), (20, 0.35), (10, 0.2))


def gif(scenes: Sequence[Scene], picture: bytes | None = None) -> bytes:
    """A looping animation at half size. Discord plays GIF on every client.

    It is written a frame at a time, so a long replay needs no more memory than a map.
    """
    scenes = [grounded(scene, picture) for scene in scenes]
    size, durations = max(map(_half_size, scenes)), [*[FRAME_MS] * (len(scenes) - 1), LAST_FRAME_MS]
    frames = (_frame(scene, picture, size, duration) for scene, duration in zip(scenes, durations, strict=True))
    return b"".join((header(size), *frames, TRAILER))


def _half_size(scene: Scene) -> Size:
    width, height = picture_size(scene, frame_of(scene))
    return width // 2, (height + 1) // 2


def header(size: Size) -> bytes:
    return b"".join(GifImagePlugin.getheader(Image.new("P", size, PANEL), info={"loop": 0})[0])


def _frame(scene: Scene, picture: bytes | None, size: Size, duration: int) -> bytes:
    frame = Image.new("RGB", size, Theme.of(scene).margin)
    frame.paste(draw_map(scene, picture, close_ups=False).convert("RGB").reduce(2))
    frame = (
        with_palette(frame)
        if scene.backdrop
        else frame.quantize(palette=palette_of(Theme.of(scene)), dither=Image.Dither.NONE)
    )
    return b"".join(GifImagePlugin.getdata(frame, duration=duration, include_color_table=True))


def webp(scene: Scene, picture: bytes | None = None, most_bytes: float = inf) -> bytes:
    """One map at half size, light enough that a page can hold a hundred. To fit, it gets coarser and then smaller."""
    image = draw_map(grounded(scene, picture), picture).convert("RGB").reduce(2)
    for quality, shrink in WEBP_STEPS:
        image.resize((int(image.width * shrink), int(image.height * shrink))).save(
            output := BytesIO(), "WEBP", quality=quality, method=1
        )
        if output.tell() <= most_bytes:
            break
    return output.getvalue()
