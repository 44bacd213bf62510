"""Picks designs and maps by name, from those built in and the host's catalogue."""

from collections.abc import Mapping

from engine.core.commands.words import key_of, name_words
from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.catalogue import LONGEST_LISTING, search
from engine.core.forces.contract import Catalogue, Listing
from engine.core.forces.fielding import forces_for, priced
from engine.core.forces.members import Member
from engine.core.reports.prose import backticked, did_you_mean
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario

AFTER_NAME = " · "
"""Parts a name from its price in a label. Discord sometimes sends a choice's label in place of its value."""


def designs_on_offer(scenario: Scenario, catalogue: Catalogue, era: int = 0, side: str = "") -> dict[str, Listing]:
    """By the keys of their names. The catalogue's design stands in for a built-in one of the same name."""
    forces = forces_for(scenario.game)
    built_in = forces.designs_for(scenario, side) if side else forces.designs(scenario)
    listings = {key_of(each.design): Listing(each.design, each.price, each.year) for each in built_in}
    listings.update(catalogue.listings)
    return {key: each for key, each in listings.items() if not each.is_map and not 0 < era < each.year}


def maps_on_offer(catalogue: Catalogue) -> dict[str, Listing]:
    return {key: listing for key, listing in catalogue.listings.items() if listing.is_map}


def matching(listings: Mapping[str, Listing], typed: str) -> list[Listing]:
    return search(listings, name_words(_name_in(typed)))


def choose(scenario: Scenario, name: str, catalogue: Catalogue, side: str = "") -> Member:
    """A new member of the design with this name, or of the only one whose name holds these words."""
    forces = forces_for(scenario.game)
    name = _meant(designs_on_offer(scenario, catalogue, side=side), name, forces.noun).name
    if key_of(name) in catalogue.listings and (file := catalogue.find(name)):
        return priced(forces, forces.read([file], catalogue)[0][0], scenario)
    return next(each for each in forces.designs(scenario) if each.design == name)


def choose_map(name: str, catalogue: Catalogue) -> File:
    file = catalogue.find(_meant(maps_on_offer(catalogue), name, "map").name)
    assert file
    return file


def _meant(listings: Mapping[str, Listing], typed: str, noun: str) -> Listing:
    if not listings:
        raise ScenarioError(f"There is no {noun} to pick by name here. Upload a file instead.")
    if exact := listings.get(key_of(_name_in(typed))):
        return exact
    found, quoted = matching(listings, typed), f"“{shown(_name_in(typed))}”"
    found = [each for each in found if key_of(_name_in(typed)) in map(key_of, each.aliases)][:1] or found
    if len(found) > 1:
        more = f", or {len(found) - 6:,} more" if found[6:] else ""
        raise ScenarioError(f"{quoted} could be {backticked((each.name for each in found[:6]), 'or')}{more}.")
    if not found:
        names, word = [each.name for each in listings.values()], _name_in(typed)
        hint = did_you_mean(word, names) or did_you_mean(word, {name.split()[0] for name in names})
        raise ScenarioError(f"There is no {noun} called {quoted} here.{hint}")
    return found[0]


def _name_in(typed: str) -> str:
    return typed.partition(AFTER_NAME)[0].strip()[:LONGEST_LISTING]
