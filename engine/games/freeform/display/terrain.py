"""The painted terrain, as the renderer takes it."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from engine.core.scene.terrain import Cover, Patch, Terrain, Tile, Way
from engine.games.freeform.model.boards import Board, Place
from engine.games.freeform.model.cells import Cells, Hexes
from engine.games.freeform.model.pieces import Feature
from engine.games.freeform.model.terrain import COVERS, TRACKS
from engine.geometry.shapes import Shape
from engine.geometry.table import Box


@lru_cache(maxsize=16)
def terrain_of(board: Board, features: tuple[Feature, ...]) -> Terrain:
    areas = [each for each in features if each.kind in COVERS]
    ways = tuple(
        Way(TRACKS[each.kind], tuple(map(board.centre, each.places))) for each in features if each.kind in TRACKS
    )
    if not isinstance(board, Cells):
        return Terrain(patches=tuple(patch for each in areas for patch in _patches(board, each)), ways=ways)
    covers = {cell: COVERS[each.kind] for each in areas for cell in _cells(board, each)}
    if isinstance(board, Hexes):
        in_order = (covers.get(cell, Cover.GRASS) for cell in board.grid)
        tiles = tuple(Tile(cover, level=int(cover is Cover.HILL)) for cover in in_order)
        return Terrain(grid=board.grid, tiles=tiles, ways=ways)
    painted = ((int(column), int(row), cover) for (column, row), cover in covers.items() if cover is not Cover.GRASS)
    patches = (Patch(cover, board.outline(column, row, row)) for column, row, cover in painted)
    return Terrain(patches=tuple(patches), ways=ways)


def _cells(board: Cells, feature: Feature) -> Iterator[Place]:
    if feature.is_block:
        return board.block(*feature.places)
    return board.within([(place, feature.radius or 0) for place in feature.places])


def _patches(board: Board, feature: Feature) -> list[Patch]:
    cover, radius = COVERS[feature.kind], feature.radius or board.stride
    if feature.is_block:
        return [Patch(cover, Shape.of_box(Box.around(feature.places)).outline)]
    return [Patch(cover, Shape.blob(at, radius, radius, Random(board.name(at))).outline) for at in feature.places]
