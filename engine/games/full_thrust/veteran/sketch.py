"""An imagined battle, quick enough to be played hundreds of times for one decision.

Ships move by the rules, but every die does its mean damage, and a ship's fire falls off smoothly with its hull.
"""

import math

from msgspec import Struct

from engine.games.full_thrust.computer.forecast import BAND, BANDS, firepower_of, is_runner
from engine.games.full_thrust.model.arcs import AHEAD, ARC_NAMES, along, turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import mean_damage
from engine.games.full_thrust.model.movement import turn_limit
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import Box, Edge, Point

OVERKILL = 1.2
LAST_GASP = 0.55
"""The share of its fire that a ship still has at its last hull box."""


class Fittings(Struct, frozen=True):
    """What does not change in a sketch."""

    ship: Ship
    thrust: int
    turn_limit: int
    top_speed: int
    guns: dict[str, list[float]]
    """Its dice, by arc and range band."""
    per_die: float
    worth: float
    fire_controls: int
    exit_edge: Edge | None
    runs: bool
    boxes: int
    """Of hull and armour."""
    reach: int


class Piece(Struct):
    fit: Fittings
    at: Point
    course: int
    velocity: int
    hull: float
    missiles: int
    has_escaped: bool = False
    incoming: float = 0
    """This turn's damage, which lands after all have fired."""

    @property
    def vigour(self) -> float:
        return LAST_GASP + (1 - LAST_GASP) * self.hull / self.fit.boxes


def piece_of(view: View, ship: Ship) -> Piece:
    dice = firepower_of(ship)
    fit = Fittings(
        ship,
        ship.thrust,
        turn_limit(ship.thrust, view.battle.edition),
        view.speed_limit(ship),
        {arc: [dice.get((arc, band), 0) for band in range(BANDS)] for arc in ARC_NAMES},
        mean_damage(0, ship.screen, rerolls=view.battle.is_fleet_book),
        worth(view, ship),
        ship.fire_controls,
        view.battle.fleets[ship.side].exit_edge,
        is_runner(view, ship),
        ship.hull + ship.armour,
        BAND * max((band + 1 for _, band in dice), default=0),
    )
    return Piece(fit, ship.at, ship.course, ship.velocity, fit.boxes, len(ship.working(Kind.MISSILE)))


def move(piece: Piece, turn: int, change: int, bounds: Box) -> None:
    """A ship that meets an edge stops there: real moves are checked for safety, so it would have turned in time."""
    piece.velocity += change
    middle = along(piece.at, turned(piece.course, int(turn / 2)), piece.velocity / 2)
    piece.course = turned(piece.course, turn)
    piece.at = along(middle, piece.course, piece.velocity / 2)
    if not bounds.holds(piece.at):
        piece.has_escaped = piece.fit.exit_edge is not None and bounds.clearance(piece.at, piece.fit.exit_edge) < 0
        piece.at, piece.velocity = bounds.nearest(piece.at), piece.velocity // 2


def fire(pieces: list[Piece], enemies: list[Piece]) -> None:
    for piece in pieces:
        share = piece.vigour
        for _ in range(piece.fit.fire_controls):
            target, damage = _best_shot(piece, enemies)
            if target is None:
                break
            needed = target.hull * OVERKILL - target.incoming
            target.incoming += min(damage * share, needed)
            if (share := share - needed / damage) <= 0:
                break


def _best_shot(piece: Piece, enemies: list[Piece]) -> tuple[Piece | None, float]:
    (x, y), (sine, cosine), guns = piece.at, AHEAD[piece.course], piece.fit.guns
    best, most, its_damage, reach, has_six_arcs = None, 0.0, 0.0, piece.fit.reach, piece.fit.ship.design.hull
    for enemy in enemies:
        across, up = enemy.at[0] - x, enemy.at[1] - y
        distance, needed = math.hypot(across, up), enemy.hull * OVERKILL - enemy.incoming
        if distance < reach and needed > 0.01:
            ahead, starboard = across * sine + up * cosine, across * cosine - up * sine
            if has_six_arcs:
                arc = "123456"[round(math.atan2(starboard, ahead) * 3 / math.pi)]
            else:
                arc = ("F" if ahead > 0 else "A") if abs(ahead) >= abs(starboard) else "S" if starboard > 0 else "P"
            damage = guns[arc][int(distance / BAND)] * enemy.fit.per_die
            if (appeal := damage * enemy.fit.worth * (2 if damage > needed else 1 + damage / needed)) > most:
                best, most, its_damage = enemy, appeal, damage
    return best, its_damage
