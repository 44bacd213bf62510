"""Around the map: the title, the rulers and the range scale."""

from collections.abc import Iterator
from string import ascii_uppercase

from PIL import Image, ImageDraw

from engine.core.scene.maps import Ink, Ruler, Scene
from engine.geometry.hexes import HexGrid
from render.canvas.lettering import TEXT, stencil, write
from render.canvas.palette import GRID, INKS, PANEL
from render.map.frame import HEADER, LEFT_RULER, WIDTH, Frame, Rect, grid_lines
from render.map.legend import DIAL, MARGIN, ROW, legend_for

PLAIN, FAINT = INKS[Ink.PLAIN], INKS[Ink.FAINT]
BOTTOM_RULER = 46

_Marks = list[tuple[str, float]]
"""Each mark's text, and its place along the ruler in the table's units."""


def picture_size(scene: Scene, frame: Frame) -> tuple[int, int]:
    return WIDTH, HEADER + frame.height + BOTTOM_RULER + legend_for(scene).height


def blank_around(picture: Image.Image, kept: Rect, within: Rect) -> None:
    left, top, right, bottom = within
    for beyond in (
        (left, top, kept[0], bottom),
        (kept[2], top, right, bottom),
        (left, top, right, kept[1]),
        (left, kept[3], right, bottom),
    ):
        if beyond[0] < beyond[2] and beyond[1] < beyond[3]:
            picture.paste(PANEL, beyond)


def draw_margins(picture: Image.Image, scene: Scene, frame: Frame) -> None:
    """They go on last, and cover whatever has spilled out of the frame."""
    legend, top = legend_for(scene), HEADER + frame.height + BOTTOM_RULER
    blank_around(picture, frame.bounds, (0, 0, WIDTH, top))
    picture.paste(legend, (0, top))
    caption = stencil(scene.caption, 42)
    write(picture, caption, WIDTH - MARGIN, HEADER / 2, PLAIN, 1)
    title = stencil(scene.title, 50, True)
    room = max(1, min(title.width, WIDTH - caption.width - 3 * MARGIN))
    write(picture, title.crop((0, 0, room, title.height)), MARGIN, HEADER / 2, PLAIN)
    if scene.terrain and scene.terrain.grid:
        _rulers(picture, frame, *_hex_marks(scene.terrain.grid))
    else:
        _rulers(picture, frame, *_table_marks(scene, frame))
        _range_scale(picture, scene.ruler, frame.scale, top + ROW // 2 + 6)


def _hex_marks(grid: HexGrid) -> tuple[_Marks, _Marks]:
    """Rows and columns zigzag, so each mark stands midway between two neighbours."""
    first, shift = grid.first, 0.433
    across = [(f"{n:02}", grid.centre((n, first))[0] + shift * grid.pointy) for n in range(first, first + grid.columns)]
    up = [
        (f"{n:02}", grid.centre((first, n))[1] - (0 if grid.pointy else shift)) for n in range(first, first + grid.rows)
    ]
    return across, up


def _table_marks(scene: Scene, frame: Frame) -> tuple[_Marks, _Marks]:
    table, half = scene.table, scene.ruler.step / 2
    xs, ys = grid_lines(table.left, table.right, scene, frame), grid_lines(table.bottom, table.top, scene, frame)
    if not scene.ruler.lettered:
        return [(f"{x:g}", x) for x in xs], [(f"{y:g}", y) for y in ys]
    across = [(letter, x + half) for letter, x in zip(ascii_uppercase, xs, strict=False) if x + half / 2 < table.right]
    return across, [(str(number), y + half) for number, y in enumerate(ys, 1) if y + half / 2 < table.top]


def _rulers(picture: Image.Image, frame: Frame, across: _Marks, up: _Marks) -> None:
    bottom = HEADER + frame.height
    for text, x in _thinned(across, frame, 52):
        if LEFT_RULER + 20 <= (at := frame.pixel((x, 0))[0]) <= WIDTH - 20:
            words = stencil(text)
            write(picture, words, min(at, WIDTH - words.width / 2), bottom + BOTTOM_RULER / 2, FAINT, 0.5)
    # Long numbers are set smaller, to fit the margin.
    longest = max((stencil(text).width for text, _ in up), default=1)
    size = min(TEXT, TEXT * LEFT_RULER // longest)
    for text, y in _thinned(up, frame, 38):
        if HEADER + 10 <= (at := frame.pixel((0, y))[1]) <= bottom - 10:
            write(picture, stencil(text, size), LEFT_RULER - 2, at, FAINT, 1)


def _thinned(marks: _Marks, frame: Frame, least_gap: int) -> Iterator[tuple[str, float]]:
    last = None
    for text, place in marks:
        if last is None or abs(place - last) * frame.scale >= least_gap:
            last = place
            yield text, place


def _range_scale(picture: Image.Image, ruler: Ruler, scale: float, y: int) -> None:
    draw, band, room = ImageDraw.Draw(picture), ruler.step, WIDTH - DIAL - 3 * MARGIN
    while band * scale < 150:
        band *= 2
    left = MARGIN
    for index in range(1, min(3, int(room // (band * scale))) + 1):
        right, label = MARGIN + round(index * band * scale), stencil(f"{index * band:g}{ruler.unit}", bold=True)
        draw.rectangle((left, y - 19, right, y + 19), GRID if index % 2 else PANEL, FAINT, 2)
        write(picture, label, right - 10, y, PLAIN, 1)
        left = right
