"""The edit `terrain`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean
from engine.games.hidden_enemy.gm.slots import take_place
from engine.games.hidden_enemy.model.ground import COVERS
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.rules.enemy.concealment import conceal

_GROUND = {**COVERS, "open": None, "clear": None}


def terrain(state: State, words: Words) -> str:
    square = state.ground.square_of(take_place(state, words))
    words.accept("to")
    if (kind := words.take()) not in _GROUND:
        known = backticked((*COVERS, "open"), "or")
        raise OrderError(f"A square can be {known}, as in `terrain C3 rocks`.{did_you_mean(kind, _GROUND)}")
    expect_end(words)
    if not (ground := state.ground.with_cover(square, _GROUND[kind])):
        raise OrderError(f"Cover at {square} would touch the compound. Name a square further from it.")
    state.ground = ground
    for group in state.secrets.ambushes.values():
        conceal(state, group)
    return f"{square} is now {kind}."
