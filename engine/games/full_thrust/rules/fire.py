"""Rolls the fire of one ship on another."""

import math
from collections import Counter

from engine.core.reports.facts import Attack
from engine.core.umpire import Umpire
from engine.games.full_thrust.model import fire
from engine.games.full_thrust.model.fittings import Kind, System
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.rules.damage import Blows
from engine.games.full_thrust.rules.dice import throw
from engine.games.full_thrust.rules.report import who

NAMES = {Kind.PACK: "submunitions", Kind.TORPEDO: "pulse torpedoes", Kind.NEEDLE: "needle beams"} | {
    kind: f"{kind} batteries" for kind in (Kind.A_BATTERY, Kind.B_BATTERY, Kind.C_BATTERY)
}


class Gunnery:
    def __init__(self, state: State, harm: Blows, umpire: Umpire) -> None:
        self._state, self._harm, self._umpire = state, harm, umpire

    def open_fire(self, ship: Ship, target: Ship, weapons: list[System], plan: Plan) -> None:
        damage: Counter[str] = Counter()
        all_miss: dict[str, float] = {}
        for weapon, dice in fire.bearing_on(ship, target, weapons).items():
            if weapon.kind is Kind.TORPEDO:
                dealt, miss = self._torpedo(ship, target, weapon)
            elif weapon.kind is Kind.NEEDLE:
                dealt, miss = self._needle(ship, target, weapon, fire.aim_of(plan, ship, weapon, target))
            else:
                dealt, miss = self._beam(ship, target, weapon, dice)
            name = NAMES.get(weapon.kind, "beams")
            damage[name] += dealt
            all_miss[name] = all_miss.get(name, 1) * miss
        self._state.has_fired, by, on = True, who(ship), who(target)
        self._umpire.announce(
            f"{ship.name} fires on {target.name} at {math.dist(ship.at, target.at):.1f}″: {damage.total()} damage.",
            *(Attack(by, on, damage[name], name, round(1 - miss, 2)) for name, miss in all_miss.items()),
        )

    # Each gives its damage, and the chance that it had of doing none.

    def _beam(self, ship: Ship, target: Ship, weapon: System, dice: int) -> tuple[int, float]:
        modifier, screen = fire.die_modifier(self._state, ship, weapon, target), fire.screen_against(weapon, target)
        again = 0 if self._state.battle.is_fleet_book else None
        plain, piercing = throw(self._umpire, weapon.label, ship, dice, screen, modifier, again)
        if weapon.kind is Kind.PACK:
            ship.spent.append(weapon.label)
        return self._harm.hit(ship.side, target, plain, piercing), fire.blank_chance(modifier, screen) ** dice

    def _torpedo(self, ship: Ship, target: Ship, weapon: System) -> tuple[int, float]:
        needs = fire.torpedo_needs(math.dist(ship.at, target.at))
        is_hit = self._umpire.roll(weapon.label, ship.id, needs=f"{needs}+", favours=ship.side)[0] >= needs
        damage = self._umpire.roll(f"{weapon.label} damage", ship.id, favours=ship.side)[0] if is_hit else 0
        return self._harm.blast(ship.side, target, damage), (needs - 1) / 6

    def _needle(self, ship: Ship, target: Ship, weapon: System, system: str) -> tuple[int, float]:
        (face,) = self._umpire.roll(weapon.label, ship.id, needs=f"{fire.NEEDLE_HOLES_ON}+", favours=ship.side)
        if face >= fire.NEEDLE_WRECKS_ON:
            self._harm.needles.append((target.id, system))
        return self._harm.hit(ship.side, target, 0, face >= fire.NEEDLE_HOLES_ON), (fire.NEEDLE_HOLES_ON - 1) / 6
