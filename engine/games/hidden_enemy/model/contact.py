"""The modifiers of the contact roll, and the range at which the enemy is seen clearly."""

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.tasks import Activity
from engine.games.hidden_enemy.model.units import Kind, Section
from engine.geometry.table import Point

REVEAL_RANGE = 12

CONTACT_ON = 6
BAND = 12
"""Inches from the baseline for each +1, and the compound's own reach."""
Modifiers = dict[str, int]


def modifiers(board: Board, section: Section, at: Point, *, idle: bool = False, bugle: bool = False) -> Modifiers:
    """Those that apply to a section that ends its move at this point."""
    terms = {
        "idle": -idle,
        "unobserved": -_is_unobserved(board, section, at),
        "from the baseline": int((at[1] + 1e-6) // BAND),
        "near the compound": int(board.ground.from_compound(at) <= BAND + 1e-6),
        "bugle": int(bugle),
    }
    return {reason: amount for reason, amount in terms.items() if amount}


def _is_unobserved(board: Board, section: Section, at: Point) -> bool:
    if section.shot_at or not (section.task.verb is Activity.SNEAK or board.ground.piece_at(at)):
        return False
    watchers = (group for group in board.groups.values() if group.kind is not Kind.SMOKE)
    return not any(board.ground.is_clear(group.at, at) for group in watchers)


def throw_chance(terms: Modifiers) -> float:
    return min(6, max(0, 7 - CONTACT_ON + sum(terms.values()))) / 6
