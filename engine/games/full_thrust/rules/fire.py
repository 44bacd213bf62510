"""Rolls the fire of beams and submunition packs."""

import math
from collections import Counter

from engine.core.reports.facts import Attack
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import DAMAGE, bearing_on, die_damage, die_modifier, screen_against
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.rules.damage import Blows
from engine.games.full_thrust.rules.report import who


def open_fire(state: State, ship: Ship, target: Ship, weapons: list[System], harm: Blows, umpire: Umpire) -> None:
    damage: Counter[str] = Counter()
    all_miss: dict[str, float] = {}
    for weapon, dice in bearing_on(ship, target, weapons).items():
        modifier, screen = die_modifier(state, ship, weapon, target), screen_against(weapon, target)
        needs, kind = (
            f"{DAMAGE[screen].index(1) + 1}+",
            "submunitions" if weapon.kind is Kind.PACK else f"{weapon.kind} batteries",
        )
        faces = umpire.roll(weapon.label, ship.id, dice, needs=needs, modifier=modifier, favours=ship.side)
        damage[kind] += sum(die_damage(face, modifier, screen) for face in faces)
        blanks = sum(not die_damage(face, modifier, screen) for face in range(1, 7))
        all_miss[kind] = all_miss.get(kind, 1) * (blanks / 6) ** dice
        if weapon.kind is Kind.PACK:
            ship.spent.append(weapon.label)
    harm.damage[target.id] += damage.total()
    state.has_fired = True
    umpire.announce(
        f"{ship.name} fires on {target.name} at {math.dist(ship.at, target.at):.1f}″: {damage.total()} damage.",
        *(Attack(who(ship), who(target), damage[kind], kind, round(1 - miss, 2)) for kind, miss in all_miss.items()),
    )
