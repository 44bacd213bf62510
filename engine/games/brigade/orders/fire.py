"""What the orders about direct fire, mortars, artillery and air do."""

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.brigade.model.force import Call, Force, Task
from engine.games.brigade.model.pieces import ANY_RANGE
from engine.games.brigade.model.table.grid import middle_of_square, square_of
from engine.games.brigade.orders.targets import Command
from engine.games.brigade.orders.units import able, give, hq_of, is_hq_alone, living_contact, nearest_contact
from engine.games.brigade.rules.command import fires_dice
from engine.geometry.table import Point

MOST_TARGETS = 6


def bar_to_shooting(force: Force, unit: str) -> str:
    if unit in force.hqs:
        return f"{unit} is an HQ, with no weapons of its own. It calls for fire with `{unit} shell`."
    return "" if force.members(unit) else f"{unit} is dispersed."


def bar_to_mortars(force: Force, unit: str) -> str:
    if unit not in force.companies:
        return f"Mortars are given to a whole company, and {unit} is not one."
    hq = force.hqs[force.companies[unit].hq]
    return bar_to_shooting(force, unit) or ("" if hq.mortars and force.is_working(hq) else f"{hq.name} has no mortars.")


def bar_to_calling(force: Force, unit: str) -> str:
    if unit not in force.hqs:
        return f"Only an HQ calls for artillery or air, and that of {unit} is `{hq_of(force, unit).id}`."
    return "" if fires_dice(force, force.hqs[unit]) else f"{unit} has no Fires."


def bar_to_priority(force: Force, unit: str) -> str:
    if not any(hq.has_priority for hq in force.hqs.values()):
        return "Your side has no priority of fires to move."
    if unit not in force.hqs:
        return f"Priority of fires goes to a whole battalion: `{hq_of(force, unit).id} priority of fires`."
    if force.hqs[unit].is_brigade:
        return f"{unit} is the brigade's HQ, and priority of fires goes to a battalion."
    return bar_to_calling(force, unit)


def open_fire(order: Command, reach: int = ANY_RANGE) -> None:
    """To an HQ, fire at will and hold fire are about its artillery."""
    if reach in (0, ANY_RANGE) and _is_for_guns(order):
        _call(order, Call(Task.SHELL if reach else Task.OFF))
        return
    for unit in able(order, bar_to_shooting):
        give(order, order.plan.ranges, unit, min(reach, ANY_RANGE))


def fire_at(order: Command, targets: tuple[str, ...] = (), place: Point | None = None, kind: str = "") -> None:
    if _is_for_guns(order) and (place or (len(targets) == 1 and targets[0] in order.view.contacts)):
        strike(order, task=Task.SHELL, contact="".join(targets), place=place)
        return
    target(order, targets, place, kind)
    open_fire(order)


def target(order: Command, targets: tuple[str, ...] = (), place: Point | None = None, kind: str = "") -> None:
    view = order.view
    targets = _contacts_in(order, place, kind) if place else targets
    if len(targets) > MOST_TARGETS:
        raise OrderError(f"A list of targets may have {MOST_TARGETS} at most.")
    for unit in able(order, bar_to_shooting):
        wanted = (
            living_contact(view, each) if each in view.contacts else each or nearest_contact(view, unit).id
            for each in targets
        )
        give(order, order.plan.targets, unit, tuple(dict.fromkeys(wanted)))


def mortars(order: Command, task: str) -> None:
    for unit in able(order, bar_to_mortars):
        order.plan.mortars[unit] = Task(task)


def guns_for(order: Command, task: str, friend: str) -> None:
    force = order.view.force
    if friend not in force.companies or not force.members(friend):
        raise OrderError(f"`{task}` is for one of your companies on the table, and {friend} is not one.")
    _call(order, Call(Task(task), friend))


def strike(order: Command, *, task: Task, contact: str = "", place: Point | None = None) -> None:
    _call(order, Call(task, living_contact(order.view, contact), middle_of_square(place) if place else None))


def give_priority(order: Command) -> None:
    """It replaces the earliest such order of the turn, if the side has no other priority to give."""
    units, given = able(order, bar_to_priority), order.plan.priorities
    most = sum(hq.has_priority for hq in order.view.force.hqs.values())
    if len(units) > most:
        raise OrderError(f"Only {counted(most, 'battalion')} of yours can have priority of fires. Say which.")
    order.plan.priorities = dict.fromkeys([*(unit for unit in given if unit not in units), *units][-most:], True)


def _call(order: Command, call: Call) -> None:
    for unit in able(order, bar_to_calling):
        order.plan.calls[unit] = call


def _is_for_guns(order: Command) -> bool:
    return all(unit in order.view.force.hqs for unit in order.units) and not is_hq_alone(order)


def _contacts_in(order: Command, place: Point, kind: str) -> tuple[str, ...]:
    there = (each for each in order.view.spotted if middle_of_square(each.at) == middle_of_square(place))
    if contacts := [each.id for each in there if kind in ("", each.platoon.arm.value)]:
        return tuple(contacts[:MOST_TARGETS])
    square, hq = square_of(place), hq_of(order.view.force, order.units[0])
    raise OrderError(
        f"Stands fire at contacts, and you see none such in {square}. An HQ can shell it: `{hq.id} shell {square}`."
    )
