"""The race for points."""

from engine.core.contract import Outcome
from engine.core.reports.prose import counted
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.forces import reserves_left
from engine.games.air_war.model.pieces import Piece, Status

LAST_TURNS = 10
"""For so long before the turn limit, the score says who would win at it."""


def town_points(board: Board, town: Piece) -> int:
    """By its worst state, never the sum."""
    points = board.battle.towns.points
    if town.status is Status.DESTROYED:
        return points.destroyed
    return points.damaged if town.damaged else points.disrupted if town.disrupted else 0


def kills(board: Board, side: str) -> int:
    return sum(each.side != side and each.flies and each.status is Status.DESTROYED for each in board.pieces.values())


def points_of(board: Board, side: str) -> int:
    return max(0, earned_points(board, side) + board.gm_points.get(side, 0))


def earned_points(board: Board, side: str) -> int:
    return sum(points_for(board, piece) for piece in board.pieces.values() if piece.side != side)


def points_for(board: Board, piece: Piece) -> int:
    """What it has given up to the enemy."""
    if piece.is_town:
        return town_points(board, piece)
    is_kill = piece.flies and piece.status is Status.DESTROYED
    return board.battle.forces[board.battle.enemy_of(piece.side)].points_per_kill if is_kill else 0


def tally(board: Board) -> str:
    return ", ".join(f"{name} {points_of(board, side)}" for side, name in board.battle.names.items())


def score_line(board: Board) -> str:
    battle = board.battle
    is_late = battle.hold_out and battle.turn_limit - board.turn < LAST_TURNS
    clock = f" Failing that, {battle.names[battle.defender]} wins after turn {battle.turn_limit}." if is_late else ""
    return f"Points: {tally(board)}. The first to {battle.target} wins.{clock}"


def absence_warning(board: Board, side: str) -> str:
    battle = board.battle
    if not (battle.absence and side in board.turns_away):
        return ""
    left = counted(battle.absence - board.turns_away[side], "more turn")
    return f"{battle.names[side]} has nothing on the map, and loses after {left} like that."


def result(board: Board) -> Outcome | None:
    """As things stand at the end of a casualty phase."""
    battle = board.battle
    points = {side: points_of(board, side) for side in battle.names}
    leader = max(points, key=points.__getitem__) if len(set(points.values())) > 1 else None
    if leader and points[leader] >= battle.target:
        return _won(board, leader, f"in the race to {battle.target} points", "target reached")
    if not (board.aircraft(battle.attacker) or reserves_left(board, battle.attacker)):
        return _won(
            board,
            battle.defender,
            f"in the sky, with no aircraft left to {battle.names[battle.attacker]}",
            "raid wiped out",
        )
    for side, level in ((battle.attacker, "raid called off"), (battle.defender, "defence broken")):
        if 0 < battle.absence <= board.turns_away.get(side, 0):
            how = (
                f"in the sky, as {battle.names[side]} has had nothing on the map for {counted(battle.absence, 'turn')}"
            )
            return _won(board, battle.enemy_of(side), how, level)
    if board.turn < battle.turn_limit:
        return None
    if battle.hold_out:
        return _won(board, battle.defender, f"by holding out for {battle.turn_limit} turns", "held out")
    if leader:
        return _won(board, leader, f"on points after {battle.turn_limit} turns", "ahead on points")
    return Outcome(None, f"A draw after {battle.turn_limit} turns.\nPoints: {tally(board)}.", "draw")


def _won(board: Board, side: str, how: str, level: str) -> Outcome:
    return Outcome(side, f"Victory for {board.battle.names[side]} {how}.\nPoints: {tally(board)}.", level)
