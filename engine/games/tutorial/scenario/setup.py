"""The scenario's `[setup]` table, and the opening position that it gives."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.core.scenario.checks import mistake, refuse_repeats, two_sides
from engine.core.scenario.schema import Name, Scenario
from engine.games.tutorial.model.state import State
from engine.games.tutorial.model.view import GRID, Squad


class SquadForm(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[A-Z]{2}\Z", description="two capital letters")]
    name: Name
    side: str
    at: str


class Setup(Struct, forbid_unknown_fields=True):
    squads: Annotated[list[SquadForm], Meta(max_length=20)]


def opening_state(scenario: Scenario) -> State:
    sides, forms, squads = two_sides(scenario), scenario.read_setup(Setup).squads, {}
    refuse_repeats((f"setup.squads[{number}].id", form.id) for number, form in enumerate(forms))
    for number, form in enumerate(forms):
        if not (at := GRID.parse(form.at)) or not GRID.holds(at):
            raise mistake(f"setup.squads[{number}].at", "Give a hex from 0101 to 0907.")
        squads[form.id] = Squad(form.id, form.name, scenario.side(form.side).id, at)
    return State(sides, scenario.turn_limit, squads, dict.fromkeys(sides, 0))
