"""Gives the computer's fighter groups their missions, and holds its carriers steady to launch and land them."""

import math
from collections import Counter

from engine.games.full_thrust.computer.forecast import Contact, Forecast
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.fleet_book.fighters import LAND, REACH, home_of, is_ready, is_spent, main_move
from engine.games.full_thrust.model.movement import STEADY, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Duty, Mission, Plan
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import within

LAUNCH_RANGE = 60
"""From the nearest enemy ship. A group launched so far off attacks on its second or third turn."""
HUNTING_RANGE = 40
"""From an enemy group, for interceptors to leave the ship that they screen."""
DAMAGE_PER_FIGHTER = 0.7


class AirBoss:
    def __init__(self, view: View, forecast: Forecast, plan: Plan) -> None:
        self._view, self._contacts, self._plan = view, forecast.contacts, plan
        self._foes = [group for group in view.airborne() if group.side != view.side]
        self._due: Counter[str] = Counter()
        """The fighters sent at each enemy ship or group."""

    def plan(self) -> None:
        view = self._view
        for group in view.groups(view.side) if self._contacts else ():
            if not group.is_flying and not self._launches(group):
                continue
            mission = LAND if is_spent(group) else self._mission(group)
            if mission != view.own.missions.get(group.id):
                self._plan.missions[group.id] = mission
            home = home_of(view, group) if mission == LAND else None
            if home and within(group.at, move_of(view, home).end, main_move(group) + REACH):
                self._hold_steady(home)

    def _launches(self, group: FighterGroup) -> bool:
        view, carrier = self._view, self._view.ships[group.carrier]
        is_near = any(within(carrier.at, each.at, LAUNCH_RANGE) for each in self._contacts)
        return is_ready(view, group) and is_near and self._hold_steady(carrier)

    def _hold_steady(self, ship: Ship) -> bool:
        """Unless that would lose the ship."""
        if Lookout(self._view, ship).is_doomed(move_of(self._view, ship)):
            return False
        self._plan.helm[ship.id] = STEADY
        return True

    def _mission(self, group: FighterGroup) -> Mission:
        at = self._view.place_of(group)
        if group.design.type != "interceptor":
            target = max(self._contacts, key=lambda each: self._appeal(each, math.dist(at, each.at))).ship.id
        elif near := [foe for foe in self._foes if within(at, foe.at, HUNTING_RANGE) and not is_spent(foe)]:
            target = min(near, key=lambda foe: (self._due[foe.id], foe.design.type == "interceptor", -foe.strength)).id
        else:
            return Mission(Duty.SCREEN, max(self._view.afloat(group.side), key=lambda ship: ship.design.mass).id)
        self._due[target] += group.strength
        return Mission(Duty.ATTACK if target in self._view.ships else Duty.INTERCEPT, target)

    def _appeal(self, contact: Contact, distance: float) -> float:
        """Groups mass on one ship, to share its point defence, until it has enough coming."""
        ship, due = contact.ship, self._due[contact.ship.id]
        if due * DAMAGE_PER_FIGHTER > ship.hull + ship.armour:
            return -due
        defence = len(ship.working(Kind.PDS)) / (1 + due / 6)
        return contact.worth * contact.per_die / (4 + defence) / max(30, distance)
