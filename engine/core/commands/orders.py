"""The parts of players' orders that work the same in several games."""

from collections.abc import Callable, Container, Iterable

from engine.core.commands.words import Words
from engine.core.errors import OrderError

_FIRE_POLICY = {"fire auto": True, "auto fire": True, "autofire": True, "fire ask": False, "fire manual": False}


def fire_policy(words: Words) -> bool | None:
    """Whether the order makes a side's fire automatic, or None if it is about something else."""
    return _FIRE_POLICY.get(" ".join(words.rest).removeprefix("all "))


def give_each(units: Iterable[str], by_group: Container[str], give: Callable[[str], None]) -> list[str]:
    """Returns those that obeyed. Members of a group that cannot are left out, so long as one unit can."""
    obeyed, refusals = [], []
    for unit in units:
        try:
            give(unit)
            obeyed.append(unit)
        except OrderError as refusal:
            if unit not in by_group:
                raise
            refusals.append(refusal)
    if refusals and not obeyed:
        raise OrderError("None of them can. " * (len(refusals) > 1) + str(refusals[0]))
    return obeyed
