"""Damage by the GM's word. It brings no critical check, explosion, fall or other roll."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.battletech.gm.consistency import all_mechs
from engine.games.battletech.gm.hit_locations import HEAT, PILOT, Aim, items_at
from engine.games.battletech.gm.visibility import surface
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import FATAL_PILOT_HITS, Mech, Status
from engine.games.battletech.model.state import State
from engine.games.battletech.model.tables import ARM_OF, INWARD, Loc
from engine.games.battletech.rules.damage import tear_off

MOST_HEAT = 50


def damage(state: State, unit: str, what: Aim | None = None, points: int | None = None) -> str:
    mech, aim = all_mechs(state)[unit], what or Aim()
    if points and aim.points:
        raise OrderError("Give the points once.")
    aim, lost = replace(aim, points=points or aim.points), mech.legs_lost
    if mech.status is Status.DESTROYED:
        raise OrderError(f"{mech.name} is destroyed already. `repair {mech.id}` would bring it back.")
    done = f"{mech.name} {_apply(mech, aim)}."
    if mech.has_fatal_damage:
        _destroy(state, mech)
        return f"{done} It is destroyed."
    if not mech.prone and (mech.legs_lost > lost or not mech.can_stand):
        mech.prone = True
        return f"{done} It goes down, with no damage for the fall."
    return done


def _apply(mech: Mech, aim: Aim) -> str:
    if aim.system == PILOT:
        mech.pilot_hits = min(FATAL_PILOT_HITS, mech.pilot_hits + (aim.points or 1))
        return f"now has {counted(mech.pilot_hits, 'pilot hit')}"
    if aim.system == HEAT and aim.points:
        mech.heat = min(max(MOST_HEAT, mech.heat), mech.heat + aim.points)
        return f"is now at heat {mech.heat}"
    if aim.system not in ("", HEAT):
        return _critical_hit(mech, aim)
    if aim.points:
        return _damage_location(mech, aim, aim.points)
    if not aim.loc or aim.rear:
        raise OrderError(f"Say how much, as in `damage {mech.id} 5 left arm` or `damage {mech.id} 5 heat`.")
    _lose(mech, aim.loc)
    return f"loses its {mech.design.loc_name(aim.loc)}"


def _damage_location(mech: Mech, aim: Aim, points: int) -> str:
    """Armor, then structure, and then inward."""
    loc, plate = aim.loc or Loc.CT, aim.plate
    stopped = min(points, mech.armor[plate])
    taken = min(points - stopped, mech.structure[loc])
    mech.armor[plate] -= stopped
    mech.structure[loc] -= taken
    done = f"takes {stopped + taken} on the {'rear ' if aim.rear else ''}{mech.design.loc_name(loc)}"
    if mech.structure[loc]:
        return f"{done}: armor {mech.armor[plate]}, structure {mech.structure[loc]}"
    _lose(mech, loc)
    done, left = f"{done}, which is gone", points - stopped - taken
    return (
        f"{done}, and {_damage_location(mech, Aim(loc=INWARD[loc], rear=aim.rear), left)}"
        if left and loc in INWARD
        else done
    )


def _lose(mech: Mech, loc: Loc) -> None:
    tear_off(mech, loc)
    if loc in ARM_OF:
        tear_off(mech, ARM_OF[loc])


def _critical_hit(mech: Mech, aim: Aim) -> str:
    items = items_at(mech, aim)
    slots = [
        (slot, item)
        for slot, (loc, item) in enumerate(mech.design.layout.slots)
        if item in items and slot not in mech.struck and not mech.is_dead(loc)
    ]
    slots = [(slot, item) for slot, item in slots if item.index not in mech.out] or slots
    if not slots:
        raise OrderError(f"{mech.name} has lost that already.")
    kinds = {(item.loc, item.equipment): f"`{item.name} {mech.design.loc_code(item.loc)}`" for _, item in slots}
    if len(kinds) > 1:
        raise OrderError(f"That could be {listed(kinds.values(), 'or')}. Say which.")
    slot, item = slots[0]
    mech.struck.append(slot)
    mech.out = sorted({*mech.out, item.index})
    if item.part is Part.COCKPIT:
        mech.pilot_hits = FATAL_PILOT_HITS
    return f"takes a critical hit: {item.name} ({mech.design.loc_code(item.loc)})" + (
        ", with no explosion" if item.explosion else ""
    )


def _destroy(state: State, mech: Mech) -> None:
    if mech.status is Status.HELD:
        raise OrderError(f"That would destroy {mech.name} off the table. Give `reveal {mech.id}` first, or remove it.")
    if mech is state.ambusher:
        surface(state, mech)
    mech.status, mech.now.ramming = Status.DESTROYED, ""
