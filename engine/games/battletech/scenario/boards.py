"""A scenario's map: its own, several sheets joined into one, or MegaMek's boards from an upload or the catalogue."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from engine.core.contract import File, Findings
from engine.core.errors import ScenarioError
from engine.core.forces.contract import Catalogue, Listing
from engine.core.reports.prose import counted, listed
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.board import MAX_COLUMNS, MAX_ROWS, Board, read_map
from engine.games.battletech.model.terrain.codes import read_cell
from engine.games.battletech.scenario.board_files import Survey, read_board, size_of
from engine.games.battletech.scenario.force.unit_files import opened
from engine.games.battletech.scenario.schema import MAX_SHEETS, Setup

LIMIT = f"the limit is {MAX_COLUMNS} by {MAX_ROWS}"
Sheet = list[list[str]]
"""A map's codes, row by row."""


def board_of(setup: Setup) -> Board:
    if setup.uploaded_map:
        return read_map(setup.uploaded_map)
    if bool(setup.map.strip()) == bool(setup.boards):
        raise ScenarioError("`setup` needs either a `map`, or `boards` to join into one, and not both.")
    if setup.boards:
        return _read(_joined([[_sheet(setup, name) for name in row] for row in setup.boards]), "setup.boards")
    board = _read(setup.map, "setup.map")
    if not setup.size:
        return board
    if len(board.cells) != 1:
        raise ScenarioError("With `setup.size`, `map` must be the code of one hex, which fills the map.")
    columns, rows = setup.size
    return Board((" ".join(board.rows * columns),) * rows)


def with_named_boards(scenario: Scenario, catalogue: Catalogue) -> Scenario:
    """With a sheet for each board of the catalogue that `setup.boards` names. The scenario is not yet checked."""
    rows, sheets = scenario.setup.get("boards"), scenario.setup.get("sheets", {})
    if not (isinstance(rows, list) and isinstance(sheets, dict)):
        return scenario
    names = [name for row in rows if isinstance(row, list) for name in row if isinstance(name, str)][:MAX_SHEETS]
    files = {name: catalogue.find(name) for name in names if name not in sheets}
    found = {name: _survey(file).text for name, file in files.items() if file and is_board(file)}
    return replace(scenario, setup=scenario.setup | {"sheets": sheets | found}) if found else scenario


def uploaded_map(files: Sequence[File]) -> tuple[str, list[str]]:
    """The boards as one map, as nearly square as they go, and what to say of it."""
    if len(files) > MAX_SHEETS:
        raise ScenarioError(f"At most {MAX_SHEETS} boards can be joined, and that is {len(files)}.")
    surveys = [_survey(file) for file in files]
    sheets = [[line.split() for line in survey.text.splitlines()] for survey in surveys]
    splits = (across for across in range(len(files), 0, -1) if len(files) % across == 0)
    layouts = ([sheets[start : start + across] for start in range(0, len(files), across)] for across in splits)
    sizes = [(_size(text := _joined(layout)), len(layout[0]), text) for layout in layouts]
    (columns, rows), across, text = min(sizes, key=lambda each: (each[0][0] > MAX_COLUMNS, max(each[0])))
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise ScenarioError(f"Joined, those {len(files)} boards would be {columns} by {rows}, and {LIMIT}.")
    whole = Survey(columns, rows, [read_cell(code) for code in text.split()], surveys[0].simplified)
    for survey in surveys[1:]:
        whole.simplified.update(survey.simplified)
    notes = ["The map is replaced, and both sides have new start places.", *_described(whole)]
    if files[1:]:
        names, gaps = (
            (shown(_name_of(file), 40) for file in files),
            len(whole.cells) - sum(len(each.cells) for each in surveys),
        )
        filled = f" Clear ground fills {counted(gaps, 'hex', 'hexes')} between them." if gaps else ""
        notes.insert(1, f"It joins {listed(names)}, {across} to a row from the north-west.{filled}")
    return text, notes


def is_board(file: File) -> bool:
    return file.name.lower().endswith(".board")


def inspect_board(file: File) -> Findings:
    survey = _survey(file, is_limited=False)
    lines = _described(survey)
    if survey.columns > MAX_COLUMNS or survey.rows > MAX_ROWS:
        lines.append(f"It is too large to play on: {LIMIT}.")
    woods, water = survey.counts()["woods"], survey.counts()["water"]
    return Findings(lines, {"width": survey.columns, "height": survey.rows, "woods_hexes": woods, "water_hexes": water})


def board_listing(file: File) -> Listing:
    """Only its size is read, since a catalogue holds thousands."""
    _check_limit(file.data.decode("utf-8-sig", "replace"))
    return Listing(_name_of(file), is_map=True)


def _name_of(file: File) -> str:
    return PurePosixPath(file.name).stem


def _survey(file: File, *, is_limited: bool = True) -> Survey:
    def read(data: bytes) -> Survey:
        text = data.decode("utf-8-sig", "replace")
        if is_limited:
            _check_limit(text)
        return read_board(text)

    return opened(file, read)


def _check_limit(text: str) -> None:
    columns, rows = size_of(text)
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise ScenarioError(f"it is {columns} by {rows}, and {LIMIT}")


def _described(survey: Survey) -> list[str]:
    counts = listed(f"{count} of {name}" for name, count in survey.counts().items() if count) or "nothing on it"
    notes = survey.simplified.most_common()
    lines = [f"A map {survey.columns} hexes wide and {survey.rows} high, with {counts}."]
    lines += [f"Simplified in {counted(count, 'hex', 'hexes')}: {note}." for note, count in notes[:20]]
    return lines + [f"And {len(notes) - 20} more kinds of terrain are not played."] * (len(notes) > 20)


def _read(text: str, key: str) -> Board:
    try:
        return read_map(text)
    except ScenarioError as error:
        raise ScenarioError(f"`{key}`: {error}") from None


def _sheet(setup: Setup, name: str) -> Sheet:
    if name not in setup.sheets:
        raise ScenarioError(f"`setup.boards`: “{shown(name, 60)}” is not in `setup.sheets`, nor in the catalogue.")
    return [row.split() for row in _read(setup.sheets[name], f"setup.sheets.{shown(name, 60)}").rows]


def _size(text: str) -> tuple[int, int]:
    return len(text.partition("\n")[0].split()), text.count("\n") + 1


def _joined(layout: list[list[Sheet]]) -> str:
    """Each sheet starts in an odd column, or its hexes would not fit together. Clear ground fills any gap."""
    lines: Sheet = []
    for sheets in layout:
        for row in range(max(map(len, sheets))):
            line: list[str] = []
            for sheet in sheets:
                line += _clear(line[-1:]) * (len(line) % 2)
                line += sheet[row] if row < len(sheet) else _clear(sheet[-1])
            lines.append(line)
    width = max(map(len, lines))
    return "\n".join(" ".join(line + _clear(line[-1:]) * (width - len(line))) for line in lines)


def _clear(codes: list[str]) -> list[str]:
    """Clear ground on the same levels."""
    return [str(read_cell(code).level or ".") for code in codes]
