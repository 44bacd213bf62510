"""A turn: both sides march, both sides fire, and whoever is alone on the Hill scores."""

from collections.abc import Mapping

from engine.core.contract import Outcome, Phase
from engine.core.reports.facts import Attack, Loss, News, Who
from engine.core.umpire import Umpire
from engine.games.tutorial.model.state import State
from engine.games.tutorial.model.view import GRID, HILL, Plan, Squad, in_range, marched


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
            umpire.tell(Attack(_who(squad), _who(state.squads[target]), int(is_hit), chance=0.5), tuple(state.sides))
    for squad in state.squads.values():
        if squad.strength <= 0:
            umpire.tell(Loss(_who(squad), "wiped out"), tuple(state.sides))
    state.squads = {unit: squad for unit, squad in state.squads.items() if squad.strength > 0}


def _who(squad: Squad) -> Who:
    return Who(squad.id, squad.name, squad.side, GRID.centre(squad.at), plural=True)


def _end_turn(state: State, umpire: Umpire) -> None:
    if len(holders := {squad.side for squad in state.squads.values() if squad.at == HILL}) == 1:
        state.points[side := holders.pop()] += 1
        umpire.tell(News(f"{state.sides[side]} holds the Hill.", topic="hill"))
    state.is_over = state.turn == state.turn_limit
    state.turn += not state.is_over
