"""Edits that add, remove, hide and reveal aircraft and guns."""

from engine.core.commands.edit_words import read_alone, split_name
from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.air_war.gm.ids import assign_id, check_name
from engine.games.air_war.gm.placement import put, whereabouts
from engine.games.air_war.gm.reading import expect_standing, is_hidden, take_piece, take_place
from engine.games.air_war.gm.terrain import remove_town
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import INWARD
from engine.games.air_war.model.forces import reserves_left
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.orders.command import take_design
from engine.games.air_war.orders.vocabulary import read_facing

MOST_UNITS = 60
"""On each side, wrecks included."""


def add(state: State, text: str) -> str:
    text, name = split_name(text)
    words = Words(text)
    side = take_side(state.battle.names, words)
    design = take_design(state.battle.forces[side], words)
    at, facing, hidden = take_place(state, words), read_facing(words), bool(words.accept("hidden"))
    expect_end(words)
    if not has_room_to_add(state, side):
        raise OrderError(f"A side may have {MOST_UNITS} units, wrecks included. `remove` one first.")
    if name:
        check_name(state, name)
    piece = Piece(id="", name=name, side=side, design=design)
    piece.facing = INWARD[state.edge_of(side)][0] * piece.flies
    assign_id(state, piece, hidden=hidden)
    (state.secrets[side].hidden if hidden else state.pieces)[piece.id] = piece
    put(state, piece, at, facing)
    _expect_a_site(state, piece)
    joins = f"joins {state.battle.names[side]}{', hidden' * hidden}"
    return f"{piece.name} (`{piece.id}`) {joins}, {whereabouts(state, piece)}."


def remove(state: State, text: str) -> str:
    piece = read_alone(take_piece, state, text)
    if piece.is_town:
        return remove_town(state, piece)
    if not state.secrets[piece.side].hidden.pop(piece.id, None):
        _take_off(state, piece)
    return f"{piece.id} is removed, and counts for nobody.{last_raider_warning(state)}"


def hide(state: State, text: str) -> str:
    piece = read_alone(take_piece, state, text)
    if piece.is_town:
        raise OrderError(f"A town is part of the map, and cannot be hidden. `terrain {piece.id} open` takes it away.")
    expect_standing(piece)
    if is_hidden(state, piece):
        raise OrderError(f"{piece.id} is hidden already. `reveal {piece.id}` brings it on.")
    _take_off(state, piece)
    piece.trail, state.secrets[piece.side].hidden[piece.id] = (), piece
    return f"{piece.id} is held out of the game until you reveal it.{last_raider_warning(state)}"


def reveal(state: State, text: str) -> str:
    words = Words(text)
    piece, at, facing = take_piece(state, words), take_place(state, words), read_facing(words)
    expect_end(words)
    if not state.secrets[piece.side].hidden.pop(was := piece.id, None):
        raise OrderError(f"{piece.call_sign} is not hidden. `hide` holds an aircraft or a gun out of the game.")
    if piece.id not in state.taken_off:
        assign_id(state, piece, hidden=False)
    state.pieces[piece.id] = piece
    put(state, piece, at, facing)
    _expect_a_site(state, piece)
    state.arrivals = min(state.arrivals, reserves_left(state, state.active))
    return f"{was} appears{f' as {piece.id}' * (piece.id != was)}, {whereabouts(state, piece)}."


def has_room_to_add(state: State, side: str) -> bool:
    return sum(piece.side == side and not piece.is_town for piece in state.every_piece()) < MOST_UNITS


def last_raider_warning(state: State) -> str:
    raider = state.battle.attacker
    if state.stage is Stage.FORCES or state.aircraft(raider) or reserves_left(state, raider):
        return ""
    return f" {state.battle.names[raider]} has no aircraft: if that stays so, this is the last turn."


def _take_off(state: State, piece: Piece) -> None:
    del state.pieces[piece.id]
    state.taken_off = sorted({*state.taken_off, piece.id})
    state.forget(piece.id)


def _expect_a_site(state: State, piece: Piece) -> None:
    """Once the ground is laid out, nothing would ever site a waiting gun."""
    is_set_up = state.stage in (Stage.FORCES, Stage.GROUND)
    if not (piece.flies or is_set_up or piece.status is Status.IN_PLAY):
        raise OrderError(f"A gun needs a town to stand in. Say which, as in `at {state.towns()[0].id}`.")
