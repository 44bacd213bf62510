"""Edits that overrule sight ranges."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Sighting, as_seen
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.sight import contacts, vanish


def hide(state: State, unit: str) -> str:
    counter = state.counters[unit]
    vanish(state, counter)
    state.counters[counter.id] = replace(counter, hidden=True, public=False, shown_to=())
    return f"{counter.title} is hidden from all other sides, however close they come."


def reveal(state: State, unit: str, sides: tuple[str, ...] = (), place: Place | None = None) -> str:
    counter = state.counters[unit]
    if sides == (counter.side,):
        raise OrderError(f"{counter.title} belongs to {state.side_name(counter.side)}, who always sees it.")
    if place:
        counter = replace(counter, at=place, trail=())
    if not sides:
        state.counters[counter.id] = replace(counter, hidden=False, public=True, shown_to=())
        return f"{counter.title} is seen by everyone, the channel too, wherever it goes."
    shown_to = tuple(dict.fromkeys((*counter.shown_to, *sides)))
    state.counters[counter.id] = replace(counter, shown_to=shown_to)
    return f"{counter.title} is seen by {state.side_names(shown_to)} wherever it goes."


def fog(state: State, unit: str) -> str:
    counter = state.counters[unit]
    state.counters[counter.id] = replace(counter, hidden=False, public=False, shown_to=())
    return f"{counter.title} is seen by those who have it within their sight range."


def report(state: State, unit: str, sides: tuple[str, ...] = (), place: Place | None = None) -> str:
    """A ghost, true or false."""
    counter = state.counters[unit]
    if not sides or counter.side in sides:
        raise OrderError(f"Name the other sides that hear of it, as in `report {counter.id} to SIDE`.")
    if watchers := tuple(side for side in sides if contacts(state, side, [counter])):
        raise OrderError(f"It is in sight of {state.side_names(watchers)}, who would not believe it. `hide` it first.")
    rumour = replace(as_seen(counter), at=place or counter.at, facing="", public=False, destroyed=False)
    for side in sides:
        state.sightings.setdefault(side, {})[counter.alias] = Sighting(rumour, state.turn, reported=True)
    return f"{counter.title} is reported at {state.board.name(rumour.at)} to {state.side_names(sides)}."
