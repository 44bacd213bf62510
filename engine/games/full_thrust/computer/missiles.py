"""Launches, steers and spends the computer's missiles."""

import math
from collections import Counter

from engine.games.full_thrust.computer.forecast import Contact, Forecast
from engine.games.full_thrust.model.arcs import turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import MOVE, STRIKE_RANGE, flight_path, homing, in_strike_reach, strikeable
from engine.games.full_thrust.model.plan import Plan, Salvo, Strike
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import Point

DAMAGE_PER_MISSILE = 5
"""Seven on average, less what point defence stops."""
SURE_RANGE = 4.5


def plan_missiles(view: View, plan: Plan, forecast: Forecast) -> None:
    aimed: Counter[str] = Counter()
    for missile in view.flying(view.side):
        quarries = _reachable(view, forecast, missile.at, missile.course, aimed)
        nearest = sorted(forecast.contacts, key=lambda each: math.dist(missile.at, each.at) / each.worth)
        for quarry in (quarries or nearest)[:1]:
            plan.targets[missile.id] = (quarry.ship.id,)
            aimed[quarry.ship.id] += 1
    for ship in view.afloat(view.side):
        if aboard := len(ship.working(Kind.MISSILE)):
            _plan_launch(view, plan, forecast, ship, aboard, aimed)


def _plan_launch(view: View, plan: Plan, forecast: Forecast, ship: Ship, aboard: int, aimed: Counter[str]) -> None:
    quarries = _reachable(view, forecast, ship.at, ship.course, aimed)
    # A healthy ship keeps its missiles for the best targets that the enemy has.
    fussy = 0.6 * max((each.worth for each in forecast.contacts), default=0) if not ship.damage else 0
    salvos = []
    for quarry in quarries:
        wanted = math.ceil(quarry.ship.hull / DAMAGE_PER_MISSILE) - aimed[quarry.ship.id]
        if quarry.worth >= fussy and (count := min(aboard, wanted)):
            salvos.append(Salvo(count, quarry=quarry.ship.id))
            aimed[quarry.ship.id] += count
            aboard -= count
    if salvos:
        plan.launches[ship.id] = tuple(salvos)


def _reachable(view: View, forecast: Forecast, start: Point, course: int, aimed: Counter[str]) -> list[Contact]:
    """The enemies that a missile should catch this turn and that still need killing, best first."""
    found = []
    for contact in forecast.contacts:
        alive = aimed[contact.ship.id] * DAMAGE_PER_MISSILE < contact.ship.hull
        if alive and math.dist(start, contact.at) <= MOVE + STRIKE_RANGE:
            flight = homing(view, start, course, contact.ship)
            end = flight_path(start, course, flight)[-1]
            if (
                in_strike_reach(end, turned(course, flight.turn), contact.at)
                and math.dist(end, contact.at) <= SURE_RANGE
            ):
                found.append(contact)
    return sorted(found, key=lambda each: (-each.worth, each.ship.hull))


def plan_strikes(view: View, plan: Plan) -> None:
    aimed: Counter[str] = Counter()
    for missile in view.flying(view.side):
        if targets := strikeable(view, missile):
            best = max(targets, key=lambda ship: (aimed[ship.id] * DAMAGE_PER_MISSILE < ship.hull, worth(view, ship)))
            plan.strikes[missile.id] = Strike(best.id)
            aimed[best.id] += 1
