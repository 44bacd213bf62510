"""Armor, structure, critical hits and explosions, each of which can lead to the others."""

from engine.core.reports.facts import Harm, Weight
from engine.core.reports.prose import counted
from engine.games.battletech.model.combat.equipment_state import blast_of
from engine.games.battletech.model.designs import LEG_ACTUATORS, Item, Part
from engine.games.battletech.model.mech import FATAL_ENGINE_HITS, FATAL_PILOT_HITS, Mech
from engine.games.battletech.model.tables import (
    CT,
    HD,
    INWARD,
    REAR,
    TORSOS,
    Loc,
    steps_reached,
)
from engine.games.battletech.rules.damage.flooding import check_hull
from engine.games.battletech.rules.damage.losses import gut, lose, wound_pilot
from engine.games.battletech.rules.leaving import BLAST_HITS, ejection_seat
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue, Wanted
from engine.games.battletech.rules.report import breakage, name_of, who

CRITICAL_ROLLS = (8, 10, 12)
CASE_II_SAVE = 8


def strike(
    context: PhaseContext, mech: Mech, loc: Loc, amount: int, *, rear: bool = False, lucky: bool = False
) -> None:
    """`lucky` earns a critical check even through armor."""
    context.damage_taken[mech.id] += amount
    if loc is HD and mech.is_active:
        wound_pilot(context, mech, 1, "a hit on the head")
    while amount and mech.is_active:
        if mech.structure[loc]:
            amount = _absorb(context, mech, loc, amount, REAR[loc] if rear and loc in REAR else loc.value)
            if lucky and mech.structure[loc]:
                _check_criticals(context, mech, loc)
            lucky = False
            check_hull(context, mech, loc)
        if loc not in INWARD:
            return
        loc = INWARD[loc]


def _absorb(context: PhaseContext, mech: Mech, loc: Loc, amount: int, plate: str = "", *, checks: bool = True) -> int:
    """With no plate it meets no armor. Returns what is left over."""
    stopped, plate = min(amount, mech.armor[plate]) if plate else 0, plate or loc.value
    taken = min(amount - stopped, mech.structure[loc])
    mech.armor[plate] -= stopped
    mech.structure[loc] -= taken
    where = ("rear " if plate != loc else "") + mech.design.loc_name(loc)
    context.log(
        mech, f"takes {stopped + taken} on the {where}: armor {mech.armor[plate]}, structure {mech.structure[loc]}"
    )
    is_lost = not mech.structure[loc]
    if taken and checks and (not is_lost or _holds_explosives(mech, loc)):
        _check_criticals(context, mech, loc)
    if is_lost:
        lose(context, mech, loc)
    return amount - stopped - taken


def _holds_explosives(mech: Mech, loc: Loc) -> bool:
    return any(blast_of(mech, item) for where, item in mech.design.layout.slots if where is loc)


