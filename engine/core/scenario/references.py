"""Names in a scenario that refer to other things in it."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import TypeVar

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.reports.prose import did_you_mean
from engine.core.scenario.mistakes import shown
from engine.core.scenario.wording import some

Entry = TypeVar("Entry")


def referred(typed: str, known: Iterable[str], place: str, what: str) -> str:
    """The known name that the text at this place means. `what` completes “which is not …”."""
    names = list(dict.fromkeys(known))
    if typed in names:
        return typed
    if found := next((name for name in names if key_of(name) == key_of(typed) != ""), None):
        return found
    raise unknown(typed, names, place, what)


def unknown(typed: str, names: list[str], place: str, what: str) -> ScenarioError:
    return ScenarioError(f"`{place}` names “{shown(typed)}”, which is not {what}.{advice(typed, names)}")


def advice(typed: str, names: list[str]) -> str:
    """A sentence to append to a refusal: the closest name, or else those that there are."""
    return did_you_mean(typed[:100], names) or (f" Try {some(names, 'or')}." if names else "")


def find_side(sides: Mapping[str, str], typed: str) -> str | None:
    """The id of the side that has this id or else this name, given each side's name by its id."""
    spellings = [*((side, side) for side in sides), *((name, side) for side, name in sides.items())]
    exact = (side for text, side in spellings if text == typed)
    loose = (side for text, side in spellings if key_of(text) == key_of(typed[:100]))
    return next(chain(exact, loose), None)


def side_referred(typed: str, sides: Mapping[str, str], place: str) -> str:
    return find_side(sides, typed) or referred(typed, sides, place, "the id of a side")


def side_keys(table: Iterable[str], sides: Mapping[str, str], place: str) -> dict[str, str]:
    """Each side's key in a table that must have one entry for each, in the table's order."""
    keys: dict[str, str] = {}
    for typed in table:
        if (side := side_referred(typed, sides, f"{place}.{shown(typed)}")) in keys:
            raise ScenarioError(f"`{place}.{shown(typed)}` is a second table for `{side}`. Keep one.")
        keys[side] = typed
    if missing := [side for side in sides if side not in keys]:
        raise ScenarioError(f"`{place}.{missing[0]}` is missing. Each side needs a table there.")
    return keys


def by_side(table: Mapping[str, Entry], sides: Collection[str], place: str) -> dict[str, Entry]:
    """A table whose keys are the sides' ids, spelled as the sides spell them and in their order."""
    keys = side_keys(table, {side: side for side in sides}, place)
    return {side: table[keys[side]] for side in sides}
