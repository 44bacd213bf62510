"""Edits of the towns, which are the only terrain that matters."""

from engine.core.errors import OrderError
from engine.games.air_war.gm.ids import check_name
from engine.games.air_war.model.battle import MOST_TOWNS
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.ground import check_inland, new_town
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.geometry.hexes import Axial


def terrain(state: State, place: Axial, ground: str = "", name: str = "", scenery: str = "") -> str:
    if scenery:
        raise OrderError("Give `town`, `ruins` or `open`, as in `terrain 0508 town`. All other ground is scenery.")
    town = state.pieces.get(state.battle.label(place))
    if ground == "open":
        if name:
            raise OrderError("Open country has no name. Only a `town` or `ruins` can be `named`.")
        if not town:
            raise OrderError(f"{state.battle.label(place)} is open already: it has no town.")
        return remove_town(state, town)
    town = _build(state, place, name, town)
    if ground == "ruins":
        town.status, town.disrupted, town.damaged = Status.DESTROYED, True, True
    return f"{town.call_sign} {'is in ruins' if ground == 'ruins' else 'stands unharmed'}.{_caveat(state)}"


def move_town(state: State, town: Piece, at: Axial) -> str:
    """Its guns go with it."""
    check_inland(state.battle, at)
    if (label := state.battle.label(at)) in state.pieces:
        raise OrderError(f"{state.pieces[label].call_sign} is there already, and a hex holds one town.")
    for gun in _guns_in(state, town):
        gun.at = at
    state.forget(state.pieces.pop(town.id).id)
    town.id, town.at, state.pieces[label] = label, at, town
    return f"{town.name} is now at {label}.{_caveat(state)}"


def remove_town(state: State, town: Piece) -> str:
    if guns := _guns_in(state, town):
        raise OrderError(f"A gun needs a town, and {guns[0].id} is in {town.name}. `move` or `remove` it first.")
    if len(state.towns()) == 1:
        raise OrderError(f"{town.name} is the last town, and the map needs one. Add another with `terrain HEX town`.")
    state.forget(state.pieces.pop(town.id).id)
    state.former_names[town.name] = town.name
    return f"{town.call_sign} is gone, with any points that it gave up.{_caveat(state)}"


def unused_names(state: State) -> list[str]:
    used = {piece.name for piece in state.every_piece()}
    return [name for name in state.battle.towns.names if name not in used]


def _build(state: State, at: Axial, name: str, old: Piece | None) -> Piece:
    check_inland(state.battle, at)
    if not old and len(state.towns()) >= MOST_TOWNS:
        raise OrderError(f"The map may have {MOST_TOWNS} towns. Clear one with `terrain HEX open` first.")
    if name and not (old and old.name == name):
        check_name(state, name)
    if not (name := name or (old.name if old else next(iter(unused_names(state)), ""))):
        raise OrderError(
            f"The scenario has no more names. Give one: `terrain {state.battle.label(at)} town named Ely`."
        )
    town = new_town(state.battle, at, name)
    state.pieces[town.id] = town
    return town


def _guns_in(state: State, town: Piece) -> list[Piece]:
    return [gun for gun in state.guns() if gun.status is Status.IN_PLAY and gun.at == town.at]


def _caveat(state: State) -> str:
    defender = state.battle.names[state.battle.defender]
    is_open = state.stage in (Stage.FORCES, Stage.GROUND) and not state.battle.towns.fixed
    return f" {defender} may still lay out other towns." if is_open else ""
