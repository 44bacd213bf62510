"""The set-up form of `maproom play`: what it offers for a scenario, and the scenario that its answers make."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from bot.catalogue import hosted
from bot.referee.forces import changes
from engine import File, Scenario, ScenarioError, read_scenario, with_files
from engine.core.campaign.plan import Plan
from engine.core.campaign.reading import is_campaign, read_campaign
from engine.core.forces.bringing import Bringer, Changed
from engine.core.forces.fielding import are_gms, force_of, forces_for, open_sides
from engine.core.forces.picking import designs_on_offer, maps_on_offer
from engine.core.forces.terms import read_limits, ready_to_start, with_terms
from engine.core.forces.wording import designs_text, price_and_year, total
from engine.core.registry import rules_for
from engine.core.scenario.files import map_types, unit_types
from engine.core.scenario.options import Offer, options_on_offer

Words = Mapping[str, str]
"""A form's answers, by the names of its fields."""
Files = Mapping[str, Sequence[File]]
MOST_LINES = 100
_DRAWN = "drawn"
"""Owns the random units. Those that were picked or uploaded count as a teammate's, so that a draw adds to them."""


class Offers(Struct, frozen=True):
    options: list[Offer]
    built_in: dict[str, str] = {}
    """For each side that may bring a force, the one that it has otherwise."""
    designs: dict[str, dict[str, str]] = {}
    """By the id of a list, the price and year of each by its name. Sides with the same choice share a list."""
    lists: dict[str, str] = {}
    """The id of each side's list."""
    maps: list[str] = []
    map_types: list[str] = []
    unit_types: list[str] = []


def offers_for(scenario: Scenario) -> Offers:
    rules, sides, catalogue = rules_for(scenario.game), open_sides(scenario), hosted(scenario.game)
    if not sides or are_gms(scenario):
        return Offers(options_on_offer(scenario))
    forces, members = forces_for(scenario.game), {side: force_of(scenario, side) for side in sides}
    choices = {side: designs_on_offer(scenario, catalogue, side=side) for side in sides}
    lists = {side: next(each for each in sides if choices[each] == choices[side]) for side in sides}
    return Offers(
        options_on_offer(scenario),
        {side: f"{total(forces, force)}: {designs_text(force)}" for side, force in members.items()},
        {
            side: {each.name: price_and_year(forces, each) for each in choices[side].values()}
            for side in {*lists.values()}
        },
        lists,
        sorted(each.name for each in maps_on_offer(catalogue).values()),
        map_types(rules),
        unit_types(rules),
    )


def read_source(source: File, words: Words) -> tuple[Scenario, Plan | None]:
    """A scenario, or a campaign with its first battle, under the options that the form has changed."""

    def read(options: Words) -> tuple[Scenario, Plan | None]:
        plan = read_campaign(source, options, hosted) if is_campaign(source) else None
        return plan.first if plan else read_scenario(source, options, hosted), plan

    usual = read({})
    return read(options) if (options := _changed_options(usual[0], words)) else usual


def scenario_from(source: File, words: Words, files: Files, seed: int) -> Changed:
    """Ready to start, with notes on whatever in the files was left out or changed. Raises ScenarioError."""
    scenario, _ = read_source(source, words)
    if "budget" in words:
        limits = read_limits(words["budget"], words.get("era", ""))
        terms = structs.replace(scenario.force_terms, by_points="by_points" in words, **limits)
        scenario = with_terms(scenario, terms)
    scenario = _with_map(scenario, _lines(words.get("maps", "")), files.get("map-files", ()))
    absent = [side.id for side in scenario.sides if side.optional and not _takes_part(side.id, words, files)]
    notes = []
    for number, side in enumerate(side for side in open_sides(scenario) if side not in absent):
        if uploaded := files.get(f"files-{side}"):
            scenario, (fielded, *remarks) = with_files(scenario, side, uploaded, hosted(scenario.game))
            notes += [fielded, *remarks] if remarks else []
        scenario = _with_picks(scenario, side, words, seed + number)
    return ready_to_start(scenario, absent), notes


def _changed_options(scenario: Scenario, words: Words) -> dict[str, str]:
    answers = ((each, words.get(f"option-{each.key}", "").strip()) for each in options_on_offer(scenario))
    return {offer.key: answer for offer, answer in answers if answer and answer != offer.value}


def _takes_part(side: str, words: Words, files: Files) -> bool:
    is_equipped = files.get(f"files-{side}") or any(
        words.get(f"{each}-{side}", "").strip() for each in ("picks", "random")
    )
    return words.get("side") == side or f"with-{side}" in words or bool(is_equipped)


def _with_map(scenario: Scenario, names: list[str], files: Sequence[File]) -> Scenario:
    if names and files:
        raise ScenarioError("Name boards or upload them, but not both.")
    if names:
        return changes.with_named_maps(scenario, names)[0]
    return with_files(scenario, None, files)[0] if files else scenario


def _with_picks(scenario: Scenario, side: str, words: Words, seed: int) -> Scenario:
    for line in _lines(words.get(f"picks-{side}", "")):
        design, pilot, skills = _parts_of(line)
        scenario, _ = changes.pick(scenario, Bringer(side), [design], pilot, skills)
    if f"random-{side}" in words:
        scenario, _ = changes.draw(scenario, Bringer(side, _DRAWN, frozenset([""])), seed)
    return scenario


def _parts_of(line: str) -> tuple[str, str, str]:
    """A design, and then after commas a pilot and skills, either of which may be left out."""
    design, *rest = (part.strip() for part in line.split(","))
    skills = rest.pop() if rest and rest[-1][-1:].isdecimal() and (rest[1:] or rest[-1][:1].isdecimal()) else ""
    return design, ", ".join(rest), skills


def _lines(text: str) -> list[str]:
    if len(lines := [line for line in text.splitlines() if line.strip()]) > MOST_LINES:
        raise ScenarioError(f"A list may have {MOST_LINES} lines, and one has {len(lines)}.")
    return lines
