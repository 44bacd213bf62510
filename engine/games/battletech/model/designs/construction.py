"""The types of engine, gyro and cockpit, and the critical slots that a 'Mech's frame takes up."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from engine.games.battletech.model.designs.equipment import LEG_ACTUATORS, Part
from engine.games.battletech.model.tables import ARMS, CT, HD, LEGS, LOC_NAMES, LT, QUAD_LEG_NAMES, RT, Loc


class Engine(StrEnum):
    STANDARD = "standard"
    XL = "XL"
    CLAN_XL = "Clan XL"
    LIGHT = "light"
    COMPACT = "compact"


class Gyro(StrEnum):
    STANDARD = "standard"
    XL = "XL"
    COMPACT = "compact"
    HEAVY_DUTY = "heavy-duty"


class Cockpit(StrEnum):
    STANDARD = "standard"
    SMALL = "small"


class StructureType(StrEnum):
    STANDARD = "standard"
    ENDO_STEEL = "endo steel"
    ENDO_COMPOSITE = "endo-composite"


class ArmorType(StrEnum):
    STANDARD = "standard"
    FERRO_FIBROUS = "ferro-fibrous"
    LIGHT_FERRO_FIBROUS = "light ferro-fibrous"
    HEAVY_FERRO_FIBROUS = "heavy ferro-fibrous"
    STEALTH = "stealth"


ENGINE_SLOTS = {
    Engine.STANDARD: (6, 0),
    Engine.XL: (6, 3),
    Engine.CLAN_XL: (6, 2),
    Engine.LIGHT: (6, 2),
    Engine.COMPACT: (3, 0),
}
"""In the center torso, and in each side torso."""
GYRO_SLOTS = {Gyro.STANDARD: 4, Gyro.XL: 6, Gyro.COMPACT: 2, Gyro.HEAVY_DUTY: 4}


class Frame(Struct, frozen=True, cache_hash=True):
    """What decides the slots that are left for equipment. A quad's front legs are LA and RA."""

    quad: bool = False
    engine: Engine = Engine.STANDARD
    gyro: Gyro = Gyro.STANDARD
    cockpit: Cockpit = Cockpit.STANDARD

    @property
    def legs(self) -> tuple[Loc, ...]:
        return (*ARMS, *LEGS) if self.quad else LEGS

    def slots_in(self, loc: Loc) -> int:
        return 6 if loc is HD or loc in self.legs else 12

    def loc_name(self, loc: Loc) -> str:
        return QUAD_LEG_NAMES.get(loc, LOC_NAMES[loc]) if self.quad else LOC_NAMES[loc]


@cache
def built_in(frame: Frame) -> dict[Loc, dict[Part, int]]:
    """What every such 'Mech has, with the slots that each fills."""
    center, side = ENGINE_SLOTS[frame.engine]
    return {
        HD: {Part.LIFE_SUPPORT: 1 if frame.cockpit is Cockpit.SMALL else 2, Part.SENSORS: 2, Part.COCKPIT: 1},
        CT: {Part.ENGINE: center, Part.GYRO: GYRO_SLOTS[frame.gyro]},
        **{torso: {Part.ENGINE: side} if side else {} for torso in (LT, RT)},
        **{arm: {Part.SHOULDER: 1, Part.UPPER_ARM: 1} for arm in ARMS},
        **{leg: dict.fromkeys((Part.HIP, *LEG_ACTUATORS), 1) for leg in frame.legs},
    }
