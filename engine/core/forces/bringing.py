"""One person's changes to a side's force. None of them touches a teammate's units."""

import re
from collections.abc import Sequence
from random import Random

from msgspec import Struct, structs

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.forces.contract import Catalogue
from engine.core.forces.fielding import check_open, force_of, forces_for, is_fit, price_of, room_in, with_force
from engine.core.forces.members import Member
from engine.core.forces.picking import AFTER_NAME, choose
from engine.core.forces.pilots import tidy_name, with_pilot
from engine.core.forces.random_forces import random_force
from engine.core.forces.wording import title_of, total
from engine.core.reports.prose import backticked, listed
from engine.core.scenario.mistakes import shown
from engine.core.scenario.schema import Scenario

Changed = tuple[Scenario, list[str]]
"""The new scenario, and notes on what was done."""
EVERYTHING = "all"
_SHORT_KEY = re.compile(r"[A-Za-z0-9/-]{1,12}")
"""One that fits in a button's id."""


class Bringer(Struct, frozen=True):
    """Who changes which side's force. People are named by their owner tags."""

    side: str
    owner: str = ""
    teammates: frozenset[str] = frozenset()
    knows_listed: bool = True
    """Whether they may know the scenario's own units. A GM may have written those as a surprise."""

    def may_change(self, member: Member) -> bool:
        return member.owner not in self.teammates


def add(scenario: Scenario, who: Bringer, members: Sequence[Member]) -> Changed:
    """A saved unit goes back to the player that its file names. If it is here already, it is not doubled."""
    check_open(scenario, who.side)
    forces, force = forces_for(scenario.game), list(scenario.forces.get(who.side, ()))
    if not any(map(is_fit, members)):
        raise ScenarioError(f"That holds no {forces.noun} that is fit to fight.")
    present = {(each.owner, each.key, each.design): at for at, each in enumerate(force) if each.owner}
    for member in filter(is_fit, members):
        if (at := present.get((member.owner, member.key, member.design))) is None:
            force.append(_taken_in(member, who))
        elif who.may_change(force[at]):
            force[at] = _taken_in(member, who)
    unfit = listed(title_of(member) for member in members if not is_fit(member))
    scenario = with_force(scenario, who.side, force)
    return scenario, [fielded(scenario, who.side), *([f"Not fit to fight, so left out: {unfit}."] if unfit else [])]


def pick(
    scenario: Scenario, who: Bringer, catalogue: Catalogue, designs: Sequence[str], pilot: str = "", skills: str = ""
) -> Changed:
    """The first of them gets the pilot's name, and all get the skills."""
    check_open(scenario, who.side)
    chosen = {
        each: structs.replace(choose(scenario, each, catalogue, who.side), key="") for each in dict.fromkeys(designs)
    }
    forces = forces_for(scenario.game)
    members = [with_pilot(forces, chosen[design], "" if at else pilot, skills) for at, design in enumerate(designs)]
    return add(scenario, who, members)


def draw(
    scenario: Scenario, who: Bringer, catalogue: Catalogue, seed: int, budget: int = 0, era: int = 0, size: int = 0
) -> Changed:
    """A random force in place of the bringer's own units. Unless told, it spends what the teammates have left."""
    check_open(scenario, who.side)
    forces, terms, kept = forces_for(scenario.game), scenario.force_terms, _teammates_units(scenario, who)
    whole = terms.budget or price_of(forces, forces.listed(scenario, who.side))
    era = min(filter(None, (era, terms.era)), default=0)
    budget, room = budget or max(0, whole - price_of(forces, kept)), room_in(scenario, who.side) - len(kept)
    own = forces.drawn(scenario, who.side, Random(seed))[: size or None]
    drawn = [each for at, each in enumerate(own, 1) if forces.total(own[:at]) <= budget] or own[:1]
    drawn = drawn or random_force(
        scenario, catalogue, Random(seed), budget=budget, era=era, size=size, room=room, present=len(kept)
    )
    return add(with_force(scenario, who.side, kept), who, [structs.replace(each, key="") for each in drawn])


def remove(scenario: Scenario, who: Bringer, typed: str = EVERYTHING) -> Changed:
    if key_of(typed[:100]) == EVERYTHING:
        kept = _teammates_units(scenario, who)
    else:
        gone = find(scenario, who, typed)
        kept = [member for member in force_of(scenario, who.side) if member.key != gone.key]
    scenario = with_force(scenario, who.side, kept)
    return scenario, [fielded(scenario, who.side)]


def amend(scenario: Scenario, who: Bringer, typed: str, pilot: str = "", skills: str = "", name: str = "") -> Changed:
    """Set a unit's pilot, skills or own name."""
    old = find(scenario, who, typed)
    new = structs.replace(with_pilot(forces_for(scenario.game), old, pilot, skills), name=tidy_name(name) or old.name)
    if new == old:
        return scenario, ["Nothing changed."]
    force = [new if member.key == old.key else member for member in force_of(scenario, who.side)]
    scenario = with_force(scenario, who.side, force)
    return scenario, [fielded(scenario, who.side)]


def find(scenario: Scenario, who: Bringer, typed: str) -> Member:
    """The bringer's unit with this key, or the only one with these words in its name, design or pilot's name."""
    check_open(scenario, who.side)
    force = force_of(scenario, who.side) if who.knows_listed else scenario.forces.get(who.side, ())
    wanted = key_of(typed.partition(AFTER_NAME)[0][:100])
    found = [member for member in force if member.key == typed] or [
        each for each in force if key_of(each.key) == wanted
    ]
    if not found and wanted and not wanted.isdecimal():
        found = [
            each for each in force if wanted in key_of(f"{title_of(each)} {each.pilot.name if each.pilot else ''}")
        ]
    if not found:
        raise ScenarioError(f"The force has no {forces_for(scenario.game).noun} called “{shown(typed)}”.")
    if not (own := list(filter(who.may_change, found))):
        raise ScenarioError(f"{title_of(found[0])} is a teammate's, so only they can change it.")
    if own[1:]:
        raise ScenarioError(f"“{shown(typed)}” could be {backticked((each.key for each in own), 'or')}. Give one.")
    return own[0]


def fielded(scenario: Scenario, side: str) -> str:
    name, forces = scenario.side(side).name, forces_for(scenario.game)
    if not (force := scenario.forces.get(side)):
        return f"{name} has its built-in {forces.group} again."
    roster = listed(map(title_of, force))
    return f"{name} now fields {roster}: {total(forces, force, scenario.force_terms.budget)}."


def _teammates_units(scenario: Scenario, who: Bringer) -> list[Member]:
    return [member for member in scenario.forces.get(who.side, ()) if not who.may_change(member)]


def _taken_in(member: Member, who: Bringer) -> Member:
    owner = who.owner if who.may_change(member) else member.owner
    return structs.replace(member, owner=owner, key=member.key if _SHORT_KEY.fullmatch(member.key) else "")
