"""The result at the turn limit, by the scores that the GM gave. An army goes by its chief's id."""

from engine.core.contract import Outcome
from engine.core.reports.prose import listed
from engine.games.freeform.model.common import Common


def result(state: Common) -> Outcome | None:
    if not state.is_over:
        return None
    forces = state.forces
    best = max(state.scores.get(side, 0) for side in forces)
    leaders = [side for side in forces if state.scores.get(side, 0) == best]
    if len(leaders) == 1:
        return Outcome(leaders[0], f"Victory for {forces[leaders[0]]} on points. {score_line(state)}", "victory")
    between = f" between {listed(forces[side] for side in leaders)}" if len(leaders) < len(forces) else ""
    return Outcome(None, f"The last turn is played, and it is a draw{between}. {score_line(state)}", "draw")


def score_line(game: Common) -> str:
    if not any(game.scores.values()):
        return "No points have been given."
    return " · ".join(f"{name} {game.scores.get(side, 0)}" for side, name in game.forces.items())
