"""Files in a game's own formats, such as units and maps made in other programs."""

from pathlib import PurePath

from engine.core.contract import AnyRules, File, Findings
from engine.core.errors import ScenarioError
from engine.core.registry import GAMES, rules_for
from engine.core.reports.prose import listed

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


def inspect(file: File) -> Findings:
    """Have whichever game reads this kind of file describe it."""
    check_size(file.name, len(file.data))
    games = [rules_for(game) for game in GAMES]
    for rules in games:
        if reads(rules, file.name):
            return rules.inspect(file)
    known = listed([".toml", *(ending for rules in games for ending in rules.file_types)])
    raise ScenarioError(f"{file.name} is not a kind of file that Maproom reads. It reads {known}.")
