"""Loads scenarios: the built-in ones by name, and others from TOML files."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from engine.core.commands.words import key_of, name_words
from engine.core.contract import File
from engine.core.errors import ScenarioError
from engine.core.forces.catalogue import Catalogues, no_catalogues
from engine.core.reports.prose import backticked
from engine.core.scenario.files import opened
from engine.core.scenario.mistakes import ShapeError, shown
from engine.core.scenario.schema import Scenario
from engine.core.scenario.validation import playable

SHOWCASE = "rheiners-raid"
"""The scenario to show when none is named."""
MAX_SCENARIO_BYTES = 512 * 1024
_BUILT_IN = files("engine") / "scenarios"


def scenario_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _BUILT_IN.iterdir() if file.name.endswith(".toml"))


def load_scenario(
    source: str | Path, options: Mapping[str, Any] | None = None, catalogues: Catalogues = no_catalogues
) -> Scenario:
    """Load a built-in scenario by its name or title, or a file by its Path. A string never reaches the file system."""
    file = opened(source, MAX_SCENARIO_BYTES) if isinstance(source, Path) else built_in(source)
    return read_scenario(file, options, catalogues)


def read_scenario(
    file: File, options: Mapping[str, Any] | None = None, catalogues: Catalogues = no_catalogues
) -> Scenario:
    """The playable scenario in a TOML file, with these options laid over its own. Raises ScenarioError."""
    name = shown(file.name, 200)
    if len(file.data) > MAX_SCENARIO_BYTES:
        raise ScenarioError(f"{name} is over the limit of {MAX_SCENARIO_BYTES // 1024} KB for a scenario.")
    try:
        return playable(file.data, options or {}, _example_of, catalogues)
    except ShapeError as error:
        if not any(mistake.line for mistake in error.mistakes):
            raise
        raise ScenarioError(f"{name} is not a scenario that can be played yet.\n{error}") from error


def parse_options(text: str) -> dict[str, str]:
    """Read `key=value` pairs, parted by spaces or commas."""
    options = {}
    for pair in re.findall(r"[^\s,;]+", "=".join(part.strip() for part in text.casefold().split("="))):
        key, _, value = pair.partition("=")
        if not key or not value:
            raise ScenarioError(f"Write an option as key=value, not “{pair[:40]}”.")
        options[key.replace("-", "_")] = value.strip("\"'“”‘’")
    return options


def built_in(typed: str) -> File:
    name = "-".join(name_words(typed[:100]))
    if name not in scenario_names():
        name = _names_by_title().get(key_of(typed[:100]), name)
    if name not in scenario_names():
        known = backticked(scenario_names(), "or")
        raise ScenarioError(f"There is no scenario called “{typed[:40]}”. Try {known}.")
    return File(name, (_BUILT_IN / f"{name}.toml").read_bytes())


@cache
def _names_by_title() -> dict[str, str]:
    titles = {name: tomllib.loads(built_in(name).data.decode())["title"] for name in scenario_names()}
    return {key_of(title): name for name, title in titles.items()}


@cache
def _example_of(game: str) -> Scenario | None:
    names = (name for name in scenario_names() if tomllib.loads(built_in(name).data.decode())["game"] == game)
    return next(map(load_scenario, names), None)
