"""What a 'Mech carries from one battle to the next: its damage, and the ammo that it has spent."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.core.errors import ScenarioError
from engine.core.reports.prose import counted
from engine.games.battletech.model.designs import Design, Part
from engine.games.battletech.model.designs.slot_numbers import numbered
from engine.games.battletech.model.mech import FATAL_ENGINE_HITS, Mech, as_built
from engine.games.battletech.model.tables import ARM_OF, CT, HD, REAR, Loc
from engine.games.battletech.scenario.design_sheet import SlotNumbers

Points = Annotated[int, Meta(ge=0, le=999)]


class Condition(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Only what differs from the design."""

    armor: dict[str, Points] = {}
    """What is left, by plate."""
    structure: dict[Loc, Points] = {}
    """0 for a location that is gone, with all that was in it."""
    flooded: list[Loc] = []
    criticals: SlotNumbers = {}
    ammo: dict[str, Points] = {}
    """Shots left, by location and slot number, as in "RT 3"."""


def magazines(design: Design) -> dict[int, tuple[Loc, str]]:
    """For each bin and one-shot launcher, its location and its key in `Condition.ammo`."""
    slots = zip(numbered(design), design.layout.slots, strict=True)
    return {item.index: (loc, f"{loc} {number}") for (loc, number), (_, item) in reversed(list(slots)) if item.shots}


def condition_of(mech: Mech) -> Condition:
    design, numbers, condition = mech.design, numbered(mech.design), Condition()
    left = [loc for loc in Loc if mech.structure[loc]]
    plates = [loc.value for loc in left] + [REAR[loc] for loc in left if loc in REAR]
    condition.armor = {plate: mech.armor[plate] for plate in plates if mech.armor[plate] < design.plates[plate]}
    condition.structure = {loc: mech.structure[loc] for loc in Loc if mech.structure[loc] < design.structure[loc]}
    condition.flooded = [loc for loc in left if loc in mech.flooded]
    for loc, number in sorted(numbers[slot] for slot in mech.struck if numbers[slot][0] in left):
        condition.criticals.setdefault(loc, []).append(number)
    for index, (loc, key) in sorted(magazines(design).items()):
        if loc in left and mech.ammo[index] < design.layout.items[index].shots:
            condition.ammo[key] = mech.ammo[index]
    return condition


def worn(design: Design, condition: Condition) -> Mech:
    """A 'Mech in this condition. Raises ScenarioError for one that the design could not be in."""
    mech = as_built(design)
    if condition == Condition():
        return mech
    keys = {index: key for index, (_, key) in magazines(design).items()}
    _check("armor", condition.armor, design.plates)
    _check(
        "structure",
        {str(loc): n for loc, n in condition.structure.items()},
        {str(loc): n for loc, n in design.structure.items()},
    )
    _check("ammo", condition.ammo, {key: mech.ammo[index] for index, key in keys.items()})
    mech.armor |= condition.armor
    mech.structure |= condition.structure
    mech.ammo |= {index: condition.ammo[key] for index, key in keys.items() if key in condition.ammo}
    mech.struck, mech.flooded = _struck(design, condition), list(dict.fromkeys(condition.flooded))
    _follow_through(mech)
    return mech


def is_wreck(mech: Mech) -> bool:
    """Whatever has become of its pilot."""
    return (
        mech.is_dead(HD)
        or mech.is_dead(CT)
        or mech.hits(Part.ENGINE) >= FATAL_ENGINE_HITS
        or bool(mech.hits(Part.COCKPIT))
    )


def in_words(mech: Mech) -> str:
    design, condition = mech.design, condition_of(mech)
    gone = [design.loc_code(loc) for loc in Loc if mech.is_dead(loc)]
    criticals = sum(map(len, condition.criticals.values()))
    parts = {
        f"armor {100 * sum(mech.armor.values()) // max(1, sum(design.armor))}%": mech.armor != design.plates,
        "structure damaged": any(condition.structure.values()),
        f"{', '.join(gone)} lost": gone,
        counted(criticals, "critical hit"): criticals,
        f"{counted(len(condition.ammo), 'bin')} to reload": condition.ammo,
    }
    return ", ".join(text for text, applies in parts.items() if applies)


def _check(table: str, given: dict[str, int], most: dict[str, int]) -> None:
    for key, points in given.items():
        if key not in most:
            raise ScenarioError(f"`damage.{table}` has “{key[:20]}”, and can have only {', '.join(most) or 'nothing'}.")
        if points > most[key]:
            raise ScenarioError(f"`damage.{table}` gives {points} for {key}, and it is built with {most[key]}.")


def _struck(design: Design, condition: Condition) -> list[int]:
    slots = {place: slot for slot, place in enumerate(numbered(design))}
    places = {(loc, number) for loc, numbers in condition.criticals.items() for number in numbers}
    for loc, number in sorted(places - slots.keys())[:1]:
        raise ScenarioError(f"`damage.criticals.{loc}`: slot {number} holds nothing that a critical hit can strike.")
    return sorted(slots[place] for place in places)


def _follow_through(mech: Mech) -> None:
    """A torso takes its arm with it, and a location its armor and equipment."""
    mech.structure |= {arm: 0 for torso, arm in ARM_OF.items() if not mech.structure[torso]}
    gone = [loc for loc in Loc if not mech.structure[loc]]
    mech.armor |= {plate: 0 for loc in gone for plate in (loc.value, REAR.get(loc, loc.value))}
    dead = {*gone, *mech.flooded, *(ARM_OF[loc] for loc in mech.flooded if loc in ARM_OF)}
    slots = enumerate(mech.design.layout.slots)
    mech.out = sorted({item.index for slot, (loc, item) in slots if loc in dead or slot in mech.struck})
    mech.prone = not mech.can_stand
