"""One order as it is being read: the units that it names, and the words still to come."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force, Headquarters
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.vocabulary import JOINERS, VERB_OF

Value = TypeVar("Value")


class Order(Struct):
    view: View
    plan: Plan
    words: Words
    units: list[str]
    by_group: set[str]
    verb: str = ""
    """As it was typed."""

    @property
    def force(self) -> Force:
        return self.view.force

    def is_done(self) -> bool:
        """Whether the words for this verb have run out."""
        following = next((word for word in self.words.rest if word not in JOINERS), None)
        return following is None or following in VERB_OF

    def pick(self, objection: Callable[[str], str]) -> list[str]:
        """The units that can obey. A group leaves out the others, but one that was named is refused."""
        objections = {unit: objection(unit) for unit in self.units}
        able = [unit for unit, reason in objections.items() if not reason]
        for unit, reason in objections.items():
            if reason and (unit not in self.by_group or not able):
                raise OrderError(reason)
        return able

    def give(self, table: dict[str, Value], unit: str, value: Value) -> None:
        """A company's order replaces those of its stands."""
        for other in self.family(table, unit):
            del table[other]
        table[unit] = value

    def family(self, table: dict[str, Value], unit: str) -> list[str]:
        return [other for other in table if unit in (other, self.force.company_of(other))]

    def is_staff_only(self) -> bool:
        """Whether a battalion was named by a seat that commands its HQ and none of its companies."""
        hqs = self.force.hqs
        return all(unit in self.by_group and unit in hqs and not hqs[unit].is_brigade for unit in self.units)

    def hq_of(self, unit: str) -> str:
        force = self.force
        return unit if unit in force.hqs else force.companies[force.company_of(unit)].hq


def refuse_own_unit(force: Force, word: str) -> None:
    """Where a place, a contact or a verb should be, it is most likely the start of a second order."""
    if any(word.upper() in table for table in (force.hqs, force.companies, force.stands)):
        raise OrderError(f"{word.upper()} is a unit of yours. To give it an order too, put a semicolon before it.")


def battalion_address(view: View, hq: Headquarters) -> str:
    """Its name, or its companies' ids where an order would take the name for something else, such as its HQ's id."""
    companies = [each.id for each in view.force.companies.values() if each.hq == hq.id and view.force.members(each.id)]
    with suppress(OrderError):
        words = Words(hq.name).rest
        if VERB_OF.keys().isdisjoint(words) and {each.id for each in view.names.select(words, ())} >= {*companies}:
            return hq.name
    return ", ".join(companies)


def bar_to_moving(force: Force, unit: str) -> str:
    if unit in force.stands and force.stands[unit].aboard:
        carrier = force.stands[unit].carrier
        return f"{unit} is aboard {carrier}. Order {carrier}, or give `{unit} dismount` and move it next turn."
    if force.members(unit):
        return ""
    return f"{unit} is off the table." if unit in force.hqs and unit not in force.stands else f"{unit} is dispersed."
