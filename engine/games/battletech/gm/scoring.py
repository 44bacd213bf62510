"""Setting a side's score."""

from engine.core.edits import expect_end, take_side
from engine.core.errors import OrderError
from engine.core.words import Words
from engine.games.battletech.state import State
from engine.games.battletech.victory import force_of, score, score_line

MOST_POINTS = 9999


def set_score(state: State, text: str) -> str:
    side = take_side(state.battle.sides, words := Words(text))
    words.accept("to")
    now, most, is_change = score(state, side), highest_score(state), words.is_signed()
    wanted = words.whole_number(f"the score, as in `score {side} +1`") + now * is_change
    expect_end(words)
    if not 0 <= wanted <= most:
        meaning = "It counts 'Mechs out fully armed, or for the other side 'Mechs destroyed. "
        raise OrderError(
            f"A score runs from 0 to {most}, and that would make {wanted}. "
            f"{meaning * bool(state.battle.breakthrough)}Try `score {side} {min(most, max(0, wanted))}`."
        )
    state.awarded[side] = state.awarded.get(side, 0) + wanted - now
    return score_line(state)


def highest_score(state: State) -> int:
    way_out = state.battle.breakthrough
    return len(force_of(state, way_out.side)) if way_out else MOST_POINTS
