"""A design's items and critical slots, its guns, and the gear that serves each gun."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.games.battletech.model.designs.construction import Frame
from engine.games.battletech.model.designs.equipment import Part, Weapon
from engine.games.battletech.model.designs.fittings import Item, fitted
from engine.games.battletech.model.tables import Loc

__all__ = ["Gun", "Item", "Layout", "lay_out"]

GUNS_IN_ARRAY = 4
_NEVER_STRUCK = (Part.CASE, Part.CASE_II)
_ARTEMIS_RACKS = re.compile(r"LRM|SRM|MML")
_SERVES = {
    Part.ARTEMIS: _ARTEMIS_RACKS,
    Part.ARTEMIS_V: _ARTEMIS_RACKS,
    Part.APOLLO: re.compile(r"MRM"),
    Part.CAPACITOR: re.compile(r".*PPC"),
    Part.MG_ARRAY: re.compile(r".*Machine Gun"),
}
"""How the names of the weapons that each can serve begin."""
_NO_ITEMS: dict[Part, tuple[Item, ...]] = dict.fromkeys(Part, ())


class Gun(Struct, frozen=True):
    index: int
    """Its place among the items."""
    label: str
    weapon: Weapon
    loc: Loc
    rear: bool
    linked: Item | None = None
    """The Artemis, Apollo, capacitor or array that serves it."""

    def __str__(self) -> str:
        return f"{self.label} {self.weapon.name}{' (R)' if self.rear else ''}"


class Layout(Struct, frozen=True):
    items: tuple[Item, ...]
    slots: tuple[tuple[Loc, Item], ...]
    """Those that a critical hit can strike."""
    guns: tuple[Gun, ...]
    by_part: dict[Part, tuple[Item, ...]]


@lru_cache(maxsize=64)
def lay_out(frame: Frame, tons: int, fittings: tuple[tuple[str, ...], ...]) -> Layout:
    items: list[Item] = []
    slots: list[tuple[Loc, Item]] = []
    by_part, filled = _NO_ITEMS.copy(), dict.fromkeys(Loc, 0)
    for pieces in fitted(frame, tons, fittings):
        items.append(item := replace(pieces[0][0], index=len(items)))
        by_part[item.part] += (item,)
        for piece, size in pieces:
            filled[piece.loc] += size
            slots += [] if item.part in _NEVER_STRUCK else [(piece.loc, item)] * size
    for loc, count in filled.items():
        if count > (room := frame.slots_in(loc)):
            raise ScenarioError(f"the {frame.loc_name(loc)} has {room} slots, and its equipment fills {count}")
    return Layout(tuple(items), tuple(slots), _guns(by_part), by_part)


def _guns(by_part: dict[Part, tuple[Item, ...]]) -> tuple[Gun, ...]:
    links: dict[int, Item] = {}
    for part in _SERVES:
        for gear in by_part[part]:
            free = [item.index for item in by_part[Part.WEAPON] if item.index not in links and _suits(gear, item)]
            in_a_row = [index for place, index in enumerate(free) if index == free[0] + place]
            links |= dict.fromkeys(in_a_row[: GUNS_IN_ARRAY if part is Part.MG_ARRAY else 1], gear)
    return tuple(
        Gun(item.index, f"W{number}", item.weapon, item.loc, item.rear, links.get(item.index))
        for number, item in enumerate(by_part[Part.WEAPON], 1)
        if item.weapon
    )


def _suits(gear: Item, gun: Item) -> bool:
    is_same_family = not gear.weapon or not gun.weapon or gear.weapon.family == gun.weapon.family
    return gun.loc is gear.loc and is_same_family and bool(_SERVES[gear.part].match(gun.name))
