"""One side's new orders, and how they become standing ones."""

from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar

from msgspec import Struct

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Call, Force, Mission, Task
from engine.games.brigade.model.formations import deploy, final_heading, line_up, shifted
from engine.games.brigade.model.grid import kept_inside
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.view import View
from engine.geometry.table import Point

Value = TypeVar("Value")


class Move(Struct, frozen=True):
    """With no route it is a halt, or with `presses_on` an order to go on with the old one."""

    route: tuple[Point, ...] = ()
    presses_on: bool = False
    frontage: float | None = None


class Plan(Struct):
    """Each table is keyed by company, stand or HQ. A stand's own order comes after its company's."""

    places: dict[str, Point] = {}
    missions: dict[str, Mission] = {}
    moves: dict[str, Move] = {}
    facings: dict[str, int] = {}
    riding: dict[str, bool] = {}
    ranges: dict[str, int] = {}
    targets: dict[str, tuple[str, ...]] = {}
    mortars: dict[str, Task] = {}
    calls: dict[str, Call] = {}

    def tables(self) -> list[dict[str, Any]]:
        return [getattr(self, field) for field in self.__struct_fields__]


def adopt(battle: Battle, side: str, force: Force, plan: Plan) -> None:
    army = battle.armies[side]
    for unit, place in plan.places.items():
        deploy(battle, force.members(unit), place, army.forward, army.zone or battle.table)
    for stand in force.stands.values() if plan.places else ():
        if stand.aboard:
            stand.at = force.stands[stand.carrier].at
    for unit, move in plan.moves.items():
        _set_routes(battle, force.members(unit), move)
    _adopt_postures(force, plan)
    for unit, mission in plan.missions.items():
        force.hqs[unit].next_mission = None if mission is force.hqs[unit].mission else mission
    for unit, task in plan.mortars.items():
        force.companies[unit].mortars = task
    for unit, call in plan.calls.items():
        force.hqs[unit].call = call


def as_ordered(view: View, plan: Plan) -> Force:
    """A copy of the viewer's force, with the plan adopted."""
    own = view.force
    if not any(plan.tables()):
        return own
    force = Force(_copies(own.hqs), _copies(own.companies), _copies(own.stands), own.shots, own.barrages)
    adopt(view.battle, view.side, force, plan)
    return force


def _copies(table: dict[str, Value]) -> dict[str, Value]:
    return {key: copy(value) for key, value in table.items()}


def _adopt_postures(force: Force, plan: Plan) -> None:
    for stand, heading in _for_stands(force, plan.facings):
        stand.facing = heading
    for stand, distance in _for_stands(force, plan.ranges):
        stand.opens_at = distance
    for stand, targets in _for_stands(force, plan.targets):
        stand.targets = targets
    for unit, rides in plan.riding.items():
        for rider in riders_of(force, unit):
            rider.rides = rides


def riders_of(force: Force, unit: str) -> list[Stand]:
    """The infantry of a company, a carrier or a stand, if it still has a carrier."""
    riders = (each for each in force.living() if each.carrier and unit in (each.company, each.id, each.carrier))
    return [rider for rider in riders if not force.stands[rider.carrier].is_dispersed]


def _for_stands(force: Force, table: dict[str, Value]) -> Iterator[tuple[Stand, Value]]:
    return ((stand, value) for unit, value in table.items() for stand in force.members(unit))


def _set_routes(battle: Battle, stands: list[Stand], move: Move) -> None:
    slots = line_up(stands, final_heading(stands, move.route), move.frontage) if move.route else {}
    for stand in stands:
        stand.presses_on, stand.halted = move.presses_on, False
        if move.route:
            stand.route = tuple(kept_inside(battle.table, shifted(point, slots[stand.id])) for point in move.route)
            stand.facing = None
        elif not move.presses_on:
            stand.route = ()
