"""Who knows what. A side sees its own squads, and enemies near them. The public sees none."""

from random import Random

from msgspec.structs import replace

from engine.games.tutorial.model.state import State
from engine.games.tutorial.model.view import GRID, SIGHT, View


def view_of(state: State, viewer: str | None) -> View:
    own = {unit: replace(squad) for unit, squad in state.squads.items() if squad.side == viewer}
    seen = {
        unit: replace(squad, goal=None)
        for unit, squad in state.squads.items()
        if any(GRID.distance(squad.at, ours.at) <= SIGHT for ours in own.values())
    }
    return View(viewer, state.sides, state.is_firing, seen | own, dict(state.points))


def unveiled(state: State) -> View:
    return View(None, state.sides, state.is_firing, state.squads, state.points)


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Gives every enemy another goal, and moves the unseen ones to other unseen hexes."""
    eyes = [squad.at for squad in state.squads.values() if squad.side == viewer]
    unseen = [at for at in GRID if all(GRID.distance(at, eye) > SIGHT for eye in eyes)]
    for squad in (squad for squad in state.squads.values() if squad.side != viewer):
        squad.goal = random.choice(list(GRID))
        squad.at = random.choice(unseen) if squad.at in unseen else squad.at
