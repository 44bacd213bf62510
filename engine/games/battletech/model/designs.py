"""A 'Mech as it was built: its weight, armor and equipment, and the critical slots that these fill."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.reports.prose import did_you_mean
from engine.games.battletech.model.tables import (
    ARMS,
    CT,
    HD,
    INWARD,
    LEGS,
    LOC_NAMES,
    PLATES,
    WEAPONS,
    Loc,
    Weapon,
    structure_of,
)


class Part(StrEnum):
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


LEG_ACTUATORS = (Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT)
BUILT_IN: dict[Loc, dict[Part, int]] = {
    HD: {Part.LIFE_SUPPORT: 2, Part.SENSORS: 2, Part.COCKPIT: 1},
    CT: {Part.ENGINE: 6, Part.GYRO: 4},
    **{arm: {Part.SHOULDER: 1, Part.UPPER_ARM: 1} for arm in ARMS},
    **{leg: dict.fromkeys((Part.HIP, *LEG_ACTUATORS), 1) for leg in LEGS},
}
"""What every 'Mech has, with the slots that each fills."""
ARM_FITTINGS = (Part.LOWER_ARM, Part.HAND, Part.HATCHET)
FITTINGS = {part.value: part for part in (*ARM_FITTINGS, Part.HEAT_SINK, Part.JUMP_JET)}
_FITTING = re.compile(r"(?P<name>.+?)(?P<ammo> ammo(?P<half> \(half\))?)?(?P<rear> \(R\))?( \((?P<slots>\d) slots?\))?")


class Item(Struct, frozen=True):
    index: int
    part: Part
    loc: Loc
    name: str
    weapon: Weapon | None = None
    """For ammo, the weapon that it feeds."""
    rear: bool = False
    shots: int = 0


class Gun(Struct, frozen=True):
    index: int
    """Its place among the items."""
    label: str
    weapon: Weapon
    loc: Loc
    rear: bool

    def __str__(self) -> str:
        return f"{self.label} {self.weapon.name}{' (R)' if self.rear else ''}"


class Layout(Struct, frozen=True):
    items: tuple[Item, ...]
    slots: tuple[tuple[Loc, Item], ...]
    guns: tuple[Gun, ...]
    by_part: dict[Part, tuple[Item, ...]]


class Design(Struct, frozen=True, dict=True):
    chassis: str
    model: str
    tons: int
    walk: int
    heat_sinks: int
    armor: tuple[int, ...]
    """In the order of PLATES."""
    fittings: tuple[tuple[str, ...], ...]
    """For each location, in the order of Loc."""

    @property
    def name(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @property
    def plates(self) -> dict[str, int]:
        return dict(zip(PLATES, self.armor, strict=True))

    @property
    def structure(self) -> dict[Loc, int]:
        return structure_of(self.tons)

    @cached_property
    def layout(self) -> Layout:
        """Raises ScenarioError for a design that cannot be built."""
        return _lay_out(self.tons, self.fittings)


def respelled(fitting: str) -> str:
    """In its standard form, whatever its letter case, spaces and punctuation, or as it is if it is unknown."""
    return _spellings().get(key_of(fitting), fitting)


@cache
def _spellings() -> dict[str, str]:
    tails = [rear + size for rear in ("", " (R)") for size in ("", *(f" ({slots} slots)" for slots in range(1, 10)))]
    names = [*FITTINGS, *(weapon + tail for weapon in WEAPONS for tail in (*tails, " ammo", " ammo (half)"))]
    return {key_of(name): name for name in names}


def slots_in(loc: Loc) -> int:
    return 6 if loc in (HD, *LEGS) else 12


@lru_cache(maxsize=32)
def _lay_out(tons: int, fittings: tuple[tuple[str, ...], ...]) -> Layout:
    items: list[Item] = []
    slots: list[tuple[Loc, Item]] = []
    for pieces in _joined(
        [piece for loc, names in zip(Loc, fittings, strict=True) for piece in _fit(tons, loc, names)]
    ):
        items.append(item := replace(pieces[0][0], index=len(items)))
        slots += [(piece.loc, item) for piece, size in pieces for _ in range(size)]
    for loc in Loc:
        filled, room = sum(where is loc for where, _ in slots), slots_in(loc)
        if filled > room:
            raise ScenarioError(f"the {LOC_NAMES[loc]} has {room} slots, and its equipment fills {filled}")
    by_part = {part: tuple(item for item in items if item.part is part) for part in Part}
    guns = (
        Gun(item.index, f"W{number}", item.weapon, item.loc, item.rear)
        for number, item in enumerate(by_part[Part.WEAPON], 1)
        if item.weapon
    )
    return Layout(tuple(items), tuple(slots), tuple(guns), by_part)


def _fit(tons: int, loc: Loc, names: tuple[str, ...]) -> Iterator[tuple[Item, int]]:
    """Each thing in a location, with the slots that it fills there."""
    for part, size in BUILT_IN.get(loc, {}).items():
        yield Item(0, part, loc, part.value), size
    for name in names:
        found = _FITTING.fullmatch(name)
        weapon = WEAPONS.get(found["name"]) if found else None
        if fitting := FITTINGS.get(name):
            if fitting in ARM_FITTINGS and (loc not in ARMS or names.count(name) > 1):
                raise ScenarioError(f"a {name.lower()} goes in an arm, and only one in each")
            yield Item(0, fitting, loc, name), -(-tons // 15) if fitting is Part.HATCHET else 1
        elif not found or not weapon or (found["ammo"] and not weapon.shots):
            raise ScenarioError(f"there is no equipment called “{name}”.{did_you_mean(name, [*WEAPONS, *FITTINGS])}")
        elif found["ammo"]:
            yield (
                Item(0, Part.AMMO, loc, f"{weapon.name} ammo", weapon, shots=weapon.shots // (1 + bool(found["half"]))),
                1,
            )
        else:
            item = Item(0, Part.WEAPON, loc, weapon.name + (found["rear"] or ""), weapon, bool(found["rear"]))
            yield item, int(found["slots"] or weapon.slots)


def _joined(pieces: list[tuple[Item, int]]) -> Iterator[list[tuple[Item, int]]]:
    """Pairs up the halves of split weapons. The inner half comes first, so the weapon takes its arc."""
    while pieces:
        item, size = pieces.pop(0)
        if item.part is not Part.WEAPON or not item.weapon or size == item.weapon.slots:
            yield [(item, size)]
            continue
        rest = item.weapon.slots - size
        other = next(
            (p for p in pieces if (p[0].name, INWARD.get(p[0].loc), p[1]) == (item.name, item.loc, rest)), None
        )
        if other is None:
            raise ScenarioError(
                f"the {item.name} in the {LOC_NAMES[item.loc]} fills {size} of the {item.weapon.slots} slots it needs"
            )
        pieces.remove(other)
        yield [(item, size), other]
