"""The fire policy, which directs every weapon that has no order of its own."""

from collections import defaultdict
from itertools import islice

from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import aim_of, bearing_on, expected_damage, reach, targets_of, usual_aim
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
"""A ship weighs this many of the nearest enemies, and as many of the most valuable and of those that it prefers."""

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
        enemies = view.enemies(view.side)
        self.worth = {enemy.id: worth(view, enemy) for enemy in enemies}
        self.needed = {enemy.id: (enemy.hull + enemy.armour) * OVERKILL for enemy in enemies}
        self.prizes = sorted(self.worth, key=lambda enemy: -self.worth[enemy])[:CANDIDATES]

    def as_ordered(self, ship: Ship) -> Volleys:
        volleys: Volleys = defaultdict(list)
        orders = self.plan.fire.get(ship.id, {})
        for weapon in ship.design.weapons:
            if target := orders.get(weapon.label):
                volleys[target].append(weapon)
        for target, weapons in volleys.items():
            self.needed[target] -= sum(expected_damage(self.view, ship, self.view.ships[target], weapons).values())
        return volleys

    def fill_in(self, ship: Ship, volleys: Volleys) -> None:
        free = [weapon for weapon in ship.weapons if weapon.label not in self.plan.fire.get(ship.id, {})]
        needles, free = (
            [each for each in free if each.kind is Kind.NEEDLE],
            [each for each in free if each.kind is not Kind.NEEDLE],
        )
        fire_controls, engaged = ship.fire_controls, self._engaged(ship, volleys)
        preferred = set(self.plan.targets.get(ship.id, self.view.own.targets.get(ship.id, ())))
        options = self._options(ship, free, preferred, volleys) if free and fire_controls else {}
        while options := {
            target: left
            for target, left in options.items()
            if left and ((target, "") in engaged or len(engaged) < fire_controls)
        }:
            target = max(options, key=lambda each: self._appeal(each, options[each], preferred))
            for weapon in self._assign(target, options[target], volleys):
                for left in options.values():
                    left.pop(weapon, None)
            engaged = self._engaged(ship, volleys)
        for needle in needles:
            self._add_needle(ship, needle, volleys)

    def _engaged(self, ship: Ship, volleys: Volleys) -> set[tuple[str, str]]:
        """What each fire control in use is on: a ship, and any system that a needle beam aims for."""
        ships = self.view.ships
        return {
            (unit, aim_of(self.plan, ship, each, ships[unit])) for unit, weapons in volleys.items() for each in weapons
        }

    def _add_needle(self, ship: Ship, needle: System, volleys: Volleys) -> None:
        """Only with a fire control that is spare, or is already on that system."""
        engaged, near = self._engaged(ship, volleys), self.view.enemies_within(ship.side, ship.at, reach(Kind.NEEDLE))
        for enemy in sorted(near, key=lambda each: (self.needed[each.id] <= 0, -self.worth[each.id] * each.hull)):
            if len(engaged | {(enemy.id, usual_aim(enemy))}) <= ship.fire_controls and bearing_on(
                ship, enemy, [needle]
            ):
                volleys[enemy.id].append(needle)
                return

    def _assign(self, target: str, damage: dict[System, float], volleys: Volleys) -> list[System]:
        """Give the target weapons until it has enough. Returns those dealt with, a pack that is saved included."""
        dealt_with = []
        for weapon, mean in damage.items():
            dealt_with.append(weapon)
            if self.needed[target] > 0 or weapon.kind is not Kind.PACK:
                volleys[target].append(weapon)
            self.needed[target] -= mean
            if self.needed[target] <= 0:
                break
        return dealt_with

    def _options(
        self, ship: Ship, free: list[System], preferred: set[str], volleys: Volleys
    ) -> dict[str, dict[System, float]]:
        """The damage that each free weapon can expect to do to each target worth weighing."""
        beams = [weapon for weapon in free if weapon.kind is not Kind.PACK]
        enemies = self.view.enemies_within(
            ship.side, ship.at, max(reach(kind) for kind in {each.kind for each in free})
        )
        wanted = (each.id for each in targets_of(self.view, ship) if each.id in preferred and self.needed[each.id] > 0)
        named = {*islice(wanted, CANDIDATES if preferred else 0), *volleys, *self.prizes}
        options: dict[str, dict[System, float]] = {}
        for enemy in enemies:
            if len(options) < CANDIDATES or enemy.id in named:
                weapons = free if within(ship.at, enemy.at, PACK_RANGE) else beams
                if damage := expected_damage(self.view, ship, enemy, weapons):
                    options[enemy.id] = damage
        return options

    def _appeal(self, target: str, damage: dict[System, float], preferred: set[str]) -> tuple[float, ...]:
        """Not yet doomed comes first, then the player's preference, then points gained and finishing off."""
        if (needed := self.needed[target]) <= 0:
            return False, False, needed
        total = sum(damage.values())
        return True, target in preferred, self.worth[target] * total * (1 + min(1, total / needed))
