"""What a company in a duel may do: a move now, and then one of a few ways to go on."""

from collections.abc import Iterator
from itertools import product

from engine.games.brigade.computer.estimates import centre, nearest_objective, slack, turns_left
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.model.battle import garrison
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pieces import Aim, Intent, Stand, nearest
from engine.games.brigade.model.table.grid import whole_place
from engine.games.brigade.model.view import View
from engine.geometry.table import advance

HEADINGS = range(0, 360, 45)
MARCHES = (1, 2, 3.5)
"""How far away a place may be, in turns at a fighting pace."""


def plain_moves(view: View, stands: list[Stand]) -> Iterator[Job]:
    here, speed = centre(stands), min(each.platoon.speed for each in stands)
    yield _to_objective(view, stands)
    yield Job(None, "its chances are best where it is")
    for heading, turns in product(HEADINGS, MARCHES):
        if turns <= turns_left(view) or not view.spotted:
            place = whole_place(view.battle.table, advance(here, heading, speed * turns))
            yield Job(place, "its chances are best from there", hurries=True)


def stay(view: View, stands: list[Stand], first: Job) -> Job:
    return Job(first.place, first.why, hurries=True)


def return_in_time(view: View, stands: list[Stand], first: Job) -> Job:
    goal = nearest_objective(view.battle.objectives, centre(stands))
    if slack(view, stands, goal.at) >= 1:
        return stay(view, stands, first)
    return Job(None, first.why) if len(garrison(stands, goal)) == len(stands) else _to_objective(view, stands)


def hunt(view: View, stands: list[Stand], first: Job) -> Job:
    """It keeps the enemy just within range, where the fewest can reply. With none in sight it goes for the objective."""
    if first.moves and any(each.route and not each.intent and each.route[-1] == dict(first.moves)[each.id].route[-1] for each in stands):
        return stay(view, stands, first)
    if not (prey := nearest(centre(stands), view.spotted)):
        return _to_objective(view, stands)
    close = Intent(Aim.CLOSE, distance=min(each.platoon.weapon_against(prey.platoon)[1] for each in stands))
    return Job(prey.at, first.why, moves=((stands[0].company, Move(intent=close)),))


def _to_objective(view: View, stands: list[Stand]) -> Job:
    goal = nearest_objective(view.battle.objectives, centre(stands))
    return Job(goal.at, f"to be at {goal.name} at the end", hurries=True)
