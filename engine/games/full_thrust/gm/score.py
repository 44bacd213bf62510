"""The edit that sets or changes victory points."""

from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.rules.victory import earned_points, score_line


def set_score(state: State, side: str, total: int) -> str:
    state.gm_points[side] = total - earned_points(state, side)
    return f"{score_line(state)}."
