"""Words the headline of a movement or assault phase."""

from msgspec import Struct

from engine.core.reports.prose import counted, listed
from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.damage import fates_text
from engine.games.air_war.rules.fire import SHORT, attack_on


class Tally(Struct):
    """What has happened so far in a phase."""

    hits_before: dict[str, int]
    entered: list[str] = []
    left: list[str] = []
    attacks: int = 0


def headline(board: Board, tally: Tally, hit_in_passing: list[str]) -> str:
    news = [_movement(board, tally.entered) if board.stage is Stage.MOVEMENT else _assault(board, tally)]
    if hit_in_passing:
        news.append(f"Defensive fire disrupts {listed(hit_in_passing)}.")
    if tally.left:
        news.append(f"Off the map: {listed(tally.left)}.")
    return " ".join(news)


def _closed_on(board: Board) -> list[str]:
    """The towns and aircraft that the moving side has at short range in its sights."""
    flying = board.flying(board.active)
    return [
        enemy.short_name
        for enemy in board.enemies(board.active)
        if (enemy.flies or enemy.is_town)
        and any(distance(own.at, enemy.at) <= SHORT and _can_hurt(own, enemy) for own in flying)
    ]


def _can_hurt(attacker: Piece, target: Piece) -> bool:
    return (attack := attack_on(attacker, target)) is not None and attack.dice >= attack.defence


def _movement(board: Board, entered: list[str]) -> str:
    name = board.battle.names[board.active]
    arrivals = listed(entered) if len(entered) <= 4 else f"{len(entered)} aircraft"
    moves = f"{name} moves, and brings on {arrivals}." if entered else f"{name} moves."
    return f"{moves} It closes on {listed(close)}." if (close := _closed_on(board)) else moves


def _assault(board: Board, tally: Tally) -> str:
    name = board.battle.names[board.active]
    if not tally.attacks:
        return f"{name} makes no attack."
    hit = [piece for piece in board.pieces.values() if piece.hits > tally.hits_before[piece.id]]
    made = f"{name} makes {counted(tally.attacks, 'attack')}"
    if not hit:
        return f"{made}, and hits nothing."
    # The casualties of the second player's attacks are reported straight after them.
    if board.active != board.first or not fates_text(hit):
        return f"{made}, and hits {listed(piece.short_name for piece in hit)}."
    return f"{made}: {fates_text(hit, 'will be ')}."
