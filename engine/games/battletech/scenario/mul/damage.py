"""Reads an entity's `location` elements: armor, structure, critical hits and what is in each ammo bin."""

from xml.etree.ElementTree import Element

from msgspec.structs import replace

from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.designs import AMMO, Design, Item, Part
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT
from engine.games.battletech.model.designs.slot_numbers import numbered
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import REAR, Loc
from engine.games.battletech.scenario.force.condition import Condition, magazines, worn
from engine.games.battletech.scenario.mtf.spellings import EMPTY, FILLER, Slot, slot_called
from engine.games.battletech.scenario.mul.elements import LOCATIONS, children, flag, has, number, text

MOST_SLOTS = 24


def is_system(item: Item) -> bool:
    return not (item.equipment and item.equipment.megamek)


def is_gone(location: Element) -> bool:
    return flag(location, "isDestroyed") or has(location, "blownOff")


def location_of(element: Element) -> Loc | None:
    index = number(element, "index")
    return LOCATIONS[index] if index is not None and 0 <= index < len(LOCATIONS) else None


class DamageReader:
    def __init__(self, design: Design) -> None:
        self.design, self.condition = design, Condition()
        self.notes: list[str] = []
        self.has_drifted = False
        """Whether the list numbers a slot otherwise than the design does."""

    def read(self, entity: Element) -> Mech:
        for loc, element in {location_of(each): each for each in children(entity, "location")}.items():
            if loc and is_gone(element):
                self.condition.structure[loc] = 0
            elif loc:
                self.condition.flooded += [loc] * has(element, "breached")
                for armor in children(element, "armor"):
                    self._read_points(loc, armor)
                self._read_slots(loc, list(children(element, "slot"))[:MOST_SLOTS])
        return worn(self.design, self.condition)

    def _read_points(self, loc: Loc, armor: Element) -> None:
        kind, given = text(armor, "type").lower(), text(armor, "points").lower()
        plate = REAR.get(loc) if kind == "rear" else loc.value
        if not plate or given in ("", "n/a"):
            return
        points = 0 if given == "destroyed" else max(0, number(armor, "points") or 0)
        if points > (most := self.design.structure[loc] if kind == "internal" else self.design.plates[plate]):
            self.notes.append(f"its {self.design.loc_name(loc)} is built with {most} points, so {points} was ignored")
        elif kind == "internal":
            self.condition.structure[loc] = points
        else:
            self.condition.armor[plate] = points

    def _read_slots(self, loc: Loc, elements: list[Element]) -> None:
        """Designs get revised, so a slot that does not fit its number takes the next free one that it does fit."""
        slots = zip(numbered(self.design), self.design.layout.slots, strict=True)
        free = dict(sorted((place, item) for (where, place), (_, item) in slots if where is loc))
        drifted = []
        for slot in (each for each in elements if _is_hit(each) or text(each, "shots")):
            if (place := number(slot, "index") or 0) in free and _fits(slot, free[place]):
                self._apply(loc, place, free.pop(place), slot)
            else:
                drifted.append(slot)
        for slot in drifted:
            if place := next((place for place, item in free.items() if _fits(slot, item)), 0):
                self.has_drifted = True
                self._apply(loc, place, free.pop(place), slot)
            elif slot_called(text(slot, "type")) not in (Slot(EMPTY), Slot(FILLER)):
                self.notes.append(
                    f"its {self.design.loc_name(loc)} has no “{shown(text(slot, 'type'))}”, so that was skipped"
                )

    def _apply(self, loc: Loc, place: int, item: Item, slot: Element) -> None:
        if _is_hit(slot):
            self.condition.criticals.setdefault(loc, []).append(place)
        if item.ammo:
            name = _ammo_named(slot) or next(name for name, row in AMMO.items() if row is item.ammo)
            if not slot_called(text(slot, "type")):
                self.notes.append(f"“{shown(text(slot, 'type'))}” is not played, so it has standard rounds")
            self.design, shots = _reloaded(self.design, item, name), number(slot, "shots")
            if shots is not None:
                self.condition.ammo[f"{loc} {place}"] = min(max(0, shots), AMMO[name].shots)
        elif item.shots and number(slot, "shots") == 0:
            self.condition.ammo[magazines(self.design)[item.index][1]] = 0


def _is_hit(slot: Element) -> bool:
    return flag(slot, "isHit") or flag(slot, "isDestroyed")


def _fits(slot: Element, item: Item) -> bool:
    if (kind := text(slot, "type")).lower() == "system":
        return is_system(item)
    if name := _ammo_named(slot):
        return bool(item.ammo and item.ammo.family == AMMO[name].family)
    if not (known := slot_called(kind)):
        return item.part is Part.AMMO and bool(text(slot, "shots"))
    return known.name in EQUIPMENT and bool(item.equipment and item.equipment.name == EQUIPMENT[known.name].name)


def _ammo_named(slot: Element) -> str:
    """A munition is named after its standard round, as in "IS Ammo SRM-6 Inferno"."""
    words = text(slot, "type").split()[:8]
    known = (slot_called(" ".join(words[:size])) for size in range(len(words), 0, -1))
    return next((each.name for each in known if each and each.name in AMMO), "")


def _reloaded(design: Design, ammo: Item, name: str) -> Design:
    """With another load in this bin."""
    if AMMO[name] is ammo.ammo:
        return design
    bins = [item.index for item in design.layout.by_part[Part.AMMO] if item.loc is ammo.loc]
    fittings = {loc: list(names) for loc, names in zip(Loc, design.fittings, strict=True)}
    places = [place for place, fitting in enumerate(fittings[ammo.loc]) if " ammo" in fitting]
    fittings[ammo.loc][places[bins.index(ammo.index)]] = name
    return replace(design, fittings=tuple(map(tuple, fittings.values())))
