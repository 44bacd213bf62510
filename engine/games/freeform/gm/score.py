"""Edits to the score and the turn limit."""

from engine.games.freeform.model.state import State
from engine.games.freeform.rules.victory import score_line


def set_score(state: State, side: str, points: int) -> str:
    state.scores[side] = points
    return score_line(state)


def set_turn_limit(state: State, turns: int) -> str:
    state.turn_limit = turns
    return f"The game ends after turn {turns}."
