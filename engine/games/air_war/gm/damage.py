"""Edits that damage and repair."""

from engine.core.errors import OrderError
from engine.games.air_war.display.sheets import summary
from engine.games.air_war.gm.forces import last_raider_warning
from engine.games.air_war.gm.placement import put, room_for
from engine.games.air_war.gm.slots import is_hidden, piece_of, standing_piece
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.secrecy import unveiled


def damage(state: State, unit: str, hits: int = 0, harm: str = "") -> str:
    """Hits are face-down counters, as in play, but enough of them destroy at once."""
    _check_harm(piece := standing_piece(state, unit), harm)
    piece.hits += hits
    piece.disrupted |= bool(harm)
    piece.damaged |= harm == "damaged"
    if not piece.is_doomed:
        return _condition(state, piece)
    if is_hidden(state, piece):
        raise OrderError(
            f"That would destroy {piece.id} unseen. Give `reveal {piece.id}` first, or `remove {piece.id}`."
        )
    piece.lost_in_turn = state.turn if piece.status is Status.IN_PLAY else 0
    piece.status, piece.hits, piece.disrupted, piece.damaged = Status.DESTROYED, 0, True, piece.is_town
    return _condition(state, piece) + last_raider_warning(state)


def repair(state: State, unit: str, hits: int = 0, harm: str = "") -> str:
    _check_harm(piece := standing_piece(state, unit) if hits or harm else piece_of(state, unit), harm)
    if hits and not piece.hits:
        raise OrderError(f"{piece.call_sign} has no face-down hit. `repair {piece.id}` mends all that it has.")
    if hits:
        piece.hits = max(0, piece.hits - hits)
    elif harm:
        piece.disrupted, piece.damaged = piece.disrupted and harm == "damaged", False
    else:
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


def _check_harm(piece: Piece, harm: str) -> None:
    if harm == "damaged" and not piece.is_town:
        raise OrderError(f"Only a town can be `damaged`. Give {piece.id} a number of hits, or `disrupted`.")


def _condition(state: State, piece: Piece) -> str:
    return f"{piece.call_sign}: {summary(unveiled(state), piece)}."
