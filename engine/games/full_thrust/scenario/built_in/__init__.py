"""Maproom's own designs, which any scenario can name and any player can pick."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from engine.games.full_thrust.model.designs import Design, Edition


@cache
def built_in_designs(edition: Edition) -> tuple[Design, ...]:
    text = (files(__package__) / f"{edition}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text)["designs"], tuple[Design, ...])
