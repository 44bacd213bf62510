"""The fire policy, which directs every weapon that has no order of its own."""

import math
from collections import defaultdict

from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import bearing_on, expected_damage
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import within

PACK_RANGE = 12
"""Packs fire once, so the policy does not spend one for a single die."""
OVERKILL = 1.3
"""A ship is taken for dead once the damage expected on it is this many times its hull."""
CANDIDATES = 8
"""A ship weighs this many of the nearest enemies, and as many of the most valuable."""

Volleys = dict[str, list[System]]
"""One ship's weapons, by target."""


def direct_fire(view: View, plan: Plan) -> dict[str, Volleys]:
    """What each of the side's ships will fire, by its orders first and then by the policy."""
    gunner = _Gunner(view, plan)
    ships = view.afloat(view.side)
    volleys = {ship.id: gunner.as_ordered(ship) for ship in ships}
    for ship in ships:
        gunner.fill_in(ship, volleys[ship.id])
    return {ship: by_target for ship, by_target in volleys.items() if by_target}


class _Gunner:
    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.plan = view, plan
        self.enemies = view.enemies(view.side)
        self.worth = {enemy.id: worth(view, enemy) for enemy in self.enemies}
        self.needed = {enemy.id: enemy.hull * OVERKILL for enemy in self.enemies}
        self.prizes = sorted(self.enemies, key=lambda enemy: -self.worth[enemy.id])[:CANDIDATES]

    def as_ordered(self, ship: Ship) -> Volleys:
        volleys: Volleys = defaultdict(list)
        orders = self.plan.fire.get(ship.id, {})
        for weapon in ship.design.weapons:
            if target := orders.get(weapon.label):
                volleys[target].append(weapon)
        for target, weapons in volleys.items():
            self.needed[target] -= sum(self._damage(ship, self.view.ships[target], weapons).values())
        return volleys

    def fill_in(self, ship: Ship, volleys: Volleys) -> None:
        free = [weapon for weapon in ship.weapons if weapon.label not in self.plan.fire.get(ship.id, {})]
        fire_controls = len(ship.working(Kind.FIRE_CONTROL))
        if not free or not fire_controls:
            return
        preferred = self.plan.targets.get(ship.id, self.view.own.targets.get(ship.id, ()))
        options = self._options(ship, free, {*preferred, *volleys})
        while options := {
            target: left
            for target, damage in options.items()
            if (target in volleys or len(volleys) < fire_controls)
            and (left := {weapon: mean for weapon, mean in damage.items() if weapon in free})
        }:
            target = max(options, key=lambda each: self._appeal(each, options[each], preferred))
            for weapon, mean in options[target].items():
                free.remove(weapon)
                if self.needed[target] > 0 or weapon.kind is not Kind.PACK:
                    volleys[target].append(weapon)
                self.needed[target] -= mean
                if self.needed[target] <= 0:
                    break

    def _options(self, ship: Ship, free: list[System], named: set[str]) -> dict[str, dict[System, float]]:
        """The damage that each free weapon can expect to do to each target worth weighing."""
        beams = [weapon for weapon in free if weapon.kind is not Kind.PACK]
        named = named | {enemy.id for enemy in self.prizes}
        options: dict[str, dict[System, float]] = {}
        for enemy in sorted(self.enemies, key=lambda enemy: math.dist(ship.at, enemy.at)):
            if len(options) < CANDIDATES or enemy.id in named:
                weapons = free if within(ship.at, enemy.at, PACK_RANGE) else beams
                if damage := self._damage(ship, enemy, weapons):
                    options[enemy.id] = damage
        return options

    def _damage(self, ship: Ship, target: Ship, weapons: list[System]) -> dict[System, float]:
        bearing = bearing_on(ship, target, weapons)
        return {weapon: expected_damage(self.view, ship, weapon, dice, target) for weapon, dice in bearing.items()}

    def _appeal(self, target: str, damage: dict[System, float], preferred: tuple[str, ...]) -> tuple[float, ...]:
        """Not yet doomed comes first, then the player's preference, then points gained and finishing off."""
        needed, total = self.needed[target], sum(damage.values())
        if needed <= 0:
            return False, False, needed
        return True, target in preferred, self.worth[target] * total * (1 + min(1, total / needed))
