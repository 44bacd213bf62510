"""Repairs by the GM's word. A wreck with no fatal damage left is back in play."""

from collections.abc import Iterable

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.battletech.gm.consistency import all_mechs, objection, put
from engine.games.battletech.gm.hit_locations import HEAT, PILOT, Aim, items_at
from engine.games.battletech.model.combat.equipment_state import charged
from engine.games.battletech.model.designs import Item
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.state import State
from engine.games.battletech.model.tables import ARMS, INWARD, REAR, Loc


def repair(state: State, unit: str, what: Aim | None = None) -> str:
    mech = all_mechs(state)[unit]
    done = f"{mech.name} {_mend(mech, what or Aim())}."
    if mech.status is not Status.DESTROYED:
        return done
    if mech.has_fatal_damage:
        return f"{done} It is still a wreck; `repair {mech.id}` mends everything."
    if reason := objection(state, mech.side, mech.at):
        raise OrderError(f"{mech.name} cannot come back where it fell, so `move` the wreck first. {reason}")
    put(state, mech, mech.at)
    mech.killed_by, mech.blown_up, mech.ejected = "", False, False
    mech.prone |= not mech.can_stand
    return f"{done} It is back in play."


def _mend(mech: Mech, aim: Aim) -> str:
    if aim.system == PILOT:
        mech.pilot_hits, mech.knocked_out = max(0, mech.pilot_hits - (aim.points or mech.pilot_hits)), 0
        return f"has its pilot awake, with {counted(mech.pilot_hits, 'hit')}"
    if aim.system == HEAT:
        mech.heat, mech.shut_down = max(0, mech.heat - (aim.points or mech.heat)), False
        return f"is running, at heat {mech.heat}"
    if aim.system:
        return _refit(mech, items_at(mech, aim))
    if aim.points:
        return _patch(mech, aim, aim.points)
    if aim.loc or aim.rear:
        _rebuild(mech, loc := aim.loc or Loc.CT)
        return f"has its {mech.design.loc_name(loc)} as new"
    for loc in Loc:
        _rebuild(mech, loc)
    mech.pilot_hits = mech.knocked_out = mech.heat = 0
    mech.shut_down = mech.prone = False
    return "is as new, and on its feet"


def _patch(mech: Mech, aim: Aim, points: int) -> str:
    """Structure first and then armor, from the head down. A location that is gone must be rebuilt whole."""
    locs = [loc for loc in ([aim.loc] if aim.loc else Loc) if mech.structure[loc]]
    plates = [loc.value for loc in locs if not aim.rear] + [REAR[loc] for loc in locs if loc in REAR]
    left = points
    for loc in locs:
        mech.structure[loc] += (mended := min(left, mech.design.structure[loc] - mech.structure[loc]))
        left -= mended
    for plate in plates:
        mech.armor[plate] += (mended := min(left, mech.design.plates[plate] - mech.armor[plate]))
        left -= mended
    if left == points:
        raise OrderError(
            f"There is nothing there to patch. `repair {mech.id} {aim.loc or Loc.LA}` rebuilds a location."
        )
    return f"has {counted(points - left, 'point')} mended"


def _rebuild(mech: Mech, loc: Loc) -> None:
    if loc in ARMS and mech.is_dead(INWARD[loc]):
        raise OrderError(f"An arm needs its torso. Give `repair {mech.id} {INWARD[loc]}` first.")
    mech.structure[loc] = mech.design.structure[loc]
    for plate in (loc.value, REAR.get(loc, loc.value)):
        mech.armor[plate] = mech.design.plates[plate]
    mech.pods = [pod for pod in mech.pods if pod.loc is not loc]
    mech.flooded = [each for each in mech.flooded if each is not loc]
    _restore(mech, (item for where, item in mech.design.layout.slots if where is loc))


def _refit(mech: Mech, items: list[Item]) -> str:
    if not (restored := _restore(mech, items)):
        raise OrderError(f"That is in a location that is gone or flooded. Give `repair {mech.id} {items[0].loc}`.")
    names = dict.fromkeys(f"{item.name} ({mech.design.loc_code(item.loc)})" for item in restored)
    return f"has its {listed(names)} as new"


def _restore(mech: Mech, items: Iterable[Item]) -> list[Item]:
    """Mend and reload those that lie wholly in living locations, and return them."""
    slots = mech.design.layout.slots
    dead = {item for loc, item in slots if mech.is_dead(loc) or (loc in ARMS and mech.is_dead(INWARD[loc]))}
    restored = [item for item in items if item not in dead]
    mech.charged = [gun.index for gun in charged(mech)]
    mech.struck = [slot for slot in mech.struck if slots[slot][1] not in restored]
    mech.out = sorted({*mech.out} - {item.index for item in restored})
    mech.jammed = [index for index in mech.jammed if mech.design.layout.items[index] not in restored]
    mech.ammo |= {item.index: item.shots for item in restored if item.shots}
    return restored
