"""A draft as its side is shown it."""

from msgspec import Struct

from engine.core.contract import Entry
from engine.core.drafts.history import History


class Draft(Struct, frozen=True):
    entries: list[Entry]
    warnings: list[str]
    touched: set[str]
    """The units named by the orders just given."""
    dropped: list[str]
    """The earlier lines that they did away with."""
    history: History = History()
    reasons: dict[str, str] = {}
    """For the lines that the computer has just added, why."""

    @property
    def lines(self) -> list[str]:
        return [entry.line for entry in self.entries]
