"""Plots each ship's written order for the turn from its standing order."""

from engine.games.full_thrust.model.arcs import points_between
from engine.games.full_thrust.model.board import Board, Secrets
from engine.games.full_thrust.model.movement import STEADY, nearest_legal
from engine.games.full_thrust.model.plan import Helm, Plan, Steer
from engine.games.full_thrust.model.units import Ship


def helm_for(board: Board, ship: Ship, plan: Plan, secrets: Secrets) -> Helm:
    """What the ship will do: its order for this turn, else its standing order, else nothing."""
    order = plan.helm.get(ship.id) or secrets.steering.get(ship.id, STEADY)
    if isinstance(order, Helm):
        return order
    turn = 0 if order.course is None else points_between(ship.course, order.course)
    change = 0 if order.velocity is None else order.velocity - ship.velocity
    return nearest_legal(board, ship, Helm(turn, change))


def has_arrived(order: Steer, course: int, velocity: int) -> bool:
    return order.course in (None, course) and order.velocity in (None, velocity)
