"""Launches, steers and spends the computer's missiles. One that would do the right thing anyway gets no order."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from engine.games.full_thrust.computer.forecast import Contact, Forecast
from engine.games.full_thrust.model.arcs import along, turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import (
    MAX_SALVOS,
    MOVE,
    flight_path,
    homing,
    in_strike_reach,
    strike_for,
    strikeable,
)
from engine.games.full_thrust.model.plan import Plan, Salvo, Strike
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import Point

DAMAGE_PER_MISSILE = 5
"""Seven on average, less what point defence stops."""
SURE_RANGE = 4.5
SWEPT_RADIUS = MOVE / 2 + SURE_RANGE
"""No flight catches a ship further than this from the middle of a straight one."""
TRIES = 4000
"""A fleet's ships and missiles share this many trials of flights that prove to miss."""


class MissilePlanner:
    """Shares a fleet's missiles among the enemy, so that few are spent on a ship that has enough coming."""

    def __init__(self, view: View, forecast: Forecast) -> None:
        self._view, self._forecast, self._contacts = view, forecast, forecast.contacts
        self._wanted = {each.ship.id: math.ceil(each.ship.hull / DAMAGE_PER_MISSILE) for each in self._contacts}
        self._unmet = sorted(self._contacts, key=lambda each: (-each.worth, each.ship.hull))
        self._best_worth = max((each.worth for each in self._contacts), default=0)
        self._patience = TRIES // (len(view.flying(view.side)) + len(view.afloat(view.side)) + 1)

    def plan(self, plan: Plan) -> None:
        for missile in self._view.flying(self._view.side) if self._contacts else ():
            quarry = next(self._reachable(missile.at, missile.course), None) or self._handiest(missile.at)
            if self._view.own.targets.get(missile.id) != (quarry.ship.id,):
                plan.targets[missile.id] = (quarry.ship.id,)
            self._aim(quarry, 1)
        for ship in self._view.afloat(self._view.side):
            if salvos := tuple(self._salvos(ship)):
                plan.launches[ship.id] = salvos

    def _salvos(self, ship: Ship) -> Iterator[Salvo]:
        aboard = len(ship.working(Kind.MISSILE))
        # A ship that can wait keeps its missiles for the best targets that the enemy has, and until they cannot dodge.
        can_wait = not ship.damage and self._view.turn < self._view.battle.turn_limit
        least_worth = 0.6 * self._best_worth * can_wait
        for quarry in islice(self._reachable(ship.at, ship.course, surely=can_wait), min(aboard, MAX_SALVOS)):
            if not aboard or quarry.worth < least_worth:
                return
            count = min(aboard, self._wanted[quarry.ship.id])
            yield Salvo(count, quarry=quarry.ship.id)
            self._aim(quarry, count)
            aboard -= count

    def _aim(self, quarry: Contact, count: int) -> None:
        before = self._wanted[quarry.ship.id]
        self._wanted[quarry.ship.id] -= count
        if 0 < before <= count:
            self._unmet = [each for each in self._unmet if each is not quarry]

    def _handiest(self, start: Point) -> Contact:
        return min(self._contacts, key=lambda each: math.dist(start, each.at) / each.worth)

    def _reachable(self, start: Point, course: int, *, surely: bool = False) -> Iterator[Contact]:
        """The enemies that a missile should catch this turn and that still need killing, best first."""
        misses, centre = 0, along(start, course, MOVE / 2)
        for contact in self._unmet:
            if math.dist(centre, contact.at) > SWEPT_RADIUS:
                continue
            flight = homing(self._view, start, course, contact.ship)
            end, final = flight_path(start, course, flight)[-1], turned(course, flight.turn)
            places = [guess.places[contact.ship.id] for guess in self._forecast.guesses] if surely else [contact.at]
            if math.dist(end, contact.at) <= SURE_RANGE and all(in_strike_reach(end, final, at) for at in places):
                yield contact
            elif (misses := misses + 1) >= self._patience:
                return


def plan_strikes(view: View, plan: Plan) -> None:
    """Each missile takes the most valuable ship in reach that still needs killing."""
    aimed: Counter[str] = Counter()
    appeal = {ship.id: (True, worth(view, ship)) for ship in view.enemies(view.side)}
    for missile in view.flying(view.side):
        if targets := strikeable(view, missile):
            best = max(targets, key=lambda ship: appeal[ship.id])
            if strike_for(view, missile, plan).target != best.id:
                plan.strikes[missile.id] = Strike(best.id)
            aimed[best.id] += 1
            appeal[best.id] = aimed[best.id] * DAMAGE_PER_MISSILE < best.hull, appeal[best.id][1]
