"""Checks that the games make of a scenario. Each refusal names its place in the file."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from engine.core.errors import OrderError, ScenarioError
from engine.core.scenario.mistakes import Proofreader, parsed, shown
from engine.core.scenario.references import advice
from engine.core.scenario.schema import Scenario


def mistake(place: str, cause: str) -> ScenarioError:
    return ScenarioError(f"`{place}`: {cause}")


@contextmanager
def reading(place: str) -> Iterator[None]:
    """For a value that is read as a part of an order would be."""
    try:
        yield
    except OrderError as error:
        raise mistake(place, str(error)) from None


def refuse_repeats(values: Iterable[tuple[str, str]]) -> None:
    """Each value comes after its place."""
    reader = Proofreader()
    reader.note_repeats((parsed(place), value) for place, value in values)
    reader.finish()


def two_sides(scenario: Scenario) -> dict[str, str]:
    """Their names, by their ids."""
    if len(scenario.sides) != 2:
        raise ScenarioError(f"`sides` lists {len(scenario.sides)}, and this game needs two sides.")
    return scenario.side_names


def check_seats(scenario: Scenario, units: Mapping[str, list[str]]) -> None:
    note_seats(reader := Proofreader(), scenario, units)
    reader.finish()


def note_seats(reader: Proofreader, scenario: Scenario, units: Mapping[str, list[str]]) -> None:
    """`units` gives the ids that each side's seats may share out. A side that it leaves out is not checked."""
    for index, side in enumerate(scenario.sides):
        seats = side.seats if side.id in units else ()
        seated = [
            (("sides", index, "seats", n, m), unit) for n, seat in enumerate(seats) for m, unit in enumerate(seat)
        ]
        reader.note_repeats(seated)
        for place, unit in seated:
            if unit not in units[side.id]:
                hint = advice(unit, units[side.id])
                reader.note(place, f"is “{shown(unit)}”, which that side cannot give to a seat.{hint}")
