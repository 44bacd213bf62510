"""Builds the opening position from a scenario, and refuses one that cannot be played."""

from typing import TypeVar

from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.core.scenario.checks import check_seats, two_sides
from engine.core.scenario.references import side_referred
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.battle import Ambush, Battle, Breakthrough, Options
from engine.games.battletech.model.battle_value import battle_value
from engine.games.battletech.model.board import Board, label
from engine.games.battletech.model.mech import NOWHERE, Status
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.plan import LEAVE
from engine.games.battletech.model.river import FLOOD
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import Standing, Step
from engine.games.battletech.scenario.blank_map import on_blank_map
from engine.games.battletech.scenario.boards import board_of
from engine.games.battletech.scenario.deployment import deploy, home_edges
from engine.games.battletech.scenario.forces import Forces, designs_of, forces_of
from engine.games.battletech.scenario.schema import Setup
from engine.games.battletech.scenario.stock import stock_designs
from engine.geometry.hexes import Hex

Role = TypeVar("Role", Ambush, Breakthrough)


def opening_position(scenario: Scenario) -> State:
    setup = scenario.read_setup(Setup)
    if scenario.read_options(Options).map == "blank":
        setup = on_blank_map(setup, scenario.title)
    battle, designs = _battle(scenario, setup), designs_of(setup)
    forces = forces_of(scenario, setup)
    mechs, secrets = {mech.id: mech for mech in forces.values()}, {side: Standing() for side in battle.sides}
    if scenario.force_terms.by_points:
        battle = replace(battle, values={unit: battle_value(mech) for unit, mech in mechs.items()})
    state = State(battle=battle, board=board_of(setup), mechs=mechs, secrets=secrets)
    at_hand = [*stock_designs(), *(mech.design for mech in mechs.values())]
    state.spare_designs = [design for design in designs.values() if design not in at_hand]
    if battle.breakthrough:
        _open_exit(state, battle.breakthrough)
    if battle.ambush:
        _lay_ambush(state, battle.ambush, forces)
    _check_places(state, forces)
    listed_sides = (
        side for side in battle.sides if side not in scenario.forces and not setup.uploaded_forces.get(side)
    )
    check_seats(scenario, {side: [mech.id for mech in state.in_play(side)] for side in listed_sides})
    deploy(state, together=scenario.forces)
    state.battle = replace(state.battle, home_edges=home_edges(state, setup.home_edges))
    return state


def _battle(scenario: Scenario, setup: Setup) -> Battle:
    options, sides = scenario.read_options(Options), two_sides(scenario)
    if options.river != "straight" and not setup.ambush:
        raise ScenarioError(f"`options.river`: {scenario.title} has no hidden river, so it takes no `river` option.")
    if setup.objectives and setup.breakthrough:
        raise ScenarioError("`setup.objectives` give points, which a `breakthrough` does not count. Keep one of them.")
    ambush, way_out = (
        _with_side_id(sides, setup.ambush, "ambush"),
        _with_side_id(sides, setup.breakthrough, "breakthrough"),
    )
    if ambush and way_out and ambush.side == way_out.side:
        raise ScenarioError("`setup.breakthrough.side` must be the side that marches, not the one that hides.")
    return Battle(
        scenario.title, scenario.turn_limit, sides, options, setup.specials, ambush, way_out, setup.objectives
    )


def _with_side_id(sides: dict[str, str], role: Role | None, key: str) -> Role | None:
    return role and replace(role, side=side_referred(role.side, sides, f"setup.{key}.side"))


def _open_exit(state: State, way_out: Breakthrough) -> None:
    (first, last), columns = way_out.columns, state.board.grid.columns
    if not first <= last <= columns:
        raise ScenarioError(f"`setup.breakthrough.columns` must give a first and a last column, from 1 to {columns}.")
    state.secrets[way_out.side].moves = {mech.id: LEAVE for mech in state.active(way_out.side)}


def _lay_ambush(state: State, ambush: Ambush, forces: Forces) -> None:
    grid, hiders, (first, last) = state.board.grid, state.active(ambush.side), ambush.corridor
    marchers = {where: mech for where, mech in forces.items() if mech.side != ambush.side}
    if len(hiders) != 1 or any(cell != FLOOD for cell in state.board.cells.values()):
        raise ScenarioError("`setup.ambush` needs one 'Mech on the hiding side, and a map that is all `~1`.")
    if ambush.west_area > grid.columns - 2:
        raise ScenarioError(f"`setup.ambush.west_area` must leave two of the map's {grid.columns} columns to its east.")
    if last > grid.rows or last - first + 1 < len(marchers):
        raise ScenarioError("`setup.ambush.corridor` must give a first and a last row, with a row for each marcher.")
    hiders[0].at, hiders[0].status, state.step = NOWHERE, Status.HIDDEN, Step.PREPARE
    for where, mech in marchers.items():
        mech.entering = True
        if mech.at not in (edge := entry_hexes(state)):
            raise ScenarioError(f"`{where}.at`: {mech.name} must enter from {label(edge[0])} to {label(edge[-1])}.")


def _check_places(state: State, forces: Forces) -> None:
    for where, mech in forces.items():
        if mech.at != NOWHERE and (fault := _fault(state.board, mech.at, state.holder(mech.at) is not mech)):
            raise ScenarioError(f"`{where}.at`: {mech.name} cannot start in {label(mech.at)}, which is {fault}.")
    places = [objective.place for objective in state.battle.objectives]
    for number, place in enumerate(places):
        if fault := _fault(state.board, place, place in places[:number]):
            raise ScenarioError(f"`setup.objectives[{number}].at`: {label(place)} is {fault}.")


def _fault(board: Board, place: Hex, is_taken: bool) -> str:
    if place not in board.cells:
        return f"off the map; that ends at {label((board.grid.columns, board.grid.rows))}"
    return "blocked" if board.cells[place].is_barred else ("taken" if is_taken else "")
