"""A draft as its side is shown it."""

from collections.abc import Iterable

from msgspec import Struct

from engine.core.contract import Entry
from engine.core.drafts.history import History
from engine.core.reports.prose import listed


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


def effects_text(entries: Iterable[Entry]) -> str:
    """An effect that differs from an earlier one only in the id that begins it is not told again."""
    alike: dict[str, dict[str, str]] = {}
    for entry in entries:
        unit = entry.line.partition(" ")[0]
        is_named = entry.effect.startswith(f"{unit} ")
        alike.setdefault(entry.effect.removeprefix(f"{unit} "), {})[unit if is_named else ""] = entry.effect
    texts = []
    for effects in alike.values():
        first, *others = effects
        texts += [effects[first], *([f"likewise {listed(others)}"] if others else [])]
    return "; ".join(texts)
