"""Finds designs by name: among those uploaded, then in the host's catalogue, then among the built-in ones."""

import re
from collections.abc import Sequence
from functools import cached_property

import msgspec
from msgspec.structs import replace

from engine.core.commands.words import key_of, name_words
from engine.core.forces.contract import Catalogue
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.state import State
from engine.games.battletech.scenario.design_sheet import DesignSheet
from engine.games.battletech.scenario.mtf_files import read_unit
from engine.games.battletech.scenario.schema import Setup
from engine.games.battletech.scenario.stock import designs_called, stock_designs

_TWO_NAMES = re.compile(r"(.+?) \((.+?)\)(.*)")
MOST_WORDS, LONGEST_EDIT = 10, 300


class Library:
    def __init__(self, uploaded: Sequence[Design], catalogue: Catalogue) -> None:
        self.uploaded, self.catalogue = uploaded, catalogue

    def find(self, name: str) -> Design | None:
        """By chassis and model."""
        return _among(self.uploaded, name) or self.catalogued(name) or _among(stock_designs(), name)

    def catalogued(self, name: str) -> Design | None:
        listing = self.catalogue.listings.get(key_of(name)) or self.catalogue.listings.get(
            self._aliases.get(key_of(name), "")
        )
        file = self.catalogue.find(listing.name) if listing and not listing.is_map else None
        return read_unit(file.data).built() if file else None

    @cached_property
    def _aliases(self) -> dict[str, str]:
        """Mad Cat Prime and Timber Wolf Prime both stand for Mad Cat (Timber Wolf) Prime."""
        listings = self.catalogue.listings.items()
        split = ((key, _TWO_NAMES.fullmatch(listing.name)) for key, listing in listings if "(" in listing.name)
        return {key_of(found[name] + found[3]): key for key, found in split if found for name in (1, 2)}


def with_named(scenario: Scenario, catalogue: Catalogue) -> Scenario:
    """Copies into `setup.designs` whatever its forces name that is neither there nor built in."""
    setup, library = scenario.read_setup(Setup), Library([], catalogue)
    own = {
        key_of(name)
        for model, sheet in setup.designs.items()
        for name in (model, f"{sheet.chassis} {sheet.model or model}")
    }
    names = dict.fromkeys(entry.design for force in setup.forces.values() for entry in force)
    found = (library.catalogued(name) for name in names if key_of(name) not in own and not designs_called(name, ()))
    sheets = {
        design.name[-40:] if design.model else design.chassis: DesignSheet.of(design) for design in found if design
    }
    if not sheets:
        return scenario
    copies = msgspec.json.decode(msgspec.json.encode(sheets))
    return replace(scenario, setup=scenario.setup | {"designs": copies | scenario.setup.get("designs", {})})


def admit_named(state: State, edit: str, catalogue: Catalogue) -> None:
    """Makes the longest name of a design in each line of the edit one that `add` can use."""
    library = Library([], catalogue)
    for line in re.split(r"[;\n]", edit):
        words = name_words(line[:LONGEST_EDIT])
        spans = (
            "".join(words[first : first + size])
            for size in range(MOST_WORDS, 0, -1)
            for first in range(len(words) - size + 1)
        )
        if (design := next(filter(None, map(library.catalogued, spans)), None)) is None:
            continue
        known = (*state.spare_designs, *(mech.design for mech in (state.mechs | state.held).values()))
        if not _among([*known, *stock_designs()], design.name):
            state.spare_designs.append(design)


def _among(designs: Sequence[Design], name: str) -> Design | None:
    key = key_of(name)
    exact = (design for design in designs if key_of(design.name) == key)
    return next(exact, None) or next((design for design in designs if key in map(key_of, design.names)), None)
