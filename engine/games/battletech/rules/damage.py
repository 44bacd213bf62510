"""Hits: where they land, armor and structure, critical hits, ammo explosions and flooding."""

from engine.core.reports.facts import Harm, Weight
from engine.core.reports.prose import counted
from engine.games.battletech.model.designs import LEG_ACTUATORS, Item, Part
from engine.games.battletech.model.mech import FATAL_ENGINE_HITS, FATAL_PILOT_HITS, Mech
from engine.games.battletech.model.tables import (
    ARM_OF,
    CT,
    HD,
    HIT_LOCATIONS,
    INWARD,
    LEGS,
    LOC_NAMES,
    REAR,
    TORSOS,
    Arc,
    HitTable,
    Loc,
    steps_reached,
)
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue, Wanted
from engine.games.battletech.rules.report import breakage, who

BREACH = 10
CRITICAL_ROLLS = (8, 10, 12)


def groups_of(damage: int, size: int = 5) -> list[int]:
    return [min(size, left) for left in range(damage, 0, -size)]


def land_hits(
    context: PhaseContext,
    mech: Mech,
    hits: list[int],
    side: Arc,
    table: HitTable = HitTable.NORMAL,
    *,
    cover: bool = False,
) -> int:
    """Roll a location for each, and return the damage that was not stopped by cover."""
    column = HIT_LOCATIONS[table][Arc.FRONT if side is Arc.REAR else side]
    dice, dealt = 1 + (table is HitTable.NORMAL), 0
    for amount in hits:
        if not mech.is_active:
            break
        roll = context.roll(table.value, mech, dice)
        loc = column[roll - dice]
        if cover and loc in LEGS:
            context.log(mech, f"is saved by cover from {amount} on the {LOC_NAMES[loc]}")
            continue
        strike(context, mech, loc, amount, rear=side is Arc.REAR, lucky=dice == roll == 2)
        dealt += amount
    return dealt


def strike(
    context: PhaseContext,
    mech: Mech,
    loc: Loc,
    amount: int,
    *,
    rear: bool = False,
    lucky: bool = False,
    inside: bool = False,
) -> None:
    """`lucky` earns a critical check even through armor. `inside` ignores armor, as an explosion does."""
    context.damage_taken[mech.id] += amount
    if loc is HD and mech.is_active:
        wound_pilot(context, mech, 1, "a hit on the head")
    while amount and mech.is_active:
        if mech.structure[loc]:
            amount = _absorb(context, mech, loc, amount, REAR[loc] if rear and loc in REAR else loc.value, inside)
            if lucky and mech.structure[loc]:
                _check_criticals(context, mech, loc)
            lucky = False
            _check_hull(context, mech, loc)
        if loc not in INWARD:
            return
        loc = INWARD[loc]


def wound_pilot(context: PhaseContext, mech: Mech, hits: int, cause: str) -> None:
    context.wounds[mech.id] += range(mech.pilot_hits + 1, mech.pilot_hits + hits + 1)
    mech.pilot_hits = min(FATAL_PILOT_HITS, mech.pilot_hits + hits)
    is_dead = mech.pilot_hits == FATAL_PILOT_HITS
    hurt = [] if is_dead else [Harm(who(mech), "has its pilot hurt")]
    context.log(mech, f"has its pilot hurt by {cause}: {counted(mech.pilot_hits, 'hit')} so far", *hurt)
    if is_dead:
        context.destroy(mech, "its pilot dies")


def explode(context: PhaseContext, mech: Mech, ammo: Item) -> None:
    blast = mech.ammo[ammo.index] * (ammo.weapon.salvo if ammo.weapon else 0)
    mech.ammo[ammo.index] = 0
    what = f"has its {ammo.name} explode for {blast}"
    context.log(mech, what)
    with context.holding() as effects:
        strike(context, mech, ammo.loc, blast, inside=True)
    if mech.is_active:
        context.log(mech, "survives the explosion", Harm(who(mech), what, blast, Weight.MAJOR), *effects)
        wound_pilot(context, mech, 2, "the explosion")
    else:
        context.log(mech, "is torn apart by the explosion", context.loss(mech, f"its {ammo.name} explodes"))


def flood_bare_locations(context: PhaseContext, mech: Mech) -> None:
    for loc in _underwater(context, mech):
        if _is_bare(mech, loc) and mech.is_active:
            _flood(context, mech, loc)


def tear_off(mech: Mech, loc: Loc) -> None:
    mech.structure[loc] = mech.armor[loc.value] = mech.armor[REAR.get(loc, loc.value)] = 0
    _disable(mech, loc)


def _absorb(context: PhaseContext, mech: Mech, loc: Loc, amount: int, plate: str, inside: bool) -> int:
    """Returns what is left over."""
    stopped = 0 if inside else min(amount, mech.armor[plate])
    taken = min(amount - stopped, mech.structure[loc])
    mech.armor[plate] -= stopped
    mech.structure[loc] -= taken
    where = ("rear " if plate != loc else "") + LOC_NAMES[loc]
    context.log(
        mech, f"takes {stopped + taken} on the {where}: armor {mech.armor[plate]}, structure {mech.structure[loc]}"
    )
    if taken and (mech.structure[loc] or any(ammo.loc is loc for ammo in mech.bins())):
        is_lost = not mech.structure[loc]
        _check_criticals(context, mech, loc)
        if is_lost:
            _lose(context, mech, loc)
    elif taken:
        _lose(context, mech, loc)
    return amount - stopped - taken


