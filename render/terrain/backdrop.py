"""An uploaded picture as the ground."""

from io import BytesIO

from PIL import Image, ImageFilter

from engine.core.scene.maps import Scene
from engine.geometry.hexes import HexGrid
from render.canvas.cache import GROUNDS, SPRITES
from render.canvas.lettering import stencil, write
from render.canvas.palette import PANEL, PAPER
from render.canvas.pen import Pen
from render.map.frame import Frame
from render.terrain.hexmap import NUMBERS_FROM, number_rise, number_size, shown_hexes


def draw_backdrop(scene: Scene, frame: Frame, picture: bytes) -> Image.Image:
    grid = scene.terrain.grid if scene.terrain else None
    return GROUNDS.get((scene.backdrop, scene.table, grid, frame.crop), lambda: _drawn(scene, grid, frame, picture))


def _drawn(scene: Scene, grid: HexGrid | None, frame: Frame, picture: bytes) -> Image.Image:
    ground = Image.new("RGB", frame.size, PANEL)
    if shown := frame.clipped(scene.table):
        left, top, right, bottom = frame.rect(scene.table)
        source = _decoded(scene.backdrop, picture, right - left, bottom - top)
        across, down = source.width / (right - left), source.height / (bottom - top)
        box = (
            (shown[0] - left) * across,
            (shown[1] - top) * down,
            min(source.width, (shown[2] - left) * across),
            min(source.height, (shown[3] - top) * down),
        )
        ground.paste(source.resize((shown[2] - shown[0], shown[3] - shown[1]), Image.Resampling.BILINEAR, box), shown)
    if grid:
        _hexes(ground, grid, frame)
    return ground


def _decoded(digest: str, picture: bytes, width: int, height: int) -> Image.Image:
    """A JPEG is read at a half or a quarter of its size, if that is about enough."""
    source = Image.open(BytesIO(picture), formats=("JPEG", "PNG"))
    source.draft(None, (max(1, width * 9 // 10), max(1, height * 9 // 10)))
    return GROUNDS.get((digest, source.size), lambda: _loaded(source))


def _loaded(source: Image.Image) -> Image.Image:
    source.load()
    return source


def _hexes(ground: Image.Image, grid: HexGrid, frame: Frame) -> None:
    """Dark on light, so that one or the other shows on anything."""
    shown = shown_hexes(grid, frame)
    sides = []
    for place in shown:
        corners = frame.pixels(grid.corners(place))
        sides.append(corners[:4])
        sides += [[corners[n], corners[(n + 1) % 6]] for n in (3, 4, 5) if not grid.holds(grid.neighbour(place, n))]
    bold = min(1, 0.4 + frame.scale / 60)
    for colour, width, opacity in ((PAPER, 5 * bold, 0.55), (PANEL, 2 * bold, 0.8)):
        pen = Pen(ground)
        for side in sides:
            pen.line(side, colour, width, opacity)
        pen.finish()
    if frame.scale >= NUMBERS_FROM:
        size = number_size(frame.scale)
        for place, (x, y) in shown.items():
            label, y = grid.label(place), y - frame.scale * number_rise(grid)
            for lettering, colour, spread in ((_halo, PAPER, 2), (stencil, PANEL, 0)):
                write(ground, lettering(label[:2], size), x + 1 + spread, y, colour, 1)
                write(ground, lettering(label[2:], size), x - 1 - spread, y, colour)


@SPRITES.keep
def _halo(text: str, size: int) -> Image.Image:
    words = stencil(text, size)
    wider = words.crop((-2, -2, words.width + 2, words.height + 2))
    return wider.filter(ImageFilter.MaxFilter(5)).point(lambda level: level * 0.8)
