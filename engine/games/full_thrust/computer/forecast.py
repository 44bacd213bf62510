"""Where the enemy will probably be after this move, and what each side could then do to the other."""

import math
from functools import cached_property, partial

from msgspec import Struct

from engine.games.full_thrust.computer.firepower import SECTORS, Firepower, firepower_of, likely_dice
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import mean_damage
from engine.games.full_thrust.model.fleet_book.salvoes import loaded_mounts, range_of
from engine.games.full_thrust.model.missiles import MOVE, STRIKE_RANGE
from engine.games.full_thrust.model.movement import Move, move_of, nearest_legal, onward
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import Point

WEIGHED = 6
"""How many enemies a ship takes into account."""

SWERVES = {Helm(0, 0): 0.36, Helm(-3, 20): 0.16, Helm(3, 20): 0.16, Helm(0, 20): 0.16, Helm(0, -20): 0.16}
"""What an enemy may do, with the chance of each. Each is cut down to what a ship can."""


class Contact(Struct, frozen=True):
    ship: Ship
    at: Point
    course: int
    later: Point
    """Where it would be a turn after that."""
    worth: float
    firepower: Firepower
    per_die: float
    """The damage that one beam die does to it, on average."""


class Guess(Struct, frozen=True):
    chance: float
    places: dict[str, Point]
    """Where each enemy ship ends its move."""


def is_runner(board: Board, ship: Ship) -> bool:
    """Whether its job is to leave by the exit edge."""
    fleet = board.battle.fleets[ship.side]
    scores = any(award.event == "escaped" and ship.is_among(award.selection) for award in fleet.awards)
    return fleet.exit_edge is not None and (scores or ship.design.merchant)


class Forecast:
    def __init__(self, view: View) -> None:
        self.view, self._fleet_size = view, len(view.afloat(view.side))
        moves = [(enemy, _likely_move(view, enemy)) for enemy in view.enemies(view.side)]
        self.contacts = [_contact(view, enemy, move) for enemy, move in moves if not move.fate]
        runners = (_likely_move(view, ship) for ship in view.afloat(view.side) if is_runner(view, ship))
        self.convoy_speed = max((move.velocity for move in runners), default=0)
        """An escort that went slower would be left behind."""
        warships = [ship for ship in view.afloat(view.side) if not is_runner(view, ship)]
        self.flag = (
            move_of(view, max(warships, key=lambda ship: ship.hull)).end if warships else view.battle.table.centre
        )
        """Where the strongest warship is heading. The others keep near it, so as not to be met one by one."""
        self._missile_sources = {missile.at for missile in view.flying() if missile.side != view.side}
        self._missile_sources |= {each.ship.at for each in self.contacts if each.ship.working(Kind.MISSILE)}
        armed = (each.ship for each in self.contacts if view.battle.is_fleet_book and each.ship.fire_controls)
        self.launchers = [(ship.at, range_of(mount)) for ship in armed for mount in loaded_mounts(ship)]
        """The place and range of each enemy mount that could fire a salvo."""
        self._dice = partial(likely_dice, view.battle.edition)
        self._near: dict[str, tuple[Contact, list[Contact], list[Contact]]] = {}

    @cached_property
    def guesses(self) -> list[Guess]:
        view, ships = self.view, [each.ship for each in self.contacts]
        return [
            Guess(chance, {ship.id: move_of(view, ship, nearest_legal(view, ship, helm)).end for ship in ships})
            for helm, chance in SWERVES.items()
        ]

    def meeting_point(self, ship: Ship) -> Point | None:
        """Where next turn's fight should be: amid a convoy, so that neither half slips by, or at the best prize."""
        if convoy := [each for each in self.contacts if is_runner(self.view, each.ship)]:
            total = sum(each.worth for each in convoy)
            x, y = (sum(each.later[axis] * each.worth for each in convoy) / total for axis in (0, 1))
            return x, y
        prize = max(self.contacts, key=lambda each: each.worth / (30 + math.dist(ship.at, each.at)), default=None)
        return prize.later if prize else None

    def best_shot(self, ship: Ship, move: Move) -> tuple[float, Ship | None]:
        """The victory points that its best volley should bring after this move, and the target."""
        own, targets, _ = self._around(ship)
        best: tuple[float, Ship | None] = (0.0, None)
        for target in targets:
            gain = self._dice(own.firepower, move.end, move.course, target.at) * target.per_die * target.worth
            if gain > best[0]:
                best = (gain, target.ship)
        return best

    def risk(self, ship: Ship, move: Move) -> float:
        """The victory points that it can expect to lose, if enemy fire is spread over the whole fleet."""
        own, _, threats = self._around(ship)
        dice = sum(self._dice(threat.firepower, threat.at, threat.course, move.end) for threat in threats)
        return dice * own.per_die * own.worth / self._fleet_size

    def fears_missiles(self, place: Point) -> bool:
        return any(math.dist(source, place) <= MOVE + STRIKE_RANGE for source in self._missile_sources)

    def _around(self, ship: Ship) -> tuple[Contact, list[Contact], list[Contact]]:
        if ship.id not in self._near:
            own = _contact(self.view, ship, move_of(self.view, ship))
            gaps = {each.ship.id: 12 + math.dist(own.at, each.at) for each in self.contacts}
            targets = sorted(self.contacts, key=lambda each: gaps[each.ship.id] / each.worth)
            fore = SECTORS[self.view.battle.edition][12]
            threats = sorted(self.contacts, key=lambda each: -each.firepower[fore, 1] / gaps[each.ship.id] ** 2)
            self._near[ship.id] = (own, targets[:WEIGHED], threats[:WEIGHED])
        return self._near[ship.id]


def _likely_move(view: View, ship: Ship) -> Move:
    return move_of(view, ship, nearest_legal(view, ship, Helm(0, ship.thrust if is_runner(view, ship) else 0)))


def _contact(view: View, ship: Ship, move: Move) -> Contact:
    later, per_die = (
        onward(move, move.end, move.velocity),
        mean_damage(0, ship.screen, rerolls=view.battle.is_fleet_book),
    )
    return Contact(ship, move.end, move.course, later, worth(view, ship), firepower_of(ship), per_die)
