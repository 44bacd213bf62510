"""Names in a scenario that refer to other things in it."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from engine.core.errors import ScenarioError
from engine.core.prose import did_you_mean
from engine.core.reading.mistakes import shown
from engine.core.reading.wording import some
from engine.core.words import key_of

Entry = TypeVar("Entry")


def referred(typed: str, known: Iterable[str], place: str, what: str) -> str:
    """The known name that the text at this place means. `what` completes “which is not …”."""
    names = list(dict.fromkeys(known))
    if typed in names:
        return typed
    if found := next((name for name in names if key_of(name) == key_of(typed) != ""), None):
        return found
    advice = did_you_mean(typed[:100], names) or f" Try {some(names, 'or')}." * bool(names)
    raise ScenarioError(f"`{place}` names “{shown(typed)}”, which is not {what}.{advice}")


def by_side(table: Mapping[str, Entry], sides: list[str], place: str) -> dict[str, Entry]:
    """A table that must have one entry for each side, keyed by the sides' own ids and in their order."""
    entries: dict[str, Entry] = {}
    for typed, entry in table.items():
        if (side := referred(typed, sides, f"{place}.{shown(typed)}", "the id of a side")) in entries:
            raise ScenarioError(f"`{place}.{shown(typed)}` is a second table for `{side}`. Keep one.")
        entries[side] = entry
    if missing := [side for side in sides if side not in entries]:
        raise ScenarioError(f"`{place}.{missing[0]}` is missing. Each side needs a table there.")
    return {side: entries[side] for side in sides}
