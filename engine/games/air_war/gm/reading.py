"""The units and places that an edit names."""

from engine.core.commands.edits import take_unit
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.orders.vocabulary import names_in, read_hex
from engine.games.air_war.secrecy import unveiled
from engine.geometry.hexes import Axial


def take_piece(state: State, words: Words) -> Piece:
    """Any aircraft, gun or town, wrecks and hidden ones included."""
    view = unveiled(state)
    unit = take_unit(names_in(view), words)
    if not (piece := view.piece(unit)):
        raise OrderError(f"{unit} is a headquarters, and is not on the map. Name an aircraft, a gun or a town.")
    return piece


def take_place(state: State, words: Words) -> Axial | None:
    """A hex or the name of a town, if the edit gives one."""
    if not words.accept("to", "at", "in", "over") and words.peek() in ("", "facing", "hidden"):
        return None
    words.accept("hex")
    if not words.peek()[:1].isalpha():
        return read_hex(state.battle, words.take())
    if not (town := take_piece(state, words)).is_town:
        raise OrderError("Give a hex, as in `0508`, or the name of a town.")
    return town.at


def is_hidden(state: State, piece: Piece) -> bool:
    return piece.id in state.secrets[piece.side].hidden


def expect_standing(piece: Piece) -> None:
    if piece.status is Status.DESTROYED:
        raise OrderError(f"{piece.call_sign} has been destroyed. `repair {piece.id}` brings it back.")
