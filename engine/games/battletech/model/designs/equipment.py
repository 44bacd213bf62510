"""The kinds of thing that a 'Mech carries: weapons, ammo and gear."""

from enum import StrEnum
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.model.tables import MEAN_MISSILES


class Part(StrEnum):
    """What an item is, as far as the rules care."""

    ENGINE = "Engine"
    GYRO = "Gyro"
    COCKPIT = "Cockpit"
    SENSORS = "Sensors"
    LIFE_SUPPORT = "Life Support"
    SHOULDER = "Shoulder"
    UPPER_ARM = "Upper Arm"
    LOWER_ARM = "Lower Arm"
    HAND = "Hand"
    HIP = "Hip"
    UPPER_LEG = "Upper Leg"
    LOWER_LEG = "Lower Leg"
    FOOT = "Foot"
    HEAT_SINK = "Heat Sink"
    JUMP_JET = "Jump Jet"
    HATCHET = "Hatchet"
    WEAPON = "Weapon"
    AMMO = "Ammo"
    SWORD = "Sword"
    BLADE = "Retractable Blade"
    MACE = "Mace"
    AMS = "AMS"
    MG_ARRAY = "MG Array"
    ARTEMIS = "Artemis IV"
    ARTEMIS_V = "Artemis V"
    APOLLO = "Apollo"
    CAPACITOR = "PPC Capacitor"
    TARGETING_COMPUTER = "Targeting Computer"
    C3_MASTER = "C3 Master"
    C3_SLAVE = "C3 Slave"
    C3I = "C3i"
    ECM = "ECM"
    PROBE = "Probe"
    MASC = "MASC"
    SUPERCHARGER = "Supercharger"
    CASE = "CASE"
    CASE_II = "CASE II"
    INERT = "Inert"
    """TAG, pods and the like, which only soak critical hits."""


LEG_ACTUATORS = (Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT)
MELEE_WEAPONS = (Part.HATCHET, Part.SWORD, Part.BLADE, Part.MACE)


class Rule(StrEnum):
    """The special rule by which a weapon fires."""

    PLAIN = "plain"
    AMS = "ams"
    ATM = "atm"
    EXTENDED_LRM = "extended-lrm"
    GAUSS = "gauss"
    HAG = "hag"
    HEAVY_GAUSS = "heavy-gauss"
    IMPROVED_HEAVY = "improved-heavy"
    INARC = "inarc"
    LBX = "lb-x"
    MG_ARRAY = "mg-array"
    MML = "mml"
    MRM = "mrm"
    NARC = "narc"
    PLASMA = "plasma"
    PULSE = "pulse"
    ROTARY = "rotary"
    SILVER_BULLET = "silver-bullet"
    SNUB_NOSE = "snub-nose"
    STREAK = "streak"
    THUNDERBOLT = "thunderbolt"
    ULTRA = "ultra"
    VSP = "vsp"


class Guidance(StrEnum):
    NONE = ""
    ARTEMIS = "Artemis"
    ARTEMIS_V = "Artemis V"
    NARC = "Narc"


class Equipment(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str
    """Its Clan and Inner Sphere versions share it."""
    clan: bool = False
    explosion: int = 0
    """The damage when a critical hit sets it off. For ammo, that of each shot."""
    bv: float = 0
    megamek: tuple[str, ...] = ()
    """Its names in MegaMek's files. Force lists use the first."""


class Gear(Equipment, frozen=True, kw_only=True):
    part: Part
    slots: int = 0
    """0 if that depends on the 'Mech."""
    radius: int = 0


class Ammo(Equipment, frozen=True, kw_only=True):
    """A bin. If it has a `damage`, its figures replace those of the weapon that fires it."""

    family: str
    shots: int
    kind: str = ""
    """Empty for standard rounds, or else cluster, ER, HE, LRM or SRM."""
    guidance: Guidance = Guidance.NONE
    damage: int = 0
    rack: int = 0
    group: int = 0
    minimum: int = 0
    ranges: tuple[int, ...] = ()
    to_hit: int = 0


class Weapon(Equipment, frozen=True, kw_only=True):
    rule: Rule
    heat: int
    slots: int
    damages: tuple[int, ...] = (0, 0, 0)
    """At short, medium and long range. For a launcher, of each missile."""
    to_hit: tuple[int, ...] = (0, 0, 0)
    minimum: int = 0
    ranges: tuple[int, ...] = ()
    """The last hex of short, medium and long range."""
    water: tuple[int, ...] = ()
    rack: int = 0
    """Its row of the cluster table, or 0 if it makes one hit."""
    group: int = 0
    """The damage dealt for each location roll, if it has a rack."""
    direct_fire: bool = False
    family: str = ""
    """It draws on any bin of this family."""
    shots: int = 0
    """In a ton of ammo, or 0 if it needs no bin."""
    one_shot: bool = False

    @property
    def damage(self) -> int:
        return self.damages[0]

    @property
    def salvo(self) -> int:
        return self.damage * (self.rack or 1)

    @property
    def average(self) -> float:
        return self.damage * MEAN_MISSILES.get(self.rack, 1)

    def loaded(self, ammo: Ammo | None) -> "Weapon":
        """Its figures when it fires this ammo."""
        return _loaded(self, ammo) if ammo and ammo.damage else self


@cache
def _loaded(weapon: Weapon, ammo: Ammo) -> Weapon:
    weapon = replace(weapon, damages=(ammo.damage,) * 3, group=ammo.group)
    if ammo.ranges:
        return replace(weapon, minimum=ammo.minimum, ranges=ammo.ranges)
    return replace(weapon, rack=ammo.rack, to_hit=(ammo.to_hit,) * 3, direct_fire=False)
