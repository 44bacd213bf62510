"""What `undo` needs: the orders of a draft as they were typed."""

import re

from msgspec import Struct

from engine.core.commands.tokens import fold
from engine.core.contract import Units
from engine.core.errors import OrderError

MOST_UNDONE = 100
"""How many orders `undo` can go back through."""

_LAST = r"(that|it|((the|my|that) )?(last|previous)( one| order| command| line)?|that (order|one))"
_VERBS = "undo|cancel|scratch|scrap|belay|forget|ignore|delete|revert|take back"
_ONE_UNDO = rf"(undo|({_VERBS}) {_LAST}|take {_LAST} back)"
_UNDO = re.compile(
    rf"\W*((oops|whoops|sorry|no|please|pls|wait|actually|ok|my bad|never mind)\W+)*{_ONE_UNDO}(\W+undo)?"
    r"(\W+(please|pls|thanks|sorry|my bad|my mistake))?\W*"
)


class Given(Struct, frozen=True, omit_defaults=True):
    """One order as it was typed."""

    line: str
    seat: tuple[str, ...] | None = None
    touched: tuple[str, ...] = ()

    @property
    def units(self) -> Units:
        return None if self.seat is None else frozenset(self.seat)


class History(Struct, frozen=True):
    """How a draft came to be: some lines that cannot be undone, and then each order that was given."""

    base: tuple[str, ...] = ()
    given: tuple[Given, ...] = ()

    def without_last(self, units: Units) -> tuple["History", Given]:
        """A player takes back only their own orders."""
        for at in reversed(range(len(self.given))):
            if self.given[at].units == units:
                return History(self.base, self.given[:at] + self.given[at + 1 :]), self.given[at]
        raise OrderError(
            "There is no order of yours to undo. To take back a unit's orders, give its name and `cancel`."
        )

    def lines(self) -> list[tuple[str, Units]]:
        return [*((line, None) for line in self.base), *((each.line, each.units) for each in self.given)]


def is_undo(line: str) -> bool:
    return len(line) < 60 and _UNDO.fullmatch(" ".join(fold(line).split())) is not None
