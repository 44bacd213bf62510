"""The edit that gives a side points."""

from engine.core.commands.edit_words import read_score
from engine.games.brigade.model.state import State


def score(state: State, text: str) -> str:
    """The points that a side has earned are secret until the end, so the GM's are kept apart from them."""
    armies, awards = state.battle.armies, state.common.awards
    side, points = read_score(
        {side: army.name for side, army in armies.items()}, text, lambda side: awards.get(side, 0)
    )
    state.common.awards = {each: value for each, value in (awards | {side: points}).items() if value}
    return f"{armies[side].name} has {points} from the GM, on top of the points that it earns."
