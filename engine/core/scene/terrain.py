"""The ground in a scene, as its viewer knows it. It says how things look, and nothing of their rules."""

from enum import Enum

from msgspec import Struct

from engine.geometry.hexes import Hex, HexGrid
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
    CROPS = "crops"
    DUNES = "soft sand"
    MUD = "mud"
    SWAMP = "swamp"
    TUNDRA = "tundra"
    SNOW = "snow"
    DEEP_SNOW = "deep snow"
    ICE = "ice"
    LIGHT_JUNGLE = "light jungle"
    HEAVY_JUNGLE = "heavy jungle"
    THICKET = "impenetrable"
    IMPASSABLE = "impassable"
    FORD = "depth 0"
    HILL = "hill"
    SHALLOWS = "depth 1"
    WATER = "depth 2"
    DEEP = "depth 3+"
    OPEN_WATER = "water"
    SEA = "sea"
    THIN_ICE = "ice on water"
    RAPIDS = "rapids"


class Built(Kind):
    """What stands on a hex. The value names it in the map's key."""

    LIGHT_BUILDING = "light building"
    MEDIUM_BUILDING = "medium building"
    HEAVY_BUILDING = "heavy building"
    HARDENED_BUILDING = "hardened building"
    WALL = "wall"
    FUEL_TANK = "fuel tank"
    INDUSTRY = "industry"
    BRIDGE = "bridge"


class Tile(Struct, frozen=True):
    cover: Cover
    level: int = 0
    """Drawn as a tint, a number, and a contour wherever it drops."""


class Fixture(Struct, frozen=True):
    """What stands on a hex's ground: a building, a bridge, or a second cover's pattern."""

    at: Hex
    cover: Cover | Built
    height: int = 0
    exits: int = 0
    """The sides that a bridge runs to, as bits by direction."""


class Patch(Struct, frozen=True):
    """Later patches lie over earlier ones, so a hill's contours are patches within patches."""

    cover: Cover
    outline: tuple[Point, ...]


class Track(Enum):
    ROAD = "road"
    STREAM = "stream"
    WALL = "wall"
    HIGHWAY = "highway"
    """Drawn through its points exactly."""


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
    fixtures: tuple[Fixture, ...] = ()
