"""Edits that damage and repair."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.games.air_war.display.sheets import summary
from engine.games.air_war.gm.forces import last_raider_warning
from engine.games.air_war.gm.placement import put, room_for
from engine.games.air_war.gm.reading import expect_standing, is_hidden, take_piece
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.secrecy import unveiled


def damage(state: State, text: str) -> str:
    """Hits are face-down counters, as in play, but enough of them destroy at once."""
    words = Words(text)
    piece = take_piece(state, words)
    expect_standing(piece)
    match _take_harm(piece, words, "damage"):
        case "disrupted":
            piece.disrupted = True
        case "damaged":
            piece.disrupted = piece.damaged = True
        case int(hits):
            piece.hits += hits
    if not piece.is_doomed:
        return _condition(state, piece)
    if is_hidden(state, piece):
        raise OrderError(
            f"That would destroy {piece.id} unseen. Give `reveal {piece.id}` first, or `remove {piece.id}`."
        )
    piece.lost_in_turn = state.turn * (piece.status is Status.IN_PLAY)
    piece.status, piece.hits, piece.disrupted, piece.damaged = Status.DESTROYED, 0, True, piece.is_town
    return _condition(state, piece) + last_raider_warning(state)


def repair(state: State, text: str) -> str:
    words = Words(text)
    piece = take_piece(state, words)
    harm = _take_harm(piece, words, "repair") if words else None
    if harm is not None:
        expect_standing(piece)
    match harm:
        case "disrupted":
            piece.disrupted = piece.damaged = False
        case "damaged":
            piece.damaged = False
        case int(hits) if piece.hits:
            piece.hits = max(0, piece.hits - hits)
        case int():
            raise OrderError(f"{piece.call_sign} has no face-down hit. `repair {piece.id}` mends all that it has.")
        case _:
            piece.hits, piece.disrupted, piece.damaged = 0, False, False
    if piece.status is Status.DESTROYED:
        _bring_back(state, piece)
    return _condition(state, piece)


def _bring_back(state: State, piece: Piece) -> None:
    """As near as it can be to where it fell. An aircraft that was lost off the map waits there."""
    fell_on_the_map, piece.lost_in_turn = piece.lost_in_turn, 0
    if piece.is_town:
        piece.status = Status.IN_PLAY
    elif piece.flies and not fell_on_the_map:
        piece.status = Status.WAITING
    else:
        put(state, piece, next(iter(room_for(state, piece)), piece.at), None)


def _take_harm(piece: Piece, words: Words, verb: str) -> int | str:
    if is_number(words.peek()):
        harm: int | str = max(0, words.whole_number("the hits"))
        words.accept("hit", "hits")
    else:
        harm = words.accept("disrupted", *["damaged"] * piece.is_town)
    if not harm:
        states = "`disrupted` or `damaged`" if piece.is_town else "`disrupted`"
        raise OrderError(f"Give 1 or more hits, as in `{verb} {piece.id} 1`, or else {states}.")
    expect_end(words)
    return harm


def _condition(state: State, piece: Piece) -> str:
    return f"{piece.call_sign}: {summary(unveiled(state), piece)}."
