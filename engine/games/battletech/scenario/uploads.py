"""Describes MegaMek files, and puts maps into a scenario."""

from collections.abc import Sequence

import msgspec

from engine.core.contract import File, Findings
from engine.core.errors import ScenarioError
from engine.core.scenario.schema import Scenario
from engine.games.battletech.scenario.boards import inspect_board, is_board, uploaded_map
from engine.games.battletech.scenario.force.unit_files import describe_list, describe_unit, is_list
from engine.games.battletech.scenario.schema import Setup
from engine.games.battletech.scenario.setup import opening_position

FILE_TYPES = (".mtf", ".mul", ".board")


def inspect(file: File) -> Findings:
    if is_board(file):
        return inspect_board(file)
    return describe_list(file) if is_list(file) else describe_unit(file)


def with_files(scenario: Scenario, side: str | None, files: Sequence[File]) -> tuple[Scenario, list[str]]:
    """Takes only maps. Units come in as a force."""
    setup = scenario.read_setup(Setup)
    if setup.ambush or setup.breakthrough:
        raise ScenarioError(
            f"{scenario.title} takes no uploads of maps: its special rules are written for its own. "
            "Use `lance-battle` for yours."
        )
    if setup.objectives and files:
        raise ScenarioError(f"{scenario.title} takes no other map, since its objectives lie on its own.")
    board, notes = uploaded_map(files) if files else ("", ["The built-in map is back."])
    table = {key: value for key, value in scenario.setup.items() if key != "uploaded_map"}
    changed = msgspec.structs.replace(scenario, setup=table | ({"uploaded_map": board} if board else {}))
    opening_position(changed)
    return changed, notes
