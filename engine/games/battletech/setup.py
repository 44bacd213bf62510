"""Builds the opening position from a scenario, and refuses one that cannot be played."""

from collections import Counter
from collections.abc import Iterator

from engine.core.errors import ScenarioError
from engine.core.prose import did_you_mean, listed
from engine.core.scenario import Scenario
from engine.games.battletech.board import COMPASS, GRID, Board, Ground, label, read_map
from engine.games.battletech.deployment import deploy
from engine.games.battletech.designs import Design, Part
from engine.games.battletech.forecast import entry_hexes
from engine.games.battletech.mech import NOWHERE, Mech, Status
from engine.games.battletech.naming import free_id
from engine.games.battletech.orders.vocabulary import is_reserved
from engine.games.battletech.plan import LEAVE
from engine.games.battletech.scenario_file import DesignSheet, MechEntry, Setup
from engine.games.battletech.state import Ambush, Battle, Options, Standing, State, Step
from engine.games.battletech.stock import stock_designs


def opening_position(scenario: Scenario) -> State:
    setup, options = scenario.read_setup(Setup), scenario.read_options(Options)
    sides = {side.id: side.name for side in scenario.sides}
    named = {*setup.uploaded_forces, *(each.side for each in (setup.ambush, setup.breakthrough) if each)}
    if len(sides) != 2 or setup.forces.keys() != sides.keys() or not named <= sides.keys():
        raise ScenarioError(f"BattleTech needs two sides, and `setup` must use their ids: {listed(sides)}.")
    if options.river != "straight" and not setup.ambush:
        raise ScenarioError(f"{scenario.title} has no hidden river, so it takes no `river` option.")
    battle = Battle(
        scenario.title, scenario.turn_limit, sides, options, setup.specials, setup.ambush, setup.breakthrough
    )
    state = State(battle=battle, board=_board(setup), mechs={}, secrets={side: Standing() for side in sides})
    for mech in _muster(setup):
        if mech.id in state.mechs or is_reserved(mech.id.lower()):
            raise ScenarioError(
                f"The id {mech.id} is used twice, or would be read as part of an order. Choose another."
            )
        state.mechs[mech.id] = mech
    at_hand = [*stock_designs(), *(mech.design for mech in state.mechs.values())]
    own_designs = (_built(sheet, model) for model, sheet in setup.designs.items())
    state.spare_designs = [design for design in own_designs if design not in at_hand]
    if setup.breakthrough:
        first, last = setup.breakthrough.columns
        if not first <= last <= state.board.grid.columns:
            raise ScenarioError("`breakthrough.columns` must give the first and the last of some columns of the map.")
        state.secrets[setup.breakthrough.side].moves = {
            mech.id: LEAVE for mech in state.active(setup.breakthrough.side)
        }
    if setup.ambush:
        _lay_ambush(state, setup.ambush)
    _check_places(state)
    deploy(state)
    return state


def new_mech(entry: MechEntry, side: str, design: Design) -> Mech:
    plates = design.plates
    if odd := [plate for plate, points in entry.armor.items() if points > plates.get(plate, -1)]:
        raise ScenarioError(f"{entry.name} cannot start with that armor on {odd[0][:20]}.")
    return Mech(
        id=entry.id,
        name=entry.name,
        side=side,
        design=design,
        gunnery=entry.gunnery,
        piloting=entry.piloting,
        at=GRID.parse(entry.at or "") or NOWHERE,
        facing=COMPASS.index(entry.facing or "N"),
        armor=plates | entry.armor,
        structure=design.structure,
        ammo={ammo.index: ammo.shots for ammo in design.layout.by_part[Part.AMMO]},
    )


def _board(setup: Setup) -> Board:
    if setup.uploaded_map or not setup.size:
        return read_map(setup.uploaded_map or setup.map)
    if len(setup.map.split()) != 1:
        raise ScenarioError("With `size`, `map` must be the code of one hex, which fills the map.")
    columns, rows = setup.size
    return read_map((f"{setup.map.strip()} " * columns + "\n") * rows)


def _muster(setup: Setup) -> Iterator[Mech]:
    designs = {model: _built(sheet, model) for model, sheet in setup.designs.items()}
    kept = [entry for side, force in setup.forces.items() if not setup.uploaded_forces.get(side) for entry in force]
    ids, names = {entry.id for entry in kept}, Counter(entry.name for entry in kept)
    for side, force in setup.forces.items():
        for sheet in setup.uploaded_forces.get(side, ()):
            names[sheet.chassis] += 1
            name = sheet.chassis if names[sheet.chassis] == 1 else f"{sheet.chassis[:36]} {names[sheet.chassis]}"
            ids.add(unit := free_id(name, ids))
            yield new_mech(MechEntry(unit, name, ""), side, _built(sheet, ""))
        for entry in () if setup.uploaded_forces.get(side) else force:
            if entry.design not in designs:
                raise ScenarioError(
                    f"{entry.name} has a design that is not listed.{did_you_mean(entry.design, designs)}"
                )
            mech = new_mech(entry, side, designs[entry.design])
            mech.at = NOWHERE if setup.uploaded_map else mech.at
            yield mech


def _built(sheet: DesignSheet, model: str) -> Design:
    try:
        return sheet.built(model)
    except ScenarioError as error:
        raise ScenarioError(f"The {sheet.chassis} cannot be built: {error}") from None


def _lay_ambush(state: State, ambush: Ambush) -> None:
    grid, hiders = state.board.grid, state.active(ambush.side)
    marchers, (first, last) = state.enemies(ambush.side), ambush.corridor
    if len(hiders) != 1 or any(cell.code != "~1" for cell in state.board.cells.values()):
        raise ScenarioError("An ambush needs one 'Mech on the hiding side, and a map that is all `~1`.")
    if ambush.west_area > grid.columns - 2 or last > grid.rows or last - first + 1 < len(marchers):
        raise ScenarioError("An ambush needs two columns east of `west_area`, and a `corridor` row for each marcher.")
    hiders[0].at, hiders[0].status, state.step = NOWHERE, Status.HIDDEN, Step.PREPARE
    for mech in marchers:
        mech.entering = True
        if mech.at not in entry_hexes(state):
            raise ScenarioError(f"{mech.name} needs an `at` on the east edge, inside the corridor.")


def _check_places(state: State) -> None:
    for mech in state.active():
        cell = state.board.cells.get(mech.at)
        if mech.at != NOWHERE and (not cell or cell.ground is Ground.BLOCKED or state.holder(mech.at) is not mech):
            raise ScenarioError(f"{mech.name} cannot start in {label(mech.at)}: it is off the map, blocked or taken.")
