"""Turns a design's lists of equipment into items, each with the slots that it fills in one location or several."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from engine.core.errors import ScenarioError
from engine.core.reports.prose import did_you_mean
from engine.games.battletech.model.designs.construction import Frame, built_in
from engine.games.battletech.model.designs.equipment import MELEE_WEAPONS, Ammo, Gear, Part, Rule, Weapon
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT, WEAPONS
from engine.games.battletech.model.tables import ARMS, INWARD, Loc

_FITTING = re.compile(r"(?P<name>.+?)(?P<rear> \(R\))?( \((?P<slots>\d\d?) slots?\))?")
_ARM_FITTINGS = (Part.LOWER_ARM, Part.HAND, *MELEE_WEAPONS)
_ONE_TO_A_MECH = (Part.ENGINE, Part.MASC, Part.TARGETING_COMPUTER)
_WEAPON_PARTS = {Rule.AMS: Part.AMS, Rule.MG_ARRAY: Part.MG_ARRAY}
_TONS_A_SLOT = {Part.HATCHET: 15, Part.SWORD: 15, Part.BLADE: 20, Part.MACE: 10}
_FED = {(weapon.family, weapon.clan): weapon for weapon in WEAPONS.values() if weapon.shots}


class Item(Struct, frozen=True):
    index: int
    part: Part
    loc: Loc
    """If it spans several, the innermost."""
    name: str
    weapon: Weapon | None = None
    """For ammo, a weapon that it feeds."""
    rear: bool = False
    shots: int = 0
    """In a full bin, or 1 for a one-shot launcher."""
    ammo: Ammo | None = None
    gear: Gear | None = None

    @property
    def equipment(self) -> Weapon | Ammo | Gear | None:
        return self.ammo or self.weapon or self.gear

    @property
    def explosion(self) -> int:
        """For a bin, of each shot."""
        return self.equipment.explosion if self.equipment else 0


Piece = tuple[Item, int]
"""An item, and the slots that it fills in one location."""


def fitted(frame: Frame, tons: int, fittings: tuple[tuple[str, ...], ...]) -> Iterator[list[Piece]]:
    """The pieces of each item. The inner half of a split weapon comes first, so the weapon takes its arc."""
    pieces = [piece for loc, names in zip(Loc, fittings, strict=True) for piece in _pieces(frame, tons, loc, names)]
    while pieces:
        item, size = first = pieces.pop(0)
        others = []
        if item.part in _ONE_TO_A_MECH:
            others = [piece for piece in pieces if piece[0].part is item.part]
        elif item.weapon and not item.ammo and size != item.weapon.slots:
            others = [_other_half(frame, first, item.weapon.slots, pieces)]
        for other in others:
            pieces.remove(other)
        yield [first, *others]


def _other_half(frame: Frame, first: Piece, needs: int, pieces: list[Piece]) -> Piece:
    item, size = first
    for other, rest in pieces:
        if (other.name, INWARD.get(other.loc), size + rest) == (item.name, item.loc, needs):
            return other, rest
    raise ScenarioError(f"the {item.name} in the {frame.loc_name(item.loc)} fills {size} of the {needs} slots it needs")


def _pieces(frame: Frame, tons: int, loc: Loc, names: tuple[str, ...]) -> Iterator[Piece]:
    for part, size in built_in(frame)[loc].items():
        yield Item(0, part, loc, part.value), size
    for name in names:
        item, size = _piece(name, loc)
        if item.part in _ARM_FITTINGS and (frame.quad or loc not in ARMS or names.count(name) > 1):
            raise ScenarioError(f"a {item.name.lower()} goes in an arm, and only one in each")
        if not size and item.gear and not (size := usual_size(item.gear, tons)):
            raise ScenarioError(f"its {item.name} needs a size, as in “{item.name} (3 slots)”")
        yield item, size


@lru_cache(maxsize=1024)
def _piece(fitting: str, loc: Loc) -> Piece:
    found = _FITTING.fullmatch(fitting)
    row = EQUIPMENT.get(found["name"]) if found else None
    if not found or not row:
        raise ScenarioError(f"there is no equipment called “{fitting}”.{did_you_mean(fitting, list(EQUIPMENT))}")
    if isinstance(row, Ammo):
        weapon = _FED.get((row.family, row.clan)) or _FED[row.family, not row.clan]
        return Item(0, Part.AMMO, loc, row.name.removesuffix(" (half)"), weapon, shots=row.shots, ammo=row), 1
    if isinstance(row, Gear):
        return Item(0, row.part, loc, row.name, gear=row), int(found["slots"] or row.slots)
    part, rear = _WEAPON_PARTS.get(row.rule, Part.WEAPON), found["rear"] or ""
    return Item(0, part, loc, row.name + rear, row, bool(rear), int(row.one_shot)), int(found["slots"] or row.slots)


def usual_size(gear: Gear, tons: int) -> int:
    """The slots of gear that grows with the 'Mech, or 0 if its weight does not settle that."""
    if gear.part in _TONS_A_SLOT:
        return -(-tons // _TONS_A_SLOT[gear.part]) + (gear.part is Part.BLADE)
    return max(1, int(tons / (25 if gear.clan else 20) + 0.5)) if gear.part is Part.MASC else 0
