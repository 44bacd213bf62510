"""Whom a side's orders may name, and the ships and missiles that one order is for."""

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.core.commands.names import Found
from engine.core.commands.order import Order, Roster
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import FighterGroup, Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.spelling import mission_text, steer_text
from engine.games.full_thrust.orders.stages import stage_of
from engine.geometry.table import Point

FleetOrder = Order[View, Plan]
Targets = tuple[Found, ...]
"""The enemies that an order names. Empty for the nearest, whichever that is."""
Piece = TypeVar("Piece", Ship, Missile, FighterGroup)


def roster_of(view: View, side: str) -> Roster:
    def build() -> Roster:
        own = {ship.id: ship.id for ship in view.afloat(side)} | {each.id: each.launcher for each in view.flying(side)}
        own |= {group.id: group.carrier for group in view.groups(side)}
        enemies = dict.fromkeys(ship.id for ship in view.enemies(side))
        return Roster(view.names, own, enemies, lambda unit: _describe(view, side, unit))

    return view.remembered(("orders", side), build)


def ships_of(order: FleetOrder, missiles_cannot: str = "") -> list[Ship]:
    if missiles_cannot and missiles_of(order):
        raise OrderError(f"A missile cannot {missiles_cannot}.")
    return [order.view.ships[unit] for unit in order.units if unit in order.view.ships]


def missiles_of(order: FleetOrder) -> list[Missile]:
    return [order.view.missiles[unit] for unit in order.units if unit in order.view.missiles]


def each_of(order: FleetOrder, pieces: Iterable[Piece], give: Callable[[Piece], None]) -> None:
    by_id = {piece.id: piece for piece in pieces}
    order.each(lambda unit: give(by_id[unit]), by_id)


def ranked(view: View, targets: Targets, start: Point) -> list[Ship]:
    """In the order named, and within a group the nearest first."""
    places = {each.id: each.place for each in targets} or {ship.id: 0 for ship in view.enemies(view.side)}
    if not places:
        raise OrderError("The enemy has no ship on the table.")
    return sorted(map(view.ships.__getitem__, places), key=lambda ship: (places[ship.id], math.dist(start, ship.at)))


def one_of(view: View, targets: Targets, start: Point, what: str) -> Ship:
    """A group may stand for its nearest ship, but a list leaves the choice open."""
    if len({each.place for each in targets}) > 1:
        raise OrderError(f"{what} takes one ship, or a group for its nearest ship.")
    return ranked(view, targets, start)[0]


def cancel(order: FleetOrder) -> None:
    for unit in order.units:
        had_orders, standing = order.plan.cancel(unit), order.view.own.steering.get(unit)
        if standing and not had_orders and order.view.step is Step.PLOT and len(order.units) == 1:
            name = order.view.ships[unit].name
            raise OrderError(f"{name} has only a standing order, {steer_text(standing)}. `{unit} steady` ends that.")
        if not had_orders and (mission := order.view.own.missions.get(unit)) and len(order.units) == 1:
            raise OrderError(
                f"{unit} has only a standing mission, {mission_text(mission)}. Give it another, or `{unit} land`."
            )


def not_now(order: FleetOrder, verb: Verb) -> str:
    view, unit = order.view, order.units[0]
    if not any(verb.is_for(stage_of(view)._replace(step=step)) for step in Step):
        if verb.is_for(stage_of(view)._replace(step=Step.PLOT, is_vector=True)):
            return f"That is for vector movement. In this game ships turn and change speed, as in `{unit} P1+1`."
        if view.battle.is_fleet_book:
            return "Fleet Book ships have no ECM or enhanced sensors."
        return "That is for the Fleet Book edition, and this game uses the second edition."
    if view.step is Step.DEPLOY:
        return f"The fleets are still deploying. Place a ship with `{unit} at X,Y`, or keep the formation."
    if view.step is Step.PLOT:
        return "Ships are placed only at deployment. They move by turns and thrust, as in `P1+1`."
    if unit in view.fighters:
        return "Fighters have already flown and fought this turn. Missions are given with the movement orders."
    enemy = next(iter(order.roster.enemies), "X")
    return f"Ships have already moved this turn. It is time for fire orders, such as `{unit} fire {enemy}`."


def _describe(view: View, side: str, unit: str) -> str:
    if missile := view.missiles.get(unit):
        whose = view.battle.fleets[missile.side].name
        return f"{unit} belongs to {whose}. Missiles cannot be targets: point defence fires at them by itself."
    if group := view.fighters.get(unit):
        return _describe_group(view, side, group)
    if not (ship := view.ship(unit)):
        return f"The GM took {view.taken_off[unit]} off the table."
    if unit in view.own.hidden:
        return f"{ship.name} is hidden, and takes no orders until the GM reveals it."
    if ship.fate:
        return f"{ship.name} {ship.fate.value}."
    if ship.side == side:
        return f"{ship.name} is your own ship."
    return f"{ship.name} belongs to {view.battle.fleets[ship.side].name}."


def _describe_group(view: View, side: str, group: FighterGroup) -> str:
    if group not in view.groups():
        return f"{group.id} is out of the game."
    if group.side == side:
        return f"{group.id} is your own fighter group."
    whose = f"{group.id} is a fighter group of {view.battle.fleets[group.side].name}"
    return f"{whose}, which only fighters can `intercept`." if group.is_flying else f"{whose}, and is in its hangar."
