"""The map's marks for what comes next: where everything will go, and who will fire on whom."""

import math
from collections.abc import Iterator

from engine.core.scene.maps import Counter, Ink, Line, Look, Stroke
from engine.games.full_thrust.display.ordnance_marks import Mark, ring
from engine.games.full_thrust.display.silhouettes import FIGHTERS, MISSILE, SALVO, SHIPS
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, turned
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fleet_book.fighters import destination, mission_of
from engine.games.full_thrust.model.fleet_book.salvoes import launches_of, marker_reach, salvos_for
from engine.games.full_thrust.model.missiles import flight_for, flight_path, salvo_flight, strike_for
from engine.games.full_thrust.model.movement import STEADY, move_of
from engine.games.full_thrust.model.plan import Flight, Goal, Helm, Plan, Task
from engine.games.full_thrust.model.units import Fate, Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.fire_policy import direct_fire
from engine.games.full_thrust.rules.helmsman import order_for, plot_helms, still_to_do
from engine.geometry.table import Point, bearing

MOST_RINGS = 3


def plan_marks(view: View, plan: Plan, inks: dict[str, Ink]) -> Iterator[Mark]:
    if view.step is Step.PLOT:
        helms = plot_helms(view, plan)
        for ship in view.afloat():
            yield from _next_move(view, plan, ship, helms.get(ship.id, STEADY), inks[ship.side])
            for salvo in () if view.battle.is_fleet_book else plan.launches.get(ship.id, ()):
                yield from _flight(ship, salvo_flight(view, ship, salvo), inks[ship.side])
        for missile in view.flying(view.side):
            yield from _flight(missile, flight_for(view, missile, plan), inks[view.side])
        if view.side and view.battle.is_fleet_book:
            yield from _salvoes(view, plan, inks[view.side])
            yield from _missions(view, plan, helms, inks[view.side])
    elif view.step is Step.FIRE:
        if view.side:
            yield from _planned_fire(view, plan, inks[view.side])
        for ship in view.afloat() if view.battle.is_vector else ():
            yield from _drift(view, ship, inks[ship.side])


def _next_move(view: View, plan: Plan, ship: Ship, helm: Helm, side_ink: Ink) -> Iterator[Mark]:
    ordered = ship.side == view.side and (ship.id in plan.helm or ship.id in view.own.steering)
    move = move_of(view, ship, helm)
    ink = Ink.DANGER if move.fate is Fate.LOST else side_ink
    if ordered and (left := still_to_do(order_for(view, ship, plan), move, ship.thrust)) and left.goal:
        yield from _goal(view, move.end, left.goal, ink)
    if math.dist(move.end, ship.at):
        yield Line(move.path, ink, Stroke.PLAN if ordered else Stroke.FORECAST)
    if view.battle.is_vector and move.end != (adrift := move_of(view, ship).end):
        yield from _drift(view, ship, side_ink)
        yield Line((adrift, move.end), ink, Stroke.GUIDE)
    if ordered and not move.fate:
        yield Counter("", move.end, move.course * DEGREES_PER_POINT, SHIPS[ship.design.silhouette], ink, Look.GHOST)


def _drift(view: View, ship: Ship, ink: Ink) -> Iterator[Line]:
    """In vector movement a counter shows only a ship's facing, so an arrow shows its velocity."""
    if ship.velocity:
        yield Line(move_of(view, ship).path, ink, Stroke.FORECAST)


def _salvoes(view: View, plan: Plan, ink: Ink) -> Iterator[Mark]:
    """Each marker, and while they are few, how far it reaches."""
    aims = {
        (ship.at, launch.at): None
        for ship in view.afloat(view.side)
        for launch in launches_of(view, ship, salvos_for(view, ship, plan), may_fire_aft=view.battle.options.aft_fire)
    }
    for start, at in aims:
        yield Line((start, at), ink, Stroke.PLAN)
        yield Counter("", at, bearing(start, at), SALVO, ink, Look.GHOST)
        if len(aims) <= MOST_RINGS:
            yield ring(at, marker_reach(view), ink)


def _missions(view: View, plan: Plan, helms: dict[str, Helm], ink: Ink) -> Iterator[Mark]:
    missions = [(group, it) for group in view.groups(view.side) if (it := mission_of(view, group, plan))]
    plotted = {unit: move_of(view, view.ships[unit], helm).end for unit, helm in helms.items()} if missions else {}
    for group, mission in missions:
        start, end = view.place_of(group), destination(view, group, mission, plotted)
        if start != end:
            yield Line((start, end), ink, Stroke.PLAN)
            yield Counter("", end, bearing(start, end), FIGHTERS[group.design.type], ink, Look.GHOST)


def _goal(view: View, start: Point, goal: Goal, ink: Ink) -> Iterator[Line]:
    """The rest of a standing order: the places still to reach, or the ship that it steers by."""
    points = (*goal.points, goal.points[0]) if goal.task is Task.PATROL else goal.points
    if goal.ship and goal.task is not Task.WITHDRAW:
        points = (view.ships[goal.ship].at,)
    if points:
        yield Line((start, *points), ink, Stroke.GUIDE)


def _flight(start: Ship | Missile, flight: Flight, ink: Ink) -> Iterator[Mark]:
    path = flight_path(start.at, start.course, flight)
    yield Line(path, ink, Stroke.PLAN)
    yield Counter("", path[-1], turned(start.course, flight.turn) * DEGREES_PER_POINT, MISSILE, ink, Look.GHOST)


def _planned_fire(view: View, plan: Plan, ink: Ink) -> Iterator[Line]:
    for ship, volleys in direct_fire(view, plan).items():
        for target in volleys:
            yield Line((view.ships[ship].at, view.ships[target].at), ink, Stroke.PLAN)
    for missile in view.flying(view.side):
        if struck := strike_for(view, missile, plan).target:
            yield Line((missile.at, view.ships[struck].at), ink, Stroke.PLAN)
