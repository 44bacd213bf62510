"""One order while it is being carried out: who it is for, and the plan that it changes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.core.commands.names import Names
from engine.core.commands.verbs import Clause
from engine.core.errors import OrderError
from engine.core.running import RunOrders

View = TypeVar("View")
Plan = TypeVar("Plan")
Seat = frozenset[str] | None
"""The units that one player commands. None is the whole side."""


class Roster(Struct, frozen=True):
    """Whom a side's orders may name. Build it from a view, so that a hidden unit is like one that does not exist."""

    names: Names
    """Wrecks too, so that their names never pass for those of others."""
    own: Mapping[str, str]
    """The units that take orders, each with the `Entry.unit` that its orders are listed under: usually itself."""
    enemies: Collection[str]
    """Those that can be targets."""
    describe: Callable[[str], str]
    """A sentence on whose a unit is, or on what became of it, for when it is named in the wrong place."""
    default: Collection[str] = ()
    """The units of an order that names none. Without them, only a player with one unit may leave it out."""
    unowned: Collection[str] = ()
    """Those of `own` that any of the side's players may order."""
    distance: Callable[[str, str], float] | None = None
    """From one of `own` to one of `enemies`. With it, orders may name `the nearest enemy`."""


class Kept(Struct, frozen=True):
    """An order that was given a phase early."""

    unit: str
    line: str
    verb: str
    """The name of its first verb."""
    owner: str
    """The `Entry.unit` that it is listed under."""


class Orders(Struct):
    """A draft, parsed: the game's own orders, and those that every game shares."""

    plan: Any
    running: RunOrders
    kept: list[Kept] = []
    ordered: set[str] = set()
    """The `Entry.unit`s that have orders, and so are not `everyone else`."""
    spoiled: list[str] = []
    """Why any stored lines no longer read, as may happen when the rules are mended during a game."""


@dataclass(slots=True)
class Order(Generic[View, Plan]):
    """A slot sees it before its units are known, and a verb's function after."""

    view: View
    plan: Plan
    roster: Roster
    seat: Seat
    draft: Orders
    commanded: Collection[str]
    """The units that this player may order."""
    units: list[str] = field(default_factory=list)
    by_group: Collection[str] = ()
    """Those of them that were named only as part of a group."""
    clauses: Sequence[Clause] = ()
    """All that this line tells these units."""
    position: int = 0
    """Which of the clauses is being carried out."""
    memo: dict[str, Any] = field(default_factory=dict)
    """For one clause to leave a note for a later one."""
    touched: set[str] = field(default_factory=set)
    """The `Entry.unit`s to echo. If a verb adds none, they are those of `units`."""
    read_before: dict[str, Clause] = field(default_factory=dict)
    """By the text after a unit's id. So a slot may depend only on what `side` verbs put in the plan."""
    reworded: int = 0
    """How many lines have had no reading as they stood."""

    @property
    def after_then(self) -> bool:
        """Whether `then` joined this clause to an earlier one for the same units."""
        return self.position > 0 and self.clauses[self.position].after_then

    def each(self, give: Callable[[str], object], units: Iterable[str] | None = None) -> list[str]:
        """Gives the order to each unit, and returns those that obeyed.

        A unit that was named must be able to. Members of a group that cannot are left out, so long as one can.
        """
        obeyed, refusals = [], []
        for unit in self.units if units is None else units:
            try:
                give(unit)
                obeyed.append(unit)
            except OrderError as refusal:
                if unit not in self.by_group:
                    raise
                refusals.append(refusal)
        if refusals and not obeyed:
            prefix = "None of them can. " if len(refusals) > 1 else ""
            raise OrderError(prefix + str(refusals[0]), refusals[0].suggestions)
        return obeyed

    def able(self, objection: Callable[[str], str]) -> list[str]:
        """Like `each`, for a function that says why a unit cannot obey, or nothing if it can."""

        def check(unit: str) -> None:
            if reason := objection(unit):
                raise OrderError(reason)

        return self.each(check)
