"""Files in a game's own formats, such as units and maps made in other programs."""

from collections.abc import Iterable
from pathlib import Path, PurePath

from engine.core.contract import AnyRules, File, Findings
from engine.core.errors import ScenarioError
from engine.core.registry import GAMES, rules_for
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Scenario

MAX_FILE_BYTES = 2 * 1024 * 1024


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ScenarioError(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MB.")


def reads(rules: AnyRules, name: str) -> bool:
    return PurePath(name).suffix.lower() in rules.file_types


def check_type(rules: AnyRules, name: str) -> None:
    if not reads(rules, name):
        known = f"reads only {listed(rules.file_types)} files" if rules.file_types else "takes no uploads"
        raise ScenarioError(f"This game {known}.")


def with_files(scenario: Scenario, side: str | None, files: Iterable[File | Path]) -> tuple[Scenario, list[str]]:
    """The scenario with these units and maps in it, and notes on what changed. Raises ScenarioError.

    Units go to `side`, and a map is for everyone. With no files it undoes that side's uploads, or with None the map's.
    """
    rules, added = (
        rules_for(scenario.game),
        [each if isinstance(each, File) else opened(each, MAX_FILE_BYTES) for each in files],
    )
    for file in added:
        check_size(file.name, len(file.data))
        check_type(rules, file.name)
    maps = [file for file in added if rules.is_table_file(file)]
    forces = [file for file in added if file not in maps]
    if forces and side is None:
        raise ScenarioError("Say which side the units are for.")
    notes: list[str] = []
    if maps:
        scenario, notes = rules.with_files(scenario, None, maps)
    if forces or not maps:
        scenario, more = rules.with_files(scenario, None if side is None else scenario.side(side).id, forces)
        notes = [*notes, *more]
    rules.check(scenario)
    return scenario, notes


def opened(path: Path, limit: int) -> File:
    """No more of it is read than shows that it is over the limit."""
    try:
        with path.open("rb") as file:
            return File(str(path), file.read(limit + 1))
    except OSError as error:
        raise ScenarioError(f"Cannot read {path}: {error.strerror}.") from error


def inspect(file: File) -> Findings:
    """Have whichever game reads this kind of file describe it."""
    check_size(file.name, len(file.data))
    games = [rules_for(game) for game in GAMES]
    for rules in games:
        if reads(rules, file.name):
            return rules.inspect(file)
    known = listed([".toml", *(ending for rules in games for ending in rules.file_types)])
    raise ScenarioError(f"{file.name} is not a kind of file that Maproom reads. It reads {known}.")
