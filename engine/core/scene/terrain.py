"""The ground in a scene, as its viewer knows it. It says how things look, and nothing of their rules."""

from enum import Enum

from msgspec import Struct

from engine.geometry.hexes import HexGrid
from engine.geometry.table import Point


class Kind(Enum):
    """The renderer looks these up hundreds of times for each map, and an `Enum`'s own hash is slow."""

    __hash__ = object.__hash__


class Cover(Kind):
    """Each has its own pattern as well as its own colour. The value names it in the map's key."""

    GRASS = "open"
    FIELDS = "fields"
    SAND = "sand"
    SCRUB = "scrub"
    ROUGH = "rough"
    ROCKS = "rocks"
    RUBBLE = "rubble"
    PAVED = "paved"
    LIGHT_WOODS = "light woods"
    HEAVY_WOODS = "heavy woods"
    WOODS = "woods"
    TOWN = "town"
    RUINS = "ruins"
    BUILDING = "building"
    HILL = "hill"
    SHALLOWS = "depth 1"
    WATER = "depth 2"
    DEEP = "depth 3+"
    OPEN_WATER = "water"
    SEA = "sea"


class Tile(Struct, frozen=True):
    cover: Cover
    level: int = 0
    """Drawn as a tint, a number, and a contour wherever it drops."""


class Patch(Struct, frozen=True):
    """Later patches lie over earlier ones, so a hill's contours are patches within patches."""

    cover: Cover
    outline: tuple[Point, ...]


class Track(Enum):
    ROAD = "road"
    STREAM = "stream"
    WALL = "wall"


class Way(Struct, frozen=True):
    track: Track
    points: tuple[Point, ...]


class Terrain(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A hex map has a `grid`, and `tiles` in the grid's own order. An open table has `patches` on its `base`."""

    base: Cover = Cover.GRASS
    grid: HexGrid | None = None
    tiles: tuple[Tile, ...] = ()
    patches: tuple[Patch, ...] = ()
    ways: tuple[Way, ...] = ()
