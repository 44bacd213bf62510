"""The casualty phase."""

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.pieces import Piece, Status

DAMAGING_HITS = 2


def fate_of(piece: Piece) -> str:
    """What its face-down counters will do, if anything."""
    if piece.hits <= (piece.is_town and piece.disrupted):
        return ""
    if piece.is_doomed:
        return "shot down" if piece.design.kind is Kind.AIRCRAFT else "destroyed"
    return "damaged" if piece.hits >= DAMAGING_HITS else "disrupted"


def fates_text(pieces: list[Piece], verb: str = "") -> str:
    """The worst first."""
    fates = ("shot down", "destroyed", "damaged", "disrupted")
    names = {fate: [piece.short_name for piece in pieces if fate_of(piece) == fate] for fate in fates}
    return "; ".join(f"{listed(names[fate])} {verb}{fate}" for fate in fates if names[fate])


def turn_counters(board: Board, umpire: Umpire) -> None:
    standing = [piece for piece in board.pieces.values() if piece.status is not Status.DESTROYED]
    if fates := fates_text(standing):
        umpire.announce(f"Casualties: {fates}.", headline=True)
    for piece in standing:
        if piece.is_doomed:
            piece.status, piece.lost_in_turn = Status.DESTROYED, board.turn
        # A town keeps its counters.
        piece.disrupted = piece.hits > 0 or (piece.is_town and piece.disrupted)
        piece.damaged |= piece.is_town and piece.hits >= DAMAGING_HITS
        piece.hits = 0
