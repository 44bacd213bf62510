"""The computer's book of set-ups. It picks one by lot, so that its enemy cannot deploy against it."""

import math
from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.games.full_thrust.computer.forecast import is_runner
from engine.games.full_thrust.model.movement import helms_to_weigh
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Box, Edge, Point

AHEAD = (Edge.TOP, Edge.RIGHT, Edge.BOTTOM, Edge.LEFT)
SEA_ROOM = 3
"""In inches, between a formation and the sides of its zone."""

ESCORT_SLIDE = 0.5
"""An escort stays nearer the middle than a free fleet does, to cover both halves of its convoy."""


class Formation(Struct, frozen=True):
    why: str
    abreast: int
    berth: float
    """Between ships, in inches. At 2 they are within each other's area defence."""
    gap: float = 0
    """Between its two wings."""


FOR_A_CONVOY = (
    Formation("to mass the escort ahead of the convoy", 7, 2),
    Formation("to hold the middle in a deep block", 4, 2),
    Formation("to screen the convoy on a wide front", 13, 2),
)
FOR_A_FLEET = (
    Formation("to strike as one fist", 3, 2.5),
    Formation("in line abreast, so that all open fire together", 10, 3),
    Formation("in two wings, to close from both sides", 4, 2.5, gap=10),
)


def set_up(view: View, zone: Box, random: Random) -> tuple[dict[str, Point], str]:
    """Each ship's place, and why. The scenario's own formation stays if a ship could not then keep off the edges."""
    ships = view.afloat(view.side)
    runners = [ship for ship in ships if is_runner(view, ship)]
    formation = random.choice(FOR_A_CONVOY if runners else FOR_A_FLEET)
    front = AHEAD[round(ships[0].course / 3) % 4]
    width, depth = (zone.width, zone.height) if front in (Edge.TOP, Edge.BOTTOM) else (zone.height, zone.width)
    fighters = [ship for ship in ships if not is_runner(view, ship)]
    places = {ship: (aside, depth - back) for ship, aside, back in _ranks(fighters, formation, depth)}
    room = max(0, width / 2 - SEA_ROOM - max((abs(aside) for aside, _ in places.values()), default=0))
    slide = room * random.uniform(-0.6, 0.6) * (ESCORT_SLIDE if runners else 1)
    placed = {ship: _in_zone(zone, front, aside + slide, ahead) for ship, (aside, ahead) in places.items()}
    # From the two far corners, a convoy has time to gain speed, and raiders cannot close on both halves.
    corners = Formation("", 4, 1.5, gap=max(0, width - 7))
    placed |= {ship: _in_zone(zone, front, aside, back) for ship, aside, back in _ranks(runners, corners, depth)}
    is_safe = all(_can_keep_on(view, replace(ship, at=placed[ship.id])) for ship in ships)
    return (placed, formation.why) if is_safe else ({}, "")


def _ranks(ships: list[Ship], formation: Formation, depth: float) -> Iterator[tuple[str, float, float]]:
    """The heaviest in the middle of the first rank. Each has its distance from the middle, and from that rank."""
    abreast = max(formation.abreast, math.ceil(len(ships) * formation.berth / max(1, depth)))
    for index, ship in enumerate(sorted(ships, key=lambda ship: -ship.design.mass)):
        rank, file = divmod(index, abreast)
        aside = (file // 2 + 0.5) * formation.berth + formation.gap / 2
        yield ship.id, aside if file % 2 else -aside, rank * formation.berth


def _in_zone(zone: Box, front: Edge, aside: float, ahead: float) -> Point:
    x, y = zone.centre
    if front in (Edge.TOP, Edge.BOTTOM):
        x, y = x + aside, zone.bottom + ahead if front is Edge.TOP else zone.top - ahead
    else:
        x, y = zone.left + ahead if front is Edge.RIGHT else zone.right - ahead, y + aside
    return zone.nearest((round(x, 1), round(y, 1)))


def _can_keep_on(view: View, ship: Ship) -> bool:
    helms = sorted(helms_to_weigh(view, ship), key=lambda helm: helm.change)
    return Lookout(view, ship).first_safe(helms) is not None
