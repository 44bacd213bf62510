"""The chance that a wanted man surrenders when he is called on."""

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.units import Fugitive, Group, Section, by_distance

ALARM_RANGE = 18

CALL_RANGE = 12
SURRENDERS_ON = 6
MEN_PER_BONUS = 5


def surrender_score(board: Board, fugitive: Fugitive) -> int:
    """The least throw on which he gives up. Above 6, he will not listen."""
    french = sum(section.men for section in by_distance(board.sections.values(), fugitive, CALL_RANGE))
    guard = sum(group.men for group in board.garrison) if fugitive.is_inside else 0
    return max(1, SURRENDERS_ON - max(0, french - guard) // MEN_PER_BONUS + len(nearby_allies(board, fugitive)))


def nearby_allies(board: Board, fugitive: Fugitive) -> list[Group]:
    """His groups still in the field near the compound, each of which makes him slower to give up."""
    near = by_distance(board.groups.values(), fugitive, ALARM_RANGE) if fugitive.is_inside else []
    return [group for group in near if not group.is_garrison]


def surrender_chance(board: Board) -> float:
    return max(0, 7 - surrender_score(board, board.chief)) / 6


def within_call(board: Board, section: Section) -> list[Fugitive]:
    """The chief comes last, since his fate ends the game."""
    near = by_distance(board.fugitives.values(), section, CALL_RANGE)
    return sorted((fugitive for fugitive in near if fugitive.is_at_large), key=lambda fugitive: fugitive is board.chief)
