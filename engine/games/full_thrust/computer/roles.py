"""What each of the computer's ships should be doing: fighting, guarding a convoy, running or breaking off."""

import math
from enum import Enum

from engine.games.full_thrust.computer.forecast import is_runner
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import dice_at
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import result

CRUISING_SPEED = 4
SPARE_TURNS = 2
ODDS = 0.5
"""The least share of the enemy's strength with which an escort is worth keeping behind."""
CRIPPLED = 1 / 3
"""Of its hull."""


class Role(Enum):
    FIGHT = "to close on the enemy"
    GUARD = "to screen the convoy"
    CRUISE = "to stay behind the escort until the way is clear"
    RUN = "to run for the exit"
    BREAK_OFF = "to break off and save the ship"


def roles_of(view: View) -> dict[str, Role]:
    ships, can_leave = view.afloat(view.side), view.fleet.exit_edge is not None
    runners = {ship.id: ship for ship in ships if is_runner(view, ship)}
    convoy = Role.CRUISE if runners and _should_hold_back(view, list(runners.values())) else Role.RUN
    fighting = Role.GUARD if runners else Role.RUN if can_leave else Role.FIGHT
    if fighting is Role.FIGHT and _is_raid_over(view):
        fighting = Role.BREAK_OFF
    spent = Role.RUN if can_leave else Role.BREAK_OFF
    return {ship.id: convoy if ship.id in runners else spent if _is_spent(ship) else fighting for ship in ships}


def has_time_to_spare(view: View, ship: Ship) -> bool:
    """Whether it could still reach its exit from a standstill, a little later."""
    turns, edge = range(1, view.battle.turn_limit - view.turn - SPARE_TURNS + 1), view.fleet.exit_edge
    reach = sum(min(view.speed_limit(ship), ship.thrust * turn) for turn in turns)
    return edge is None or reach > view.battle.table.clearance(ship.at, edge)


def _is_spent(ship: Ship) -> bool:
    is_armed = (ship.weapons and ship.working(Kind.FIRE_CONTROL)) or ship.working(Kind.MISSILE)
    return not is_armed or ship.hull <= CRIPPLED * ship.design.damage_points


def _is_raid_over(view: View) -> bool:
    """The enemy's convoy is gone, and there is a win to keep or no hope against its escort."""
    convoy = [ship for ship in view.ships.values() if ship.side != view.side and is_runner(view, ship)]
    if not convoy or not all(ship.fate for ship in convoy):
        return False
    return result(view).winner == view.side or _strength(view.afloat(view.side)) < _strength(view.enemies(view.side))


def _should_hold_back(view: View, runners: list[Ship]) -> bool:
    """Slow ships that race at raiders only outrun their escort. Once the raiders are level or beaten, they run."""
    edge, table = view.fleet.exit_edge, view.battle.table
    if edge is None or not all(has_time_to_spare(view, ship) for ship in runners if ship.thrust):
        return False
    foremost = min(table.clearance(ship.at, edge) for ship in runners)
    in_the_way = [
        ship for ship in view.enemies(view.side) if table.clearance(ship.at, edge) < foremost and not _is_spent(ship)
    ]
    escort = [ship for ship in view.afloat(view.side) if not is_runner(view, ship)]
    return 0 < ODDS * _strength(in_the_way) <= _strength(escort)


def _strength(ships: list[Ship]) -> float:
    """By the square law: dice at close range, times the hull that keeps them firing."""
    armed = [ship for ship in ships if ship.working(Kind.FIRE_CONTROL)]
    dice = sum(dice_at(weapon.kind, 12) for ship in armed for weapon in ship.weapons)
    return math.sqrt(dice * sum(ship.hull for ship in armed))
