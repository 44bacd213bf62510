"""Orders for sensors, ECM and repair parties."""

from itertools import zip_longest

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.systems import repairable, systems_called
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.orders.order import Order, verb_of


def read_lock(order: Order) -> None:
    order.only_in(Step.PLOT)
    order.only_for_ships("lock on; give it a `target` instead")
    if order.words.accept("none", "off"):
        for ship in order.ships:
            order.plan.locks.pop(ship.id, None)
        return
    targets = order.enemies().just_one("A lock")

    def lock(ship: Ship) -> None:
        if not ship.working(Kind.SENSORS):
            raise OrderError(f"{ship.name} has no working enhanced sensors.")
        if ship.id in order.plan.ecm:
            raise OrderError(f"{ship.name} cannot use sensors with its ECM on. Give `{ship.id} ecm off` first.")
        order.plan.locks[ship.id] = targets.ranked(ship.at)[0].id

    order.each(order.ships, lock)


def read_ecm(order: Order) -> None:
    order.only_in(Step.PLOT, Step.FIRE)
    order.only_for_ships("use ECM")
    plan, on = order.plan, order.words.accept("on", "off") != "off"
    moved = order.view.step is Step.FIRE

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

    order.each(order.ships, switch)


def read_repair(order: Order) -> None:
    order.only_in(Step.PLOT)
    order.only_for_ships("be repaired")
    words = order.words.take_while(lambda word: verb_of(word) in (None, "ecm"))
    wanted = [word for word in words if word not in (",", "and")]

    def assign(ship: Ship) -> None:
        parties, lost = len(ship.working(Kind.REPAIR_PARTY)), repairable(ship)
        if not parties or not lost:
            raise OrderError(f"{ship.name} has {'nothing that can be repaired' if parties else 'no repair party'}.")
        found = [systems_called(word, lost) for word in wanted]
        if not found or not all(found):
            raise OrderError(f"{ship.name} can repair {listed((f'`{each.label}`' for each in lost), 'or')}.")
        if len(found) > parties:
            raise OrderError(f"{ship.name} has {counted(parties, 'repair party', 'repair parties')}.")
        # Every job named gets a party before `screens` gets its second.
        in_turn = (each.label for rank in zip_longest(*found) for each in rank if each)
        order.plan.repairs[ship.id] = tuple(in_turn)[:parties]

    order.each(order.ships, assign)
