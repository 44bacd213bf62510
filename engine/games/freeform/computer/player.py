"""A simple player: it closes with what it sees, makes for objectives, and otherwise scouts.

A commander stays by his slowest troops, and reports new enemies to his superior.
"""

import math
from random import Random

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.view import View

UNLIMITED_PACE = 3
"""In strides a turn, for a counter with no speed."""
SCOUTING_CHANCE = 0.25


def advise(view: View, random: Random) -> list[str]:
    board, lines = view.board, []
    if view.superior and view.commander and any(each.alias in view.fresh for each in view.strangers):
        lines.append(f"send sightings to {view.superior}")
    escort = min((each for each in view.own if each.can_move and not each.commander), key=_speed, default=None)
    for counter in view.own:
        if counter.commander and counter.can_move and escort:
            lines += [] if counter.intent else [f"{counter.id} follow {escort.id} at range {board.stride:g}"]
        elif counter.can_move and (goal := _goal(view, counter, random)):
            if counter.speed is None:
                goal = board.towards(counter.at, goal, UNLIMITED_PACE * board.stride)
            lines.append(f"{counter.id} hold" if goal == counter.at else f"{counter.id} move to {board.name(goal)}")
    return lines


def _speed(counter: Counter) -> float:
    return counter.speed or math.inf


def _goal(view: View, counter: Counter, random: Random) -> Place | None:
    """With None, it carries on as before."""
    board = view.board

    def distance(place: Place) -> float:
        return board.distance(counter.at, place)

    if enemies := [each.at for each in view.strangers if distance(each.at) <= 2 * counter.sight]:
        enemy = min(enemies, key=distance)
        return board.towards(counter.at, enemy, max(0, distance(enemy) - board.stride))
    if counter.route or counter.intent:
        return None
    prizes = [each.at for each in view.counters.values() if each.symbol in ("objective", "town", "bridge")]
    if counter.at in prizes:
        return counter.at
    return random.choice(prizes) if prizes and random.random() > SCOUTING_CHANCE else board.anywhere(random)
