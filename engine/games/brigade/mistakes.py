"""Refusals of a scenario, each with its place in the file."""

from collections.abc import Iterable

from engine.core.errors import ScenarioError
from engine.core.prose import backticked, did_you_mean
from engine.games.brigade.orders.vocabulary import bar_to_name


def mistake(place: str, cause: str) -> ScenarioError:
    return ScenarioError(f"`{place}`: {cause}")


def unknown(place: str, what: str, typed: str, known: list[str]) -> ScenarioError:
    hint = did_you_mean(typed[:40], known) or f" Give {backticked(known[:12], 'or')}."
    return mistake(place, f"There is no {what} called “{typed[:40]}”.{hint}")


def check_name(place: str, name: str) -> None:
    if bar := bar_to_name(name):
        raise mistake(place, bar)


def refuse_repeats(what: str, names: Iterable[tuple[str, str]]) -> None:
    """Each name comes after its place."""
    first: dict[str, str] = {}
    for place, name in names:
        if name in first:
            raise mistake(place, f"The {what} “{name}” is used twice: here, and by `{first[name]}`.")
        first[name] = place
