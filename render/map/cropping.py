"""Chooses the crop, the zoom and the size of the counters."""

import math

from msgspec import structs

from engine.core.scene.maps import Scene
from engine.geometry.hexes import ROOT3
from engine.geometry.table import Box, Point
from render.canvas.canvas import Size
from render.map.frame import COUNTERS, HEADER, LEFT_RULER, WIDTH, Frame

MIN_HEIGHT, MAX_HEIGHT = 860, 2200
BORDER, HEX_BORDER = 36, 12
"""Room beyond the table's edges, so that a counter on an edge is whole."""
LABELS = 50
"""More room beyond the edges of a crop, for labels."""
SQUARE_HEIGHT = 1400
"""Chat apps shrink tall pictures, so a crop grows past this only when it shows the table's whole width."""
CLOSEST_ZOOM = 2
"""In grid steps across."""
CLOSEST_HEX_ZOOM = 21
"""In scene units across: about thirteen hexes."""
ZOOM_STEP = 2 ** (1 / 3)
"""Land is drawn at a few fixed zooms, so that it can be kept."""
LEAST_IN_CELL, MOST_IN_CELL = 56, 104
FILLS = 0.84
"""A counter's share of its cell's width."""
MOST_COVERED = 0.24
"""The share of a map that counters may cover before they are made smaller."""


def frame_of(scene: Scene) -> Frame:
    table, focus = scene.table, scene.focus
    wanted = [(focus.left, focus.bottom), (focus.right, focus.top), *(mark.at for mark in scene.marks)]
    focus = Box.around(map(table.nearest, wanted))
    hexed = bool(scene.terrain and scene.terrain.grid)
    border, width = HEX_BORDER if hexed else BORDER, WIDTH - LEFT_RULER
    room, tall = width - 2 * border, max(focus.height, table.height / 100)
    scale = min(
        room / max(focus.width, min(table.width, CLOSEST_HEX_ZOOM if hexed else scene.ruler.step * CLOSEST_ZOOM)),
        max(SQUARE_HEIGHT / tall, room / table.width),
        (MAX_HEIGHT - 2 * border) / tall,
    )
    scale = _fixed_zoom(scene, scale)
    height = max(min(MIN_HEIGHT, round(table.height * scale) + 4 * border), round(focus.height * scale) + 2 * border)
    border += LABELS * (table.width * scale > width and not hexed)
    return _at(scene, focus.centre, scale, (width, height), border, (LEFT_RULER, HEADER))


def frame_over(scene: Scene, box: Box, pixels: int) -> Frame:
    """One that shows this box, on the table or not, in about so many pixels across."""
    scale = _fixed_zoom(scene, pixels / box.width * ZOOM_STEP**0.5, is_exact=True)
    size = math.ceil(box.width * scale), math.ceil(box.height * scale)
    return _at(scene, box.centre, scale, size, 4 * max(size), (0, 0))


def closer(frame: Frame, scene: Scene, centre: Point, zoom: float, size: Size) -> Frame:
    """For a close-up, which may look further past the table's edges to make room for labels."""
    scale = _fixed_zoom(scene, frame.scale * zoom * 1.05)
    if scale < 1.5 * frame.scale:
        scale = _fixed_zoom(scene, frame.scale * 2.1)
    return _at(scene, centre, scale, size, min(size) // 6, (0, 0))


def _at(scene: Scene, centre: Point, scale: float, size: Size, border: int, corner: Size) -> Frame:
    table, (width, height) = scene.table, size
    x = _centred(centre[0], table.left, table.right, (width / 2 - border) / scale)
    y = _centred(centre[1], table.bottom, table.top, (height / 2 - border) / scale)
    # The land's corner falls on a whole pixel, so that every crop can be cut from one drawing of it.
    land = scene.terrain.grid.bounds if scene.terrain and scene.terrain.grid else table
    left = land.left + round((x - land.left) * scale - width / 2) / scale
    top = land.top + round((y - land.top) * scale + height / 2) / scale
    frame = Frame(left, top, scale, width, height, COUNTERS[0], _cell(scene, scale), corner)
    return structs.replace(frame, counter=_counter_for(frame, scene))


def _counter_for(frame: Frame, scene: Scene) -> int:
    """A great host gets smaller counters, which can then stay near their true places."""
    view = frame.view()
    shown = [each for each in scene.counters if each.label and view.holds(each.at)]
    crowd = sum(each.glyph.size**2 for each in shown if not each.group)
    crowd += min(len(shown), 2 * len({each.group for each in shown} - {""}))
    fitting = (size for size in COUNTERS if crowd * size**2 <= MOST_COVERED * frame.width * frame.height)
    size = next(fitting, COUNTERS[-1])
    return max(min(size, LEAST_IN_CELL), min(MOST_IN_CELL, round(frame.cell * FILLS))) if frame.cell else size


def _fixed_zoom(scene: Scene, most: float, *, is_exact: bool = False) -> float:
    """Land is drawn only at a few zooms. Hexes then repeat after a whole number of pixels, which compresses well."""
    if not scene.terrain:
        return most
    grid = scene.terrain.grid
    whole = (WIDTH - LEFT_RULER - 2 * (HEX_BORDER if grid else BORDER)) / scene.table.width
    steps = math.floor(math.log(most / whole, ZOOM_STEP) + 1e-9)
    # Close in on an open table nothing gains from an exact fit, so every other zoom is left out.
    steps -= not grid and not is_exact and steps > 1 and steps % 2 == 0
    scale: float = whole * ZOOM_STEP**steps
    period = ROOT3 if grid and grid.pointy else 3
    return max(1, math.floor(scale * period)) / period if grid else scale


def _cell(scene: Scene, scale: float) -> float:
    """Counters stand in squares if the squares have names, and every counter is at the centre of one."""
    if scene.terrain and scene.terrain.grid:
        return ROOT3 * scale
    step = scene.ruler.step
    centred = all(math.isclose(value / step % 1, 0.5) for each in scene.counters for value in each.at)
    return min(step * scale, COUNTERS[0] / FILLS) if scene.ruler.lettered and centred else 0


def _centred(wanted: float, low: float, high: float, half: float) -> float:
    """The nearest centre that wastes no picture on what is off the table."""
    return (low + high) / 2 if high - low <= 2 * half else min(max(wanted, low + half), high - half)
