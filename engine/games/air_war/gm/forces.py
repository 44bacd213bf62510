"""Edits that add, remove, hide and reveal aircraft and guns."""

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.air_war.gm.ids import assign_id, check_name
from engine.games.air_war.gm.placement import put, whereabouts
from engine.games.air_war.gm.slots import is_hidden, piece_of, standing_piece
from engine.games.air_war.gm.terrain import remove_town
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.flight import INWARD
from engine.games.air_war.model.forces import reserves_left
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.geometry.hexes import Axial

MOST_UNITS = 60
"""On each side, wrecks included."""


def add(
    state: State,
    design: Design,
    side: str = "",
    *,
    place: Axial | None = None,
    facing: str | None = None,
    hidden: bool = False,
    name: str = "",
) -> str:
    owner = next(each for each, force in state.battle.forces.items() if design in force.designs)
    if (side := side or owner) != owner:
        types = listed(each.name for each in state.battle.forces[side].designs)
        raise OrderError(f"The force has no type called “{design.name}”. It has {types}.")
    if not _has_room(state, side):
        raise OrderError(f"A side may have {MOST_UNITS} units, wrecks included. `remove` one first.")
    if name:
        check_name(state, name)
    piece = Piece(id="", name=name, side=side, design=design)
    piece.facing = INWARD[state.edge_of(side)][0] if piece.flies else 0
    assign_id(state, piece, hidden=hidden)
    (state.secrets[side].hidden if hidden else state.pieces)[piece.id] = piece
    put(state, piece, place, facing)
    _expect_a_site(state, piece)
    joins = f"joins {state.battle.names[side]}{', hidden' if hidden else ''}"
    return f"{piece.name} (`{piece.id}`) {joins}, {whereabouts(state, piece)}."


def remove(state: State, unit: str) -> str:
    piece = piece_of(state, unit)
    if piece.is_town:
        return remove_town(state, piece)
    if not state.secrets[piece.side].hidden.pop(piece.id, None):
        _take_off(state, piece)
    return f"{piece.id} is removed, and counts for nobody.{last_raider_warning(state)}"


def hide(state: State, unit: str) -> str:
    piece = piece_of(state, unit)
    if piece.is_town:
        raise OrderError(f"A town is part of the map, and cannot be hidden. `terrain {piece.id} open` takes it away.")
    standing_piece(state, unit)
    if is_hidden(state, piece):
        raise OrderError(f"{piece.id} is hidden already. `reveal {piece.id}` brings it on.")
    _take_off(state, piece)
    piece.trail, state.secrets[piece.side].hidden[piece.id] = (), piece
    return f"{piece.id} is held out of the game until you reveal it.{last_raider_warning(state)}"


def reveal(state: State, unit: str, place: Axial | None = None, facing: str | None = None) -> str:
    piece = piece_of(state, unit)
    if not state.secrets[piece.side].hidden.pop(was := piece.id, None):
        raise OrderError(f"{piece.call_sign} is not hidden. `hide` holds an aircraft or a gun out of the game.")
    if piece.id not in state.taken_off:
        assign_id(state, piece, hidden=False)
    state.pieces[piece.id] = piece
    put(state, piece, place, facing)
    _expect_a_site(state, piece)
    state.arrivals = min(state.arrivals, reserves_left(state, state.active))
    return f"{was} appears{f' as {piece.id}' if piece.id != was else ''}, {whereabouts(state, piece)}."


def _has_room(state: State, side: str) -> bool:
    return sum(piece.side == side and not piece.is_town for piece in state.every_piece()) < MOST_UNITS


def last_raider_warning(state: State) -> str:
    raider = state.battle.attacker
    if state.stage is Stage.FORCES or state.aircraft(raider) or reserves_left(state, raider):
        return ""
    return f" {state.battle.names[raider]} has no aircraft: if that stays so, this is the last turn."


def _take_off(state: State, piece: Piece) -> None:
    del state.pieces[piece.id]
    state.taken_off = sorted({*state.taken_off, piece.id})
    state.former_names[piece.id] = piece.name
    state.forget(piece.id)


def _expect_a_site(state: State, piece: Piece) -> None:
    """Once the ground is laid out, nothing would ever site a waiting gun."""
    is_set_up = state.stage in (Stage.FORCES, Stage.GROUND)
    if not (piece.flies or is_set_up or piece.status is Status.IN_PLAY):
        raise OrderError(f"A gun needs a town to stand in. Say which, as in `at {state.towns()[0].id}`.")
