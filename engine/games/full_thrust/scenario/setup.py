"""The opening position that a scenario gives, and the checks that it can be played."""

from engine.core.commands.words import key_of, name_words
from engine.core.errors import ScenarioError
from engine.core.scenario.checks import check_seats, mistake, refuse_repeats, two_sides
from engine.core.scenario.references import by_side
from engine.core.scenario.schema import Scenario
from engine.games.full_thrust.model.battle import Battle, Options
from engine.games.full_thrust.model.board import Secrets, Step
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.forces import build_designs, build_fleet, build_ship
from engine.games.full_thrust.scenario.names import is_order_word, reads_as_order
from engine.games.full_thrust.scenario.schema import Setup
from engine.geometry.table import Box


def opening_position(scenario: Scenario) -> State:
    """Raises ScenarioError for anything that could not be played."""
    setup = scenario.read_setup(Setup)
    entries = by_side(setup.fleets, two_sides(scenario), "setup.fleets")
    table, designs = Box(0.0, 0.0, setup.width, setup.length), build_designs(setup)
    placed = {
        (place := f"setup.fleets.{side}.ships[{index}]"): build_ship(side, fleet, entry, designs, place)
        for side, fleet in entries.items()
        for index, entry in enumerate(fleet.ships)
    }
    _check_ids(placed)
    _check_names(placed)
    ships, options = list(placed.values()), scenario.read_options(Options)
    if options.even_scoring and not any(fleet.even_awards for fleet in entries.values()):
        raise ScenarioError("This scenario has only one way of scoring, so `even_scoring` cannot be set.")
    battle = Battle(
        title=scenario.title,
        table=table,
        turn_limit=scenario.turn_limit,
        speed_limits=setup.speed_limits,
        fleets={side.id: build_fleet(side, entries[side.id], ships, table, options) for side in scenario.sides},
        options=options,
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
