"""The ships of an imagined battle, which is quick enough to be played hundreds of times for one decision.

They move by the rules, but every die does its mean damage, and a ship's fire falls off smoothly with its hull.
Places and velocities are complex numbers, up the table plus i to the right, so that a phase is a bearing.
"""

from cmath import phase

from msgspec import Struct

from engine.games.full_thrust.computer.firepower import BAND, BANDS, PER_RADIAN, SECTORS, firepower_of
from engine.games.full_thrust.computer.forecast import is_runner
from engine.games.full_thrust.computer.ordnance import cover_from, kills_by
from engine.games.full_thrust.model.arcs import AHEAD
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import mean_damage
from engine.games.full_thrust.model.fleet_book.salvoes import loaded_mounts, range_of, salvoes_left
from engine.games.full_thrust.model.movement import Move, onward, turn_limit
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import TOLERANCE, Edge, Point

OVERKILL = 1.2
LAST_GASP = 0.55
"""The share of its fire that a ship still has at its last hull box."""
BOWS = {course: complex(y, x) for course, (x, y) in AHEAD.items()}


class Fittings(Struct, frozen=True):
    """What does not change in a sketch."""

    ship: Ship
    thrust: int
    turn_limit: int
    top_speed: int
    guns: list[list[float]]
    """Its dice, by range band and sector."""
    reach: float
    per_die: float
    worth: float
    fire_controls: int
    exit_edge: Edge | None
    runs: bool
    boxes: int
    """Of hull and armour."""
    screen: int
    defence: float
    cover: float
    launchers: int
    salvo_range: int


class Pose(Struct, frozen=True):
    """How a ship ends a move."""

    at: complex
    course: int
    velocity: complex
    has_escaped: bool = False


class Piece(Struct, eq=False):
    fit: Fittings
    side: str
    at: complex
    course: int
    velocity: complex
    hull: float
    missiles: int
    """Or salvoes."""
    has_escaped: bool = False
    incoming: float = 0
    """The damage that lands once all have fired."""
    from_others: float = 0
    """The damage that it has had from any side but the veteran's."""

    @property
    def vigour(self) -> float:
        return LAST_GASP + (1 - LAST_GASP) * self.hull / self.fit.boxes


def spot(place: Point) -> complex:
    return complex(place[1], place[0])


def pose_of(move: Move) -> Pose:
    return Pose(spot(move.end), move.course, spot(onward(move, (0, 0), move.velocity)), move.fate is Fate.ESCAPED)


def piece_of(view: View, ship: Ship) -> Piece:
    dice, mounts = firepower_of(ship), loaded_mounts(ship) if ship.fire_controls else []
    fit = Fittings(
        ship,
        ship.thrust,
        turn_limit(ship.thrust, view.battle.edition),
        view.speed_limit(ship),
        [[dice.get((arc, band), 0) for arc in SECTORS[view.battle.edition]] for band in range(BANDS)],
        BAND * max((band + 1 for _, band in dice), default=0),
        mean_damage(0, ship.screen, rerolls=view.battle.is_fleet_book),
        worth(view, ship),
        ship.fire_controls,
        view.battle.fleets[ship.side].exit_edge,
        is_runner(view, ship),
        ship.hull + ship.armour,
        ship.screen,
        kills_by(ship),
        cover_from(ship),
        len(mounts),
        max(map(range_of, mounts), default=0),
    )
    missiles = salvoes_left(ship) if mounts else len(ship.working(Kind.MISSILE))
    velocity = spot(onward(ship, (0, 0), ship.velocity))
    return Piece(fit, ship.side, spot(ship.at), ship.course, velocity, fit.boxes, missiles)


def dice_on(fit: Fittings, course: int, gap: complex) -> float:
    if (distance := abs(gap) - TOLERANCE) >= fit.reach:
        return 0
    return fit.guns[int(distance / BAND)][int(phase(gap / BOWS[course]) * PER_RADIAN + 12)]


def fire(piece: Piece, enemies: list[Piece], share: float) -> None:
    """`share` is of the ship's full fire."""
    for _ in range(piece.fit.fire_controls):
        target, damage = _best_shot(piece, enemies)
        if target is None:
            break
        needed = target.hull * OVERKILL - target.incoming
        target.incoming += min(damage * share, needed)
        if (share := share - needed / damage) <= 0:
            break


def _best_shot(piece: Piece, enemies: list[Piece]) -> tuple[Piece | None, float]:
    """Most of a decision's time is spent here, so it repeats `dice_on`."""
    at, bow, guns, reach = piece.at, BOWS[piece.course], piece.fit.guns, piece.fit.reach
    best, most, its_damage = None, 0.0, 0.0
    for enemy in enemies:
        gap = enemy.at - at
        if (distance := abs(gap) - TOLERANCE) < reach and (needed := enemy.hull * OVERKILL - enemy.incoming) > 0.01:
            damage = guns[int(distance / BAND)][int(phase(gap / bow) * PER_RADIAN + 12)] * enemy.fit.per_die
            if (appeal := damage * enemy.fit.worth * (2 if damage > needed else 1 + damage / needed)) > most:
                best, most, its_damage = enemy, appeal, damage
    return best, its_damage
