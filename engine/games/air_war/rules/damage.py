"""The casualty phase."""

from engine.core.reports.facts import Loss
from engine.core.umpire import Umpire
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.rules.report import who

DAMAGING_HITS = 2


def fate_of(piece: Piece) -> str:
    """What its face-down counters will do, if anything."""
    if piece.hits <= (piece.is_town and piece.disrupted):
        return ""
    if piece.is_doomed:
        return "shot down" if piece.design.kind is Kind.AIRCRAFT else "destroyed"
    return "damaged" if piece.hits >= DAMAGING_HITS else "disrupted"


def turn_counters(board: Board, umpire: Umpire) -> None:
    standing = [piece for piece in board.pieces.values() if piece.status is not Status.DESTROYED]
    for piece in standing:
        if piece.is_doomed:
            by = tuple(who(board, board.pieces[unit]) for unit in piece.hit_by if unit in board.pieces)
            umpire.tell(Loss(who(board, piece), fate_of(piece), by=by))
            piece.status, piece.lost_in_turn = Status.DESTROYED, board.turn
        elif fate := fate_of(piece):
            umpire.announce(f"{who(board, piece).name} is {fate}.")
        # A town keeps its counters.
        piece.disrupted = piece.hits > 0 or (piece.is_town and piece.disrupted)
        piece.damaged |= piece.is_town and piece.hits >= DAMAGING_HITS
        piece.hits, piece.hit_by = 0, ()
