"""Plays one player against another, and scores it: 1 for a win, a half for a draw."""

import math
from collections import deque
from time import process_time

from msgspec import Struct

from engine import Match, load_scenario
from engine.core.computer.advice import VETERAN
from engine.core.forces.terms import ready_to_start
from engine.core.simulation import PLAYERS, play
from tests.benchmarks.sparring.plans import plans_for

Z = 1.96


class Score(Struct, frozen=True):
    points: list[float]
    thinking: list[float] = []
    """The CPU seconds of each decision of a veteran's."""

    def __add__(self, other):
        return Score(self.points + other.points, self.thinking + other.thinking)

    @property
    def mean(self):
        return sum(self.points) / len(self.points)

    @property
    def interval(self):
        """Wilson's, at 95%. Draws make it wider than it need be."""
        games, mean = len(self.points), self.mean
        middle, half = mean + Z**2 / (2 * games), Z * math.sqrt(mean * (1 - mean) / games + (Z / (2 * games)) ** 2)
        return tuple(abs(middle + sign * half) / (1 + Z**2 / games) for sign in (-1, 1))

    def __str__(self):
        return "({:.2f} to {:.2f}, {} games)".format(*self.interval, len(self.points))


def staged(name, options):
    """Without any optional sides, so that it is a duel."""
    scenario = load_scenario(name).with_options(options)
    absent = [side.id for side in scenario.sides if side.optional]
    return ready_to_start(scenario, absent) if absent else scenario


def bout(name, options, side, player, opponent, seed):
    """One game, scored for `player` as `side`. Each player is a level or one of its side's plans."""
    scenario, thinking = staged(name, options), []
    plans = plans_for(scenario, name)

    def seated(each):
        who = player if each == side else opponent

        def orders(seen):
            began = process_time()
            lines = (PLAYERS.get(who) or plans[each][who])(seen)
            if who == VETERAN:
                thinking.append(process_time() - began)
            return lines

        return orders

    match = Match.start(scenario, seed)
    deque(play(match, [seated(each) for each in match.sides]), maxlen=0)
    is_draw = match.outcome.winner is None and len(match.sides) > 1
    return Score([0.5 if is_draw else float(match.outcome.winner == side)], thinking)
