"""What a company is to do this turn, and the orders that it still needs for that."""

from collections.abc import Iterator

from msgspec import Struct

from engine.games.brigade.computer.estimates import centre, destination, leaders
from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.orders import Order
from engine.games.brigade.model.battle import HOLDING_RANGE
from engine.games.brigade.model.force import Task
from engine.games.brigade.model.formations import abreast, shifted
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pieces import ANY_RANGE, Stand, gap
from engine.games.brigade.model.platoons import Arm, Trait
from engine.games.brigade.model.table.grid import whole_place
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.targeting import targets_of
from engine.geometry.table import Point, within

THERE = 3
"""Closer than this to a place is as good as there."""
INFANTRY_RANGE = 16
Companies = dict[str, list[Stand]]
"""The living stands of each."""


class Job(Struct, frozen=True):
    place: Point | None
    """With none, it stays where it is."""
    why: str
    stops_to_fire: bool = False
    opens_at: int = ANY_RANGE
    start: Point | None = None
    """Where it deploys."""


def is_armour(stands: list[Stand]) -> bool:
    return stands[0].platoon.arm is Arm.ARMOUR


def side_by_side(group: Companies, at: Point, heading: float, spacing: float) -> dict[str, Point]:
    """Places for companies in a line, which closes up so as to be no wider than three of them."""
    spacing *= min(1, 2 / max(len(group) - 1, 1))
    offsets = abreast([centre(stands) for stands in group.values()], heading, spacing)
    return {unit: shifted(at, offset) for unit, offset in zip(group, offsets, strict=True)}


def carry_out(view: View, unit: str, stands: list[Stand], job: Job, habits: Habits) -> Iterator[Order]:
    here = job.start or centre(stands)
    if job.start:
        yield Order(unit, "places", job.start, job.why)
    yield from _move(view, unit, stands, job)
    if (opens_at := min(job.opens_at, habits.opens_at)) != stands[0].opens_at:
        why = "to stay quiet until they are close" if opens_at < ANY_RANGE else "it has no more need to hide"
        yield Order(unit, "ranges", opens_at, why)
    if any(stand.aboard and stand.rides for stand in stands):
        if within(here, job.place or here, HOLDING_RANGE):
            yield Order(unit, "riding", value=False, why="only infantry on foot holds ground")
        elif gap(here, view.spotted) <= INFANTRY_RANGE:
            yield Order(unit, "riding", value=False, why="to bring its infantry into the fight")
    company = view.force.companies[unit]
    if (hq := view.force.hqs[company.hq]).mortars and view.force.is_working(hq):
        near = [contact for contact in view.spotted if within(contact.at, here, INFANTRY_RANGE)]
        task = Task.SUPPORT if near and all(contact.platoon.on_foot for contact in near) else Task.SMOKE
        if task is not company.mortars:
            why = "only infantry is near it" if task is Task.SUPPORT else "to shield it from direct fire"
            yield Order(unit, "mortars", task, why)


def _move(view: View, unit: str, stands: list[Stand], job: Job) -> Iterator[Order]:
    lead = leaders(stands)
    is_moving = any(stand.intent or (stand.route and not stand.halted) for stand in lead)
    if job.place is None or (job.stops_to_fire and _can_fire(view, lead)):
        if is_moving:
            yield Order(unit, "moves", Move(), "to fire from where it is" if job.place else job.why)
    elif not within(job.start or (destination(stands) if is_moving else centre(stands)), job.place, THERE):
        yield Order(unit, "moves", Move((whole_place(view.battle.table, job.place),), presses_on=True), job.why)


def _can_fire(view: View, stands: list[Stand]) -> bool:
    """Stabilised guns lose nothing by moving, so they go on until all of them bear."""
    able = sum(any(targets_of(view.battle, stand, view.spotted, moved=False)) for stand in stands)
    return able >= (len(stands) if Trait.STABILISED in stands[0].platoon.traits else len(stands) / 2)
