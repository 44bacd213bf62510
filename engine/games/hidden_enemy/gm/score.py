"""The edit `score`."""

from engine.core.commands.edit_words import read_total
from engine.core.commands.words import Words
from engine.games.hidden_enemy.gm.slots import MOST_AT_ONCE, take_either_side
from engine.games.hidden_enemy.model.state import State


def score(state: State, words: Words) -> str:
    side = take_either_side(state, words)
    total = read_total(words, f"score {side}", state.awards.pop(side, 0), -MOST_AT_ONCE, MOST_AT_ONCE)
    if total:
        state.awards[side] = total
    return f"Your points stand at {side.title()} {total:+}, and count in the closing grade."
