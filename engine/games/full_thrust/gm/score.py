"""The edit that sets or changes victory points."""

from engine.core.commands.edit_words import read_score
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.rules.victory import earned_points, score_line, victory_points


def set_score(state: State, text: str) -> str:
    side, total = read_score(state.battle.side_names, text, lambda side: victory_points(state, side))
    state.gm_points[side] = total - earned_points(state, side)
    return f"{score_line(state)}."
