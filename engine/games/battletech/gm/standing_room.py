"""Which 'Mech an edit names, and where one may be put."""

from engine.core.commands.edits import take_unit
from engine.core.commands.names import Named, Names
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.battletech.board import COMPASS, Ground, label
from engine.games.battletech.forecast import entry_hexes
from engine.games.battletech.mech import Mech, Status
from engine.games.battletech.state import State, Step
from engine.geometry.hexes import Hex


def all_mechs(state: State) -> dict[str, Mech]:
    return state.mechs | state.held


def take_mech(state: State, words: Words) -> Mech:
    mechs = all_mechs(state)
    return mechs[take_unit(Names(Named(mech.id, mech.name) for mech in mechs.values()), words)]


def pose(mech: Mech) -> str:
    return f"{label(mech.at)}, facing {COMPASS[mech.facing]}"


def lair_of(state: State) -> Hex | None:
    """The ambusher's hex, while it is hidden there."""
    return state.secrets[state.lurker.side].lair if state.lurker else None


def require_lair(state: State) -> None:
    if state.step is Step.PREPARE:
        raise OrderError("The ambusher has yet to choose its hex, which fixes the river. Try after the set-up.")


def objection(state: State, side: str, place: Hex, unit: str = "") -> str:
    """Why a 'Mech of this side cannot stand there, or nothing."""
    if (holder := state.holder(place)) and holder.id != unit:
        return f"{holder.name} is in {label(place)}. Choose a free hex."
    if state.board.cells[place].ground is Ground.BLOCKED:
        return f"{label(place)} cannot be entered. Choose another hex, or give `terrain {label(place)} clear`."
    if not (ambush := state.battle.ambush) or not (lurker := state.lurker):
        return ""
    if side == lurker.side:
        return (
            f"While {lurker.name} lies in ambush, its side has nothing else on the map. "
            f"Keep this one `hidden` until the ambush is sprung, or until `reveal {lurker.id}`."
        )
    if state.step is Step.PREPARE and place not in (edge := entry_hexes(state)):
        return f"Until the set-up is over, the marchers stand from {label(edge[0])} to {label(edge[-1])}."
    first, last = ambush.corridor
    if place[0] > ambush.west_area and not first <= place[1] <= last:
        return (
            f"Until the ambush, the march keeps to rows {first:02} to {last:02} east of column {ambush.west_area:02}."
        )
    return f"{lurker.name} hides in {label(place)}. Choose another hex." * (place == lair_of(state))


def put(state: State, mech: Mech, place: Hex) -> None:
    """Stand it there, in play."""
    if reason := objection(state, mech.side, place, mech.id):
        raise OrderError(reason)
    mech.at, mech.status, mech.trail, mech.entering = place, Status.ACTIVE, [], state.step is Step.PREPARE
