"""Puts a map together from its margins, its view of the table and any close-up."""

from io import BytesIO

from msgspec import structs
from PIL import Image

from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Ink, Scene
from engine.core.scene.terrain import Terrain
from render.canvas.canvas import Canvas, Rect
from render.canvas.lettering import words
from render.canvas.palette import GOLD, PANEL
from render.map.closeup import CloseUp, with_close_up
from render.map.cropping import frame_of
from render.map.frame import Frame
from render.map.layout import Layout, lay_out
from render.map.margins import draw_margins
from render.map.panel import draw_board, draw_pieces
from render.output.encoding import encode
from render.output.sheet import draw_sheet

RIM = 5
HEADING = (0, 0, 180, 44)


def png(scene: Scene | Diagram, picture: bytes | None = None) -> bytes:
    """The same scene always gives the same bytes. `picture` is the data of the `Backdrop` that the scene names."""
    if isinstance(scene, Diagram):
        return encode(draw_sheet(scene), hexed=False)
    return encode(draw_map(grounded(scene, picture), picture), hexed=bool(scene.terrain and scene.terrain.grid))


def jpeg(scene: Scene, picture: bytes) -> bytes:
    """For a map on a photograph, whose colours this keeps better than a palette does, in a third of the time."""
    image = draw_map(grounded(scene, picture), picture).convert("RGB")
    image.save(output := BytesIO(), "JPEG", quality=85, subsampling="4:4:4")
    return output.getvalue()


def grounded(scene: Scene, picture: bytes | None) -> Scene:
    """A picture hides all of the terrain but its hexes. Without one, the terrain shows."""
    if scene.backdrop and picture:
        return structs.replace(scene, terrain=Terrain(grid=scene.terrain.grid if scene.terrain else None))
    return structs.replace(scene, backdrop="")


def layouts(scene: Scene, frame: Frame, close_up: CloseUp | None) -> list[Layout]:
    """The map's, and then the close-up's."""
    if not close_up:
        return [lay_out(scene, frame)]
    return [lay_out(scene, frame, close_up.covered), lay_out(scene, close_up.frame, hidden=[HEADING], signposted=False)]


def draw_map(scene: Scene, backdrop: bytes | None, *, close_ups: bool = True) -> Image.Image:
    """With a palette, or in RGB if it is on a photograph."""
    frame, close_up = with_close_up(scene) if close_ups else (frame_of(scene), None)
    layout, *closer = layouts(scene, frame, close_up)
    panel = draw_board(scene, frame.alone(), backdrop)
    if close_up:
        _rim(panel, frame.alone().rect(close_up.frame.view()))
    draw_pieces(panel, scene, frame.alone(), layout)
    margins = draw_margins(scene, frame, close_up)
    if not close_up:
        return set_in(margins.finished(), panel, frame.corner)
    _rim(margins, close_up.frame.bounds)
    picture = set_in(margins.finished(), panel, frame.corner)
    return set_in(picture, _close_up(scene, close_up, closer[0], backdrop), close_up.frame.corner)


def set_in(picture: Image.Image, part: Canvas, corner: tuple[int, int]) -> Image.Image:
    picture = picture.convert("RGB") if part.photo and picture.mode != "RGB" else picture
    picture.paste(part.finished(), corner)
    return picture


def _close_up(scene: Scene, close_up: CloseUp, layout: Layout, backdrop: bytes | None) -> Canvas:
    canvas = draw_board(scene, close_up.frame.alone(), backdrop)
    draw_pieces(canvas, scene, close_up.frame.alone(), layout)
    canvas.fill(canvas.theme.margin, HEADING)
    canvas.stamp(words("Close-up", canvas.theme.inks[Ink.PLAIN], canvas.theme, bold=True), (90, 21))
    return canvas


def _rim(canvas: Canvas, rect: Rect) -> None:
    """The same goes round a close-up and round what it shows."""
    canvas.outline(PANEL if canvas.theme.land else GOLD, rect, RIM)
    canvas.outline(GOLD, rect, 2)
