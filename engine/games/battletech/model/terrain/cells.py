"""One hex of the map: its ground, and any road, building or bridge."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

TREE_HEIGHT = 2
ULTRA_WOODS = 3
ALL_EXITS = 63
"""Exits are bits by facing: 1 is north, 2 north-east, and so on."""
AUTOMATIC = -1
"""Exits that have yet to be joined to the neighbours."""


class Ground(StrEnum):
    CLEAR = ""
    ROUGH = "r"
    RUBBLE = "u"
    TRACK = "p"
    """Clear ground that is drawn as a road."""
    BLOCKED = "x"


class Feature(StrEnum):
    PAVEMENT = "pavement"
    JUNGLE = "jungle"
    SWAMP = "swamp"
    MUD = "mud"
    SAND = "sand"
    SNOW = "snow"
    DEEP_SNOW = "deep-snow"
    TUNDRA = "tundra"
    ICE = "ice"
    FIELDS = "fields"
    RAPIDS = "rapids"
    TORRENT = "torrent"
    ULTRA_ROUGH = "ultra-rough"
    ULTRA_RUBBLE = "ultra-rubble"


class Effect(NamedTuple):
    mp: int = 0
    piloting: int = 0
    bog: int | None = None
    """The further modifier to the roll against bogging down, if there is one."""


EFFECTS = {
    Feature.PAVEMENT: Effect(),
    Feature.JUNGLE: Effect(1),  # On top of its woods, whose density is its piloting modifier.
    Feature.SWAMP: Effect(1, 1, 0),
    Feature.MUD: Effect(1, 1),
    Feature.SAND: Effect(0, 1),
    Feature.SNOW: Effect(),
    Feature.DEEP_SNOW: Effect(1, 1, -1),
    Feature.TUNDRA: Effect(0, 1, -1),
    Feature.ICE: Effect(1, 4),
    Feature.FIELDS: Effect(),
    Feature.RAPIDS: Effect(1, 2),
    Feature.TORRENT: Effect(2, 3),
    Feature.ULTRA_ROUGH: Effect(2),
    Feature.ULTRA_RUBBLE: Effect(2, 1),
}


class Build(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    HARDENED = "hardened"
    WALL = "wall"
    TANK = "tank"
    BRIDGE = "bridge"


BUILDINGS = {
    Build.LIGHT: Effect(1, 0),
    Build.MEDIUM: Effect(2, 1),
    Build.HEAVY: Effect(3, 2),
    Build.HARDENED: Effect(4, 5),
}
"""Those that a 'Mech may enter, with the modifier to the roll for doing so."""
USUAL_CF = dict(zip(Build, (15, 40, 90, 120, 120, 40, 100), strict=True))


class Structure(Struct, frozen=True):
    build: Build
    height: int
    """Of the roof or the deck, above the hex's level."""
    cf: int
    """The construction factor, as built."""
    exits: int = 0

    @property
    def name(self) -> str:
        return f"{self.build} building" if self.build in BUILDINGS else self.build.replace("tank", "fuel tank")


class Cell(Struct, frozen=True, cache_hash=True, dict=True):
    level: int = 0
    """Of water, its surface."""
    ground: Ground = Ground.CLEAR
    woods: int = 0
    """1 is light, 2 heavy and 3 ultra-heavy. Jungle is woods with that feature."""
    trees: int = TREE_HEIGHT
    depth: int = 0
    """Of open water."""
    water: bool = False
    features: frozenset[Feature] = frozenset()
    under_ice: int = 0
    """The depth that it will have if the ice breaks."""
    industry: int = 0
    """The height of a heavy industrial zone."""
    road: int | None = None
    """Its exits."""
    structure: Structure | None = None

    @property
    def floor(self) -> int:
        return self.level - self.depth

    @cached_property
    def bridge(self) -> Structure | None:
        return self.structure if self.structure and self.structure.build is Build.BRIDGE else None

    @cached_property
    def building(self) -> Structure | None:
        """Walls and fuel tanks too."""
        return None if self.bridge else self.structure

    @cached_property
    def top(self) -> "Cell":
        """What a 'Mech finds that comes down from above: the roof, the deck, or else the hex itself."""
        if not self.structure:
            return self
        return Cell(self.level + self.structure.height, road=self.bridge.exits if self.bridge else None)

    def layer(self, aloft: bool) -> "Cell":
        return self.top if aloft else self

    @cached_property
    def skyline(self) -> int:
        """The level up to which it is solid, for lines of sight."""
        return self.level + (self.building.height if self.building else 0)

    @cached_property
    def is_solid(self) -> bool:
        return self.ground is Ground.BLOCKED or bool(self.building and self.building.build not in BUILDINGS)

    @cached_property
    def is_barred(self) -> bool:
        """Ultra-heavy woods can still be entered along a road."""
        return self.is_solid or (self.woods >= ULTRA_WOODS and not self.structure)

    @cached_property
    def paving(self) -> int:
        """The sides across which a step may be paved."""
        return ALL_EXITS if Feature.PAVEMENT in self.features else self.road or 0

    @property
    def is_icy(self) -> bool:
        return Feature.ICE in self.features

    @property
    def is_rubble(self) -> bool:
        return self.ground is Ground.RUBBLE or Feature.ULTRA_RUBBLE in self.features

    @cached_property
    def extra_mp(self) -> int:
        """To enter it, besides 1 and any change of level."""
        mp = (0, 1, 3)[min(2, self.depth)] + self.woods + (self.ground in (Ground.ROUGH, Ground.RUBBLE))
        mp += sum(EFFECTS[each].mp for each in self.features) + bool(self.industry)
        return mp + (BUILDINGS.get(self.building.build, Effect()).mp if self.building else 0)

    @cached_property
    def piloting(self) -> int:
        """The modifier to every piloting roll that is made here."""
        jungle = self.woods * (Feature.JUNGLE in self.features)
        return sum(EFFECTS[each].piloting for each in self.features) + jungle + bool(self.industry)

    @cached_property
    def bog(self) -> int | None:
        return max((bog for each in self.features if (bog := EFFECTS[each].bog) is not None), default=None)

    @cached_property
    def is_treacherous(self) -> bool:
        """Whether a 'Mech may skid, bog down, or meet a building or a bridge here."""
        return bool(self.paving or self.is_icy or self.structure) or self.bog is not None
