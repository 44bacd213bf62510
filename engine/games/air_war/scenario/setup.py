"""Builds the opening position from a scenario."""

from msgspec.structs import replace

from engine.core.errors import OrderError, ScenarioError
from engine.core.scenario.checks import reading, two_sides
from engine.core.scenario.references import by_side, referred
from engine.core.scenario.schema import Scenario
from engine.games.air_war.model.battle import Battle, Force
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.flight import Edge
from engine.games.air_war.model.ground import check_inland, laid_out
from engine.games.air_war.model.intents import Secrets
from engine.games.air_war.model.state import State
from engine.games.air_war.scenario.fielding import field
from engine.games.air_war.scenario.schema import Options, Setup
from engine.games.air_war.scenario.validation import check_defaults, check_designs, check_names, check_sections
from engine.geometry.hexes import Axial, HexGrid

MOST_PICKS = 12


def opening_position(scenario: Scenario) -> State:
    battle, edge = battle_of(scenario)
    check_names(battle)
    for side in battle.names:
        check_designs(battle, side)
        check_defaults(battle, side)
    towns = _default_towns(battle)
    check_sections(battle)
    state = State(
        battle=battle,
        edge=edge,
        first=battle.attacker,
        active=battle.attacker,
        pieces=laid_out(battle, towns),
        secrets={side: Secrets() for side in battle.names},
    )
    field(state, scenario.forces)
    return state


def battle_of(scenario: Scenario) -> tuple[Battle, Edge]:
    setup, names = scenario.read_setup(Setup), two_sides(scenario)
    for index, side in enumerate(scenario.sides):
        if side.seats:
            raise ScenarioError(f"`sides[{index}].seats` must be left out: an air war has one seat a side.")
    defender = referred(setup.defender, names, "setup.defender", "the id of one of the two sides")
    share = (scenario.read_options(Options).scale or setup.scale) / setup.scale
    forces = by_side(setup.forces, names, "setup.forces")
    battle = Battle(
        title=scenario.title,
        grid=HexGrid(setup.columns, setup.rows, pointy=True),
        turn_limit=scenario.turn_limit,
        target=max(1, round(setup.target * share)),
        attacker=next(side for side in names if side != defender),
        defender=defender,
        names=names,
        forces={side: _scaled(side, force, share) for side, force in forces.items()},
        towns=setup.towns,
        scenery=setup.scenery,
        map=setup.map,
        hold_out=setup.hold_out,
        absence=setup.absence,
        limits_picks_spent=True,
    )
    return battle, setup.edge


def _scaled(side: str, force: Force, share: float) -> Force:
    picks = max(1, round(force.picks * share))
    if picks > MOST_PICKS:
        raise ScenarioError(f"That scale makes `setup.forces.{side}.picks` {picks}; the limit is {MOST_PICKS}.")
    aircraft = tuple(design.code for design in force.designs if design.kind is Kind.AIRCRAFT)
    return replace(
        force,
        picks=picks,
        reserves=round(force.reserves * share),
        default_reserves=force.default_reserves or aircraft,
        gun_picks=force.gun_picks and max(1, round(force.gun_picks * share)),
    )


def _default_towns(battle: Battle) -> tuple[Axial, ...]:
    towns, places = battle.towns, list[Axial]()
    for index, typed in enumerate(towns.hexes):
        with reading(f"setup.towns.hexes[{index}]"):
            check_inland(battle, at := _hex_of(battle.grid, typed))
        if at in places:
            raise ScenarioError(f"`setup.towns.hexes[{index}]`: {typed} is listed twice, and a hex holds one town.")
        places.append(at)
    if len(towns.names) < len(places):
        raise ScenarioError(f"`setup.towns.names` has {len(towns.names)}, and there are {len(places)} hexes to name.")
    if towns.fewest > len(places):
        raise ScenarioError(f"`setup.towns.fewest` is {towns.fewest}, and `hexes` lists only {len(places)}.")
    return tuple(places)


def _hex_of(grid: HexGrid, typed: str) -> Axial:
    if not (place := grid.parse(typed)):
        raise OrderError("Give a hex as four digits, its column and then its row, as in `0508`.")
    if not grid.holds(place):
        raise OrderError(f"{typed} is off the map.")
    return grid.axial(place)
