"""The edits `hide` and `reveal`, which take a 'Mech off the table and bring it back."""

from engine.core.errors import OrderError
from engine.games.battletech.gm.consistency import all_mechs, face, hideout_of, pose, put, require_hideout
from engine.games.battletech.gm.ids import public_names
from engine.games.battletech.model.ambush import facing_the_enemy
from engine.games.battletech.model.mech import Mech, Status, TurnRecord
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.plan import LEAVE
from engine.games.battletech.model.state import State
from engine.games.battletech.rules import mover
from engine.games.battletech.scenario.ids import free_id, free_name
from engine.geometry.hexes import Hex


def hide(state: State, unit: str) -> str:
    mech = all_mechs(state)[unit]
    if not mech.is_active:
        raise OrderError(f"{mech.name} is {mech.status}. Only a 'Mech in play on the map can be hidden.")
    lift(state, mech)
    hold(state, mech)
    return f"{mech.name} is held off the table until `reveal {mech.id}`. To the enemy it is as good as removed."


def reveal(state: State, unit: str, place: Hex | None = None, facing: str = "") -> str:
    mech = all_mechs(state)[unit]
    if mech is state.ambusher:
        surface(state, mech)
        put(state, mech, place or mech.at)
    elif state.held.pop(mech.id, None):
        bring_on(state, mech, place or mech.at)
    else:
        raise OrderError(f"{mech.name} is not hidden. `hide {mech.id}` would hold it off the table.")
    if facing:
        face(mech, facing)
    return f"{mech.name} (`{mech.id}`) appears in {pose(mech)}."


def examples(state: State) -> list[str]:
    return [f"reveal {mech.id}" for mech in all_mechs(state).values() if mech.status in (Status.HELD, Status.HIDDEN)]


def hold(state: State, mech: Mech) -> None:
    mech.status, mech.trail = Status.HELD, []
    state.held[mech.id] = mech


def bring_on(state: State, mech: Mech, place: Hex) -> None:
    """It keeps its id only if the enemy has known it by that."""
    taken = public_names(state)
    mech.id = mech.id if mech.id in state.former_ids else free_id(mech.name, taken)
    mech.name, mech.now = free_name(mech.name, (each for each in taken if each != mech.id)), TurnRecord()
    put(state, mech, place)
    state.mechs[mech.id] = mech
    if MoveCosts.of(state, mech.side).exits:
        state.secrets[mech.side].moves[mech.id] = LEAVE


def surface(state: State, ambusher: Mech) -> None:
    """The ambusher shows itself in its hex, with no free attack."""
    require_hideout(state)
    hideout = hideout_of(state) or ambusher.at
    mover.reveal(state, ambusher, facing_the_enemy(state, ambusher.side, hideout))


def lift(state: State, mech: Mech) -> None:
    state.former_names[mech.id] = state.mechs.pop(mech.id).name
    state.former_ids = sorted({*state.former_ids, mech.id})
