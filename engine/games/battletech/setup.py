"""Builds the opening position from a scenario, and refuses one that cannot be played."""

from typing import TypeVar

from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.core.prose import backticked, did_you_mean
from engine.core.reading.mistakes import shown
from engine.core.scenario import Scenario
from engine.core.words import key_of
from engine.games.battletech.board import Board, Ground, label, read_map
from engine.games.battletech.deployment import deploy
from engine.games.battletech.forecast import entry_hexes
from engine.games.battletech.mech import NOWHERE, Status
from engine.games.battletech.muster import Roll, designs_of, muster
from engine.games.battletech.plan import LEAVE
from engine.games.battletech.river import FLOOD
from engine.games.battletech.scenario_file import Setup
from engine.games.battletech.state import Ambush, Battle, Breakthrough, Options, Standing, State, Step
from engine.games.battletech.stock import stock_designs
from engine.geometry.hexes import Hex

Role = TypeVar("Role", Ambush, Breakthrough)


def opening_position(scenario: Scenario) -> State:
    setup = scenario.read_setup(Setup)
    battle, designs = _battle(scenario, setup), designs_of(setup)
    roll = muster(setup, _sides_of_forces(battle.sides, setup), designs)
    mechs, secrets = {mech.id: mech for mech in roll.values()}, {side: Standing() for side in battle.sides}
    state = State(battle=battle, board=_board(setup), mechs=mechs, secrets=secrets)
    at_hand = [*stock_designs(), *(mech.design for mech in mechs.values())]
    state.spare_designs = [design for design in designs.values() if design not in at_hand]
    if battle.breakthrough:
        _open_exit(state, battle.breakthrough)
    if battle.ambush:
        _lay_ambush(state, battle.ambush, roll)
    _check_places(state, roll)
    _check_seats(scenario, setup, state)
    deploy(state)
    return state


def _battle(scenario: Scenario, setup: Setup) -> Battle:
    options, sides = scenario.read_options(Options), {side.id: side.name for side in scenario.sides}
    if len(sides) != 2:
        raise ScenarioError(f"BattleTech needs two sides, and `sides` has {len(sides)}.")
    if options.river != "straight" and not setup.ambush:
        raise ScenarioError(f"`options.river`: {scenario.title} has no hidden river, so it takes no `river` option.")
    if setup.objectives and setup.breakthrough:
        raise ScenarioError("`setup.objectives` give points, which a `breakthrough` does not count. Keep one of them.")
    ambush, way_out = _cast(sides, setup.ambush, "ambush"), _cast(sides, setup.breakthrough, "breakthrough")
    if ambush and way_out and ambush.side == way_out.side:
        raise ScenarioError("`setup.breakthrough.side` must be the side that marches, not the one that hides.")
    return Battle(
        scenario.title, scenario.turn_limit, sides, options, setup.specials, ambush, way_out, setup.objectives
    )


def _cast(sides: dict[str, str], role: Role | None, key: str) -> Role | None:
    return role and replace(role, side=_side(sides, role.side, f"setup.{key}.side"))


def _side(sides: dict[str, str], typed: str, where: str) -> str:
    found = [side for side in sides if side == typed.lower()]
    found += [side for side, name in sides.items() if key_of(typed[:100]) in (key_of(side), key_of(name))]
    if not found:
        hint = did_you_mean(typed[:100], sides) or f" The sides are {backticked(sides)}."
        raise ScenarioError(f"`{where}`: there is no side called “{shown(typed)}”.{hint}")
    return found[0]


def _sides_of_forces(sides: dict[str, str], setup: Setup) -> dict[str, str]:
    side_of = {key: _side(sides, key, f"setup.forces.{shown(key)}") for key in setup.forces}
    if sorted(side_of.values()) != sorted(sides) or not setup.uploaded_forces.keys() <= sides.keys():
        raise ScenarioError(f"`setup.forces` needs one list for each side: {backticked(sides)}.")
    return side_of


def _board(setup: Setup) -> Board:
    try:
        board = read_map(setup.uploaded_map or setup.map)
    except ScenarioError as error:
        raise error if setup.uploaded_map else ScenarioError(f"`setup.map`: {error}") from None
    if setup.uploaded_map or not setup.size:
        return board
    if len(board.cells) != 1:
        raise ScenarioError("With `setup.size`, `map` must be the code of one hex, which fills the map.")
    columns, rows = setup.size
    return Board((" ".join(board.rows * columns),) * rows)


def _open_exit(state: State, way_out: Breakthrough) -> None:
    (first, last), columns = way_out.columns, state.board.grid.columns
    if not first <= last <= columns:
        raise ScenarioError(f"`setup.breakthrough.columns` must give a first and a last column, from 1 to {columns}.")
    state.secrets[way_out.side].moves = {mech.id: LEAVE for mech in state.active(way_out.side)}


def _lay_ambush(state: State, ambush: Ambush, roll: Roll) -> None:
    grid, hiders, (first, last) = state.board.grid, state.active(ambush.side), ambush.corridor
    marchers = {where: mech for where, mech in roll.items() if mech.side != ambush.side}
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


def _check_places(state: State, roll: Roll) -> None:
    for where, mech in roll.items():
        if mech.at != NOWHERE and (fault := _fault(state.board, mech.at, state.holder(mech.at) is not mech)):
            raise ScenarioError(f"`{where}.at`: {mech.name} cannot start in {label(mech.at)}, which is {fault}.")
    places = [objective.place for objective in state.battle.objectives]
    for number, place in enumerate(places):
        if fault := _fault(state.board, place, place in places[:number]):
            raise ScenarioError(f"`setup.objectives[{number}].at`: {label(place)} is {fault}.")


def _fault(board: Board, place: Hex, is_taken: bool) -> str:
    if place not in board.cells:
        return f"off the map; that ends at {label((board.grid.columns, board.grid.rows))}"
    return "blocked" if board.cells[place].ground is Ground.BLOCKED else "taken" * is_taken


def _check_seats(scenario: Scenario, setup: Setup, state: State) -> None:
    for number, side in enumerate(scenario.sides):
        ids = [mech.id for mech in state.in_play(side.id)]
        seated = [] if setup.uploaded_forces.get(side.id) else [unit for seat in side.seats for unit in seat]
        for unit in seated:
            if unit not in ids or seated.count(unit) > 1:
                fault = "is given twice." if unit in ids else f"is not of that side.{did_you_mean(unit[:100], ids)}"
                raise ScenarioError(f"`sides[{number}].seats`: “{shown(unit)}” {fault}")
