"""Edits that move, turn and halt a counter."""

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.state import State


def move(state: State, unit: str, place: Place, facing: str = "") -> str:
    counter = state.counters[unit]
    trail = (counter.trail[0], place) if counter.trail and counter.trail[0] != place else ()
    route = () if counter.route[-1:] == (place,) and not counter.intent else counter.route
    state.counters[counter.id] = replace(counter, at=place, facing=facing or counter.facing, trail=trail, route=route)
    marching = f" It is still bound for {state.board.name(route[-1])}: `halt {counter.id}` stops it." if route else ""
    if counter.intent:
        marching = f" Its standing order goes on: `halt {counter.id}` stops it."
    return f"{counter.title} is at {state.board.name(place)}.{marching}"


def halt(state: State, unit: str) -> str:
    counter = state.counters[unit]
    state.counters[unit] = replace(counter, route=(), intent=None, carried=0)
    return f"{counter.title} {'halts' if counter.route or counter.intent else 'was not on the march'}."


def turn(state: State, unit: str, facing: str) -> str:
    state.counters[unit] = replace(state.counters[unit], facing=facing)
    return f"{state.counters[unit].title} faces {facing}."
