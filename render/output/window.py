"""Draws any part of a map at any zoom, with no margins, for a screen that pans over it."""

from io import BytesIO

from msgspec import Struct

from engine.core.scene.maps import Look, Scene
from engine.geometry.table import Box, Point
from render.map.cropping import frame_over
from render.map.frame import Frame
from render.map.layout import Placed, lay_out
from render.map.panel import draw_board, draw_pieces
from render.output.encoding import encode
from render.output.picture import grounded


class Piece(Struct, frozen=True):
    """Where a counter was drawn, in the table's units. In a crowd that is not quite where it stands."""

    labels: list[str]
    """Several, if it stands for a group."""
    at: Point
    radius: float


class Window(Struct, frozen=True):
    box: Box
    """What the picture shows, which may be a little more than was asked for."""
    pieces: list[Piece]
    picture: bytes
    """A PNG, or on a photograph a JPEG."""


def window(scene: Scene, box: Box, pixels: int, picture: bytes | None = None) -> Window:
    """The picture is about so many pixels wide."""
    scene = grounded(scene, picture)
    frame = frame_over(scene, box, pixels)
    layout, canvas = lay_out(scene, frame, signposted=False), draw_board(scene, frame, picture)
    draw_pieces(canvas, scene, frame, layout)
    is_hexed = bool(scene.terrain and scene.terrain.grid)
    if scene.backdrop:
        canvas.finished().convert("RGB").save(output := BytesIO(), "JPEG", quality=80)
    data = output.getvalue() if scene.backdrop else encode(canvas.finished(), hexed=is_hexed)
    shown = [each for each in layout.counters if each.counter.label and each.counter.look is not Look.WRECK]
    return Window(frame.view(), [_piece(each, frame) for each in shown], data)


def _piece(placed: Placed, frame: Frame) -> Piece:
    (x, y), scale = placed.at, frame.scale
    return Piece(
        list(placed.members) or [placed.counter.label],
        (frame.left + x / scale, frame.top - y / scale),
        placed.radius / scale,
    )
