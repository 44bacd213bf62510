"""What a company in a duel may do: a move now, and then one of a few ways to go on."""

from collections.abc import Callable, Iterator
from itertools import product

from msgspec.structs import replace

from engine.games.brigade.computer.estimates import centre, nearest_objective, slack, turns_left
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.model.battle import garrison
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pieces import Aim, Intent, Stand, nearest
from engine.games.brigade.model.table.grid import whole_place
from engine.games.brigade.model.view import View
from engine.geometry.table import Point, advance, bearing

HEADINGS = range(0, 360, 24)
ROUNDING = 0.5
"""A move falls this short, so that it ends within the turn once its place is rounded."""
Sequel = Callable[[View, list[Stand], Job], Job]
"""A company's job in a later turn, given the one that it set out with."""


def plain_moves(view: View, stands: list[Stand], lengths: tuple[int, ...]) -> Iterator[Job]:
    """The lengths are in turns at a fighting pace."""
    here, speed = centre(stands), min(each.platoon.speed for each in stands)
    yield _to_objective(view, stands)
    yield Job(None, "its chances are best where it is")
    for turns, heading in product(dict.fromkeys(min(each, turns_left(view)) for each in lengths), HEADINGS):
        place = advance(here, heading, speed * turns - ROUNDING)
        yield closed_up(view, stands, place, "its chances are best from there")


def closed_up(view: View, stands: list[Stand], place: Point, why: str) -> Job:
    """Every stand goes to the one place, so that none can be engaged alone, and turns to the enemy there."""
    place = whole_place(view.battle.table, place)
    move = Move((place,), presses_on=True)
    enemy = nearest(place, view.spotted)
    faces = bearing(place, enemy.at) if enemy else view.army.forward
    return Job(place, why, faces=faces, moves=tuple((each.id, move) for each in stands if not each.aboard))


def stay(view: View, stands: list[Stand], first: Job) -> Job:
    return replace(first, moves=())


def return_in_time(view: View, stands: list[Stand], first: Job) -> Job:
    goal = nearest_objective(view.battle.objectives, centre(stands))
    if slack(view, stands, goal.at) >= 1:
        return stay(view, stands, first)
    return Job(None, first.why) if len(garrison(stands, goal)) == len(stands) else _to_objective(view, stands)


def hunt(view: View, stands: list[Stand], first: Job) -> Job:
    """From its post it keeps the enemy just within range. With none in sight it goes for the objective."""
    posts = {move.route[-1] for _, move in first.moves}
    if any(each.route and each.route[-1] in posts for each in stands):
        return stay(view, stands, first)
    if not (prey := nearest(centre(stands), view.spotted)):
        return _to_objective(view, stands)
    close = Intent(Aim.CLOSE, distance=max(each.platoon.weapon_against(prey.platoon)[1] for each in stands))
    return Job(prey.at, first.why, moves=((stands[0].company, Move(intent=close)),))


def _to_objective(view: View, stands: list[Stand]) -> Job:
    goal = nearest_objective(view.battle.objectives, centre(stands))
    return Job(goal.at, f"to be at {goal.name} at the end", hurries=True)
