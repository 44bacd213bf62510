"""Puts a force into a scenario, within the room, budget and era that it allows."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec import structs

from engine.core.errors import ScenarioError
from engine.core.forces.contract import AnyForces
from engine.core.forces.members import MOST_MEMBERS, ForceTerms, Member
from engine.core.registry import rules_for
from engine.core.reports.prose import counted, listed
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario


def forces_for(game: str) -> AnyForces:
    if (forces := rules_for(game).forces) is None:
        raise ScenarioError("This game takes no uploads or picks of units: it is played with its scenario's own.")
    return forces


def room_in(scenario: Scenario, side: str) -> int:
    forces = rules_for(scenario.game).forces
    return min(forces.room(scenario, side), MOST_MEMBERS) if forces else 0


def open_sides(scenario: Scenario) -> list[str]:
    """Those that may bring a force."""
    return [side.id for side in scenario.sides if room_in(scenario, side.id)]


def are_gms(scenario: Scenario) -> bool:
    """Whether only a GM may see or change its forces."""
    forces = rules_for(scenario.game).forces
    return bool(forces and forces.is_gms)


def check_open(scenario: Scenario, side: str) -> None:
    forces_for(scenario.game)
    if not room_in(scenario, side):
        name = scenario.side(side).name
        raise ScenarioError(f"{scenario.title} takes no uploads or picks for {name}: it is written for its own units.")


def force_of(scenario: Scenario, side: str) -> list[Member]:
    """What the side has brought, or else the scenario's own units."""
    return list(scenario.forces.get(side) or forces_for(scenario.game).listed(scenario, side))


def price_of(forces: AnyForces, members: Iterable[Member]) -> int:
    return forces.total([member for member in members if not member.lost])


def is_fit(member: Member) -> bool:
    return not (member.lost or (member.pilot and member.pilot.dead))


def keyed(members: Sequence[Member]) -> list[Member]:
    """One with no key, or with that of an earlier one, gets a number."""
    numbers = [int(member.key) for member in members if member.key.isdecimal() and len(member.key) < 9]
    taken = {member.key for member in members}
    fresh = (key for key in map(str, count(max(numbers, default=0) + 1)) if key not in taken)
    done: dict[str, Member] = {}
    for member in members:
        key = member.key if member.key and member.key not in done else next(fresh)
        done[key] = structs.replace(member, key=key)
    return list(done.values())


def priced(forces: AnyForces, member: Member, scenario: Scenario | None = None) -> Member:
    """Raises ScenarioError, which names the member."""
    try:
        _check_skills(forces, member.pilot.skills if member.pilot else {})
        return forces.priced_for(scenario, member) if scenario else forces.priced(member)
    except ScenarioError as error:
        raise ScenarioError(f"{member.name or member.design}: {error}") from None


def with_force(scenario: Scenario, side: str, members: Sequence[Member]) -> Scenario:
    """The scenario with the fit ones of these as the side's force. With none, the side has its own units again."""
    forces, others = forces_for(scenario.game), {each: kept for each, kept in scenario.forces.items() if each != side}
    if not members:
        return structs.replace(scenario, forces=others)
    check_open(scenario, side)
    name, room = scenario.side(side).name, room_in(scenario, side)
    if not (fit := list(filter(is_fit, keyed(members)))):
        raise ScenarioError(f"No {forces.noun} of {name} is fit to fight.")
    if len(fit) > room:
        raise ScenarioError(
            f"A side may have {counted(room, forces.noun)}, and that would give {name} {len(fit)}. Nothing was added. "
            f"Bring {len(fit) - room} fewer: save a shorter list, or first remove any that are here already."
        )
    force = tuple(priced(forces, member, scenario) for member in fit)
    _check_no_worse(forces, scenario.force_terms, scenario.forces.get(side, ()), force)
    # No refusal may depend on another side's secret force.
    rules_for(scenario.game).check(structs.replace(scenario, forces={**public_forces(scenario).forces, side: force}))
    return structs.replace(scenario, forces={**others, side: force})


def breach(forces: AnyForces, terms: ForceTerms, members: Sequence[Member]) -> str:
    """How a force breaks the terms, as the end of a sentence about it, or nothing."""
    if terms.budget and (price := price_of(forces, members)) > terms.budget:
        return f"costs {price:,} {forces.points}, which is {price - terms.budget:,} over the budget of {terms.budget:,}"
    late = list(dict.fromkeys(f"{each.design} ({each.year})" for each in members if 0 < terms.era < each.year))
    return f"has {listed(late[:4])}, and the era is {terms.era}" if late else ""


def public_forces(scenario: Scenario) -> Scenario:
    """A lobby's scenario as everyone may know it."""
    return structs.replace(scenario, forces={}) if scenario.force_terms.secret else scenario


def _check_no_worse(forces: AnyForces, terms: ForceTerms, before: Sequence[Member], after: Sequence[Member]) -> None:
    """A force that new terms have left in breach can be mended a step at a time."""
    known = {member.design for member in before}
    new = [member for member in after if member.design not in known]
    dearer = after if price_of(forces, after) > price_of(forces, before) else ()
    fault = breach(forces, ForceTerms(era=terms.era), new) or breach(forces, ForceTerms(budget=terms.budget), dearer)
    if fault:
        raise ScenarioError(f"That would make a force that {fault}.")


def _check_skills(forces: AnyForces, skills: dict[str, int]) -> None:
    known = {skill.name: skill for skill in forces.skills}
    for name, value in skills.items():
        if not (skill := known.get(name)):
            raise ScenarioError(f"“{shown(name)}” is not a skill. This game has {listed(known) or 'none'}.")
        if not skill.least <= value <= skill.most:
            raise ScenarioError(f"{name} must be from {skill.least} to {skill.most}, not {value}.")
