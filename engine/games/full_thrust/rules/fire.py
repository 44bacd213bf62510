"""Rolls the fire of beams and submunition packs."""

import math

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.board import Shot
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import DAMAGE, bearing_on, die_damage, die_modifier, screen_against
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.rules.damage import Harm


def open_fire(state: State, ship: Ship, target: Ship, weapons: list[System], harm: Harm, umpire: Umpire) -> None:
    damage = 0
    for weapon, dice in bearing_on(ship, target, weapons).items():
        modifier, screen = die_modifier(state, ship, weapon, target), screen_against(weapon, target)
        needs = f"{DAMAGE[screen].index(1) + 1}+"
        faces = umpire.roll(weapon.label, ship.id, dice, needs=needs, modifier=modifier, favours=ship.side)
        damage += sum(die_damage(face, modifier, screen) for face in faces)
        if weapon.kind is Kind.PACK:
            ship.spent.append(weapon.label)
    harm.damage[target.id] += damage
    state.shots.append(Shot(ship.side, ship.at, target.at, damage > 0))
    umpire.announce(f"{ship.name} fires on {target.name} at {math.dist(ship.at, target.at):.1f}″: {damage} damage.")
