"""Draws a Scene. It knows no game's rules."""

from render.picture import png

__all__ = ["png"]
