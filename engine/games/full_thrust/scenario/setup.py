"""The opening position that a scenario gives, and the checks that it can be played."""

from typing import TypeVar

from msgspec.structs import replace

from engine.core.commands.words import key_of, name_words
from engine.core.errors import ScenarioError
from engine.core.scenario.checks import check_seats, mistake, refuse_repeats, two_sides
from engine.core.scenario.references import by_side, referred
from engine.core.scenario.schema import Scenario, Side
from engine.games.full_thrust.model.battle import Award, Battle, Fleet, Objective, Options, is_about_own_ships
from engine.games.full_thrust.model.board import Secrets, Step
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.orders.order import is_order_word, reads_as_order
from engine.games.full_thrust.scenario.schema import FleetEntry, Setup, ShipEntry
from engine.geometry.table import Box

Term = TypeVar("Term", bound=Award | Objective)
MAX_WEAPONS = 60
"""So many fit on one line of a draft."""


def opening_position(scenario: Scenario) -> State:
    """Raises ScenarioError for anything that could not be played."""
    setup = scenario.read_setup(Setup)
    entries = by_side(setup.fleets, two_sides(scenario), "setup.fleets")
    table, designs = Box(0.0, 0.0, setup.width, setup.length), _designs(setup)
    placed = {
        (place := f"setup.fleets.{side}.ships[{index}]"): _ship(side, fleet, entry, designs, place)
        for side, fleet in entries.items()
        for index, entry in enumerate(fleet.ships)
    }
    _check_ids(placed)
    _check_names(placed)
    ships = list(placed.values())
    battle = Battle(
        title=scenario.title,
        table=table,
        turn_limit=scenario.turn_limit,
        speed_limits=setup.speed_limits,
        fleets={side.id: _fleet(side, entries[side.id], ships, table) for side in scenario.sides},
        options=scenario.read_options(Options),
        levels=setup.levels,
    )
    in_use = {ship.design.name for ship in ships}
    state = State(
        battle=battle,
        turn=1,
        step=Step.DEPLOY if any(fleet.zone for fleet in entries.values()) else Step.PLOT,
        ships={ship.id: ship for ship in ships},
        secrets={side: Secrets() for side in entries},
        designs=[design for design in setup.designs if design.name not in in_use],
    )
    _check_starts(state, placed)
    check_seats(scenario, {side: [ship.id for ship in state.afloat(side)] for side in entries})
    return state


def _designs(setup: Setup) -> dict[str, Design]:
    keys = {""}
    for index, design in enumerate(setup.designs):
        if (key := key_of(design.name)) in keys:
            fault = f"Two designs are called {design.name}" if key else "A design's name needs a letter or a digit"
            raise ScenarioError(f"`setup.designs[{index}].name`: {fault}.")
        keys.add(key)
        if len(design.weapons) > MAX_WEAPONS:
            raise ScenarioError(
                f"`setup.designs[{index}]` has {len(design.weapons)} weapons; the limit is {MAX_WEAPONS}."
            )
    return {design.name: design for design in setup.designs}


def _ship(side: str, fleet: FleetEntry, entry: ShipEntry, designs: dict[str, Design], place: str) -> Ship:
    return Ship(
        id=entry.id,
        name=entry.name,
        side=side,
        design=designs[referred(entry.design, designs, f"{place}.design", "a design")],
        at=entry.at,
        course=entry.course or fleet.course,
        velocity=fleet.velocity if entry.velocity is None else entry.velocity,
    )


def _fleet(side: Side, entry: FleetEntry, ships: list[Ship], table: Box) -> Fleet:
    place, zone = f"setup.fleets.{side.id}", entry.zone
    if zone and not (0 <= zone.left <= zone.right <= table.right and 0 <= zone.bottom <= zone.top <= table.top):
        raise ScenarioError(
            f"`{place}.zone` is not on the table. `left` and then `right` must be from 0 to {table.right:g}, "
            f"and `bottom` and then `top` from 0 to {table.top:g}."
        )
    return Fleet(
        id=side.id,
        name=side.name,
        zone=zone,
        exit_edge=entry.exit_edge,
        awards=tuple(_term(each, side, ships, f"{place}.awards[{n}]") for n, each in enumerate(entry.awards)),
        objectives=tuple(
            _term(each, side, ships, f"{place}.objectives[{n}]") for n, each in enumerate(entry.objectives)
        ),
    )


def _term(term: Term, side: Side, ships: list[Ship], place: str) -> Term:
    """With its ships spelled as their ids and groups are. A name stands for every spelling of itself."""
    own = is_about_own_ships(term)
    concerned = [ship for ship in ships if (ship.side == side.id) == own]
    known = list(dict.fromkeys(name for ship in concerned for name in (ship.id, *ship.groups)))
    what = f"the id or a group of any {'of its own ships' if own else 'enemy ship'}"
    keys = {key_of(referred(name, known, f"{place}.ships[{n}]", what)) for n, name in enumerate(term.ships)}
    return replace(term, ships=tuple(name for name in known if key_of(name) in keys))


def _check_ids(placed: dict[str, Ship]) -> None:
    refuse_repeats((f"{place}.id", ship.id) for place, ship in placed.items())
    for place, ship in placed.items():
        if is_order_word(ship.id.lower()):
            raise mistake(f"{place}.id", f"{ship.name} needs another id, since {ship.id} means something in orders.")


def _check_names(placed: dict[str, Ship]) -> None:
    """Drafts are stored as orders that use ids, so no name may be mistaken for an id or an order."""
    owners = {each.id.lower(): each for each in placed.values()}
    ids = {each.id for each in placed.values()}
    for place, ship in placed.items():
        if (other := owners.setdefault(key_of(ship.name), ship)) is not ship:
            raise ScenarioError(f"`{place}.name`: {ship.name} needs another name, since it also spells {other.id}.")
        if name_words(ship.name) != (ship.id.lower(),) and reads_as_order(ship.name, ids):
            raise ScenarioError(f"`{place}.name`: {ship.name} needs another name, since it reads as part of an order.")


def _check_starts(state: State, placed: dict[str, Ship]) -> None:
    for place, ship in placed.items():
        zone = state.battle.fleets[ship.side].zone
        if not (area := zone or state.battle.table).holds(ship.at):
            raise ScenarioError(
                f"`{place}.at`: {ship.name} starts outside {'its deployment zone' if zone else 'the table'}, "
                f"which is x {area.left:g} to {area.right:g} and y {area.bottom:g} to {area.top:g}."
            )
        if ship.velocity > (limit := state.speed_limit(ship)):
            raise ScenarioError(f"`{place}`: {ship.name} starts faster than its speed limit of {limit}.")
