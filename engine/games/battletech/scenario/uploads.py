"""Describes MegaMek files, and puts maps into a scenario."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

from engine.core.contract import File, Findings
from engine.core.errors import ScenarioError
from engine.core.reports.prose import counted
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.board import MAX_COLUMNS, MAX_ROWS
from engine.games.battletech.scenario.board_files import Survey, read_board, size_of
from engine.games.battletech.scenario.force.unit_files import describe_list, describe_unit, is_list, opened
from engine.games.battletech.scenario.schema import Setup
from engine.games.battletech.scenario.setup import opening_position

FILE_TYPES = (".mtf", ".mul", ".board")
Read = TypeVar("Read")


def is_board(file: File) -> bool:
    return file.name.lower().endswith(".board")


def inspect(file: File) -> Findings:
    if is_board(file):
        return _describe_board(_read(file, read_board))
    return describe_list(file) if is_list(file) else describe_unit(file)


def check_board(file: File) -> None:
    _read(file, _playable_board)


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
    board, notes = "", [] if files else ["The built-in map is back."]
    for file in files:
        survey = _read(file, _playable_board)
        board = survey.text
        notes += ["The map is replaced, and both sides have new start places.", *_describe_board(survey).lines]
    table = {key: value for key, value in scenario.setup.items() if key != "uploaded_map"}
    changed = msgspec.structs.replace(scenario, setup=table | ({"uploaded_map": board} if board else {}))
    opening_position(changed)
    return changed, notes


def _read(file: File, reader: Callable[[str], Read]) -> Read:
    return opened(file, lambda data: reader(data.decode("utf-8-sig", "replace")))


def _playable_board(text: str) -> Survey:
    columns, rows = size_of(text)
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise ScenarioError(f"it is {columns} by {rows}, and the limit is {MAX_COLUMNS} by {MAX_ROWS}")
    return read_board(text)


def _describe_board(survey: Survey) -> Findings:
    woods, water = sum(cell.woods > 0 for cell in survey.cells), sum(cell.water for cell in survey.cells)
    lines = [f"A map {survey.columns} hexes wide and {survey.rows} high, with {woods} of woods and {water} of water."]
    lines += [
        f"Simplified in {counted(count, 'hex', 'hexes')}: {note}." for note, count in survey.simplified.most_common(20)
    ]
    if survey.columns > MAX_COLUMNS or survey.rows > MAX_ROWS:
        lines.append(f"It is too large to play on: the limit is {MAX_COLUMNS} by {MAX_ROWS}.")
    return Findings(lines, {"width": survey.columns, "height": survey.rows, "woods_hexes": woods, "water_hexes": water})
