"""The ground as layers of outlines, from which any part of it can be drawn at any zoom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.core.scene.terrain import Cover, Terrain, Tile, Track
from engine.geometry.hexes import Axial, HexGrid
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point
from render.canvas.palette import Colour
from render.terrain.covers import INKED, STYLES, TRACKS, WET, raised
from render.terrain.curves import area, eased, meandering, natural, outlines, rounded
from render.terrain.lines import PIECE, Line

ROUNDED_FROM = 10
"""An outline with this many corners is taken for a curve, and drawn as one."""
MOST_CURVED = 4000
"""Corners of ways. More are drawn as they are given."""
MOST_CHANGES = 1500
SQUARE_CUT = (Cover.PAVED, Cover.BUILDING, Cover.IMPASSABLE)
BUILT = (*SQUARE_CUT, Cover.TOWN, Cover.RUINS)
OUTLINED = (Cover.CROPS, Cover.MUD, Cover.SWAMP, Cover.DEEP_SNOW, Cover.ICE, Cover.THIN_ICE)
UNEDGED = (Cover.GRASS, Cover.SAND, Cover.HILL)
EDGE = 8
WITHIN = {
    Cover.SHALLOWS: (*WET, Cover.THIN_ICE),
    Cover.LIGHT_JUNGLE: (Cover.LIGHT_JUNGLE, Cover.HEAVY_JUNGLE),
    Cover.WATER: (Cover.WATER, Cover.DEEP),
    Cover.LIGHT_WOODS: (Cover.LIGHT_WOODS, Cover.HEAVY_WOODS),
}
"""These lie under the covers that are more of the same."""


class Layer(NamedTuple):
    rings: tuple[Line, ...]
    """Closed, and each before those inside it."""
    fill: Colour
    cover: Cover
    edge: int = 0
    """How strongly its outline is inked."""
    level: int | None = None
    """For the ground above a contour."""
    shore: bool = False
    joined: bool = False
    """Whether its rings may overlap, and have one edge round them all."""


class Survey(NamedTuple):
    fill: Colour
    level: int
    layers: tuple[Layer, ...]
    ways: tuple[tuple[Track, tuple[Line, ...]], ...]
    """In short pieces."""
    rim: tuple[Line, ...] = ()
    """The hexes just off the map."""


def survey_of(terrain: Terrain, table: Box) -> Survey:
    ways = tuple((track, tuple(_pieces(terrain, track, table))) for track in TRACKS)
    if not (grid := terrain.grid):
        return Survey(STYLES[terrain.base].fill, 0, tuple(_patches(terrain)), ways)
    tiles, first = terrain.tiles or (Tile(terrain.base),) * (grid.columns * grid.rows), grid.first
    # The ground runs on for a hex beyond the edges, so that no shore or contour turns along them.
    ground, rim = {}, []
    for row in range(-1, grid.rows + 1):
        for column in range(-1, grid.columns + 1):
            nearest = min(max(row, 0), grid.rows - 1) * grid.columns + min(max(column, 0), grid.columns - 1)
            ground[grid.axial(place := (column + first, row + first))] = tiles[nearest]
            if not (0 <= row < grid.rows and 0 <= column < grid.columns):
                rim.append(Line.of(grid.corners(place)))
    lowest = min(tile.level for tile in tiles)
    return Survey(
        raised(STYLES[terrain.base].fill, lowest), lowest, tuple(_hexes(terrain, grid, ground)), ways, tuple(rim)
    )


def _hexes(terrain: Terrain, grid: HexGrid, ground: dict[Axial, Tile]) -> Iterator[Layer]:
    # A huge map of unlike hexes has too many borders to round.
    is_smooth = sum(one != other for one, other in pairwise(ground.values())) <= MOST_CHANGES

    def rings(hexes: set[Axial], *, curved: bool = True) -> tuple[Line, ...]:
        found = sorted(((area(ring), ring) for ring in outlines(grid, hexes)), key=lambda each: -abs(each[0]))
        return tuple(_ring(natural(ring) if curved and is_smooth else ring, is_hole=size < 0) for size, ring in found)

    for level in sorted({tile.level for tile in ground.values()})[1:]:
        above = rings({at for at, tile in ground.items() if tile.level >= level})
        yield Layer(above, raised(STYLES[terrain.base].fill, level), Cover.HILL, INKED, level)
    covered: dict[Cover, set[Axial]] = defaultdict(set)
    for at, tile in ground.items():
        covered[tile.cover].add(at)
    for cover in Cover:
        hexes = set[Axial]().union(*(covered[each] for each in WITHIN.get(cover, (cover,))))
        if hexes and cover not in (terrain.base, Cover.HILL):
            is_shore = cover is Cover.SHALLOWS and len(hexes) < len(ground)
            edge = INKED - 1 if is_shore else EDGE * (cover in BUILT or cover in OUTLINED)
            fill = STYLES[cover].fill
            yield Layer(rings(hexes, curved=cover not in SQUARE_CUT), fill, cover, edge, shore=is_shore)


def _patches(terrain: Terrain) -> Iterator[Layer]:
    hills: list[Shape] = []
    for cover, patches in groupby(terrain.patches, lambda patch: patch.cover):
        corners, fill = [patch.outline for patch in patches], STYLES[cover].fill
        rings = tuple(_ring(rounded(rounded(each)) if len(each) >= ROUNDED_FROM else each) for each in corners)
        if cover is not Cover.HILL:
            is_joined = len(rings) > 1 and cover is not Cover.FIELDS
            yield Layer(rings, fill, cover, EDGE * (cover not in UNEDGED), shore=cover in WET, joined=is_joined)
            continue
        by_level = defaultdict(list)
        for outline, ring in zip(corners, rings, strict=True):
            # Squares of high ground lie side by side, and never on one another.
            is_blob = len(outline) > 4
            by_level[1 + is_blob * sum(hill.holds(outline[0]) for hill in hills)].append(ring)
            hills += [Shape(outline)] if is_blob else []
        for level, above in sorted(by_level.items()):
            yield Layer(tuple(above), raised(fill, level), cover, INKED - 1, level, joined=len(above) > 1)


def _ring(points: Sequence[Point], *, is_hole: bool = False) -> Line:
    return Line.of((*points, points[0]), is_hole=is_hole)


def _pieces(terrain: Terrain, track: Track, table: Box) -> Iterator[Line]:
    paths: list[Sequence[Point]] = [way.points for way in terrain.ways if way.track is track and way.points]
    step = max(table.width, table.height) / 36
    if track is Track.STREAM and sum(map(len, paths)) < MOST_CURVED // 40:
        paths = [meandering(path, step) for path in paths]
    if track not in (Track.WALL, Track.HIGHWAY) and sum(map(len, paths)) < MOST_CURVED // 4:
        paths = [eased(eased(path, step), step / 3) for path in paths]
    for path in paths:
        yield from (Line.of(path[start : start + PIECE + 1]) for start in range(0, max(1, len(path) - 1), PIECE))
