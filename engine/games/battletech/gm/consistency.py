"""Keeps an edited position playable: where a 'Mech may be put, and mending what an edit has left inconsistent."""

from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import Standing, Step
from engine.games.battletech.rules.river import record_depth
from engine.geometry.hexes import Hex


def all_mechs(state: State) -> dict[str, Mech]:
    return state.mechs | state.held


def pose(mech: Mech) -> str:
    return f"{label(mech.at)}, facing {COMPASS[mech.facing]}"


def hideout_of(state: State) -> Hex | None:
    """The ambusher's hex, while it is hidden there."""
    return state.secrets[state.ambusher.side].hideout if state.ambusher else None


def require_hideout(state: State) -> None:
    if state.step is Step.PREPARE:
        raise OrderError("The ambusher has yet to choose its hex, which fixes the river. Try after the set-up.")


def objection(state: State, side: str, place: Hex, unit: str = "") -> str:
    """Why a 'Mech of this side cannot stand there, or nothing."""
    if (holder := state.holder(place)) and holder.id != unit:
        return f"{holder.name} is in {label(place)}. Choose a free hex."
    if state.board.cells[place].is_barred:
        return f"{label(place)} cannot be entered. Choose another hex, or give `terrain {label(place)} clear`."
    if not (ambush := state.battle.ambush) or not (ambusher := state.ambusher):
        return ""
    if side == ambusher.side:
        return (
            f"While {ambusher.name} lies in ambush, its side has nothing else on the map. "
            f"Keep this one `hidden` until the ambush is sprung, or until `reveal {ambusher.id}`."
        )
    if state.step is Step.PREPARE and place not in (edge := entry_hexes(state)):
        return f"Until the set-up is over, the marchers stand from {label(edge[0])} to {label(edge[-1])}."
    first, last = ambush.corridor
    if place[0] > ambush.west_area and not first <= place[1] <= last:
        return (
            f"Until the ambush, the march keeps to rows {first:02} to {last:02} east of column {ambush.west_area:02}."
        )
    return f"{ambusher.name} hides in {label(place)}. Choose another hex." if place == hideout_of(state) else ""


def put(state: State, mech: Mech, place: Hex) -> None:
    """Stand it there, in play."""
    if reason := objection(state, mech.side, place, mech.id):
        raise OrderError(reason)
    mech.at, mech.status, mech.trail, mech.entering = place, Status.ACTIVE, [], state.step is Step.PREPARE
    mech.aloft, mech.stuck = bool(state.board.cells[place].bridge), None


def face(mech: Mech, facing: str) -> None:
    if mech.status is Status.HIDDEN:
        raise OrderError(f"{mech.name} has no facing until it rises. `reveal {mech.id} facing N` would give it one.")
    mech.facing = COMPASS.index(facing)


def restore_consistency(state: State) -> None:
    for orders in state.secrets.values():
        _forget_absent(state, orders)
    for mech in state.active():
        target = state.mechs.get(mech.now.ramming)
        if mech.prone or not (target and target.is_active):
            mech.now.ramming = ""
        if not mech.is_airborne and not mech.entering:
            record_depth(state, mech.side, mech.at)
    if state.step is Step.MOVE:
        for side in state.battle.sides:
            _give_moves(state, side)


def call_off_rams(state: State, mech: Mech) -> None:
    """Any charge or death from above that it makes, or is the target of."""
    for other in state.mechs.values():
        if other is mech or other.now.ramming == mech.id:
            other.now.ramming = ""


def _forget_absent(state: State, orders: Standing) -> None:
    present = {"", *state.mechs}
    orders.moves = {
        unit: move
        for unit, move in orders.moves.items()
        if {unit, move.ram, move.station.unit if move.station else ""} <= present
    }
    orders.targets = {unit: target for unit, target in orders.targets.items() if {unit, target} <= present}
    orders.heat_limits = {unit: limit for unit, limit in orders.heat_limits.items() if unit in present}
    orders.unjamming = [unit for unit in orders.unjamming if unit in present]
    for book in (orders.settings, orders.turn_settings, orders.switches, orders.charging):
        for unit in book.keys() - present:
            del book[unit]
    orders.ejection = {unit: policy for unit, policy in orders.ejection.items() if unit in present}
    orders.club_hunts = [unit for unit in orders.club_hunts if unit in present]


def _give_moves(state: State, side: str) -> None:
    """A newcomer moves with the last of its side. If the side has finished moving, it has stood still."""
    to_come = [n for n, (mover, _) in enumerate(state.activations) if mover == side and n >= state.activation]
    waiting = state.unmoved(side)
    if not to_come:
        for mech in waiting:
            mech.now.moved = True
    elif (extra := len(waiting) - sum(state.activations[n][1] for n in to_come)) > 0:
        state.activations[to_come[-1]] = side, state.activations[to_come[-1]][1] + extra
