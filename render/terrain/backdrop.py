"""An uploaded picture as the ground."""

from io import BytesIO

from PIL import Image, ImageDraw

from engine.core.scene.maps import Scene
from engine.geometry.hexes import HexGrid
from render.canvas.cache import GROUNDS
from render.canvas.palette import PANEL, PAPER, PARCHMENT
from render.map.frame import Frame


def draw_backdrop(scene: Scene, frame: Frame, picture: bytes) -> Image.Image:
    grid = scene.terrain.grid if scene.terrain else None
    return GROUNDS.get((scene.backdrop, scene.table, grid, frame.crop), lambda: _drawn(scene, grid, frame, picture))


def _drawn(scene: Scene, grid: HexGrid | None, frame: Frame, picture: bytes) -> Image.Image:
    ground = Image.new("RGB", frame.size, PARCHMENT)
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
    sides = []
    for place, _ in frame.hexes(grid):
        corners = [(2 * x, 2 * y) for x, y in frame.pixels(grid.corners(place))]
        sides.append(corners[:4])
        sides += [[corners[n], corners[(n + 1) % 6]] for n in (3, 4, 5) if not grid.holds(grid.neighbour(place, n))]
    bold = min(1, 0.4 + frame.scale / 60)
    for colour, width, opacity in ((PAPER, 10, 140), (PANEL, 4, 204)):
        draw = ImageDraw.Draw(mask := Image.new("L", (2 * frame.width, 2 * frame.height)))
        for side in sides:
            draw.line(side, opacity, round(width * bold))
        ground.paste(colour, mask=mask.reduce(2))
