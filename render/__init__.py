"""Draws a Scene. It knows no game's rules."""

from render.picture import png
from render.review import gif, webp

__all__ = ["gif", "png", "webp"]
