"""Turns one location's critical slots into a list of equipment, and remembers where each piece was."""

from collections import Counter, defaultdict

from engine.core.errors import ScenarioError
from engine.games.battletech.model.designs import Design, Gear, Weapon
from engine.games.battletech.model.designs.construction import Frame, built_in
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT, written
from engine.games.battletech.model.designs.fittings import usual_size
from engine.games.battletech.model.designs.slot_numbers import usual_numbers
from engine.games.battletech.model.tables import Loc
from engine.games.battletech.scenario.mtf.spellings import SYSTEMS, Slot


def check_systems(frame: Frame, loc: Loc, counts: Counter[str]) -> None:
    for part in SYSTEMS:
        if (has := counts[part]) != (needs := built_in(frame)[loc].get(part, 0)):
            raise ScenarioError(
                f"its {frame.loc_name(loc)} has {has} {part.lower()} slots, where such a 'Mech has {needs}"
            )


def equipment_in(slots: list[Slot], tons: int, *, clan: bool) -> list[str]:
    """Each piece once, in the order in which they begin."""
    equipment, left, owed = [], Counter(slots), Counter[Slot]()
    for slot in (slot for slot in slots if slot.name in EQUIPMENT):
        if not owed[slot]:
            row = EQUIPMENT[slot.name]
            whole = row.slots if isinstance(row, Weapon | Gear) else 1
            owed[slot] = min(whole or left[slot], left[slot])
            usual = whole or (usual_size(row, tons) if isinstance(row, Gear) else 0)
            size = "" if owed[slot] == usual else f" ({owed[slot]} slots)"
            equipment.append(written(slot.name, clan) + " (R)" * (slot.rear and isinstance(row, Weapon)) + size)
        owed[slot] -= 1
        left[slot] -= 1
    return equipment


def unusual_numbers(design: Design, slots: dict[Loc, list[Slot]]) -> dict[Loc, list[int]]:
    """The file's number for each slot of the design's layout, where these are not the ones that it would be given."""
    places: dict[object, list[int]] = defaultdict(list)
    for loc, held in slots.items():
        for number, slot in enumerate(held, 1):
            row = EQUIPMENT.get(slot.name)
            places[loc, row or slot.name, slot.rear and isinstance(row, Weapon)].append(number)
    numbers: dict[Loc, list[int]] = {loc: [] for loc in Loc}
    for loc, item in design.layout.slots:
        numbers[loc].append(places[loc, item.equipment or item.name, item.rear].pop(0))
    usual = usual_numbers(design)
    return {loc: each for loc, each in numbers.items() if each != usual[loc]}
