"""Around the map: the title, the rulers and the range scale."""

from collections.abc import Iterator
from string import ascii_uppercase

from engine.core.scene.maps import Ink, Ruler, Scene
from engine.geometry.hexes import HexGrid
from render.canvas.canvas import Canvas, Size
from render.canvas.lettering import TEXT, stencil, words
from render.canvas.themes import Theme
from render.map.closeup import GAP, RULERS, CloseUp
from render.map.frame import HEADER, LEFT_RULER, WIDTH, Frame, grid_lines
from render.map.legend import DIAL, MARGIN, ROW, legend_for

BOTTOM_RULER = RULERS[1]

_Marks = list[tuple[str, float]]
"""Each mark's text, and its place along the ruler in the table's units."""


def picture_size(scene: Scene, frame: Frame, close_up: CloseUp | None = None) -> Size:
    return WIDTH, _legend_top(frame, close_up) + legend_for(scene).height


def draw_margins(scene: Scene, frame: Frame, close_up: CloseUp | None = None) -> Canvas:
    """The whole picture, with nothing yet where the table goes."""
    legend, top, theme = legend_for(scene), _legend_top(frame, close_up), Theme.of(scene)
    canvas, plain = Canvas.blank((WIDTH, top + legend.height), theme), theme.inks[Ink.PLAIN]
    canvas.image.paste(legend, (0, top))
    caption = words(scene.caption, plain, theme, 42)
    canvas.stamp(words(scene.title, plain, theme, 50, True), (MARGIN, HEADER / 2), 0)
    canvas.fill(theme.margin, (WIDTH - caption.size[0] - 2 * MARGIN, 0, WIDTH, HEADER))
    canvas.stamp(caption, (WIDTH - MARGIN, HEADER / 2), 1)
    for each in (frame, close_up.frame) if close_up else (frame,):
        _rulers(canvas, scene, each)
    if not (scene.terrain and scene.terrain.grid):
        _range_scale(canvas, scene.ruler, frame.scale, top + ROW // 2 + 2)
    return canvas


def _rulers(canvas: Canvas, scene: Scene, frame: Frame) -> None:
    """Left of the frame and under it."""
    grid, theme = scene.terrain.grid if scene.terrain else None, canvas.theme
    across, up = _hex_marks(grid) if grid else _table_marks(scene, frame)
    (left, top, right, bottom), ink = frame.bounds, theme.inks[Ink.PLAIN if theme.land else Ink.FAINT]
    for text, x in _thinned(across, frame, 52):
        if left + 20 <= (at := frame.pixel((x, 0))[0]) <= right - 20:
            sprite = words(text, ink, theme)
            canvas.stamp(sprite, (min(at, right - sprite.size[0] / 2), bottom + BOTTOM_RULER / 2))
    # Long numbers are set smaller, to fit the margin.
    longest = stencil(max((text for text, _ in up), key=len, default="0")).width
    size = min(TEXT, TEXT * (LEFT_RULER - 8) // longest)
    for text, y in _thinned(up, frame, 38):
        if top + 14 <= (at := frame.pixel((0, y))[1]) <= bottom - 10:
            canvas.stamp(words(text, ink, theme, size), (left - 8, at), 1)


def _legend_top(frame: Frame, close_up: CloseUp | None) -> int:
    return close_up.bounds[3] + GAP if close_up and not close_up.is_beside else frame.bounds[3] + BOTTOM_RULER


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


def _thinned(marks: _Marks, frame: Frame, least_gap: int) -> Iterator[tuple[str, float]]:
    last = None
    for text, place in marks:
        if last is None or abs(place - last) * frame.scale >= least_gap:
            last = place
            yield text, place


def _range_scale(canvas: Canvas, ruler: Ruler, scale: float, y: int) -> None:
    """A chequered bar, with each band's range written after it."""
    theme, band, room = canvas.theme, ruler.step, WIDTH - DIAL - 3 * MARGIN
    while band * scale < 150:
        band *= 2
    left, ink = MARGIN, theme.inks[Ink.FAINT]
    for index in range(1, min(3, int(room // (band * scale))) + 1):
        right = MARGIN + round(index * band * scale)
        canvas.fill(ink if index % 2 else theme.margin, (left, y + 14, right, y + 20))
        canvas.outline(ink, (left, y + 14, right, y + 20), 2)
        canvas.fill(ink, (right - 1, y - 12, right + 2, y + 14))
        canvas.stamp(words(f"{index * band:g}{ruler.unit}", ink, theme), (right - 8, y - 6), 1)
        left = right
