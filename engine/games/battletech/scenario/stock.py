"""The built-in designs, which any scenario, player and GM may use: those of Lance Battle, and of `stock.toml`."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.reports.prose import did_you_mean, listed
from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.designs import Design
from engine.games.battletech.scenario.design_sheet import DesignSheet


@cache
def stock_designs() -> tuple[Design, ...]:
    scenario = tomllib.loads((files("engine") / "scenarios" / "lance-battle.toml").read_text(encoding="utf-8"))
    others = tomllib.loads((files(__package__) / "stock.toml").read_text(encoding="utf-8"))
    sheets = msgspec.convert(scenario["setup"]["designs"] | others, dict[str, DesignSheet])
    return tuple(sheet.built(model) for model, sheet in sheets.items())


def designs_called(typed: str, own: Iterable[Design]) -> list[Design]:
    """Those with this model, chassis, or both. The scenario's own come before the built-in ones."""
    key = key_of(typed)
    for designs in (own, stock_designs()):
        by_name = {design.name: design for design in designs}.values()
        if found := [each for each in by_name if key in map(key_of, spellings_of(each))]:
            return [each for each in found if key_of(each.name) == key] or found
    return []


def design_called(typed: str, own: Iterable[Design] = ()) -> Design:
    own = list(own)
    if len(found := designs_called(typed, own)) == 1:
        return found[0]
    if found:
        raise ScenarioError(f"“{shown(typed)}” could be {listed((design.name for design in found[:8]), 'or')}.")
    known = [text for design in (*own, *stock_designs()) for text in spellings_of(design)]
    advice = (
        did_you_mean(typed, known)
        or f" The built-in ones are {listed(sorted({each.chassis for each in stock_designs()}))}."
    )
    raise ScenarioError(f"the design “{shown(typed)}” is not listed or built in.{advice}")


def spellings_of(design: Design) -> list[str]:
    return [text for text in (*design.names, design.model, *design.chassis_names) if text]
