"""From a scenario to its opening position, and back."""

from typing import Any

import msgspec
from msgspec.structs import replace

from engine.core.errors import OrderError, ScenarioError
from engine.core.scenario.checks import check_seats, reading
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.freeform.model.clock import read_clock
from engine.games.freeform.model.common import NO_LIMIT
from engine.games.freeform.model.ground.maps import fitted
from engine.games.freeform.model.pieces import NEUTRAL, as_seen
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import side_named
from engine.games.freeform.rules.sight import introduce
from engine.games.freeform.scenario.armies import COMMAND_STRIDES, COURIER_STRIDES, check_sides, set_superior
from engine.games.freeform.scenario.fielding import with_brought
from engine.games.freeform.scenario.forces import CounterMaker, checked_distance, form_of
from engine.games.freeform.scenario.schema import MarkerForm, Options, Setup
from engine.games.freeform.scenario.terrain import effect_of, feature_form, feature_of, marker_of


def opening(scenario: Scenario) -> State:
    """Counters that a new picture has left off the map are let through, so that the GM can still move them."""
    setup = scenario.read_setup(Setup)
    state = State(
        title=scenario.title,
        sides=scenario.side_names,
        turn_limit=NO_LIMIT if setup.open_ended else scenario.turn_limit,
        armies={side.id: side.army for side in scenario.sides if side.army},
        map=setup.map,
        picture=scenario.picture,
        courier=setup.courier,
        scores={},
        ghost_turns=scenario.read_options(Options).ghost_turns,
    )
    with reading("sides"):
        check_sides(state)
    with reading("setup.map"):
        state.map = fitted(setup.map, scenario.picture)
        board = state.board
    with reading("setup.scores"):
        state.scores = {state.allies(side_named(state, side))[0]: score for side, score in setup.scores.items()}
    _read_customs(state, setup)
    _enlist(state, with_brought(setup, state, scenario.forces))
    for index, marker in enumerate(setup.markers):
        with reading(f"setup.markers[{index}]"):
            state.markers.append(marker_of(marker, state))
    for index, feature in enumerate(() if scenario.picture and not setup.ground else setup.terrain):
        with reading(f"setup.terrain[{index}]"):
            state.terrain += (feature_of(feature, board),)
    return state


def check(scenario: Scenario) -> None:
    state = opening(scenario)
    try:
        check_fit(state)
    except OrderError as error:
        # Whoever uploads a picture may not be the GM, so this names no counter.
        cramped = (
            f"With that picture the map runs {state.board.extent}, which leaves a counter or marker off it. "
            "Have the GM move all within those places first, or give the picture before placing any."
        )
        raise ScenarioError(cramped if scenario.picture else str(error)) from None
    counters = state.counters.values()
    sides = tuple(replace(side, seats=()) if side.id in scenario.forces else side for side in scenario.sides)
    check_seats(
        replace(scenario, sides=sides),
        {side: [each.id for each in counters if each.side == side] for side in state.sides},
    )


def check_fit(state: State) -> None:
    things = [(each.title, each.at) for each in state.counters.values()]
    things += [(f"The marker {each.name}", each.at) for each in state.markers]
    things += [(f"Some {each.kind}", place) for each in state.terrain for place in each.places]
    if outside := [(name, place) for name, place in things if not state.board.holds(place)]:
        (name, place), board = outside[0], state.board
        more = f", and so would {len(outside) - 1} more" if len(outside) > 1 else ""
        raise OrderError(f"{name} at {board.name(place)} would be off the map{more}. The map runs {board.extent}.")


def set_up(scenario: Scenario, umpire: Umpire) -> State:
    umpire.announce("The map is laid out. Each side sees only what its own counters see.", headline=True)
    state = opening(scenario)
    state.salt = umpire.private(NEUTRAL).getrandbits(53)
    for commander in (each for each in state.counters.values() if each.commander):
        introduce(state, commander, state.allies(commander.side))
    return state


def setup_of(state: State) -> dict[str, Any]:
    """The `[setup]` that opens at this position, as it would be after being stored."""
    board = state.board
    setup = Setup(
        state.map,
        state.courier,
        state.scores,
        tuple(form_of(counter, board) for counter in state.counters.values()),
        tuple(MarkerForm(marker.name, board.name(marker.at), marker.shown_to) for marker in state.markers),
        tuple(feature_form(feature, board) for feature in state.terrain),
        state.superiors,
        state.courier_speed,
        state.command_range,
        state.halts,
        str(state.clock or ""),
        state.effects,
        state.turn_limit == NO_LIMIT,
    )
    return msgspec.json.decode(msgspec.json.encode(setup), type=dict[str, Any])


def public_part(scenario: Scenario) -> Scenario:
    state = opening(scenario)
    seen = sorted((each.alias, as_seen(each)) for each in state.counters.values() if each.public)
    state.counters = {alias: replace(each, strength=1, damage=1) if each.destroyed else each for alias, each in seen}
    state.superiors = {}
    state.markers = [marker for marker in state.markers if not marker.shown_to]
    sides = tuple(replace(side, seats=((),) * len(side.seats)) for side in scenario.sides)
    return replace(scenario, sides=sides, setup=setup_of(state), forces={})


def _read_customs(state: State, setup: Setup) -> None:
    """With armies, couriers ride and marches halt, unless the file says otherwise."""
    board, usual = state.board, COURIER_STRIDES * state.board.stride if state.armies and not setup.courier else 0
    with reading("setup.courier_speed"):
        speed = usual if setup.courier_speed is None else setup.courier_speed
        state.courier_speed = checked_distance(board, speed, "A courier's speed")
    with reading("setup.command_range"):
        reach = COMMAND_STRIDES * board.stride if setup.command_range is None else setup.command_range
        state.command_range = checked_distance(board, reach, "The range of command")
    with reading("setup.clock"):
        state.clock = read_clock(setup.clock, None, 1) if setup.clock else None
    with reading("setup.superiors"):
        for side, superior in setup.superiors.items():
            set_superior(state, side_named(state, side), side_named(state, superior))
    for index, effect in enumerate(setup.ground):
        with reading(f"setup.ground[{index}]"):
            state.effects += (effect_of(effect, board),)
    state.halts = setup.halts or ("sight" if state.armies else "never")


def _enlist(state: State, setup: Setup) -> None:
    maker = CounterMaker(state, setup)
    maker.reserve([text[:100] for form in setup.counters for text in (form.id, form.alias, form.label)])
    for index, form in enumerate(setup.counters):
        with reading(f"setup.counters[{index}]"):
            counter = maker.counter(form)
        state.counters[counter.id] = counter
