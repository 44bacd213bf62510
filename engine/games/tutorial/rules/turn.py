"""A turn: both sides march, both sides fire, and whoever is alone on the Hill scores."""

from collections.abc import Mapping

from engine.core.contract import Outcome, Phase
from engine.core.umpire import Umpire
from engine.games.tutorial.model.state import State
from engine.games.tutorial.model.view import HILL, Plan, in_range, marched


def phase_of(state: State) -> Phase:
    name = "fire" if state.is_firing else "move"
    return Phase(state.turn, name, name.title(), tuple(state.sides), checkpoint=not state.is_firing)


def play_phase(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    if state.is_firing:
        _fire(state, plans, umpire)
        _end_turn(state, umpire)
    else:
        for squad in state.squads.values():
            squad.goal = plans[squad.side].goals.get(squad.id, squad.goal)
            squad.at = marched(squad.at, squad.goal or squad.at)
    state.is_firing = not state.is_firing


def result(state: State) -> Outcome | None:
    first, second = sorted(state.sides, key=state.points.__getitem__, reverse=True)
    if state.points[first] == state.points[second]:
        return Outcome(None, "A draw.", "draw") if state.is_over else None
    return Outcome(first, f"{state.sides[first]} wins.", "victory") if state.is_over else None


def _fire(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    """A squad with no order fires at the nearest enemy. All fire at once."""
    for squad in state.squads.values():
        if target := plans[squad.side].targets.get(squad.id, next(iter(in_range(squad, state.squads)), "")):
            is_hit = umpire.roll("fire", squad.id, needs="4+", favours=squad.side)[0] >= 4
            state.squads[target].strength -= is_hit
            text = f"{squad.name} {'hit' if is_hit else 'miss'} {state.squads[target].name}."
            umpire.confide(tuple(state.sides), text, headline=is_hit)
    state.squads = {unit: squad for unit, squad in state.squads.items() if squad.strength > 0}


def _end_turn(state: State, umpire: Umpire) -> None:
    if len(holders := {squad.side for squad in state.squads.values() if squad.at == HILL}) == 1:
        state.points[side := holders.pop()] += 1
        umpire.announce(f"{state.sides[side]} holds the Hill.", headline=True)
    state.is_over = state.turn == state.turn_limit
    state.turn += not state.is_over
