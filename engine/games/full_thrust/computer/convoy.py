"""How a convoy deploys, and when it runs. Slow ships that make straight for the exit only meet the raiders sooner."""

import math
from collections.abc import Iterator
from random import Random

from engine.games.full_thrust.computer.forecast import is_runner
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import dice_at
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Box, Edge, Point

BERTH = 2
"""Between ships, in inches. It keeps them within each other's area defence."""
CONVOY_ABREAST, SCREEN_ABREAST = 2, 7
SCREEN_AHEAD, SCREEN_ASIDE = 12, 4
"""Of the escort's front rank, from the convoy's corner."""
COURSE_TO = {Edge.TOP: 12, Edge.RIGHT: 3, Edge.BOTTOM: 6, Edge.LEFT: 9}
SPARE_TURNS = 2
ODDS = 0.5
"""The least share of the enemy's strength with which an escort is worth waiting behind."""


def sheltered_formation(view: View, zone: Box, random: Random) -> dict[str, Point]:
    """The convoy in a corner furthest from the exit, and its escort massed in front. Empty if it has no such escort."""
    edge, ships = view.fleet.exit_edge, view.afloat(view.side)
    runners = [ship for ship in ships if is_runner(view, ship)]
    if not (edge and runners and should_wait(view)):
        return {}
    # A ship that starts on any other course might not be able to get clear of the corner.
    if any(ship.course != COURSE_TO[edge] for ship in ships):
        return {}
    mirrored = random.random() < 0.5
    escorts = [ship for ship in ships if not is_runner(view, ship)]
    places = {ship: (0.5 + aside, back) for ship, aside, back in _ranks(runners, CONVOY_ABREAST)}
    places |= {
        ship: (SCREEN_ASIDE + aside, SCREEN_AHEAD - back) for ship, aside, back in _ranks(escorts, SCREEN_ABREAST)
    }
    return {ship: _from_corner(zone, edge, mirrored, *place) for ship, place in places.items()}


def should_wait(view: View) -> bool:
    """The convoy waits while its escort can fight it out, and there will still be time to run."""
    edge, ships = view.fleet.exit_edge, view.afloat(view.side)
    runners = [ship for ship in ships if is_runner(view, ship)]
    escort = _strength([ship for ship in ships if not is_runner(view, ship)])
    if not (edge and 0 < ODDS * _strength(view.enemies(view.side)) <= escort):
        return False
    turns_left = view.battle.turn_limit - view.turn - SPARE_TURNS
    return all(
        _reach(view, ship, turns_left) > view.battle.table.clearance(ship.at, edge) for ship in runners if ship.thrust
    )


def _strength(ships: list[Ship]) -> float:
    """By the square law: dice at close range, times the hull that keeps them firing."""
    armed = [ship for ship in ships if ship.working(Kind.FIRE_CONTROL)]
    dice = sum(dice_at(weapon.kind, 12) for ship in armed for weapon in ship.weapons)
    return math.sqrt(dice * sum(ship.hull for ship in armed))


def _reach(view: View, ship: Ship, turns: int) -> int:
    """How far it can go from a standstill."""
    return sum(min(view.speed_limit(ship), ship.thrust * turn) for turn in range(1, turns + 1))


def _ranks(ships: list[Ship], abreast: int) -> Iterator[tuple[str, float, float]]:
    """The heaviest first, each with its distance along its rank and from the first rank. A large fleet forms wider."""
    abreast = max(abreast, math.ceil(len(ships) * BERTH / SCREEN_AHEAD))
    for index, ship in enumerate(sorted(ships, key=lambda ship: -ship.design.mass)):
        yield ship.id, index % abreast * BERTH, index // abreast * BERTH


def _from_corner(zone: Box, exit_edge: Edge, mirrored: bool, aside: float, ahead: float) -> Point:
    if exit_edge in (Edge.TOP, Edge.BOTTOM):
        x = zone.right - aside if mirrored else zone.left + aside
        y = zone.bottom + ahead if exit_edge is Edge.TOP else zone.top - ahead
    else:
        x = zone.left + ahead if exit_edge is Edge.RIGHT else zone.right - ahead
        y = zone.top - aside if mirrored else zone.bottom + aside
    return zone.nearest((x, y))
