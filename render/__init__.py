"""Draws a Scene. It knows no game's rules."""

from render.output.animation import animation
from render.output.picture import jpeg, png
from render.output.replays import gif, webp
from render.output.window import window
from render.uploads import MAX_PICTURE_BYTES, PICTURE_TYPES, Backdrop, PictureError, intake

__all__ = [
    "MAX_PICTURE_BYTES",
    "PICTURE_TYPES",
    "Backdrop",
    "PictureError",
    "animation",
    "gif",
    "intake",
    "jpeg",
    "png",
    "webp",
    "window",
]
