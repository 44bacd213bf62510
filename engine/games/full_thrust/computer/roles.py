"""What each of the computer's ships should be doing: fighting, guarding a convoy, running or breaking off."""

import math
from collections import Counter
from enum import Enum

from engine.games.full_thrust.computer.forecast import is_runner
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import dice_at
from engine.games.full_thrust.model.fleet_book.salvoes import salvoes_left
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import result

CRIPPLED = 1 / 4
"""Of its hull."""
CORNERED = 12
"""With an enemy so near, a crippled ship would be shot in the back if it ran, so it fights on."""
MASS_A_GROUP = 50
"""A ship with a fighter group for each so much of its mass is flown as a carrier."""


class Role(Enum):
    FIGHT = "to close on the enemy"
    GUARD = "to meet the raiders before they reach the convoy"
    CARRY = "to stand off while its fighters strike"
    RUN = "to run for the exit"
    BREAK_OFF = "to break off and save the ship"


def roles_of(view: View) -> dict[str, Role]:
    ships, can_leave = view.afloat(view.side), view.fleet.exit_edge is not None
    runners = {ship.id for ship in ships if is_runner(view, ship)}
    fighting = Role.GUARD if runners else Role.RUN if can_leave else Role.FIGHT
    if fighting is Role.FIGHT and _is_raid_over(view):
        fighting = Role.BREAK_OFF
    spent = Role.RUN if can_leave else Role.BREAK_OFF
    roles = {
        ship.id: Role.RUN if ship.id in runners else spent if _is_spent(view, ship) else fighting for ship in ships
    }
    groups = Counter(group.carrier for group in view.groups(view.side))
    carriers = (ship for ship in ships if groups[ship.id] * MASS_A_GROUP >= ship.design.mass and ship.id not in runners)
    return roles | {ship.id: Role.CARRY for ship in carriers}


def _is_spent(view: View, ship: Ship) -> bool:
    is_armed = ((ship.weapons or salvoes_left(ship)) and ship.working(Kind.FIRE_CONTROL)) or ship.working(Kind.MISSILE)
    is_crippled = ship.hull <= CRIPPLED * ship.design.damage_points
    return not is_armed or (is_crippled and not view.enemies_within(ship.side, ship.at, CORNERED))


def _is_raid_over(view: View) -> bool:
    """The enemy's convoy is gone, and there is a win to keep or no hope against its escort."""
    convoy = [ship for ship in view.ships.values() if ship.side != view.side and is_runner(view, ship)]
    if not convoy or not all(ship.fate for ship in convoy):
        return False
    return result(view).winner == view.side or _strength(view.afloat(view.side)) < _strength(view.enemies(view.side))


def _strength(ships: list[Ship]) -> float:
    """By the square law: dice at close range, times the hull that keeps them firing."""
    armed = [ship for ship in ships if ship.working(Kind.FIRE_CONTROL)]
    dice = sum(dice_at(weapon.kind, 12) for ship in armed for weapon in ship.weapons)
    return math.sqrt(dice * sum(ship.hull for ship in armed))
