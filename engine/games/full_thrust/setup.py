"""The `[setup]` table of a scenario file, and the opening position that it gives."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from engine.core.errors import ScenarioError
from engine.core.prose import did_you_mean
from engine.core.scenario import Name, Scenario
from engine.core.words import name_words
from engine.games.full_thrust.battle import Award, Battle, Course, Fleet, Objective, Options, SpeedLimits, Velocity
from engine.games.full_thrust.designs import Design
from engine.games.full_thrust.orders.order import is_order_word, reads_as_order
from engine.games.full_thrust.state import Secrets, Ship, State, Step
from engine.geometry.table import Box, Edge, Point

Length = Annotated[float, Meta(ge=12, le=1000)]
MAX_SHIPS = 200
"""On each side."""
MAX_WEAPONS = 60
"""So many fit on one line of a draft."""


class ShipEntry(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^([A-Z]{2,3}|[A-Z]{2}\d|[A-Z]\d\d?)\Z")]
    name: Name
    design: str
    at: Point


class FleetEntry(Struct, frozen=True, forbid_unknown_fields=True):
    course: Course
    velocity: Velocity
    ships: Annotated[tuple[ShipEntry, ...], Meta(min_length=1, max_length=MAX_SHIPS)]
    awards: Annotated[tuple[Award, ...], Meta(max_length=30)]
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=4)] = ()
    zone: Box | None = None
    exit_edge: Edge | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    width: Length
    length: Length
    designs: tuple[Design, ...]
    fleets: dict[str, FleetEntry]
    speed_limits: SpeedLimits = SpeedLimits()


def opening_position(scenario: Scenario) -> State:
    """Raises ScenarioError for anything that could not be played."""
    setup = scenario.read_setup(Setup)
    if len(scenario.sides) != 2 or set(setup.fleets) != {side.id for side in scenario.sides}:
        raise ScenarioError("Full Thrust needs two sides, and a table in `setup.fleets` named for each.")
    _check_designs(setup.designs)
    deploys = any(fleet.zone for fleet in setup.fleets.values())
    state = State(
        battle=_battle(scenario, setup),
        turn=1,
        step=Step.DEPLOY if deploys else Step.PLOT,
        ships={},
        secrets={side.id: Secrets() for side in scenario.sides},
    )
    for side in scenario.sides:
        for entry in setup.fleets[side.id].ships:
            _add_ship(state, setup, side.id, entry)
        if strangers := {unit for seat in side.seats for unit in seat} - {s.id for s in state.afloat(side.id)}:
            raise ScenarioError(f"A seat of {side.name} lists {min(strangers)}, which is not one of its ships.")
    _check_names(state)
    for fleet in state.battle.fleets.values():
        _check_fleet(state, fleet)
    in_use = {ship.design.name for ship in state.ships.values()}
    state.designs = [design for design in setup.designs if design.name not in in_use]
    return state


def _battle(scenario: Scenario, setup: Setup) -> Battle:
    fleets = {}
    for side in scenario.sides:
        entry = setup.fleets[side.id]
        fleets[side.id] = Fleet(
            id=side.id,
            name=side.name,
            zone=entry.zone,
            exit_edge=entry.exit_edge,
            awards=entry.awards,
            objectives=entry.objectives,
        )
    return Battle(
        title=scenario.title,
        table=Box(0.0, 0.0, setup.width, setup.length),
        turn_limit=scenario.turn_limit,
        speed_limits=setup.speed_limits,
        fleets=fleets,
        options=scenario.read_options(Options),
    )


def _add_ship(state: State, setup: Setup, side: str, entry: ShipEntry) -> None:
    fleet = setup.fleets[side]
    designs = {design.name: design for design in setup.designs}
    if entry.design not in designs:
        raise ScenarioError(f"{entry.name} has no known design.{did_you_mean(entry.design, designs)}")
    if entry.id in state.ships or is_order_word(entry.id.lower()):
        raise ScenarioError(f"{entry.name} needs another id: {entry.id} is taken, or means something in orders.")
    if not (fleet.zone or state.battle.table).holds(entry.at):
        raise ScenarioError(f"{entry.name} starts outside its deployment zone or the table.")
    state.ships[entry.id] = ship = Ship(
        id=entry.id,
        name=entry.name,
        side=side,
        design=designs[entry.design],
        at=entry.at,
        course=fleet.course,
        velocity=fleet.velocity,
    )
    if ship.velocity > state.speed_limit(ship):
        raise ScenarioError(f"{entry.name} starts faster than its speed limit.")


def _check_designs(designs: tuple[Design, ...]) -> None:
    names = Counter(design.name for design in designs)
    for design in designs:
        if names[design.name] > 1:
            raise ScenarioError(f"Two designs are called {design.name}.")
        if len(design.weapons) > MAX_WEAPONS:
            raise ScenarioError(f"{design.name} has {len(design.weapons)} weapons; the limit is {MAX_WEAPONS}.")


def _check_names(state: State) -> None:
    """Drafts are stored as orders that use ids, so no name may be mistaken for an id or an order."""
    owners = {ship.id.lower(): ship for ship in state.ships.values()}
    for ship in state.ships.values():
        words = name_words(ship.name)
        if (other := owners.setdefault("".join(words), ship)) is not ship:
            raise ScenarioError(f"{ship.name} ({ship.id}) needs another name: it also spells {other.id}.")
        if words != (ship.id.lower(),) and reads_as_order(ship.name, state.ships):
            raise ScenarioError(f"{ship.name} ({ship.id}) needs another name: that one reads as part of an order.")


def _check_fleet(state: State, fleet: Fleet) -> None:
    zone, table = fleet.zone, state.battle.table
    if zone and not (table.holds((zone.left, zone.bottom)) and table.holds((zone.right, zone.top))):
        raise ScenarioError(f"The deployment zone of {fleet.name} is not on the table.")
    terms: tuple[Award | Objective, ...] = (*fleet.awards, *fleet.objectives)
    for term in terms:
        ships = state.afloat(fleet.id) if term.event == "escaped" else state.enemies(fleet.id)
        known = {name for ship in ships for name in (ship.id, *ship.groups)}
        for name in sorted(set(term.ships) - known):
            raise ScenarioError(f"{fleet.name} scores for “{name}”, which fits no ship.{did_you_mean(name, known)}")
