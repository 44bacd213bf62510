"""Whom an order is for, and which of them can obey."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from engine.core.commands.order import Roster
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force, Headquarters
from engine.games.brigade.model.names import WHOLE
from engine.games.brigade.model.pieces import Contact, middle, nearest
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.targets import Command

Value = TypeVar("Value")


def roster(view: View, plan: Plan) -> Roster:
    force = view.force

    def describe(unit: str) -> str:
        if unit in view.contacts:
            return f"{unit} is an enemy contact, and a unit of yours is needed there."
        return f"{unit} is no longer in the game." if unit in force.removed else f"{unit} is a unit of yours."

    own = {unit: force.company_of(unit) for unit in (*force.hqs, *force.companies, *force.stands)}
    return Roster(view.names, own, view.contacts, describe)


def able(order: Command, objection: Callable[[Force, str], str]) -> list[str]:
    """A stand that is named along with its company counts only as part of that."""
    force, named = order.view.force, set(order.units)
    order.units = [
        unit for unit in order.units if unit == force.company_of(unit) or force.company_of(unit) not in named
    ]
    return order.able(partial(objection, force))


def give(order: Command, table: dict[str, Value], unit: str, value: Value) -> None:
    """A company's order replaces those of its stands."""
    for other in listed_under(order, table, unit):
        del table[other]
    table[unit] = value


def listed_under(order: Command, table: dict[str, Value], unit: str) -> list[str]:
    return [other for other in table if unit in (other, order.view.force.company_of(other))]


def cancel(order: Command) -> None:
    for table in order.plan.tables():
        for unit in order.units:
            for member in listed_under(order, table, unit):
                del table[member]


def is_hq_alone(order: Command) -> bool:
    """Whether a battalion was named by a seat that commands its HQ and none of its companies."""
    return all(unit in order.by_group and is_battalion(order.view.force, unit) for unit in order.units)


def is_battalion(force: Force, unit: str) -> bool:
    return unit in force.hqs and not force.hqs[unit].is_brigade


def hq_of(force: Force, unit: str) -> Headquarters:
    return force.hqs[unit if unit in force.hqs else force.companies[force.company_of(unit)].hq]


def companies_of(force: Force, hq: str) -> list[str]:
    return [each.id for each in force.companies.values() if each.hq == hq and force.members(each.id)]


def battalion_name(force: Force, hq: Headquarters) -> str:
    """As an order spells it, which is by its name unless that is also its HQ's id."""
    return hq.id + WHOLE if key_of(hq.name).upper() in force.hqs else hq.name


def bar_to_moving(force: Force, unit: str) -> str:
    if unit in force.stands and force.stands[unit].aboard:
        carrier = force.stands[unit].carrier
        return f"{unit} is aboard {carrier}. Order {carrier}, or give `{unit} dismount` and move it next turn."
    if force.members(unit):
        return ""
    return f"{unit} is off the table." if unit in force.hqs and unit not in force.stands else f"{unit} is dispersed."


def living_contact(view: View, unit: str) -> str:
    if unit and view.contacts[unit].is_dispersed:
        raise OrderError(f"{unit} is already dispersed.")
    return unit


def nearest_contact(view: View, unit: str) -> Contact:
    if not (contact := nearest(middle(view.force.members(unit)), view.spotted)):
        raise OrderError("You have no contact in sight.")
    return contact
