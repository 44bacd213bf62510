"""A board as the map's terrain. Paving that is one hex wide is drawn as a road."""

from collections.abc import Iterator

from engine.core.scene.terrain import Cover, Terrain, Tile, Track, Way
from engine.games.battletech.model.board import GRID, Board, Cell, Ground, ahead
from engine.games.battletech.model.cache import cached
from engine.geometry.hexes import Hex

GROUND = {
    Ground.CLEAR: Cover.GRASS,
    Ground.ROUGH: Cover.ROUGH,
    Ground.RUBBLE: Cover.RUBBLE,
    Ground.PAVED: Cover.PAVED,
    Ground.BLOCKED: Cover.BUILDING,
}


@cached(lambda terrain: 70 * len(terrain.tiles) + 100 * sum(len(way.points) for way in terrain.ways))
def terrain_of(board: Board) -> Terrain:
    links = _road_links(board)
    tiles = (Tile(_cover(cell, is_road=place in links), cell.level) for place, cell in board.cells.items())
    roads = (Way(Track.ROAD, tuple(map(GRID.centre, road))) for road in _roads(links))
    return Terrain(grid=board.grid, tiles=tuple(tiles), ways=tuple(roads))


def _cover(cell: Cell, *, is_road: bool) -> Cover:
    if cell.ground is Ground.BLOCKED:
        return Cover.BUILDING
    if cell.depth:
        return (Cover.SHALLOWS, Cover.WATER, Cover.DEEP)[min(cell.depth, 3) - 1]
    if cell.woods:
        return (Cover.LIGHT_WOODS, Cover.HEAVY_WOODS)[cell.woods - 1]
    if is_road:
        return Cover.GRASS
    return Cover.SAND if cell.water and cell.ground is Ground.CLEAR else GROUND[cell.ground]


def _road_links(board: Board) -> dict[Hex, list[Hex]]:
    """The paved hexes next to each hex of road. Three paved hexes that all touch are a yard, and no road."""
    paved = {place for place, cell in board.cells.items() if cell.ground is Ground.PAVED and not cell.depth}
    links = {}
    for place in sorted(paved):
        ways = [way for way in range(6) if ahead(place, way) in paved]
        if ways and not any((way + 1) % 6 in ways for way in ways):
            links[place] = [ahead(place, way) for way in ways]
    return links


def _roads(links: dict[Hex, list[Hex]]) -> Iterator[list[Hex]]:
    """Each stretch from one end or junction to the next, and then any ring."""
    drawn: set[frozenset[Hex]] = set()
    for start in sorted(links, key=lambda place: len(links[place]) == 2):
        for first in links[start]:
            road, onward = [start], [first]
            while len(onward) == 1 and (step := frozenset((road[-1], onward[0]))) not in drawn:
                drawn.add(step)
                road += onward
                onward = [place for place in links.get(road[-1], ()) if place != road[-2]]
            if road[1:]:
                yield road
