"""Edits to the score and the turn limit."""

from engine.core.commands.edit_words import read_score
from engine.games.freeform.gm.phrases import (
    whole_number,
)
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.victory import score_line


def score(state: State, text: str) -> str:
    side, points = read_score(state.sides, text, lambda side: state.scores.get(side, 0))
    state.scores[side] = points
    return score_line(state)


def set_turn_limit(state: State, text: str) -> str:
    state.turn_limit = whole_number(text, "the last turn", state.turn, 200)
    return f"The game ends after turn {state.turn_limit}."
