"""Orders for sensors, ECM and repair parties."""

from itertools import zip_longest

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.systems import repairable
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, each_of, one_of, ships_of
from engine.games.full_thrust.orders.system_slots import Picked

MOST_LISTED = 40
"""So many labels fit on one line of a draft."""


def lock_none(order: FleetOrder) -> None:
    for ship in ships_of(order, "lock on"):
        order.plan.locks.pop(ship.id, None)


def lock_on(order: FleetOrder, enemy: Targets) -> None:
    def lock(ship: Ship) -> None:
        if not ship.working(Kind.SENSORS):
            raise OrderError(f"{ship.name} has no working enhanced sensors.")
        if ship.id in order.plan.ecm:
            raise OrderError(f"{ship.name} cannot use sensors with its ECM on. Give `{ship.id} ecm off` first.")
        order.plan.locks[ship.id] = one_of(order.view, enemy, ship.at, "A lock").id

    each_of(order, ships_of(order, "lock on; give it a `target` instead"), lock)


def switch_ecm(order: FleetOrder, on: bool = True) -> None:
    plan, moved = order.plan, order.view.step is Step.FIRE

    def switch(ship: Ship) -> None:
        if not ship.working(Kind.ECM):
            raise OrderError(f"{ship.name} has no working ECM.")
        if not on:
            if ship.id in order.view.own.ecm:
                raise OrderError(f"The ECM of {ship.name} went on with its move, and lasts the turn.")
            plan.ecm.pop(ship.id, None)
        elif ship.id in plan.launches or (moved and ship.launched):
            raise OrderError(f"{ship.name} cannot use ECM in a turn in which it launches missiles.")
        elif ship.id in plan.locks or (moved and ship.lock):
            raise OrderError(f"{ship.name} cannot use ECM in a turn in which it tries a sensor lock.")
        else:
            plan.ecm[ship.id] = True

    each_of(order, ships_of(order, "use ECM"), switch)


def assign_repairs(order: FleetOrder, systems: tuple[Picked, ...] = ()) -> None:
    def prioritise(ship: Ship) -> None:
        """In the Fleet Book it is a standing list, which may name systems that still work."""
        found = [each.among(ship.design.all_systems)[: each.count] for each in systems]
        if missing := next((each for each, some in zip(systems, found, strict=True) if not some), None):
            raise OrderError(f"{ship.name} has no {missing.name}. Its record sheet lists its systems.")
        order.plan.repairs[ship.id] = tuple(dict.fromkeys(each.label for some in found for each in some))[:MOST_LISTED]

    def assign(ship: Ship) -> None:
        parties, lost = len(ship.working(Kind.REPAIR_PARTY)), repairable(ship)
        if not parties or not lost:
            raise OrderError(f"{ship.name} has {'nothing that can be repaired' if parties else 'no repair party'}.")
        found = [each.among(lost)[: each.count] for each in systems] or [lost]
        if not all(found):
            raise OrderError(f"{ship.name} can repair {listed((f'`{each.label}`' for each in lost), 'or')}.")
        if len(found) > parties:
            raise OrderError(f"{ship.name} has {counted(parties, 'repair party', 'repair parties')}.")
        # Every job named gets a party before `screens` gets its second.
        in_turn = (each.label for rank in zip_longest(*found) for each in rank if each)
        order.plan.repairs[ship.id] = tuple(in_turn)[:parties]

    each_of(order, ships_of(order, "be repaired"), prioritise if order.view.battle.is_fleet_book else assign)