def _check_criticals(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    count = steps_reached(context.roll("critical check", mech, needs="8+", wanted=Wanted.LOW), CRITICAL_ROLLS)
    is_lost = not mech.structure[loc]
    if count == 3 and loc not in TORSOS:
        context.log(mech, f"has its {mech.design.loc_name(loc)} blown off")
        if loc is not HD:
            context.state.limbs.append(mech.at)
        if not is_lost:
            lose(context, mech, loc)
        return
    context.log(
        mech,
        f"takes {counted(count, 'critical hit') if count else 'no critical hit'} in the {mech.design.loc_name(loc)}",
    )
    critical_hits(context, mech, loc, count)


def critical_hits(context: PhaseContext, mech: Mech, loc: Loc, count: int) -> None:
    """On random slots. In a location that has just been destroyed, only those that set something off count."""
    before, is_lost = context.struck_before[mech.id], not mech.structure[loc]
    while loc in INWARD and not is_lost and (not mech.structure[loc] or before.issuperset(_slots(mech, loc))):
        loc = INWARD[loc]
    for _ in range(count):
        open_slots = [slot for slot in _slots(mech, loc) if slot not in mech.struck]
        if not open_slots or not mech.is_active or not (is_lost or mech.structure[loc]):
            return
        pick = context.umpire.roll("critical slot", mech.id, sides=len(open_slots))[0] if open_slots[1:] else 1
        slot = open_slots[pick - 1]
        item = mech.design.layout.slots[slot][1]
        if is_lost and item.part is not Part.AMMO and not blast_of(mech, item):
            mech.struck.append(slot)
            context.log(mech, f"has already lost the {item.name} that is hit")
        else:
            strike_slot(context, mech, slot)


def _slots(mech: Mech, loc: Loc) -> list[int]:
    return [slot for slot, (where, _) in enumerate(mech.design.layout.slots) if where is loc]


def strike_slot(context: PhaseContext, mech: Mech, slot: int) -> None:
    mech.struck.append(slot)
    loc, item = mech.design.layout.slots[slot]
    blast, hits = blast_of(mech, item), mech.hits(item.part)
    was_working = item.index not in mech.out
    mech.out = sorted({*mech.out, item.index})
    if blast:
        explode(context, mech, item, blast, loc)
        return
    name = name_of(item)
    where = "" if item.loc in (HD, CT) else f" ({mech.design.loc_code(item.loc)})"
    context.log(mech, f"is hit in the {name}{where}", *breakage(mech, item, was_working=was_working))
    if item.part is Part.COCKPIT:
        mech.pilot_hits = FATAL_PILOT_HITS
        context.destroy(mech, "its cockpit is smashed")
    elif item.part is Part.ENGINE and hits >= FATAL_ENGINE_HITS:
        context.destroy(mech, "its engine is wrecked")
    elif item.part is Part.GYRO or (was_working and item.part in (Part.HIP, *LEG_ACTUATORS)):
        context.rolls_due[mech.id].append(
            RollDue(f"the {name} hit", certain=item.part is Part.GYRO and mech.gyro_damage >= 2)
        )


def explode(context: PhaseContext, mech: Mech, item: Item, blast: int, loc: Loc | None = None) -> None:
    """Ammo, a Gauss rifle or anything else that goes up inside the armor. A split weapon does so where it is hit."""
    if item.part is Part.AMMO:
        mech.ammo[item.index] = 0
    context.log(mech, f"has its {item.name} explode for {blast}")
    with ejection_seat(context, mech):
        with context.holding() as effects:
            taken = _spread(context, mech, loc or item.loc, blast)
        if mech.is_active:
            what = f"suffers a blast of {blast} from its exploding {item.name}"
            context.log(mech, "survives the explosion", Harm(who(mech), what, taken, Weight.MAJOR), *effects)
            wound_pilot(context, mech, BLAST_HITS, "the explosion")
        else:
            mech.blown_up = not mech.structure[CT]
            mech.pilot_hits = min(FATAL_PILOT_HITS, mech.pilot_hits + BLAST_HITS * (not mech.ejected))
            context.log(mech, "is torn apart by the explosion", context.loss(mech, f"its {item.name} explodes"))


def _spread(context: PhaseContext, mech: Mech, loc: Loc, blast: int) -> int:
    """Carries an explosion from structure to structure until CASE stops it, and returns the damage taken."""
    left, start = blast, loc
    if loc is HD:
        wound_pilot(context, mech, 1, "a hit on the head")
    while left:
        # CASE still serves a location that the same hit has destroyed.
        case = mech.design.case_in(loc) if mech.structure[loc] or loc is start else None
        if mech.structure[loc] and mech.is_active:
            left = _vent(context, mech, loc, left) if case is Part.CASE_II else _absorb(context, mech, loc, left)
            check_hull(context, mech, loc)
        elif mech.structure[loc] and case is not Part.CASE_II:
            left = gut(mech, loc, left)
        if case and left:
            if mech.is_active:
                context.harm(mech, f"vents {left} of the blast by {case}")
            blast, left = blast - left, 0
        if loc not in INWARD:
            break
        loc = INWARD[loc]
    context.damage_taken[mech.id] += blast
    return blast


def _vent(context: PhaseContext, mech: Mech, loc: Loc, blast: int) -> int:
    """CASE II lets one point reach the structure, and blows armor off. Returns what is lost to the air."""
    plate = REAR.get(loc, loc.value)
    blown = min(blast - 1, mech.armor[plate], blast if loc in REAR else -(-mech.design.plates[plate] // 2))
    mech.armor[plate] -= blown
    context.log(mech, f"has {blown} armor blown off its {mech.design.loc_name(loc)}")
    _absorb(context, mech, loc, 1, checks=not context.passes("CASE II", mech, CASE_II_SAVE))
    return blast - 1 - blown
