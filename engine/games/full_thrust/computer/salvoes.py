"""Aims the computer's salvoes where they do most, over several guesses at the enemy's move."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from engine.games.full_thrust.computer.forecast import Forecast
from engine.games.full_thrust.computer.ordnance import defence_of, salvo_damage
from engine.games.full_thrust.model.fleet_book import salvoes
from engine.games.full_thrust.model.missiles import MAX_SALVOS
from engine.games.full_thrust.model.plan import Plan, Salvo
from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import Point, toward, within

WORTH_A_SALVO = 3.5
"""The least damage to expect of one. A ship that is hurt, or is running out of turns, takes half as much."""
OVERKILL = 1.3
TARGETS = 5
MASSED = 4
"""The most salvoes that are counted on to share one ship's point defence."""


def plan_salvoes(forecast: Forecast, plan: Plan) -> None:
    view = forecast.view
    if ships := [ship for ship in view.afloat(view.side) if ship.fire_controls and salvoes.loaded_mounts(ship)]:
        battery = _Battery(forecast, sum(len(salvoes.loaded_mounts(ship)) for ship in ships))
        plan.launches |= {ship.id: salvos for ship in ships if (salvos := battery.salvos(ship))}


class _Battery:
    def __init__(self, forecast: Forecast, mounts: int) -> None:
        self._view, self._guesses = forecast.view, forecast.guesses
        self._contacts = {each.ship.id: each for each in forecast.contacts}
        self._massed, self._reach = min(mounts, MASSED), salvoes.marker_reach(self._view)
        self._usual_worth = sum(each.worth for each in forecast.contacts) / max(1, len(forecast.contacts))
        self._due: Counter[tuple[int, str]] = Counter()
        """The salvoes on each ship, in each guess."""
        self._victims: dict[Point, list[tuple[int, str]]] = {}

    def salvos(self, ship: Ship) -> tuple[Salvo, ...]:
        view, mounts, fired = self._view, salvoes.loaded_mounts(ship), list[Salvo]()
        turns_needed = salvoes.salvoes_left(ship) / len(mounts)
        is_pressed = ship.damage or view.turn + turns_needed > view.battle.turn_limit
        least = WORTH_A_SALVO * self._usual_worth / (2 if is_pressed else 1)
        aims = list(
            dict.fromkeys(aim for far in sorted(set(map(salvoes.range_of, mounts))) for aim in self._aims(ship, far))
        )
        for _ in mounts:
            ranked = sorted(((self._value(aim), aim) for aim in aims), key=lambda each: -each[0])
            good = (self._salvo_at(aim) for value, aim in ranked if value >= least)
            if not (salvo := next((each for each in good if self._can_add(ship, fired, each)), None)):
                break
            fired.append(salvo)
            self._due.update(self._struck(salvoes.aim_point(view, salvo)))
        return tuple(Salvo(len(list(same)), quarry=at.quarry, point=at.point) for at, same in groupby(fired))[
            :MAX_SALVOS
        ]

    def _aims(self, ship: Ship, far: int) -> Iterator[Point]:
        """Where each of the best targets may be, and the middle of those places, pulled back into range."""
        near = [each for each in self._contacts.values() if within(ship.at, each.at, far + 2 * self._reach)]
        near.sort(key=lambda each: (self._due[0, each.ship.id], -each.worth * each.ship.hull))
        for contact in near[:TARGETS]:
            if within(ship.at, drift := salvoes.predicted(self._view)[contact.ship.id], far):
                yield drift
            spread = [(guess.chance, guess.places[contact.ship.id]) for guess in self._guesses]
            middle = sum(chance * at[0] for chance, at in spread), sum(chance * at[1] for chance, at in spread)
            for place in (middle, *(at for _, at in spread)):
                x, y = toward(ship.at, place, far - 0.4)
                if self._view.battle.table.holds(aim := (round(2 * x) / 2, round(2 * y) / 2)):
                    yield aim

    def _salvo_at(self, aim: Point) -> Salvo:
        drifts = salvoes.predicted(self._view)
        quarry = next((unit for unit in self._contacts if drifts[unit] == aim), None)
        return Salvo(1, quarry=quarry, point=None if quarry else aim)

    def _can_add(self, ship: Ship, fired: list[Salvo], salvo: Salvo) -> bool:
        launches = salvoes.launches_of(self._view, ship, [*fired, salvo], may_fire_aft=False)
        return len(launches) > len(fired) and not launches[-1].falls_short

    def _value(self, aim: Point) -> float:
        total = 0.0
        for guess, unit in self._struck(aim):
            contact = self._contacts[unit]
            damage = salvo_damage(defence_of(self._view, contact.ship) / self._massed)
            needed = (contact.ship.hull + contact.ship.armour) * OVERKILL - damage * self._due[guess, unit]
            total += self._guesses[guess].chance * max(0, min(damage, needed)) * contact.worth
        return total

    def _struck(self, aim: Point) -> list[tuple[int, str]]:
        """The ship that a marker would find, in each guess that leaves one near enough."""
        if aim not in self._victims:
            nearest = (
                min((math.dist(aim, each.places[unit]), unit) for unit in self._contacts) for each in self._guesses
            )
            self._victims[aim] = [(guess, unit) for guess, (gap, unit) in enumerate(nearest) if gap <= self._reach]
        return self._victims[aim]
