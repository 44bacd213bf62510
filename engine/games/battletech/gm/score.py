"""The edit `score`."""

from engine.core.errors import OrderError
from engine.games.battletech.model.state import State
from engine.games.battletech.rules.victory import force_of, score, score_line


def set_score(state: State, side: str, total: int) -> str:
    if (way_out := state.battle.breakthrough) and total > (most := len(force_of(state, way_out.side))):
        raise OrderError(
            f"Here the score counts the 'Mechs of {state.battle.sides[way_out.side]} that are out fully armed, or for "
            f"its enemy those destroyed, and there are only {most}. Try `score {side} {most}`."
        )
    if state.battle.values:
        raise OrderError(
            "This game is scored by the Battle Value that each side loses. `damage` or `repair` changes that."
        )
    state.awarded[side] = state.awarded.get(side, 0) + total - score(state, side)
    return score_line(state)
