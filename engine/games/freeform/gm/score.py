"""Edits to the score and the turn limit."""

from engine.core.errors import OrderError
from engine.games.freeform.model.common import NO_LIMIT
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.victory import score_line


def set_score(state: State, side: str, points: int) -> str:
    state.scores[side] = points
    return score_line(state)


def set_turn_limit(state: State, turns: int = NO_LIMIT) -> str:
    if turns < state.turn:
        raise OrderError(f"This is turn {state.turn}. To end the game now, give a `result`.")
    state.turn_limit = turns
    return "The game goes on until you give a `result`." if turns == NO_LIMIT else f"The game ends after turn {turns}."
