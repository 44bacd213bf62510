"""The legal orders that menus offer for one ship or missile, each without its id."""

import math
from collections.abc import Callable, Iterable

from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import targets_of
from engine.games.full_thrust.model.fleet_book.fighters import launching
from engine.games.full_thrust.model.missiles import MAX_TURN, MOVE, strikeable
from engine.games.full_thrust.model.movement import STEADY, legal_helms
from engine.games.full_thrust.model.plan import Flight, Plan
from engine.games.full_thrust.model.systems import can_jam, repairable
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fleet_book.menu import salvoes
from engine.games.full_thrust.orders.roster import FleetOrder


def offering(
    for_ship: Callable[[View, Plan, Ship], Iterable[str]],
    for_missile: Callable[[View, Missile], Iterable[str]] = lambda view, missile: (),
) -> Callable[[FleetOrder], Iterable[str]]:
    def offer(order: FleetOrder) -> Iterable[str]:
        view, unit = order.view, order.units[0]
        if unit in view.ships:
            return for_ship(view, order.plan, view.ships[unit])
        return for_missile(view, view.missiles[unit]) if unit in view.missiles else ()

    return offer


def places(view: View, plan: Plan, ship: Ship) -> list[str]:
    zone = view.fleet.zone or view.battle.table
    xs = [zone.left + zone.width * step / 8 for step in range(1, 8)]
    return [f"at {x:g},{y:g}" for y in (zone.bottom, zone.centre[1], zone.top) for x in xs]


def moves(view: View, plan: Plan, ship: Ship) -> list[str]:
    helms = [STEADY] if ship.id in launching(view, plan) else legal_helms(view, ship)
    lines = [str(helm) for helm in sorted(helms, key=lambda helm: abs(helm.turn) + abs(helm.change))]
    chases = [f"chase {enemy.id}" for enemy in view.enemies_within(view.side, ship.at, math.inf)[:3]]
    return [lines[0], *chases, "withdraw", *lines[1:]] if ship.thrust else lines


def flights(view: View, missile: Missile) -> list[str]:
    turns = range(-MAX_TURN, MAX_TURN + 1)
    steered = [str(Flight(turn, distance)) for distance in range(MOVE, 0, -6) for turn in turns]
    return [*(f"target {enemy.id}" for enemy in view.enemies(view.side)), *steered]


def launches(view: View, plan: Plan, ship: Ship) -> list[str]:
    if view.battle.is_fleet_book:
        return salvoes(view, ship)
    counts = () if ship.id in plan.ecm else range(1, len(ship.working(Kind.MISSILE)) + 1)
    return [f"launch {count} at {enemy.id}" for count in counts for enemy in view.enemies(view.side)]


def locks(view: View, plan: Plan, ship: Ship) -> list[str]:
    can_lock = ship.working(Kind.SENSORS) and ship.id not in plan.ecm
    return [f"lock {enemy.id}" for enemy in view.enemies(view.side)] if can_lock else []


def ecm(view: View, plan: Plan, ship: Ship) -> list[str]:
    if view.step is Step.FIRE:
        return ["ecm"] if can_jam(ship) and ship.id not in view.own.ecm else []
    return ["ecm"] if ship.working(Kind.ECM) and ship.id not in plan.launches and ship.id not in plan.locks else []


def repairs(view: View, plan: Plan, ship: Ship) -> list[str]:
    has_parties = view.battle.is_fleet_book or ship.working(Kind.REPAIR_PARTY)
    return [f"repair {system.label}" for system in repairable(ship)] if has_parties else []


def preferences(view: View, plan: Plan, ship: Ship) -> list[str]:
    enemies = [enemy.id for enemy in view.enemies(view.side)]
    return [f"target {enemy}" for enemy in (*enemies, "none")] if view.step is Step.PLOT else []


def shots(view: View, plan: Plan, ship: Ship) -> list[str]:
    return _fire_or_hold(targets_of(view, ship))


def strikes(view: View, missile: Missile) -> list[str]:
    return _fire_or_hold(strikeable(view, missile))


def _fire_or_hold(targets: Iterable[Ship]) -> list[str]:
    lines = [f"fire {target.id}" for target in targets]
    return [*lines, "hold"] if lines else []
