"""Finds what someone has asked to play, which may be a campaign or a single scenario."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from engine.core.campaign.plan import Plan
from engine.core.campaign.reading import read_campaign
from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.reports.prose import backticked
from engine.core.scenario.catalogue import MAX_SCENARIO_BYTES
from engine.core.scenario.files import opened

_BUILT_IN = files("engine") / "campaigns"


def campaign_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _BUILT_IN.iterdir() if file.name.endswith(".toml"))


def built_in_campaign(typed: str) -> File | None:
    """By its name or its title, which are the same but for “The”, with or without the word “campaign”."""
    wanted = key_of(typed[:100]).removeprefix("the").removesuffix("campaign")
    name = next((name for name in campaign_names() if key_of(name) == wanted), None)
    return File(name, (_BUILT_IN / f"{name}.toml").read_bytes()) if name else None


def load_campaign(source: str | Path, options: Mapping[str, Any] | None = None) -> Plan:
    """A built-in campaign by its name or title, or a file by its Path. A string never reaches the file system."""
    if file := opened(source, MAX_SCENARIO_BYTES) if isinstance(source, Path) else built_in_campaign(source):
        return read_campaign(file, options)
    raise ScenarioError(f"There is no campaign called “{str(source)[:40]}”. Try {backticked(campaign_names(), 'or')}.")


@cache
def titles() -> dict[str, str]:
    """By name. It checks no battle, so it is quick."""
    return {name: tomllib.loads((_BUILT_IN / f"{name}.toml").read_text("utf-8"))["title"] for name in campaign_names()}


@cache
def campaigns() -> dict[str, Plan]:
    return {name: load_campaign(name) for name in campaign_names()}