def _lose(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    if loc in (HD, CT):
        context.destroy(mech, "its head is torn off" if loc is HD else "its center torso collapses")
    elif mech.is_active:
        context.harm(mech, f"loses its {LOC_NAMES[loc]}", Weight.MAJOR)
    tear_off(mech, loc)
    if loc in LEGS:
        context.rolls_due[mech.id].append(RollDue("a lost leg", certain=True))
    if (arm := ARM_OF.get(loc)) and mech.structure[arm]:
        context.state.limbs.append(mech.at)
        _lose(context, mech, arm)


def _disable(mech: Mech, loc: Loc) -> None:
    mech.out = sorted({*mech.out, *(item.index for where, item in mech.design.layout.slots if where is loc)})


def _check_criticals(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    count = steps_reached(context.roll("critical check", mech, needs="8+", wanted=Wanted.LOW), CRITICAL_ROLLS)
    is_lost = not mech.structure[loc]
    if count == 3 and loc not in TORSOS:
        context.log(mech, f"has its {LOC_NAMES[loc]} blown off")
        if loc is not HD:
            context.state.limbs.append(mech.at)
        if not is_lost:
            _lose(context, mech, loc)
        return
    context.log(mech, f"takes {counted(count, 'critical hit') if count else 'no critical hit'} in the {LOC_NAMES[loc]}")
    before = context.struck_before[mech.id]
    while loc in INWARD and not is_lost and (not mech.structure[loc] or before.issuperset(_slots(mech, loc))):
        loc = INWARD[loc]
    for _ in range(count):
        open_slots = [slot for slot in _slots(mech, loc) if slot not in mech.struck]
        if not open_slots or not mech.is_active or not (is_lost or mech.structure[loc]):
            return
        pick = context.umpire.roll("critical slot", mech.id, sides=len(open_slots))[0] if open_slots[1:] else 1
        slot = open_slots[pick - 1]
        mech.struck.append(slot)
        item = mech.design.layout.slots[slot][1]
        if is_lost and item.part is not Part.AMMO:
            context.log(mech, f"has already lost the {item.name} that is hit")
        else:
            _break(context, mech, item)


def _slots(mech: Mech, loc: Loc) -> list[int]:
    return [slot for slot, (where, _) in enumerate(mech.design.layout.slots) if where is loc]


def _break(context: PhaseContext, mech: Mech, item: Item) -> None:
    is_live, hits = item in mech.bins(), mech.hits(item.part)
    was_working = item.index not in mech.out
    mech.out = sorted({*mech.out, item.index})
    if is_live:
        explode(context, mech, item)
        return
    name = item.name if item.weapon else item.name.lower()
    where = "" if item.loc in (HD, CT) else f" ({item.loc})"
    context.log(mech, f"is hit in the {name}{where}", *breakage(mech, item, was_working=was_working))
    if item.part is Part.COCKPIT:
        mech.pilot_hits = FATAL_PILOT_HITS
        context.destroy(mech, "its cockpit is smashed")
    elif item.part is Part.ENGINE and hits >= FATAL_ENGINE_HITS:
        context.destroy(mech, "its engine is wrecked")
    elif item.part is Part.GYRO or (was_working and item.part in (Part.HIP, *LEG_ACTUATORS)):
        context.rolls_due[mech.id].append(RollDue(f"the {name} hit", certain=item.part is Part.GYRO and hits >= 2))


def _underwater(context: PhaseContext, mech: Mech) -> list[Loc]:
    """The locations that could yet be flooded."""
    stance = context.stance(mech)
    if not stance.depth or context.state.battle.specials.no_hull_breaches:
        return []
    return [loc for loc in (Loc if stance.is_submerged else LEGS) if mech.structure[loc] and loc not in mech.flooded]


def _is_bare(mech: Mech, loc: Loc) -> bool:
    return not mech.armor[loc.value] or not mech.armor[REAR.get(loc, loc.value)]


def _check_hull(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    if not mech.is_active or loc not in _underwater(context, mech):
        return
    if _is_bare(mech, loc) or context.passes("hull breach", mech, BREACH, Wanted.LOW):
        _flood(context, mech, loc)
    else:
        context.log(mech, f"keeps the water out of its {LOC_NAMES[loc]}")


def _flood(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    mech.flooded.append(loc)
    if loc not in (HD, CT):
        context.harm(mech, f"has its {LOC_NAMES[loc]} flooded", Weight.MAJOR)
    _disable(mech, loc)
    if loc in ARM_OF:
        _disable(mech, ARM_OF[loc])
    elif loc in LEGS:
        context.rolls_due[mech.id].append(RollDue("a flooded leg"))
    elif loc in (HD, CT):
        context.destroy(mech, f"its {LOC_NAMES[loc]} floods")
