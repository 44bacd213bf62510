"""Edits that move, turn and halt a counter, and that settle an encounter."""

from msgspec.structs import replace

from engine.core.commands.names import Found
from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Cause, Counter, Halt
from engine.games.freeform.model.standing import away
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.sight import unglimpse
from engine.games.freeform.rules.turn import marching_as


def move(state: State, unit: str, place: Place, facing: str = "") -> str:
    counter = state.counters[unit]
    trail = (counter.trail[0], place) if counter.trail and counter.trail[0] != place else ()
    route = () if counter.route[-1:] == (place,) and not counter.intent else counter.route
    goal, stop = _goal(counter), counter.halt
    if goal == place:
        stop = None
    elif goal and not route:
        stop = Halt(Cause.GM, goal)
    state.counters[unit] = replace(
        counter, at=place, facing=facing or counter.facing, trail=trail, route=route, halt=stop
    )
    unglimpse(state, counter)
    marching = f" It is still bound for {state.board.name(route[-1])}: `halt {counter.id}` stops it." if route else ""
    if counter.intent:
        marching = f" Its standing order goes on: `halt {counter.id}` stops it."
    return f"{counter.title} is at {state.board.name(place)}.{marching}"


def _goal(counter: Counter) -> Place | None:
    """Where its last march was to end."""
    if counter.intent:
        return None
    if counter.route:
        return counter.route[-1]
    if counter.halt:
        return counter.halt.goal
    return counter.at if counter.trail else None


def halt(state: State, unit: str) -> str:
    counter = state.counters[unit]
    is_marching = bool(counter.route or counter.intent)
    stop = Halt(Cause.GM, _goal(counter)) if is_marching else counter.halt
    state.counters[unit] = replace(counter, route=(), intent=None, carried=0, pending=(), halt=stop)
    return f"{counter.title} {'halts' if is_marching else 'was not on the march'}."


def turn(state: State, unit: str, facing: str) -> str:
    state.counters[unit] = replace(state.counters[unit], facing=facing)
    return f"{state.counters[unit].title} faces {facing}."


def resume(state: State, units: tuple[Found, ...]) -> str:
    halted = [each for found in units if (each := state.counters[found.id]).alias in state.unhalted and each.can_move]
    if not halted:
        raise OrderError("No enemy halted any of those in the last turn.")
    for each in halted:
        state.counters[each.id] = marching_as(each, state.unhalted.pop(each.alias))
        _settle(state, each)
    return " ".join(f"{each.title} marches on to {state.board.name(state.counters[each.id].at)}." for each in halted)


def repel(state: State, units: tuple[Found, ...]) -> str:
    """Each goes a stride away from the other armies' counters, and halts."""
    board, done = state.board, []
    for counter in (state.counters[found.id] for found in units):
        friends = state.allies(counter.side)
        foes = [each.at for each in state.counters.values() if each.side in state.sides and each.side not in friends]
        if not foes:
            raise OrderError(f"{counter.title} has no enemy to fall back from.")
        is_with_foe = counter.at in foes and counter.trail
        back = board.towards(counter.at, counter.trail[-2], board.stride) if is_with_foe else None
        halt(state, counter.id)
        move(state, counter.id, place := back or away(board, counter.at, foes, board.stride))
        state.counters[counter.id] = replace(state.counters[counter.id], halt=Halt(Cause.REPULSE, None))
        _settle(state, counter)
        done.append(f"{counter.title} falls back to {board.name(place)}.")
    return " ".join(done)


def _settle(state: State, counter: Counter) -> None:
    state.encounters = [each for each in state.encounters if counter.alias not in each.aliases]
