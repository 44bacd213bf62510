"""The edit that gives a side points."""

from engine.games.brigade.model.state import State


def set_award(state: State, side: str, points: int) -> str:
    """The points that a side has earned are secret until the end, so the GM's are kept apart from them."""
    state.common.awards = {each: value for each, value in (state.common.awards | {side: points}).items() if value}
    return f"{state.battle.armies[side].name} has {points} from the GM, on top of the points that it earns."
