"""The ground. Only the towns matter to the rules; the sea, rivers, fields, woods and roads are scenery."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from engine.core.scene.maps import Ink, Note
from engine.core.scene.terrain import Cover, Terrain, Tile, Track, Way
from engine.games.air_war.model.battle import Scenery
from engine.games.air_war.model.flight import distance
from engine.geometry.hexes import Axial, Hex, HexGrid

HEXES_PER_PATCH = 7
_SIGNS = {"~": Cover.SEA, "o": Cover.GRASS, "f": Cover.FIELDS, "w": Cover.WOODS}
_FARMLAND = (Cover.GRASS,) * 5 + (Cover.FIELDS,) * 4


@lru_cache(maxsize=8)
def terrain_of(grid: HexGrid, scenery: Scenery, towns: tuple[Axial, ...], ruins: frozenset[Axial]) -> Terrain:
    covers = _covers(grid, scenery) | {at: Cover.RUINS if at in ruins else Cover.TOWN for at in towns}
    courses = ([place for typed in river if (place := _on_map(grid, typed))] for river in scenery.rivers)
    rivers = (Way(Track.STREAM, tuple(map(grid.centre, course))) for course in courses if len(course) > 1)
    return Terrain(grid=grid, tiles=tuple(map(Tile, covers.values())), ways=(*rivers, *_roads(grid, towns, covers)))


def place_names(grid: HexGrid, scenery: Scenery) -> list[Note]:
    places = ((label.name, _on_map(grid, label.at)) for label in scenery.labels)
    return [Note(name, grid.centre(place), Ink.FAINT) for name, place in places if place]


def _on_map(grid: HexGrid, typed: str) -> Hex | None:
    place = grid.parse(typed)
    return place if place and grid.holds(place) else None


@lru_cache(maxsize=4)
def _covers(grid: HexGrid, scenery: Scenery) -> dict[Axial, Cover]:
    """Where the scenario does not say, a patchwork. It has woods only if the scenario draws no rows."""
    random, places = Random(grid.columns * grid.rows), [grid.axial(place) for place in grid]
    kinds = _FARMLAND if scenery.rows else (*_FARMLAND, Cover.WOODS)
    seeds = [(at, random.choice(kinds)) for at in random.sample(places, len(places) // HEXES_PER_PATCH)]
    drawn = {
        grid.axial((column, row)): _SIGNS.get(sign)
        for row, signs in enumerate(scenery.rows)
        for column, sign in enumerate(signs)
    }
    return {at: drawn.get(at) or min(seeds, key=lambda seed: distance(seed[0], at))[1] for at in places}


def _roads(grid: HexGrid, towns: tuple[Axial, ...], covers: dict[Axial, Cover]) -> Iterator[Way]:
    """The shortest network that joins the towns, but for any road that would run into the sea."""
    joined, left = list(towns[:1]), list(towns[1:])
    while left:
        start, end = min(((one, other) for one in joined for other in left), key=lambda pair: distance(*pair))
        joined.append(end)
        left.remove(end)
        hexes = distance(start, end)
        (q, r), dq, dr = start, (end[0] - start[0]) / hexes, (end[1] - start[1]) / hexes
        path = [(round(q + dq * step), round(r + dr * step)) for step in range(hexes + 1)]
        if hexes > 1 and all(covers.get(at) not in (None, Cover.SEA) for at in path):
            yield Way(Track.ROAD, tuple(grid.centre(grid.from_axial(at)) for at in (*path[:-1:2], end)))
