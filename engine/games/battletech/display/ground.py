"""A board as the map's terrain. A track that is one hex wide is drawn as a lane, and roads follow their exits."""

from collections.abc import Iterator
from typing import TypeVar

from engine.core.scene.terrain import Built, Cover, Fixture, Terrain, Tile, Track, Way
from engine.games.battletech.model.board import GRID, Board, ahead
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.terrain.cells import Build, Cell, Feature, Ground
from engine.geometry.hexes import Hex
from engine.geometry.table import Point

Node = TypeVar("Node", bound=tuple[int, ...])
FEATURES = {
    Feature.ULTRA_RUBBLE: Cover.RUINS,
    Feature.ULTRA_ROUGH: Cover.ROCKS,
    Feature.ICE: Cover.ICE,
    Feature.SWAMP: Cover.SWAMP,
    Feature.DEEP_SNOW: Cover.DEEP_SNOW,
    Feature.TUNDRA: Cover.TUNDRA,
    Feature.MUD: Cover.MUD,
    Feature.PAVEMENT: Cover.PAVED,
    Feature.SNOW: Cover.SNOW,
    Feature.SAND: Cover.DUNES,
    Feature.FIELDS: Cover.CROPS,
    Feature.RAPIDS: Cover.RAPIDS,
    Feature.TORRENT: Cover.RAPIDS,
}
"""What matters most to a 'Mech comes first."""
GROUND = {Ground.ROUGH: Cover.ROUGH, Ground.RUBBLE: Cover.RUBBLE}
STRUCTURES = {
    Build.LIGHT: Built.LIGHT_BUILDING,
    Build.MEDIUM: Built.MEDIUM_BUILDING,
    Build.HEAVY: Built.HEAVY_BUILDING,
    Build.HARDENED: Built.HARDENED_BUILDING,
    Build.WALL: Built.WALL,
    Build.TANK: Built.FUEL_TANK,
    Build.BRIDGE: Built.BRIDGE,
}
_CURVE = [((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in (0.2, 0.4, 0.6, 0.8)]
UNDERFOOT = (Cover.PAVED, Cover.SNOW, Cover.DUNES, Cover.CROPS, Cover.FORD, Cover.ICE)
"""Too faint to be worth drawing over another cover."""


@cached(lambda terrain: 70 * len(terrain.tiles) + 100 * sum(len(way.points) for way in terrain.ways))
def terrain_of(board: Board) -> Terrain:
    links, tiles, fixtures = _road_links(board), list[Tile](), list[Fixture]()
    for place, cell in board.cells.items():
        main, *others = (
            *_covers(cell),
            Cover.PAVED if cell.ground is Ground.TRACK and place not in links else Cover.GRASS,
        )
        tiles.append(Tile(main, cell.level))
        if cell.industry and not cell.building:
            fixtures.append(Fixture(place, Built.INDUSTRY, cell.industry))
        if built := cell.structure:
            fixtures.append(Fixture(place, STRUCTURES[built.build], built.height, built.exits))
        elif others[1:] and others[0] not in UNDERFOOT:
            fixtures.append(Fixture(place, others[0]))
    lanes = (Way(Track.ROAD, tuple(map(GRID.centre, lane))) for lane in _roads(links))
    roads = (Way(Track.HIGHWAY, _course(road)) for road in _roads(_exit_links(board)))
    return Terrain(grid=board.grid, tiles=tuple(tiles), ways=(*lanes, *roads), fixtures=tuple(fixtures))


def _covers(cell: Cell) -> Iterator[Cover]:
    if cell.ground is Ground.BLOCKED:
        yield Cover.IMPASSABLE
    if cell.under_ice:
        yield Cover.THIN_ICE
    if cell.depth:
        yield (Cover.SHALLOWS, Cover.WATER, Cover.DEEP)[min(cell.depth, 3) - 1]
    if cell.woods and Feature.JUNGLE in cell.features:
        yield (Cover.LIGHT_JUNGLE, Cover.HEAVY_JUNGLE, Cover.THICKET)[cell.woods - 1]
    elif cell.woods:
        yield (Cover.LIGHT_WOODS, Cover.HEAVY_WOODS, Cover.THICKET)[cell.woods - 1]
    if cell.ground in (Ground.ROUGH, Ground.RUBBLE):
        yield GROUND[cell.ground]
    if cell.features:
        yield from (cover for feature, cover in FEATURES.items() if feature in cell.features)
    if cell.water and not cell.depth:
        yield Cover.FORD


def _exit_links(board: Board) -> dict[tuple[int, ...], list[tuple[int, ...]]]:
    """The roads as a net of hexes' centres and sides. A side is known by its two hexes, and a centre by one twice."""
    links: dict[tuple[int, ...], list[tuple[int, ...]]] = {}
    for place, cell in board.cells.items():
        for way in (way for way in range(6) if cell.road and cell.road >> way & 1):
            first, second = sorted((place, ahead(place, way)))
            links.setdefault(centre := (*place, *place), []).append(side := (*first, *second))
            links.setdefault(side, []).append(centre)
    return links


def _course(road: list[tuple[int, ...]]) -> tuple[Point, ...]:
    """It bends in a curve from side to side of each hex that it passes through."""
    ends = [(GRID.centre((node[0], node[1])), GRID.centre((node[2], node[3]))) for node in road]
    points = [((one[0] + other[0]) / 2, (one[1] + other[1]) / 2) for one, other in ends]
    course = [points[0]]
    for at, (x, y) in enumerate(points[1:-1], 1):
        (x0, y0), (x1, y1) = points[at - 1], points[at + 1]
        is_bend = ends[at][0] == ends[at][1] and abs(x0 + x1 - 2 * x) + abs(y0 + y1 - 2 * y) > 0.01
        course += [(a * x0 + b * x + c * x1, a * y0 + b * y + c * y1) for a, b, c in _CURVE] if is_bend else [(x, y)]
    return (*course, points[-1])


def _road_links(board: Board) -> dict[Hex, list[Hex]]:
    """The paved hexes next to each hex of road. Three paved hexes that all touch are a yard, and no road."""
    paved = {place for place, cell in board.cells.items() if cell.ground is Ground.TRACK and not cell.depth}
    links = {}
    for place in sorted(paved):
        ways = [way for way in range(6) if ahead(place, way) in paved]
        if ways and not any((way + 1) % 6 in ways for way in ways):
            links[place] = [ahead(place, way) for way in ways]
    return links


def _roads(links: dict[Node, list[Node]]) -> Iterator[list[Node]]:
    """Each stretch from one end or junction to the next, and then any ring."""
    drawn: set[frozenset[Node]] = set()
    for start in sorted(links, key=lambda place: len(links[place]) == 2):
        for first in links[start]:
            road, onward = [start], [first]
            while len(onward) == 1 and (step := frozenset((road[-1], onward[0]))) not in drawn:
                drawn.add(step)
                road += onward
                onward = [place for place in links.get(road[-1], ()) if place != road[-2]]
            if road[1:]:
                yield road
