"""Edits that move, turn and halt a counter."""

from msgspec.structs import replace

from engine.core.commands.words import Words
from engine.games.freeform.gm.phrases import (
    leading_counter,
    only_counter,
    take_place,
)
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import facing_named


def move(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    words = Words(rest)
    place = take_place(state, words)
    words.accept("facing")
    facing = facing_named(" ".join(words.rest)) if words else counter.facing
    trail = (counter.trail[0], place) if counter.trail and counter.trail[0] != place else ()
    route = () if counter.route[-1:] == (place,) else counter.route
    state.counters[counter.id] = replace(counter, at=place, facing=facing, trail=trail, route=route)
    marching = f" It is still bound for {state.board.name(route[-1])}: `halt {counter.id}` stops it." if route else ""
    return f"{counter.title} is at {state.board.name(place)}.{marching}"


def halt(state: State, text: str) -> str:
    counter = only_counter(state, text)
    state.counters[counter.id] = replace(counter, route=())
    return f"{counter.title} has no standing move."


def turn(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    words = Words(rest)
    words.take_while(("to", "face", "facing").__contains__)
    state.counters[counter.id] = replace(counter, facing=facing_named(" ".join(words.rest)))
    return f"{counter.title} faces {state.counters[counter.id].facing}."
