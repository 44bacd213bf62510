"""Turns a file's critical slots into lists of equipment, and remembers where each piece was."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.core.errors import ScenarioError
from engine.games.battletech.model.designs import Design, Gear, Part, Weapon
from engine.games.battletech.model.designs.construction import Frame, built_in
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT, written
from engine.games.battletech.model.designs.fittings import usual_size
from engine.games.battletech.model.designs.slot_numbers import usual_numbers
from engine.games.battletech.model.tables import INWARD, Loc
from engine.games.battletech.scenario.mtf.spellings import EMPTY, SYSTEMS, Slot

Rests = defaultdict[tuple[Loc, str], list[int]]
"""By location and name, the slots that each split weapon from further out has yet to fill."""


def check_systems(frame: Frame, loc: Loc, counts: Counter[str]) -> None:
    """A small cockpit may be written with a standard one's life support."""
    for part in SYSTEMS:
        has, needs = counts[part], built_in(frame)[loc].get(part, 0)
        if has != needs and (part, has, needs) != (Part.LIFE_SUPPORT, 2, 1):
            raise ScenarioError(
                f"its {frame.loc_name(loc)} has {has} {part.lower()} slots, where such a 'Mech has {needs}"
            )


def equipment_in(slots: dict[Loc, list[Slot]], tons: int, *, clan: bool) -> dict[Loc, list[str]]:
    rests: Rests = defaultdict(list)
    outermost_first = {loc: list(_pieces(loc, slots[loc], rests)) for loc in reversed(Loc)}
    return {
        loc: [_fitting(slot, size, tons, clan=clan) for slot, size in pieces]
        for loc in Loc
        if (pieces := outermost_first[loc])
    }


def _pieces(loc: Loc, slots: list[Slot], rests: Rests) -> Iterator[tuple[Slot, int]]:
    """The first slot of each, which says whether it faces the rear, and its size here."""
    left, owed = Counter(slot.name for slot in slots), Counter[str]()
    for slot in (slot for slot in slots if slot.name in EQUIPMENT):
        row = EQUIPMENT[name := slot.name]
        if not owed[name]:
            whole = row.slots if isinstance(row, Weapon | Gear) else 1
            rest = rests[loc, name].pop() if rests[loc, name] else 0
            owed[name] = min(rest or whole or left[name], left[name])
            if isinstance(row, Weapon) and not rest and owed[name] < whole and loc in INWARD:
                rests[INWARD[loc], name].append(whole - owed[name])
            yield slot, owed[name]
        owed[name] -= 1
        left[name] -= 1


def _fitting(slot: Slot, size: int, tons: int, *, clan: bool) -> str:
    row = EQUIPMENT[slot.name]
    usual = row.slots or usual_size(row, tons) if isinstance(row, Gear) else row.slots if isinstance(row, Weapon) else 1
    rear = " (R)" * (slot.rear and isinstance(row, Weapon))
    return written(slot.name, clan) + rear + f" ({size} slots)" * (size != usual)


def unusual_numbers(design: Design, slots: dict[Loc, list[Slot]]) -> dict[Loc, list[int]]:
    """MegaMek's number for each slot of the design's layout, where these are not the ones that it would be given."""
    places: dict[object, list[int]] = defaultdict(list)
    for loc, held in slots.items():
        for number, name in _closed_up(held):
            places[loc, EQUIPMENT.get(name) or name].append(number)
    numbers: dict[Loc, list[int]] = {loc: [] for loc in Loc}
    for loc, item in design.layout.slots:
        numbers[loc].append(places[loc, item.equipment or item.name].pop(0))
    usual = usual_numbers(design)
    return {loc: each for loc, each in numbers.items() if each != usual[loc]}


def _closed_up(slots: list[Slot]) -> Iterator[tuple[int, str]]:
    """As MegaMek loads a file, it moves equipment up into any empty slots."""
    free = (number for number, slot in enumerate(slots, 1) if slot.name not in SYSTEMS)
    for number, slot in enumerate(slots, 1):
        if slot.name != EMPTY:
            yield number if slot.name in SYSTEMS else next(free), slot.name
