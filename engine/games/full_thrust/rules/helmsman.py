"""Plots each ship's written order for the turn, from its standing order and what its side knows."""

import math

from msgspec.structs import replace

from engine.games.full_thrust.model.arcs import points_between
from engine.games.full_thrust.model.fleet_book.fighters import launching
from engine.games.full_thrust.model.movement import STEADY, Move, helms_to_weigh, move_of, nearest_legal
from engine.games.full_thrust.model.plan import Goal, Helm, Plan, Steer, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.goals import error_from, lookout_for
from engine.games.full_thrust.rules.vector_helmsman import burn_for, is_on_course

ARRIVED = 1.5
PASSED = 4
"""How near, in inches, a ship must come to the last of its places, and to one on the way."""
EFFORT = 0.01
"""Of two orders that do equally well, the one that uses less thrust is chosen."""


def order_for(view: View, ship: Ship, plan: Plan) -> Helm | Steer:
    return plan.helm.get(ship.id) or view.own.steering.get(ship.id, STEADY)


def plot_helms(view: View, plan: Plan) -> dict[str, Helm]:
    """What each of the side's ships will do. Leaders are plotted first, and a carrier that launches coasts."""
    orders = {ship.id: order_for(view, ship, plan) for ship in view.afloat(view.side)}
    helms: dict[str, Helm] = dict.fromkeys(sorted(launching(view, plan)), STEADY)
    for unit in orders:
        chain: dict[str, None] = {}
        while unit in orders and unit not in helms and unit not in chain:
            chain[unit] = None
            unit = _other_ship(orders[unit])
        for link in reversed(chain):
            helms[link] = _plot(view, view.ships[link], orders[link], helms.get(_other_ship(orders[link]), STEADY))
    return helms


def still_to_do(order: Helm | Steer, move: Move, thrust: int) -> Steer | None:
    """What is left of an order after this move."""
    if isinstance(order, Helm) or move.fate:
        return None
    if not (goal := order.goal):
        return None if order.velocity in (None, move.velocity) and is_on_course(move, order.course) else order
    gap = math.dist(move.end, goal.points[0]) if goal.points else math.inf
    if len(goal.points) > 1 and gap <= min(PASSED, max(ARRIVED, math.dist(*goal.points[:2]) / 3)):
        points = goal.points[1:] + (goal.points[:1] if goal.task is Task.PATROL else ())
        return replace(order, goal=replace(goal, points=points))
    if len(goal.points) == 1 and gap <= ARRIVED and move.velocity <= thrust:
        return Steer(None, 0) if move.velocity else None
    return order


def _other_ship(order: Helm | Steer) -> str:
    return order.goal.ship if isinstance(order, Steer) and order.goal else ""


def _plot(view: View, ship: Ship, order: Helm | Steer, other_helm: Helm) -> Helm:
    if isinstance(order, Helm):
        return order
    if view.battle.is_vector:
        return view.remembered(("helm", ship.id, order, other_helm), lambda: burn_for(view, ship, order, other_helm))
    if goal := order.goal:
        key = ("helm", ship.id, order, other_helm)
        return view.remembered(key, lambda: _steer_for(view, ship, goal, order.velocity, other_helm))
    turn = 0 if order.course is None else points_between(ship.course, order.course)
    change = 0 if order.velocity is None else order.velocity - ship.velocity
    return nearest_legal(view, ship, Helm(turn, change))


def _steer_for(view: View, ship: Ship, goal: Goal, top_speed: int | None, other_helm: Helm) -> Helm:
    """The best order that keeps the ship on the table, and to its speed if it can."""
    error = error_from(view, ship, goal, other_helm)
    lookout = lookout_for(view, ship, goal, other_helm)

    def rank(helm: Helm) -> tuple[bool, int, float]:
        move = move_of(view, ship, helm)
        excess = 0 if top_speed is None else max(0, move.velocity - top_speed)
        return lookout.is_lost(move), excess, error(move) + EFFORT * (abs(helm.turn) + abs(helm.change))

    helms = sorted(helms_to_weigh(view, ship), key=rank)
    return lookout.first_safe(helms) or helms[0]
