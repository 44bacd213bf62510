"""Guesses the enemy's next move from its last, which was public.

Each habit is asked what it would have done a turn ago. Those that come nearest to what a ship really did, and to what
the rest of its fleet did, are taken to be the likeliest for it now.
"""

import math
from enum import Enum
from itertools import accumulate
from random import Random

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.games.full_thrust.computer.forecast import Forecast, is_runner
from engine.games.full_thrust.computer.movement import NOISE
from engine.games.full_thrust.computer.player import choose_helms
from engine.games.full_thrust.model.arcs import points_between
from engine.games.full_thrust.model.board import Secrets
from engine.games.full_thrust.model.movement import STEADY, Move, move_of
from engine.games.full_thrust.model.plan import Goal, Helm, Plan, Steer, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.helmsman import plot_helms


class Habit(Enum):
    """The regular's way, the standing orders that people give most, and none of those."""

    REGULAR = "regular"
    CHASE = "chase the nearest"
    HUNT = "chase the heaviest"
    STAND_OFF = "stand off"
    WAIT = "stop and face the enemy"
    DRIFT = "give no order"
    LEAVE = "withdraw or escape"
    ERRATIC = "anything"


AT_FIRST = dict.fromkeys(Habit, 1.0) | {Habit.REGULAR: 5.0, Habit.CHASE: 1.5, Habit.LEAVE: 0.3, Habit.ERRATIC: 0.6}
RANGES = {Habit.CHASE: 5, Habit.HUNT: 5, Habit.STAND_OFF: 22}
NOISES = {Habit.REGULAR: NOISE, Habit.ERRATIC: 12}
"""Anything means any move that is not plainly bad."""
ERRATIC_FIT = 0.2
"""A habit that fits worse than this says nothing."""
FLEET_WEIGHT = 3
"""The fit of a whole fleet counts as that of so many ships."""
DRAWS = {0.08: 0.17, 0.25: 0.17, 0.42: 0.17, 0.58: 0.17, 0.75: 0.17, 0.93: 0.15}
"""Each outlook takes the habit that lies so far down the list from the likeliest, and has this weight."""


class Outlook(Struct, frozen=True):
    """One guess at what every enemy ship will do."""

    chance: float
    habits: dict[str, Habit]
    moves: dict[str, Move]


def as_side(view: View, side: str) -> View:
    """Nothing is known of its standing orders, so it is supposed to have none."""
    return view.remembered(("as side", side), lambda: replace(view, side=side, own=Secrets()))


def forecast_of(view: View) -> Forecast:
    return view.remembered("forecast", lambda: Forecast(view))


def outlooks(view: View, random: Random) -> list[Outlook]:
    """The likeliest first."""
    sides = dict.fromkeys(ship.side for ship in view.enemies(view.side))
    odds = {unit: each for side in sides for unit, each in _odds(as_side(view, side), random).items()}
    found: list[Outlook] = []
    for draw, chance in DRAWS.items():
        habits = {unit: _drawn(each, draw) for unit, each in odds.items()}
        wanted = dict.fromkeys((view.ships[unit].side, habit) for unit, habit in habits.items())
        helms = {(side, habit): _helms(as_side(view, side), habit, random) for side, habit in wanted}
        ships = (view.ships[unit] for unit in habits)
        moves = {ship.id: move_of(view, ship, helms[ship.side, habits[ship.id]][ship.id]) for ship in ships}
        same = next((each for each in found if each.moves == moves), None)
        found = [each for each in found if each is not same]
        found.append(replace(same, chance=same.chance + chance) if same else Outlook(chance, habits, moves))
    return sorted(found, key=lambda each: -each.chance)


def _odds(view: View, random: Random) -> dict[str, dict[Habit, float]]:
    """For each of the side's ships."""
    before, odds = _a_turn_ago(view), {ship.id: dict(AT_FIRST) for ship in view.afloat(view.side)}
    seen = [ship for ship in before.afloat(view.side) if ship.id in odds]
    for habit in Habit if seen and before.enemies(view.side) else ():
        fits = {ship.id: ERRATIC_FIT for ship in seen}
        if habit is not Habit.ERRATIC:
            helms = _helms(before, habit, random)
            fits = {ship.id: _fit(move_of(before, ship, helms[ship.id]), view.ships[ship.id]) for ship in seen}
        fleet = (sum(fits.values()) / len(fits)) ** FLEET_WEIGHT
        for unit, each in odds.items():
            each[habit] *= fleet * fits.get(unit, 1)
    return odds


def _a_turn_ago(view: View) -> View:
    moved = ((ship, ship.before) for ship in view.ships.values() if ship.wake and ship.before)
    ships = {ship.id: replace(ship, at=ship.wake[0], fate=None, **asdict(before)) for ship, before in moved}
    return replace(view, turn=view.turn - 1, ships=view.ships | ships)


def _fit(expected: Move, ship: Ship) -> float:
    error = math.dist(expected.end, ship.at) + abs(points_between(expected.course, ship.course))
    return 1 / (1 + (error / 1.5) ** 2)


def _drawn(odds: dict[Habit, float], draw: float) -> Habit:
    ranked, total = sorted(odds, key=lambda habit: -odds[habit]), sum(odds.values())
    shares = accumulate(odds[habit] / total for habit in ranked)
    return next(habit for habit, share in zip(ranked, shares, strict=True) if share >= draw)


def _helms(view: View, habit: Habit, random: Random) -> dict[str, Helm]:
    if habit in NOISES:
        return choose_helms(view, forecast_of(view), random, NOISES[habit])[0]
    return plot_helms(view, Plan(helm={ship.id: _order(view, ship, habit) for ship in view.afloat(view.side)}))


def _order(view: View, ship: Ship, habit: Habit) -> Helm | Steer:
    enemies = view.enemies_within(ship.side, ship.at, math.inf)
    if habit is Habit.DRIFT:
        return STEADY
    if habit is Habit.WAIT:
        return Steer(None, 0) if ship.velocity else Steer(None, None, Goal(Task.FACE, ship=enemies[0].id))
    if habit is Habit.LEAVE or is_runner(view, ship):
        return Steer(None, None, Goal(Task.ESCAPE if view.fleet.exit_edge else Task.WITHDRAW))
    prey = max(enemies, key=lambda each: (each.design.mass, each.damage)) if habit is Habit.HUNT else enemies[0]
    return Steer(None, None, Goal(Task.KEEP_RANGE, ship=prey.id, distance=RANGES[habit]))
