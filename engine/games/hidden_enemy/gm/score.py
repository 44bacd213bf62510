"""The edit `score`."""

from engine.core.errors import OrderError
from engine.games.hidden_enemy.model.state import State

MOST_POINTS = 99


def points_of(state: State, side: str) -> int:
    return state.awards.get(side, 0)


def set_points(state: State, side: str, total: int) -> str:
    if abs(total) > MOST_POINTS:
        raise OrderError(f"That would make {total}, and the limits are {-MOST_POINTS} and {MOST_POINTS}.")
    state.awards.pop(side, None)
    if total:
        state.awards[side] = total
    return f"Your points stand at {side.title()} {total:+}, and count in the closing grade."
