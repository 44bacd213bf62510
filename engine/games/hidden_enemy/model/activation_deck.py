"""The cards that decide who acts, and whom the commandant's card moves."""

from collections.abc import Collection

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.units import Group, Section, by_distance, gap
from engine.games.hidden_enemy.scenario.schema import Leader

COMMAND_RANGE = 9
Card = Leader | Group | None
"""None is the card that ends the turn."""


def deck(state: Board) -> list[Card]:
    """A black card for each leader on his feet, and a heart for each enemy group that is not in a formation."""
    leaders = [leader for section in state.sections.values() for leader in section.leaders]
    return [*leaders, *(group for group in state.groups.values() if not group.led_by)]


def escort_on_his_card(board: Board) -> Section | None:
    """The section that the commandant means to join, if it is near enough, or else the one that he is with."""
    escort, other = board.escort, board.sections.get(board.joining)
    return other if escort and other and gap(escort, other) <= COMMAND_RANGE else escort


def next_to_be_ordered(board: Board, escort: Section, activated: Collection[str]) -> Section | None:
    """The nearest section that has yet to act, if the commandant's voice or his bugle reaches it."""
    waiting = by_distance((section for section in board.sections.values() if section.id not in activated), escort)
    return next((section for section in waiting if board.bugle or gap(section, escort) <= COMMAND_RANGE), None)
