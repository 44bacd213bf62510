"""Which 'Mech an edit names, and where one may be put."""

from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, Ground, label
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import Step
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
    if state.board.cells[place].ground is Ground.BLOCKED:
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


def face(mech: Mech, facing: str) -> None:
    if mech.status is Status.HIDDEN:
        raise OrderError(f"{mech.name} has no facing until it rises. `reveal {mech.id} facing N` would give it one.")
    mech.facing = COMPASS.index(facing)
