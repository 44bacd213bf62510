"""Checks a scenario, and lays out its table."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from engine.core.commands.order import Orders
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.running import RunOrders
from engine.core.scenario.checks import check_seats, mistake, refuse_repeats, two_sides
from engine.core.scenario.references import side_keys, side_referred
from engine.core.scenario.schema import Scenario
from engine.games.brigade.model.battle import Army, Battle, Objective, Options
from engine.games.brigade.model.force import Common
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import SQUARE
from engine.games.brigade.model.table.terrain import too_much_terrain
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.verbs import LANGUAGE
from engine.games.brigade.rules.spotting import spot
from engine.games.brigade.scenario.brought import places_of
from engine.games.brigade.scenario.forces import ForceBuilder, check_name
from engine.games.brigade.scenario.schema import MOST_STAND_TURNS, ArmyForm, SetupForm
from engine.games.brigade.secrecy import view_of
from engine.geometry.table import Box


def opening_position(scenario: Scenario, private: Callable[[str], Random]) -> State:
    form = scenario.read_setup(SetupForm)
    keys = side_keys(form.armies, two_sides(scenario), "setup.armies")
    battle = _battle(scenario, form, keys)
    builders = {side.id: ForceBuilder(battle, side, keys[side.id], private(side.id)) for side in scenario.sides}
    forces = {
        side: builder.build(form.armies[keys[side]], scenario.forces.get(side, ()))
        for side, builder in builders.items()
    }
    refuse_repeats(each for builder in builders.values() for each in builder.ids)
    check_seats(scenario, {side: _seat_ids(form.armies[keys[side]]) for side in forces})
    state = State(battle, forces, {side: {} for side in forces}, Common())
    if (stands := sum(len(force.stands) for force in forces.values())) * scenario.turn_limit > MOST_STAND_TURNS:
        limit = f"Stands times turns may come to {MOST_STAND_TURNS:,}"
        raise mistake(
            "turn_limit", f"{limit}, so with {stands} stands the limit is {MOST_STAND_TURNS // stands} turns."
        )
    _check_place_names(view_of(state, None))
    if not state.is_deploying:
        for side in forces:
            spot(state, side)
    return state


def _seat_ids(army: ArmyForm) -> list[str]:
    """As the scenario lists them, whatever a side brings."""
    return [*(hq.id.upper() for hq in (army.brigade, *army.battalions) if hq), *places_of(army)]


def _battle(scenario: Scenario, form: SetupForm, keys: dict[str, str]) -> Battle:
    table = Box(0.0, 0.0, float(form.width), float(form.depth))
    if excess := too_much_terrain(form.terrain):
        raise mistake("setup.terrain", excess)
    refuse_repeats((f"setup.platoons[{n}].name", each.name) for n, each in enumerate(form.platoons))
    return Battle(
        title=scenario.title,
        turn_limit=scenario.turn_limit,
        options=scenario.read_options(Options),
        table=table,
        features=form.terrain,
        roads=form.roads,
        streams=form.streams,
        objectives=tuple(_objectives(scenario, form, table)),
        armies={side.id: _army(side.name, keys[side.id], form.armies[keys[side.id]], table) for side in scenario.sides},
        platoons=form.platoons,
        victory=form.victory,
    )


def _army(name: str, key: str, form: ArmyForm, table: Box) -> Army:
    zone = form.zone or table
    on_table = table.holds((zone.left, zone.bottom)) and table.holds((zone.right, zone.top))
    if not (on_table and zone.width >= SQUARE and zone.height >= SQUARE):
        raise mistake(f"setup.armies.{key}.zone", f"A zone must be on the table, and at least {SQUARE} cm each way.")
    return Army(name, form.edge, form.zone, form.head_start)


def _objectives(scenario: Scenario, form: SetupForm, table: Box) -> Iterator[Objective]:
    for index, objective in enumerate(form.objectives):
        place, (x, y) = f"setup.objectives[{index}]", objective.at
        if not (0 < x < table.right and 0 < y < table.top):
            raise mistake(f"{place}.at", f"{objective.name} must be on the table, of {form.width} by {form.depth} cm.")
        owner = objective.owner and side_referred(objective.owner, scenario.side_names, f"{place}.owner")
        yield replace(objective, owner=owner)


def _check_place_names(view: View) -> None:
    """Menus and echoes use these names, so an order must read each as its place."""
    battle = view.battle
    names = {f"setup.objectives[{index}].name": each.name for index, each in enumerate(battle.objectives)}
    names |= {f"setup.terrain[{index}].name": each.name for index, each in enumerate(battle.features) if each.name}
    refuse_repeats((place, key_of(name)) for place, name in names.items())
    order = LANGUAGE.begin(view, Orders(Plan(), RunOrders()))
    for place, name in names.items():
        check_name(place, name)
        try:
            is_read = [each.values for each in LANGUAGE.parse(order, f"move {name}")] == [
                {"route": (battle.landmarks[name],)}
            ]
        except OrderError:
            is_read = False
        if not is_read:
            raise mistake(place, f"An order would read “{name}” as something else. Give it another name.")
