"""The ground. Only the towns matter to the rules; fields, woods and roads are scenery."""

import math
from functools import lru_cache
from random import Random

from engine.core.scene.terrain import Cover, Terrain, Tile, Track, Way
from engine.games.air_war.model.flight import distance
from engine.geometry.hexes import Axial, HexGrid
from engine.geometry.table import Point

HEXES_PER_PATCH = 7
_PATCHES = (Cover.GRASS,) * 5 + (Cover.FIELDS,) * 4 + (Cover.WOODS,)


def centre(grid: HexGrid, at: Axial) -> Point:
    return grid.centre(grid.from_axial(at))


@lru_cache(maxsize=8)
def terrain_of(grid: HexGrid, towns: tuple[Axial, ...], ruins: frozenset[Axial]) -> Terrain:
    built = {at: Cover.RUINS if at in ruins else Cover.TOWN for at in towns}
    tiles = tuple(Tile(built.get(at, cover)) for at, cover in _scenery(grid).items())
    return Terrain(grid=grid, tiles=tiles, ways=_roads(grid, towns))


@lru_cache(maxsize=4)
def _scenery(grid: HexGrid) -> dict[Axial, Cover]:
    """A patchwork that is the same in every game on a map of this size."""
    random, places = Random(grid.columns * grid.rows), [grid.axial(place) for place in grid]
    seeds = [(at, random.choice(_PATCHES)) for at in random.sample(places, len(places) // HEXES_PER_PATCH)]
    return {at: min(seeds, key=lambda seed: distance(seed[0], at))[1] for at in places}


def _roads(grid: HexGrid, towns: tuple[Axial, ...]) -> tuple[Way, ...]:
    """The shortest network that joins the towns, each road with a gentle bend."""
    joined, left, roads = list(towns[:1]), list(towns[1:]), []
    while left:
        start, end = min(((one, other) for one in joined for other in left), key=lambda pair: distance(*pair))
        joined.append(end)
        left.remove(end)
        if distance(start, end) > 1:
            (x0, y0), (x1, y1) = centre(grid, start), centre(grid, end)
            # A road stops at the edge of each town.
            edge = 0.8 / math.dist((x0, y0), (x1, y1))
            shares = (edge + (1 - 2 * edge) * part / 12 for part in range(13))
            bends = ((share, 0.05 * math.sin(share * math.tau)) for share in shares)
            points = (
                (x0 + (x1 - x0) * t - (y1 - y0) * bend, y0 + (y1 - y0) * t + (x1 - x0) * bend) for t, bend in bends
            )
            roads.append(Way(Track.ROAD, tuple(points)))
    return tuple(roads)
