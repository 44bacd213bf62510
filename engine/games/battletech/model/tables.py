"""The book's tables: locations, weapons, missile hits, hit locations and internal structure."""

from enum import StrEnum

from msgspec import Struct


class Loc(StrEnum):
    HD = "HD"
    CT = "CT"
    LT = "LT"
    RT = "RT"
    LA = "LA"
    RA = "RA"
    LL = "LL"
    RL = "RL"


HD, CT, LT, RT, LA, RA, LL, RL = Loc
TORSOS, ARMS, LEGS = (CT, LT, RT), (LA, RA), (LL, RL)
INWARD = {LA: LT, LL: LT, RA: RT, RL: RT, LT: CT, RT: CT}
ARM_OF = {LT: LA, RT: RA}
REAR = {CT: "CTR", LT: "LTR", RT: "RTR"}
PLATES = (*(loc.value for loc in Loc), *REAR.values())
"""Everywhere that carries armor."""
LOC_NAMES = {
    HD: "head",
    CT: "center torso",
    LT: "left torso",
    RT: "right torso",
    LA: "left arm",
    RA: "right arm",
    LL: "left leg",
    RL: "right leg",
}


class Arc(StrEnum):
    FRONT = "front"
    RIGHT = "right"
    REAR = "rear"
    LEFT = "left"


class Weapon(Struct, frozen=True, cache_hash=True):
    name: str
    heat: int
    damage: int
    """For a launcher, of each missile."""
    minimum: int
    ranges: tuple[int, ...]
    """The last hex of short, medium and long range."""
    slots: int
    shots: int = 0
    """In a ton of ammo."""
    rack: int = 0
    water: tuple[int, ...] = ()

    @property
    def salvo(self) -> int:
        return self.damage * (self.rack or 1)

    @property
    def average(self) -> float:
        return self.damage * _MEAN_MISSILES.get(self.rack, 1)


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("Small Laser", 1, 3, 0, (1, 2, 3), 1, water=(1, 2)),
        Weapon("Medium Laser", 3, 5, 0, (3, 6, 9), 1, water=(2, 4, 6)),
        Weapon("Large Laser", 8, 8, 0, (5, 10, 15), 2, water=(3, 6, 9)),
        Weapon("PPC", 10, 10, 3, (6, 12, 18), 3, water=(4, 7, 10)),
        Weapon("Flamer", 3, 2, 0, (1, 2, 3), 1),
        Weapon("Machine Gun", 0, 2, 0, (1, 2, 3), 1, shots=200),
        Weapon("AC/2", 1, 2, 4, (8, 16, 24), 1, shots=45),
        Weapon("AC/5", 1, 5, 3, (6, 12, 18), 4, shots=20),
        Weapon("AC/10", 3, 10, 0, (5, 10, 15), 7, shots=10),
        Weapon("AC/20", 7, 20, 0, (3, 6, 9), 10, shots=5),
        Weapon("LRM 5", 2, 1, 6, (7, 14, 21), 1, shots=24, rack=5),
        Weapon("LRM 10", 4, 1, 6, (7, 14, 21), 2, shots=12, rack=10),
        Weapon("LRM 15", 5, 1, 6, (7, 14, 21), 3, shots=8, rack=15),
        Weapon("LRM 20", 6, 1, 6, (7, 14, 21), 5, shots=6, rack=20),
        Weapon("SRM 2", 2, 2, 0, (3, 6, 9), 1, shots=50, rack=2),
        Weapon("SRM 4", 3, 2, 0, (3, 6, 9), 1, shots=25, rack=4),
        Weapon("SRM 6", 4, 2, 0, (3, 6, 9), 2, shots=15, rack=6),
    )
}

# By the roll of 2D6, from 2 to 12.
WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
MISSILE_HITS = {
    2: (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2),
    4: (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4),
    5: (1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5),
    6: (2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6),
    10: (3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10),
    15: (5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15),
    20: (6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20),
}
_MEAN_MISSILES = {
    rack: sum(ways * missiles for ways, missiles in zip(WAYS, row, strict=True)) / 36
    for rack, row in MISSILE_HITS.items()
}
_CHANCES = {number: sum(WAYS[number - 2 :]) / 36 for number in range(2, 13)}


class HitTable(StrEnum):
    NORMAL = "hit location"
    PUNCH = "punch location"
    KICK = "kick location"


HIT_LOCATIONS: dict[HitTable, dict[Arc, tuple[Loc, ...]]] = {
    HitTable.NORMAL: {
        Arc.LEFT: (LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD),
        Arc.FRONT: (CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD),
        Arc.RIGHT: (RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD),
    },
    HitTable.PUNCH: {
        Arc.LEFT: (LT, LT, CT, LA, LA, HD),
        Arc.FRONT: (LA, LT, CT, RT, RA, HD),
        Arc.RIGHT: (RT, RT, CT, RA, RA, HD),
    },
    HitTable.KICK: {Arc.LEFT: (LL,) * 6, Arc.FRONT: (RL, RL, RL, LL, LL, LL), Arc.RIGHT: (RL,) * 6},
}

# From 10 tons to 100, in steps of 5.
_STRUCTURE = {
    (HD,): (3,) * 19,
    (CT,): (4, 5, 6, 8, 10, 11, 12, 14, 16, 18, 20, 21, 22, 23, 25, 27, 29, 30, 31),
    (LT, RT): (3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21),
    ARMS: (1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17),
    LEGS: (2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21),
}


def structure_of(tons: int) -> dict[Loc, int]:
    return {loc: row[tons // 5 - 2] for locs, row in _STRUCTURE.items() for loc in locs}


def chance(number: int) -> float:
    """Of rolling this or more on 2D6."""
    return _CHANCES.get(number, float(number < 2))


def steps_reached(value: int, thresholds: tuple[int, ...]) -> int:
    return sum(value >= threshold for threshold in thresholds)
