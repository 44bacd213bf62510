"""Works out the chances of the contact roll, and of a wanted man's surrender."""

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.tasks import Activity
from engine.games.hidden_enemy.model.units import Fugitive, Group, Kind, Section, by_distance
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


def dies_on(board: Board, fugitive: Fugitive) -> int:
    """The highest throw on which a successful assault kills him."""
    return board.setup.enemy.dies_unwarned_on if fugitive is board.chief and not fugitive.is_warned else 1


def within_call(board: Board, section: Section) -> list[Fugitive]:
    """The chief comes last, since his fate ends the game."""
    near = by_distance(board.fugitives.values(), section, CALL_RANGE)
    return sorted((fugitive for fugitive in near if fugitive.is_at_large), key=lambda fugitive: fugitive is board.chief)
