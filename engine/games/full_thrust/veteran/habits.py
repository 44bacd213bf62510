"""Guesses the enemy's next move from its last, which was public.

Each habit is asked what it would have done a turn ago. Those that come nearest to what a ship really did, and to what
the rest of its fleet did, are taken to be the likeliest for it now. An enemy that fits none, or has not yet moved,
is taken to be erratic: it closes, at any speed and on any slant.
"""

import math
from enum import Enum
from itertools import accumulate
from random import Random

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.games.full_thrust.computer.forecast import Forecast, is_runner
from engine.games.full_thrust.computer.player import choose_helms
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, points_between, points_off_bow
from engine.games.full_thrust.model.board import Secrets
from engine.games.full_thrust.model.movement import STEADY, Move, helms_to_weigh, move_of
from engine.games.full_thrust.model.plan import Goal, Helm, Plan, Steer, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.helmsman import plot_helms
from engine.geometry.table import advance, bearing


class Habit(Enum):
    """The regular's way, the standing orders that people give most, and none of those."""

    REGULAR = "regular"
    CHASE = "chase the nearest"
    HUNT = "chase the heaviest"
    STAND_OFF = "stand off"
    WAIT = "stop and face the enemy"
    DRIFT = "give no order"
    LEAVE = "withdraw or escape"
    ERRATIC = "close by any course"


AT_FIRST = dict.fromkeys(Habit, 1.0) | {Habit.REGULAR: 5.0, Habit.CHASE: 1.5, Habit.LEAVE: 0.3, Habit.ERRATIC: 10.0}
RANGES = {Habit.CHASE: 5, Habit.HUNT: 5, Habit.STAND_OFF: 22}
ERRATIC_FIT = 0.28
"""A habit that fits worse than this says nothing."""
FLEET_WEIGHT = 3
"""The fit of a whole fleet counts as that of so many ships."""
GUESSED_MOVES, FEWEST, MOST = 100, 6, 16
"""The outlooks number the first of these divided by the ships in play, within the other two."""
SLANT, WHIM = 2, 3
"""In points: how far an erratic fleet may steer off its enemy, and how far chance may sway one ship's choice."""
GOLDEN = 0.618
"""Steps of this size round a circle are evenly spread, however few are taken."""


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
    count, first = max(FEWEST, min(MOST, GUESSED_MOVES // len(view.afloat()))), random.random()
    for number in range(count):
        chance, lean = 1 / count, (first + number * GOLDEN) % 1 * 2 - 1
        habits = {unit: _drawn(each, (number + 0.5) / count) for unit, each in odds.items()}
        wanted = dict.fromkeys((view.ships[unit].side, habit) for unit, habit in habits.items())
        helms = {(side, habit): _helms(as_side(view, side), habit, random, lean) for side, habit in wanted}
        ships = (view.ships[unit] for unit in habits)
        moves = {ship.id: move_of(view, ship, helms[ship.side, habits[ship.id]][ship.id]) for ship in ships}
        same = next((each for each in found if each.moves == moves), None)
        found = [each for each in found if each is not same]
        found.append(replace(same, chance=same.chance + chance) if same else Outlook(chance, habits, moves))
    return sorted(found, key=lambda each: -each.chance)


def _odds(view: View, random: Random) -> dict[str, dict[Habit, float]]:
    """For each of the side's ships."""
    before, odds = _a_turn_ago(view), {ship.id: dict(AT_FIRST) for ship in view.afloat(view.side)}
    seen = [before.ships[unit] for unit in odds if view.ships[unit].wake and view.ships[unit].before]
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
    """The habit that lies so far down the list from the likeliest."""
    ranked, total = sorted(odds, key=lambda habit: -odds[habit]), sum(odds.values())
    shares = accumulate(odds[habit] / total for habit in ranked)
    return next(habit for habit, share in zip(ranked, shares, strict=True) if share >= draw)


def _helms(view: View, habit: Habit, random: Random, lean: float = 0) -> dict[str, Helm]:
    """`lean` is from -1 for an erratic fleet that bears to port, to 1 for starboard."""
    if habit is Habit.REGULAR:
        return choose_helms(view, forecast_of(view), random)[0]
    haste, orders = random.uniform(0, 1.5), dict[str, Helm | Steer]()
    for ship in view.afloat(view.side):
        is_erratic = habit is Habit.ERRATIC and not is_runner(view, ship)
        orders[ship.id] = _erratic(view, ship, lean, haste, random) if is_erratic else _order(view, ship, habit)
    return plot_helms(view, Plan(helm=orders))


def _erratic(view: View, ship: Ship, lean: float, haste: float, random: Random) -> Helm:
    """It gains speed by up to `haste` times its thrust, but slows as it nears its enemy."""
    enemy = view.enemies_within(ship.side, ship.at, math.inf)[0].at
    slant = SLANT * (3 * lean + random.uniform(-1, 1)) / 4
    aim = advance(ship.at, bearing(ship.at, enemy) + slant * DEGREES_PER_POINT, 1)
    speed = min(ship.velocity + haste * ship.thrust, 2 + 0.65 * math.dist(ship.at, enemy))

    def error(helm: Helm) -> tuple[bool, float]:
        move = move_of(view, ship, helm)
        miss = points_off_bow(ship.at, move.course, aim) + 0.6 * abs(move.velocity - speed)
        return bool(move.fate), miss + random.uniform(0, WHIM)

    return min(helms_to_weigh(view, ship), key=error)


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
