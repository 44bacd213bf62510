"""The painted terrain, as the renderer takes it."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from engine.core.scene.maps import Ink, Line, Shade, Stroke
from engine.core.scene.terrain import Cover, Patch, Terrain, Tile, Track, Way
from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.cells import Cells, Hexes
from engine.games.freeform.model.ground.painting import as_mosaic, painted_runs
from engine.games.freeform.model.ground.terrain import COVERS, TRACKS
from engine.games.freeform.model.pieces import Feature
from engine.geometry.hexes import Hex
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point

MOST_BLOBS = 400
"""With no grid and more patches than this, the paint is drawn as a mosaic, which has a bounded cost."""
_WASHES = (Ink.GOAL, Ink.NEAR_REACH, Ink.FAR_REACH, Ink.JUMP_REACH, Ink.DANGER, Ink.PLAIN)
_TILES = {cover: Tile(cover, level=int(cover is Cover.HILL)) for cover in Cover}


def terrain_of(board: Board, features: tuple[Feature, ...]) -> Terrain:
    areas = [each for each in features if each.kind in COVERS]
    lines = (each for each in features if each.kind in TRACKS)
    ways = tuple(Way(TRACKS[each.kind], _course(board, each)) for each in lines)
    if isinstance(board, Hexes):
        covers = dict(_cells(board, areas))
        tiles = tuple(_TILES[covers.get(cell, Cover.GRASS)] for cell in board.grid)
        return Terrain(grid=board.grid, tiles=tiles, ways=ways)
    if isinstance(board, Cells):
        patches = (Patch(cover, board.outline(column, row, row)) for (column, row), cover in _cells(board, areas))
        return Terrain(patches=tuple(patches), ways=ways)
    if sum(len(each.places) for each in areas) > MOST_BLOBS:
        cells, strokes = as_mosaic(board, areas)
        patches = (Patch(COVERS[kind], cells.outline(*run)) for kind, *run in painted_runs(cells, strokes))
        return Terrain(patches=tuple(patches), ways=ways)
    return Terrain(patches=tuple(patch for each in areas for patch in _blobs(board, each)), ways=ways)


def paint_over_picture(board: Board, features: tuple[Feature, ...]) -> tuple[list[Shade], list[Line]]:
    """For the GM, who must see where the paint lies on a picture that otherwise hides it."""
    areas = [each for each in features if each.kind in COVERS]
    cells, strokes = (board, areas) if isinstance(board, Cells) else as_mosaic(board, areas)
    outlines: dict[str, list[tuple[Point, ...]]] = {}
    for kind, *run in painted_runs(cells, strokes):
        outlines.setdefault(kind, []).append(cells.outline(*run))
    shades = [Shade(tuple(shapes), ink, kind) for (kind, shapes), ink in zip(outlines.items(), cycle(_WASHES))]
    tracks = (each for each in features if each.kind in TRACKS)
    return shades, [Line(tuple(map(board.centre, each.places)), Ink.PLAIN, Stroke.GUIDE) for each in tracks]


def _course(board: Board, feature: Feature) -> tuple[Point, ...]:
    """A road or a river that ends in a cell on the map's edge runs on off the map."""
    points = tuple(map(board.centre, feature.places))
    if not isinstance(board, Cells) or TRACKS[feature.kind] is Track.WALL or len(set(points)) < 2:
        return points
    return *_way_out(board, feature.places[0]), *points, *_way_out(board, feature.places[-1])


def _way_out(board: Cells, cell: Place) -> list[Point]:
    (x, y), table = board.centre(cell), board.table
    if cell[0] in (1, board.columns):
        return [(table.left if cell[0] == 1 else table.right, y)]
    if cell[1] in (1, board.rows):
        return [(x, table.top if y > table.centre[1] else table.bottom)]
    return []


def _blobs(board: Board, feature: Feature) -> list[Patch]:
    cover, radius = COVERS[feature.kind], feature.radius or board.stride
    if feature.is_block:
        return [Patch(cover, Shape.of_box(Box.around(feature.places)).outline)]
    return [Patch(cover, Shape.blob(at, radius, radius, Random(board.name(at))).outline) for at in feature.places]


def _cells(board: Cells, areas: list[Feature]) -> Iterator[tuple[Hex, Cover]]:
    for kind, column, first, last in painted_runs(board, areas):
        yield from (((column, row), COVERS[kind]) for row in range(first, last + 1))
