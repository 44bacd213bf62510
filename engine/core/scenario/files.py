"""Files in a game's own formats, such as units and maps made in other programs."""

from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath

from msgspec import Struct, structs

from engine.core.contract import AnyRules, File, Findings
from engine.core.errors import ScenarioError
from engine.core.forces.archives import unpacked
from engine.core.forces.bringing import Bringer, Changed, add, remove
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.contract import Catalogue
from engine.core.forces.fielding import check_open, forces_for, is_fit, public_forces
from engine.core.forces.force_files import FORCE_TYPE, read_force
from engine.core.forces.members import MOST_MEMBERS, Member
from engine.core.registry import GAMES, rules_for
from engine.core.reports.prose import listed
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario

MAX_FILE_BYTES = 2 * 1024 * 1024


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ScenarioError(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MB.")


def reads(rules: AnyRules, name: str) -> bool:
    return PurePath(name).suffix.lower() in rules.file_types


def map_types(rules: AnyRules) -> list[str]:
    return [ending for ending in rules.file_types if rules.is_table_file(File(f"map{ending}", b""))]


def unit_types(rules: AnyRules) -> list[str]:
    """The endings of the files in which a force can be brought."""
    return [*(ending for ending in rules.file_types if ending not in map_types(rules)), FORCE_TYPE, ".zip"]


class SortedFiles(Struct, frozen=True):
    """One upload, with its zips unpacked."""

    maps: list[File]
    units: list[File]
    notes: list[str]


def sort_files(game: str, files: Sequence[File]) -> SortedFiles:
    """Raises ScenarioError for one that is too large, or of a kind that the game does not read."""
    rules = rules_for(game)
    types = (*rules.file_types, *([FORCE_TYPE] if rules.forces else []))
    for file in files:
        check_size(shown(file.name, 60), len(file.data))
        if not types:
            raise ScenarioError("This game takes no uploads.")
        if not file.name.lower().endswith((*types, ".zip")):
            raise ScenarioError(f"This game reads only {listed(types)} files, and zips of them.")
    files, notes = unpacked(files, lambda name: name.lower().endswith(types))
    for file in files:
        check_size(shown(file.name, 60), len(file.data))
    maps = [file for file in files if rules.is_table_file(file)]
    return SortedFiles(maps, [file for file in files if not rules.is_table_file(file)], notes)


def with_files(
    scenario: Scenario, side: str | None, files: Iterable[File | Path], catalogue: Catalogue = EMPTY
) -> Changed:
    """The scenario with these units and maps in it, and notes on what changed. Raises ScenarioError.

    Units go to `side`, and a map is for everyone. With no files it undoes that side's uploads, or with None the map's.
    """
    added = [each if isinstance(each, File) else opened(each, MAX_FILE_BYTES) for each in files]
    upload, who = sort_files(scenario.game, added), None if side is None else Bringer(scenario.side(side).id)
    if upload.units and not who:
        raise ScenarioError("Say which side the units are for.")
    is_for_side = upload.units or not added
    return with_upload(scenario, upload, who if is_for_side else None, catalogue, maps=bool(upload.maps) or not who)


def with_upload(
    scenario: Scenario, upload: SortedFiles, who: Bringer | None, catalogue: Catalogue, *, maps: bool
) -> Changed:
    """Change the map if asked to, and the force of any bringer."""
    scenario, notes = with_maps(scenario, upload.maps) if maps else (scenario, [])
    scenario, more = with_units(scenario, who, upload.units, catalogue) if who else (scenario, [])
    return scenario, [*notes, *more, *upload.notes]


def with_maps(scenario: Scenario, files: Sequence[File]) -> Changed:
    """With no files, the scenario has its own map again. Nothing that it says comes from a secret force."""
    rules = rules_for(scenario.game)
    if not map_types(rules):
        raise ScenarioError("This game takes no uploads or picks of maps.")
    changed, notes = rules.with_files(public_forces(scenario), None, files)
    rules.check(changed)
    return structs.replace(changed, forces=scenario.forces), notes


def with_units(scenario: Scenario, who: Bringer, files: Sequence[File], catalogue: Catalogue) -> Changed:
    """With no files, the bringer's own units are taken out."""
    check_open(scenario, who.side)
    if not files:
        return remove(scenario, who)
    members, notes = read_members(scenario.game, files, catalogue)
    if not members and notes:
        raise ScenarioError(" ".join(["Nothing there can be fielded.", *notes]))
    scenario, done = add(scenario, who, members)
    return scenario, [*done, *notes]


def read_members(game: str, files: Sequence[File], catalogue: Catalogue) -> tuple[list[Member], list[str]]:
    """Those in Maproom's force files and in the game's own, and notes on what was ignored or changed."""
    native = [file for file in files if not file.name.lower().endswith(FORCE_TYPE)]
    members, notes = forces_for(game).read(native, catalogue) if native else ([], [])
    for file in (file for file in files if file not in native):
        if (force := read_force(file)).game != game:
            raise ScenarioError(f"{shown(file.name, 60)} is a force for {force.game}, and this game is {game}.")
        if sum(map(is_fit, members := [*members, *force.units])) > MOST_MEMBERS:
            raise ScenarioError(f"Those files hold over {MOST_MEMBERS} units, which no side may have.")
    return members, notes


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
