"""The book's tables: locations, missile hits, hit locations and internal structure."""

from enum import StrEnum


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
QUAD_LEG_NAMES = {LA: "front left leg", RA: "front right leg", LL: "rear left leg", RL: "rear right leg"}
QUAD_LEG_CODES = {LA: "FLL", RA: "FRL", LL: "RLL", RL: "RRL"}


class Arc(StrEnum):
    FRONT = "front"
    RIGHT = "right"
    REAR = "rear"
    LEFT = "left"


# By the roll of 2D6, from 2 to 12.
WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
MISSILE_HITS = {
    2: (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2),
    3: (1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3),
    4: (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4),
    5: (1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5),
    6: (2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6),
    7: (2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7),
    8: (2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8),
    9: (3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9),
    10: (3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10),
    12: (4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12),
    15: (5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15),
    20: (6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20),
    30: (10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30),
    40: (12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40),
}
MEAN_MISSILES = {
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
QUAD_HIT_LOCATIONS: dict[HitTable, dict[Arc, tuple[Loc, ...]]] = {
    HitTable.PUNCH: {
        Arc.LEFT: (LT, LT, CT, LA, LL, HD),
        Arc.FRONT: (LA, LT, CT, RT, RA, HD),
        Arc.REAR: (LL, LT, CT, RT, RL, HD),
        Arc.RIGHT: (RT, RT, CT, RA, RL, HD),
    },
    HitTable.KICK: {
        Arc.LEFT: (LL, LL, LL, LA, LA, LA),
        Arc.FRONT: (LA, LA, LA, RA, RA, RA),
        Arc.REAR: (LL, LL, LL, RL, RL, RL),
        Arc.RIGHT: (RA, RA, RA, RL, RL, RL),
    },
}
"""Its front legs stand in for arms."""

# From 10 tons to 100, in steps of 5.
_STRUCTURE = {
    (HD,): (3,) * 19,
    (CT,): (4, 5, 6, 8, 10, 11, 12, 14, 16, 18, 20, 21, 22, 23, 25, 27, 29, 30, 31),
    (LT, RT): (3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21),
    ARMS: (1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17),
    LEGS: (2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21),
}


def structure_of(tons: int, *, quad: bool = False) -> dict[Loc, int]:
    points = {loc: row[tons // 5 - 2] for locs, row in _STRUCTURE.items() for loc in locs}
    return points | dict.fromkeys(ARMS, points[LL]) if quad else points


def hit_locations(table: HitTable, side: Arc, *, quad: bool) -> tuple[Loc, ...]:
    """By the roll, from the lowest."""
    if quad and table in QUAD_HIT_LOCATIONS:
        return QUAD_HIT_LOCATIONS[table][side]
    return HIT_LOCATIONS[table][Arc.FRONT if side is Arc.REAR else side]


def chance(number: int) -> float:
    """Of rolling this or more on 2D6."""
    return _CHANCES.get(number, float(number < 2))


def steps_reached(value: int, thresholds: tuple[int, ...]) -> int:
    return sum(value >= threshold for threshold in thresholds)
