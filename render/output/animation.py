"""Plays one turn as a short animation: the counters move, then fire, and then the hits show."""

import math
from collections.abc import Iterator, Sequence

from msgspec import structs
from PIL import GifImagePlugin, Image, ImageChops

from engine.core.scene.maps import Counter, Line, Look, Scene, Stroke
from engine.geometry.table import Box, Point
from render.canvas.canvas import Canvas, Pixel
from render.canvas.themes import UNUSED, Theme, palette_of
from render.map.cropping import frame_of
from render.map.layout import Layout, Placed, lay_out
from render.map.margins import draw_margins
from render.map.panel import draw_board, draw_pieces
from render.map.strokes import along
from render.output.encoding import with_palette
from render.output.picture import grounded, set_in
from render.output.replays import TRAILER, header

MOVING, FIRING = 8, 3
"""How many frames each takes."""
START_MS, STEP_MS, PAUSE_MS, END_MS = 700, 110, 450, 3000
SHOTS = (Stroke.HIT, Stroke.MISS)
_SAME = bytes(255 * (not level) for level in range(256))


def animation(before: Scene | None, after: Scene, picture: bytes | None = None) -> bytes:
    """A looping GIF at half size, from one viewer's scenes. Without `before`, only trails show where units began."""
    scene = grounded(structs.replace(after, marks=(), numbered=()), picture)
    earlier = {(each.ink, each.label): each for each in before.counters if each.label} if before else {}
    trails = {line.points[-1]: line.points for line in scene.lines if line.stroke is Stroke.TRAIL and line.points}
    starts = [
        _route(each, earlier.get((each.ink, each.label)), trails)[0]
        for each in scene.counters
        if scene.focus.holds(each.at)
    ]
    frame = frame_of(
        structs.replace(
            scene,
            focus=Box.around(
                [*_corners(scene.focus), *_corners(Box.around([scene.focus.centre, *starts], scene.focus.width / 14))]
            ),
        )
    )
    board, margins = draw_board(scene, frame.alone(), picture), draw_margins(scene, frame).finished()
    layout = lay_out(scene, frame)
    # A merged counter has its group's label, so it is found by the unit in whose place it stands.
    labels = {each.at: each.label for each in scene.counters if each.label}
    olds = [
        earlier.get((each.counter.ink, labels[each.counter.at] if each.members else each.counter.label))
        for each in layout.counters
    ]
    routes = [
        frame.alone().pixels(_route(each.counter, old, trails)) for each, old in zip(layout.counters, olds, strict=True)
    ]

    def drawn(moment: Layout) -> Image.Image:
        canvas = Canvas(board.image.copy(), board.theme, board.photo and board.photo.copy())
        draw_pieces(canvas, scene, frame.alone(), moment)
        return set_in(margins.copy(), canvas, frame.corner).convert("RGB").reduce(2)

    last = drawn(layout)
    palette = with_palette(last) if scene.backdrop else palette_of(Theme.of(scene))
    frames = ((drawn(moment), ms) for moment, ms in _moments(layout, olds, routes))
    return b"".join((header(last.size), *_changes(frames, palette), TRAILER))


def _corners(box: Box) -> tuple[Point, Point]:
    return (box.left, box.bottom), (box.right, box.top)


def _route(counter: Counter, old: Counter | None, trails: dict[Point, tuple[Point, ...]]) -> tuple[Point, ...]:
    """A trail that was there before this turn is not travelled again."""
    if old and old.at == counter.at:
        return (counter.at,)
    trail = trails.get(counter.at) if counter.label else None
    return (*([old.at] if old else ()), *(trail or (counter.at,)))


def _moments(layout: Layout, olds: list[Counter | None], routes: list[list[Pixel]]) -> Iterator[tuple[Layout, int]]:
    shots = [line for line in layout.lines if line.stroke in SHOTS]
    cast = [
        each
        for each in zip(layout.counters, olds, routes, strict=True)
        if each[0].counter.label or each[0].counter.look is Look.WRECK
    ]
    steps = MOVING if any(len(set(route)) > 1 for route in routes) else 0
    standing: list[Placed] = []
    for step in range(steps + 1):
        share = step / steps if steps else 1
        standing = [_on_the_way(*each, (1 - math.cos(math.pi * share)) / 2) for each in cast]
        trails = [line for line in layout.lines if line.stroke is Stroke.TRAIL and share == 1]
        yield Layout(standing, layout.captions, trails), START_MS if not step else PAUSE_MS if share == 1 else STEP_MS
    for step in range(1, FIRING + 1) if shots else ():
        lines = [*trails, *(_partly(line, step / FIRING) for line in shots)]
        yield Layout(standing, layout.captions, lines), PAUSE_MS if step == FIRING else STEP_MS
    yield layout, END_MS


def _on_the_way(placed: Placed, old: Counter | None, route: Sequence[Pixel], share: float) -> Placed:
    """As it was before it was hit, and so far along its route. Its label keeps its place beside it."""
    counter, points = placed.counter, along(route, 4) if len(set(route)) > 1 else route
    was_whole = counter.look is Look.WRECK and (old.look is Look.SOLID if old else counter.hurt)
    heading = old.heading if old and counter.heading is None else counter.heading
    if old and old.heading is not None and heading is not None:
        heading = old.heading + ((heading - old.heading + 180) % 360 - 180) * share
    health = old.health if old and not placed.members else None
    counter = structs.replace(
        counter, look=Look.SOLID if was_whole else counter.look, heading=heading, health=health, hurt=0
    )
    x, y = points[round(share * (len(points) - 1))]
    dx, dy = x - placed.true[0], y - placed.true[1]
    at, tag = (placed.at[0] + dx, placed.at[1] + dy), placed.tag and (placed.tag[0] + dx, placed.tag[1] + dy)
    return structs.replace(placed, counter=counter, true=(x, y), at=at, tag=tag)


def _partly(line: Line, share: float) -> Line:
    (x0, y0), (x1, y1) = line.points[0], line.points[-1]
    return Line(((x0, y0), (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)), line.ink, line.stroke)


def _changes(frames: Iterator[tuple[Image.Image, int]], palette: Image.Image) -> Iterator[bytes]:
    """After the first, a frame holds only the pixels that differ from the one before."""
    shown, levels = None, bytes(palette.getpalette() or ()).ljust(768, b"\0")
    for picture, duration in frames:
        nearest = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        whole = Image.frombytes("L", picture.size, nearest.tobytes())
        part, box = whole.copy(), (0, 0, *whole.size)
        if shown:
            change = ImageChops.difference(whole, shown)
            part.paste(UNUSED, mask=change.point(_SAME, "1"))
            part = part.crop(box := change.getbbox() or (0, 0, 1, 1))
        part.putpalette(levels)
        options = {"duration": duration, "transparency": UNUSED, "disposal": 1, "include_color_table": True}
        yield from GifImagePlugin.getdata(part, box[:2], **options)
        shown = whole
