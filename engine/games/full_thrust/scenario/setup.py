"""The opening position that a scenario gives."""

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.scenario.checks import check_seats
from engine.core.scenario.references import by_side
from engine.core.scenario.schema import Scenario
from engine.games.full_thrust.model.battle import Battle, Options
from engine.games.full_thrust.model.board import Secrets, Step
from engine.games.full_thrust.model.designs import Design, Edition
from engine.games.full_thrust.model.fleet_book.fighters import embark
from engine.games.full_thrust.model.points import points
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.built_in import built_in_designs
from engine.games.full_thrust.scenario.fielding import fielded, strike_off_fighters, suitable_record
from engine.games.full_thrust.scenario.forces import build_designs, build_fleet, listed_ships, oversize
from engine.games.full_thrust.scenario.records import Record
from engine.games.full_thrust.scenario.schema import MOST_FLEETS, FleetEntry, Setup
from engine.games.full_thrust.scenario.validation import check_ids, check_names, check_starts
from engine.geometry.table import Box


def opening_position(scenario: Scenario) -> State:
    """Raises ScenarioError for anything that could not be played."""
    setup, options, entries = scenario.read_setup(Setup), scenario.read_options(Options), fleet_entries(scenario)
    table, own = Box(0.0, 0.0, setup.width, setup.length), build_designs(setup, options.edition)
    designs = _with_built_in(own, options.edition)
    placed = {at: ship for side in entries for at, ship in listed_ships(side, entries[side], designs, table).items()}
    check_ids(placed, options.edition)
    check_names(placed, options.edition)
    listed = {side: [ship for ship in placed.values() if ship.side == side] for side in entries}
    records = {
        side: [suitable_record(member, options.edition, own) for member in scenario.forces.get(side, ())]
        for side in entries
    }
    ships = fielded(scenario, entries, listed, records, table, options.edition)
    state = State(
        battle=_battle(scenario, setup, entries, options, [*placed.values(), *ships]),
        turn=1,
        step=Step.DEPLOY if any(fleet.zone for fleet in entries.values()) else Step.PLOT,
        ships={ship.id: ship for ship in ships},
        secrets={side: Secrets() for side in entries},
    )
    check_starts(state, placed)
    check_seats(scenario, {side: [ship.id for ship in listed[side]] for side in entries if not records[side]})
    for side in entries:
        _make_ready(state, side, records[side])
    # A GM can add the built-in designs too, except to a second edition scenario that has its own.
    in_use = {ship.design.name for ship in ships}
    spares = own if own and options.edition == "second" else designs
    state.designs = [_costed(design, state.battle) for design in spares.values() if design.name not in in_use]
    return state


def fleet_entries(scenario: Scenario) -> dict[str, FleetEntry]:
    if not 2 <= len(scenario.sides) <= MOST_FLEETS:
        raise ScenarioError(f"`sides` lists {len(scenario.sides)}, and this game needs two to four sides.")
    return by_side(scenario.read_setup(Setup).fleets, scenario.side_names, "setup.fleets")


def _with_built_in(own: dict[str, Design], edition: Edition) -> dict[str, Design]:
    keys = set(map(key_of, own))
    return own | {each.name: each for each in built_in_designs(edition) if key_of(each.name) not in keys}


def _battle(
    scenario: Scenario, setup: Setup, entries: dict[str, FleetEntry], options: Options, ships: list[Ship]
) -> Battle:
    if options.even_scoring and not any(fleet.even_awards for fleet in entries.values()):
        raise ScenarioError("This scenario has only one way of scoring, so `even_scoring` cannot be set.")
    table, has_awards = Box(0.0, 0.0, setup.width, setup.length), any(fleet.awards for fleet in entries.values())
    return Battle(
        title=scenario.title,
        table=table,
        turn_limit=scenario.turn_limit,
        speed_limits=setup.speed_limits,
        fleets={side.id: build_fleet(side, entries[side.id], ships, table, options) for side in scenario.sides},
        options=options,
        levels=setup.levels,
        by_points=setup.by_points or (options.edition == "fleet-book" and not has_awards),
    )


def _make_ready(state: State, side: str, records: list[Record]) -> None:
    """`records` are those of its ships, if they were brought."""
    ships = state.afloat(side)
    if fault := oversize(ships):
        whose = state.battle.fleets[side].name if records else f"`setup.fleets.{side}`"
        raise ScenarioError(f"{whose} has {fault}.")
    for ship in ships:
        ship.design, ship.velocity = _costed(ship.design, state.battle), min(ship.velocity, state.speed_limit(ship))
        embark(state, ship)
    for ship, record in zip(ships, records, strict=False):
        strike_off_fighters(state, ship, record)


def _costed(design: Design, battle: Battle) -> Design:
    """A second edition scenario that scores by awards may show its author's own figure."""
    if not (battle.by_points or battle.is_fleet_book):
        return design
    return replace(design, cost=points(design, battle.options.points == "cpv"))
