"""One side's new orders, and how they become standing ones."""

from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar

from msgspec import Struct

from engine.games.brigade.model.force import Call, Force, Mission, Task
from engine.games.brigade.model.formations import deploy
from engine.games.brigade.model.intents import steer
from engine.games.brigade.model.moves import Move, adopt_move
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.view import View
from engine.geometry.table import Point

Value = TypeVar("Value")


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
    priorities: dict[str, bool] = {}
    """The battalions that are to be given priority of fires."""

    def tables(self) -> list[dict[str, Any]]:
        return [getattr(self, field) for field in self.__struct_fields__]


def adopt(view: View, force: Force, plan: Plan) -> None:
    """Make the plan the standing orders of the viewer's force, or of a copy of it."""
    battle, army = view.battle, view.army
    for unit, place in plan.places.items():
        deploy(battle, force.members(unit), place, army.forward, army.zone or battle.table)
    for stand in force.stands.values() if plan.places else ():
        if stand.aboard:
            stand.at = force.stands[stand.carrier].at
    for unit, move in plan.moves.items():
        adopt_move(view, force, unit, move)
    steer(battle, view.side, force, view.contacts.values())
    _adopt_postures(force, plan)
    for unit, mission in plan.missions.items():
        force.hqs[unit].next_mission = None if mission is force.hqs[unit].mission else mission
    for unit, task in plan.mortars.items():
        force.companies[unit].mortars = task
    for unit, call in plan.calls.items():
        force.hqs[unit].call = call
    if plan.priorities:
        holders = priority_holders(force, plan)
        for hq in force.hqs.values():
            hq.has_priority = hq.id in holders


def priority_holders(force: Force, plan: Plan) -> list[str]:
    """A side keeps as many priorities of fires as it has. Any that can no longer be used is the first to move."""
    held = sorted((hq for hq in force.hqs.values() if hq.has_priority), key=lambda hq: not force.is_working(hq))
    return list(dict.fromkeys([*plan.priorities, *(hq.id for hq in held)]))[: len(held)]


def as_ordered(view: View, plan: Plan) -> Force:
    """A copy of the viewer's force, with the plan adopted."""
    own = view.force
    if not any(plan.tables()):
        return own
    adopt(view, force := copy_of(own), plan)
    return force


def copy_of(force: Force) -> Force:
    return Force(_copies(force.hqs), _copies(force.companies), _copies(force.stands), force.shots, force.barrages)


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
