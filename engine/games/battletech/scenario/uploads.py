"""Describes MegaMek files, and puts them into a scenario."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

from engine.core.contract import File, Findings
from engine.core.errors import ScenarioError
from engine.core.reports.prose import counted, listed
from engine.core.scenario.files import check_size
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.battle_value import design_value
from engine.games.battletech.model.board import MAX_COLUMNS, MAX_ROWS
from engine.games.battletech.model.designs import Part
from engine.games.battletech.scenario.board_files import Survey, read_board, size_of
from engine.games.battletech.scenario.design_sheet import DesignSheet
from engine.games.battletech.scenario.mtf_files import read_unit
from engine.games.battletech.scenario.schema import MAX_MECHS, Setup
from engine.games.battletech.scenario.setup import opening_position

FILE_TYPES = (".mtf", ".board")
Read = TypeVar("Read")


def is_board(file: File) -> bool:
    return file.name.lower().endswith(".board")


def inspect(file: File) -> Findings:
    return _describe_board(_read(file, read_board)) if is_board(file) else _describe_unit(_read(file, _sound_unit))


def with_files(scenario: Scenario, side: str | None, files: Sequence[File]) -> tuple[Scenario, list[str]]:
    setup = scenario.read_setup(Setup)
    if setup.ambush or setup.breakthrough:
        raise ScenarioError(
            f"{scenario.title} takes no uploads: its special rules and victory levels are written for its own "
            "'Mechs and map. Use `lance-battle` for your own."
        )
    if setup.objectives and any(map(is_board, files)):
        raise ScenarioError(f"{scenario.title} takes no other map, since its objectives lie on its own.")
    if (
        side
        and (total := len(setup.uploaded_forces.get(side, ())) + sum(not is_board(file) for file in files)) > MAX_MECHS
    ):
        raise ScenarioError(
            f"A side may have {MAX_MECHS} 'Mechs, and that would give {scenario.side(side).name} {total}."
        )
    forces, board, notes = dict(setup.uploaded_forces), setup.uploaded_map, []
    if not files and side:
        forces.pop(side, None)
        notes.append(f"{scenario.side(side).name} has its built-in lance again.")
    elif not files:
        board = ""
        notes.append("The built-in map is back.")
    for file in files:
        if is_board(file):
            survey = _read(file, _playable_board)
            board = survey.text
            notes += ["The map is replaced, and both sides have new start places.", *_describe_board(survey).lines]
        elif side is None:
            raise ScenarioError(
                f"{shown(file.name, 60)} is a 'Mech, so it must be uploaded for a side. Join one first."
            )
        else:
            forces[side] = [*forces.get(side, ()), _read(file, _sound_unit)]
    if side and not all(map(is_board, files)):
        notes.append(_describe_force(scenario.side(side).name, forces[side]))
    uploads = {"uploaded_forces": msgspec.to_builtins(forces), "uploaded_map": board}
    table = {key: value for key, value in (scenario.setup | uploads).items() if value or key not in uploads}
    changed = msgspec.structs.replace(scenario, setup=table)
    opening_position(changed)
    return changed, notes


def _read(file: File, reader: Callable[[str], Read]) -> Read:
    check_size(shown(file.name, 60), len(file.data))
    try:
        return reader(file.data.decode("utf-8-sig", "replace"))
    except ScenarioError as error:
        raise ScenarioError(f"{shown(file.name, 60)} cannot be used: {str(error).removesuffix('.')}.") from None


def _playable_board(text: str) -> Survey:
    columns, rows = size_of(text)
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise ScenarioError(f"it is {columns} by {rows}, and the limit is {MAX_COLUMNS} by {MAX_ROWS}")
    return read_board(text)


def _sound_unit(text: str) -> DesignSheet:
    (sheet := read_unit(text)).built()
    return sheet


def _describe_force(name: str, sheets: list[DesignSheet]) -> str:
    roster, tons = listed(sheet.built().name for sheet in sheets), sum(sheet.tons for sheet in sheets)
    more = f"More uploads add to this, up to {MAX_MECHS} 'Mechs."
    return f"{name} now fields {roster}: {tons} tons. {more}{_lost_letters(roster)}"


def _lost_letters(names: str) -> str:
    return " A letter of a name could not be read. Save the file as UTF-8 to keep it." if "\ufffd" in names else ""


def _describe_unit(sheet: DesignSheet) -> Findings:
    design = sheet.built()
    guns, jump, armor = design.layout.guns, len(design.layout.by_part[Part.JUMP_JET]), sum(design.armor)
    arms = [f"{gun.weapon.name} ({gun.loc}{', rear' if gun.rear else ''})" for gun in guns]
    arms += [f"Hatchet ({hatchet.loc})" for hatchet in design.layout.by_part[Part.HATCHET]]
    lines = [
        f"{design.name}: {design.tons} tons, walk {design.walk}, jump {jump}, armor {armor}, "
        f"{counted(design.heat_sinks, 'heat sink')}.",
        f"It carries {listed(arms) or 'no weapons'}.{_lost_letters(design.name)}",
    ]
    facts: dict[str, str | int | float] = {
        "name": design.name,
        "mass": design.tons,
        "walk_mp": design.walk,
        "jump_mp": jump,
        "total_armor": armor,
        "weapon_count": len(guns),
        "heat_sinks": design.heat_sinks,
        "bv": design_value(design),
    }
    return Findings(lines, facts)


def _describe_board(survey: Survey) -> Findings:
    woods, water = sum(cell.woods > 0 for cell in survey.cells), sum(cell.water for cell in survey.cells)
    lines = [f"A map {survey.columns} hexes wide and {survey.rows} high, with {woods} of woods and {water} of water."]
    lines += [
        f"Simplified in {counted(count, 'hex', 'hexes')}: {note}." for note, count in survey.simplified.most_common(20)
    ]
    if survey.columns > MAX_COLUMNS or survey.rows > MAX_ROWS:
        lines.append(f"It is too large to play on: the limit is {MAX_COLUMNS} by {MAX_ROWS}.")
    return Findings(lines, {"width": survey.columns, "height": survey.rows, "woods_hexes": woods, "water_hexes": water})
