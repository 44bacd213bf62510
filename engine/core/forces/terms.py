"""The terms on which sides bring forces: setting them, and holding every side to them at the start."""

import re
from collections.abc import Iterable

from msgspec import structs

from engine.core.commands.words import fold
from engine.core.errors import ScenarioError
from engine.core.forces.fielding import breach, check_open, force_of, forces_for, open_sides, with_force
from engine.core.forces.members import ForceTerms
from engine.core.registry import rules_for
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario

_AMOUNT = re.compile(r"([0-9]{1,9}|[0-9]{1,3}(?:[,.' ][0-9]{3}){1,2}) ?(k?)(?: ?[a-z][a-z ]+)?")


def read_limits(budget: str, era: str) -> dict[str, int]:
    """As typed into a form, such as "6,000 BV" and "3050". An empty one is no limit."""
    return {"budget": _amount(budget, "budget", "6000", 10**9), "era": _amount(era, "era", "3050", 9999)}


def with_terms(scenario: Scenario, terms: ForceTerms) -> Scenario:
    """Forces that break the new terms are kept, so that their players can mend them before the start."""
    if not open_sides(scenario):
        check_open(scenario, scenario.sides[0].id)
    check_force_keys(scenario := structs.replace(scenario, force_terms=terms))
    return scenario


def check_force_keys(scenario: Scenario) -> None:
    """Refuse `force_terms` and `optional` sides that the scenario could not keep to."""
    required = sum(not side.optional for side in scenario.sides)
    forces = rules_for(scenario.game).forces
    if required < len(scenario.sides) and (required < 2 or not forces or forces.is_gms):
        raise ScenarioError("A side can be `optional` only in a game with forces to bring, and if two others are not.")
    if scenario.force_terms != ForceTerms() and forces_for(scenario.game).is_gms:
        raise ScenarioError("This game's forces are the GM's secret and have no price, so they take no terms.")
    if scenario.force_terms.by_points and len(scenario.sides) < 2:
        raise ScenarioError("Scoring by points needs two sides.")


def ready_to_start(scenario: Scenario, absent: Iterable[str] = (), *, knows_listed: bool = True) -> Scenario:
    """The scenario without the optional sides that are absent. Raises ScenarioError if a force breaks the terms.

    That says how only to someone who may know the force.
    """
    for side in absent:
        scenario = forces_for(scenario.game).without_side(with_force(scenario, side, ()), side)
    for side in open_sides(scenario) if scenario.force_terms.budget or scenario.force_terms.era else ():
        _check_force(scenario, side, knows_listed=knows_listed)
    try:
        rules_for(scenario.game).check(scenario)
    except ScenarioError:
        if scenario.force_terms.secret:
            raise ScenarioError("The secret forces do not all fit this map. Try a larger one.") from None
        raise
    return scenario


def _check_force(scenario: Scenario, side: str, *, knows_listed: bool) -> None:
    """The scenario's own units count too, where a side has brought none."""
    forces, name, is_brought = forces_for(scenario.game), scenario.side(side).name, side in scenario.forces
    if fault := breach(forces, scenario.force_terms, force_of(scenario, side)):
        is_known = not scenario.force_terms.secret if is_brought else knows_listed
        fault = fault if is_known else "breaks the terms"
        raise ScenarioError(f"The {'' if is_brought else 'built-in '}{forces.group} of {name} {fault}.")


def _amount(typed: str, meaning: str, example: str, most: int) -> int:
    if (text := " ".join(fold(typed[:100]).split())) in ("", "none", "any"):
        return 0
    found = _AMOUNT.fullmatch(text)
    if not found or (amount := int(re.sub(r"\D", "", found[1])) * (1000 if found[2] else 1)) > most:
        raise ScenarioError(f"Write the {meaning} as a whole number, such as {example}, not “{shown(typed)}”.")
    return amount
