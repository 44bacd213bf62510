"""The edit that sets or changes a side's points."""

from engine.core.commands.gm_language import MOST_POINTS
from engine.core.commands.slots.values import Total
from engine.games.brigade.model.force import Ruled
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.victory import tallies


def score(state: State, side: str, n: Total) -> str:
    """Earned points are secret. So everyone is told the number that the GM typed, and never what it makes or undoes."""
    common, present = state.common, tallies(state)[side].total
    if n.is_change:
        total = present + n.number
        award = n.applied_to(common.awards.get(side, 0), -MOST_POINTS, MOST_POINTS)
    else:
        total, award = n.applied_to(present, 0, MOST_POINTS), 0
        state.corrections[side] = state.corrections.get(side, 0) + common.awards.get(side, 0) + total - present
        common.ruled[side] = Ruled(total, state.turn)
    common.awards = {each: value for each, value in (common.awards | {side: award}).items() if value}
    return f"{state.battle.armies[side].name} would have {total} points if the game ended now."
