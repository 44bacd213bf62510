"""The built-in designs, which any scenario and any GM may use. They are those of Lance Battle."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec

from engine.core.commands.words import key_of
from engine.games.battletech.model.designs import Design
from engine.games.battletech.scenario.design_sheet import DesignSheet


@cache
def stock_designs() -> tuple[Design, ...]:
    scenario = tomllib.loads((files("engine") / "scenarios" / "lance-battle.toml").read_text(encoding="utf-8"))
    sheets = msgspec.convert(scenario["setup"]["designs"], dict[str, DesignSheet])
    return tuple(sheet.built(model) for model, sheet in sheets.items())


def designs_called(typed: str, own: Iterable[Design]) -> list[Design]:
    """Those with this model, chassis, or both. The scenario's own come before the built-in ones."""
    for designs in (own, stock_designs()):
        by_name = {design.name: design for design in designs}.values()
        if found := [
            each for each in by_name if key_of(typed) in map(key_of, (each.name, each.model or each.name, each.chassis))
        ]:
            return [each for each in found if key_of(each.name) == key_of(typed)] or found
    return []
