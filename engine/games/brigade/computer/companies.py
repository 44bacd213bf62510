"""The orders that a company still needs for its job."""

from collections.abc import Iterator

from engine.games.brigade.computer.estimates import destination, leaders, slack
from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.jobs import THERE, Job
from engine.games.brigade.computer.orders import Order
from engine.games.brigade.computer.routes import way_round
from engine.games.brigade.model.battle import HOLDING_RANGE
from engine.games.brigade.model.force import Task
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pieces import ANY_RANGE, Stand, gap
from engine.games.brigade.model.platoons import Trait
from engine.games.brigade.model.table.grid import whole_place
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.targeting import targets_of
from engine.geometry.table import Point, within

INFANTRY_RANGE = 16
CLOSED_UP = 4
"""The frontage of a company in a hurry, so that all of it takes one way and none lags."""


def carry_out(view: View, unit: str, stands: list[Stand], job: Job, habits: Habits) -> Iterator[Order]:
    yield from (Order(part, "places", place, job.why) for part, place in job.starts.items())
    yield from (Order(part, "moves", move, job.why) for part, move in job.moves)
    if not (job.dismounts or job.moves):
        yield from _move(view, unit, stands, job)
    if job.faces is not None:
        yield Order(unit, "facings", round(job.faces / 45) * 45 % 360, "to keep its front to the enemy")
    if any(stand.aboard and stand.rides for stand in stands) and (why := _why_dismount(view, stands, job)):
        yield Order(unit, "riding", value=False, why=why)
    if (opens_at := min(job.opens_at, habits.opens_at)) != stands[0].opens_at:
        why = "to stay quiet until they are close" if opens_at < ANY_RANGE else "it has no more need to hide"
        yield Order(unit, "ranges", opens_at, why)
    if job.prefers and job.prefers != stands[0].targets:
        yield Order(unit, "targets", job.prefers, "to put its fire where it counts most")
    yield from _mortars(view, unit, job.start(stands))


def _why_dismount(view: View, stands: list[Stand], job: Job) -> str:
    here = job.start(stands)
    if job.dismounts:
        return "infantry aboard is lost with its carrier"
    if within(here, job.place or here, HOLDING_RANGE):
        return "only infantry on foot holds ground"
    return "to bring its infantry into the fight" if gap(here, view.spotted) <= INFANTRY_RANGE else ""


def _mortars(view: View, unit: str, here: Point) -> Iterator[Order]:
    company = view.force.companies[unit]
    if (hq := view.force.hqs[company.hq]).mortars and view.force.is_working(hq):
        near = [contact for contact in view.spotted if within(contact.at, here, INFANTRY_RANGE)]
        task = Task.SUPPORT if near and all(contact.platoon.on_foot for contact in near) else Task.SMOKE
        if task is not company.mortars:
            why = "only infantry is near it" if task is Task.SUPPORT else "to shield it from direct fire"
            yield Order(unit, "mortars", task, why)


def _move(view: View, unit: str, stands: list[Stand], job: Job) -> Iterator[Order]:
    lead, here = leaders(stands), job.start(stands)
    is_moving = any(stand.intent or (stand.route and not stand.halted) for stand in lead)
    if job.place is None or (job.stops_to_fire and _can_fire(view, lead)):
        if is_moving:
            yield Order(unit, "moves", Move(), "to fire from where it is" if job.place else job.why)
    elif not within(destination(stands) if is_moving else here, job.place, THERE):
        is_column = job.hurries and not lead[0].platoon.on_foot
        via = way_round(view.battle, here, job.place, CLOSED_UP) if is_column else ()
        frontage = CLOSED_UP if is_column and len(lead) > 1 else None
        route = tuple(whole_place(view.battle.table, each) for each in (*via, job.place))
        yield Order(unit, "moves", Move(route, presses_on=True, frontage=frontage), job.why)
        for stand in stands:
            if stand not in lead and not stand.aboard and slack(view, [stand], job.place) < 0:
                yield Order(stand.id, "moves", Move(), "it could not walk there in time")


def _can_fire(view: View, stands: list[Stand]) -> bool:
    """Stabilised guns lose nothing by moving, so they go on until all of them bear."""
    able = sum(any(targets_of(view.battle, stand, view.spotted, moved=False)) for stand in stands)
    return able >= (len(stands) if Trait.STABILISED in stands[0].platoon.traits else len(stands) / 2)
