"""Whom a unit attacks."""

from collections.abc import Iterable, Sequence

from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.damage import DAMAGING_HITS
from engine.games.air_war.rules.fire import Attack, also_bombed, attack_at, attack_on, chances
from engine.games.air_war.rules.victory import town_points

GUN_WORTH = 1.5
"""In points. A gun scores nothing, but would shoot for the rest of the game."""
DISRUPTION = 0.3
"""As a share of a kill."""


def answers_to(piece: Piece, name: str) -> bool:
    """Whether an id or a group in an order means this piece."""
    return name in (piece.id, piece.design.plural, piece.design.role)


def first_named(names: Iterable[str], pieces: Sequence[Piece]) -> list[Piece]:
    """Those that answer to the first name in a list that any of them answers to."""
    return next(filter(None, ([piece for piece in pieces if answers_to(piece, name)] for name in names)), [])


def worth(board: Board, attacker: Piece, target: Piece, attack: Attack) -> float:
    """The points that an attack should bring, given the counters that its target already has."""
    shares, before = chances(attack), _standing(board, attacker, target, target.hits)
    total = sum(shares[hits] * (_standing(board, attacker, target, target.hits + hits) - before) for hits in (1, 2, 3))
    for gun in also_bombed(board, attacker, target):
        total += worth(board, attacker, gun, attack_at(attacker, gun, distance(attacker.at, gun.at)))
    return total


def _standing(board: Board, attacker: Piece, target: Piece, hits: int) -> float:
    if target.is_town:
        points = board.battle.towns.points
        if hits >= target.hits_to_destroy:
            return points.destroyed
        return max(town_points(board, target), points.damaged if hits >= DAMAGING_HITS else points.disrupted * hits)
    kill = board.battle.forces[attacker.side].points_per_kill if target.flies else GUN_WORTH
    return kill if hits >= target.hits_to_destroy else kill * DISRUPTION * hits


def prospects(board: Board, attacker: Piece, enemies: Iterable[Piece]) -> list[tuple[float, Piece]]:
    """Every enemy that it may attack, with the attack's worth, the best first."""
    at, reach = attacker.at, attacker.design.long_range
    attacks = ((enemy, attack_on(attacker, enemy)) for enemy in enemies if distance(at, enemy.at) <= reach)
    priced = [(worth(board, attacker, enemy, attack), enemy) for enemy, attack in attacks if attack]
    return sorted(priced, key=lambda each: -each[0])


def choose_target(
    board: Board, attacker: Piece, enemies: Iterable[Piece], wanted: Iterable[str], least_worth: float
) -> Piece | None:
    """The first wanted target that is not already doomed, or else the best that is worth the trouble."""
    options = [option for option in prospects(board, attacker, enemies) if not option[1].is_doomed]
    if named := first_named(wanted, [enemy for _, enemy in options]):
        return named[0]
    return options[0][1] if options and options[0][0] > least_worth else None
