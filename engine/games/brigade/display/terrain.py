"""The ground as the map shows it, and the part of it that a side can see."""

import math
from collections.abc import Iterator
from functools import lru_cache

from engine.core.scene.terrain import Cover, Patch, Terrain, Track, Way
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.table.grid import middle_of_square
from engine.games.brigade.model.table.ground import Ground, Obstacle, obstacle_of
from engine.games.brigade.model.table.sight import sight_range
from engine.games.brigade.model.table.terrain import Feature, Land
from engine.geometry.table import Point

COVERS = {Land.FIELDS: Cover.FIELDS, Land.HILL: Cover.HILL, Land.WOODS: Cover.WOODS, Land.TOWN: Cover.TOWN}
"""From the bottom layer to the top."""
CONTOURS = (1, 0.68, 0.36)
RAYS = 72
_STEP = math.tau / RAYS
_DIRECTIONS = [(math.cos(ray * _STEP), math.sin(ray * _STEP)) for ray in range(RAYS)]

_Outline = tuple[Point, ...]


def terrain_of(battle: Battle) -> Terrain:
    return _terrain(battle.features, battle.streams, battle.roads)


@lru_cache(maxsize=8)
def _terrain(features: tuple[Feature, ...], streams: tuple[_Outline, ...], roads: tuple[_Outline, ...]) -> Terrain:
    patches = (
        Patch(cover, outline)
        for land, cover in COVERS.items()
        for feature in features
        if feature.land is land
        for outline in _contours(feature)
    )
    ways = [Way(Track.STREAM, points) for points in streams] + [Way(Track.ROAD, points) for points in roads]
    return Terrain(patches=tuple(patches), ways=tuple(ways))


def _contours(feature: Feature) -> Iterator[_Outline]:
    (x, y), outline = feature.at, obstacle_of(feature).shape.outline
    for scale in CONTOURS if feature.land is Land.HILL else (1,):
        yield tuple((x + (px - x) * scale, y + (py - y) * scale) for px, py in outline)


def fields_of_view(battle: Battle, stands: list[Stand]) -> tuple[_Outline, ...]:
    """Where they would see an enemy that has not fired. Like stands that share a square are drawn as one."""
    eyes = {}
    for stand in stands:
        reaches = sight_range(battle, stand, hidden=False), sight_range(battle, stand, hidden=True)
        eyes[middle_of_square(stand.at), battle.ground.under(stand.at), reaches] = (stand.at, *reaches)
    return tuple(_viewshed(_in_the_way(battle.ground, at, far), at, far, near) for at, far, near in eyes.values())


def _in_the_way(ground: Ground, eye: Point, reach: float) -> tuple[Feature, ...]:
    near = (each for each in ground.obstacles if math.dist(eye, each.centre) - each.radius < reach)
    return tuple(each.feature for each in near if each not in ground.under(eye))


@lru_cache(maxsize=128)
def _viewshed(features: tuple[Feature, ...], eye: Point, in_open: float, into_cover: float) -> _Outline:
    """The cache holds about 10 KB for each."""
    lengths = [in_open] * RAYS
    for obstacle in map(obstacle_of, features):
        for ray, crossings in _crossings(obstacle, eye).items():
            near, far = min(crossings), max(crossings)
            lengths[ray] = min(lengths[ray], far, max(near, into_cover) if obstacle.is_cover else far)
    return tuple(
        (eye[0] + dx * length, eye[1] + dy * length) for (dx, dy), length in zip(_DIRECTIONS, lengths, strict=True)
    )


def _crossings(obstacle: Obstacle, eye: Point) -> dict[int, list[float]]:
    """For each ray that meets it, how far out. Each side is tried only against the rays that it spans."""
    found: dict[int, list[float]] = {}
    corners = [(x - eye[0], y - eye[1]) for x, y in obstacle.shape.outline]
    angles = [math.atan2(y, x) / _STEP for x, y in corners]
    for index, (x1, y1) in enumerate(corners):
        (x0, y0), start = corners[index - 1], angles[index - 1]
        end = start + (angles[index] - start + RAYS / 2) % RAYS - RAYS / 2
        for ray in range(math.ceil(min(start, end)), math.ceil(max(start, end))):
            dx, dy = _DIRECTIONS[ray % RAYS]
            if slant := dx * (y1 - y0) - dy * (x1 - x0):
                found.setdefault(ray % RAYS, []).append((x0 * y1 - x1 * y0) / slant)
    return found
