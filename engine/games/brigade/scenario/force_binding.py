"""Lets companies be brought to a battle, and says what is left of them after one."""

from functools import cache
from random import Random

from msgspec.structs import replace

from engine.core.forces.contract import Forces
from engine.core.forces.members import Member
from engine.core.scenario.catalogue import load_scenario
from engine.core.scenario.checks import two_sides
from engine.core.scenario.references import side_keys
from engine.core.scenario.schema import Scenario
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.state import State
from engine.games.brigade.scenario import rolls
from engine.games.brigade.scenario.brought import allotted, places_of
from engine.games.brigade.scenario.schema import ArmyForm, SetupForm
from engine.games.brigade.scenario.setup import opening_position


class Companies(Forces[State]):
    noun = "company"

    priced = staticmethod(rolls.priced)
    work = staticmethod(rolls.work)

    def room(self, scenario: Scenario, side: str) -> int:
        return len(places_of(_army(scenario, side)))

    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        force, members = opening_position(replace(scenario, forces={}), Random).forces[side], []
        for unit, company in force.companies.items():
            stands = force.members(unit)
            roll = rolls.Roll(
                stands=tuple(each.platoon.name for each in stands if not each.carrier),
                riders=next((each.platoon.name for each in stands if each.carrier), ""),
                damage=(0,) * len(stands),
                platoons=tuple(dict.fromkeys(each.platoon for each in stands)),
            )
            members.append(rolls.with_roll(Member(key=unit, name=company.name), roll))
        return members

    def designs(self, scenario: Scenario) -> list[Member]:
        """The kinds of company in the built-in scenarios. This one's may be a GM's secret."""
        return list(_built_in_kinds())

    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        return {member.key: (unit,) for unit, member in self._fielded(scenario, side).items()}

    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        """A stand that is not in the battle, such as one that a GM took out, comes back as it went."""
        stands, members = state.forces[side].stands, []
        for unit, member in self._fielded(scenario, side).items():
            roll = rolls.roll_of(member)
            now = ((stands.get(f"{unit}{number}"), before) for number, before in enumerate(roll.damage, 1))
            damage = tuple(stand.damage if stand and before < DISPERSED else before for stand, before in now)
            members.append(rolls.with_roll(member, replace(roll, damage=damage)))
        return members

    def _fielded(self, scenario: Scenario, side: str) -> dict[str, Member]:
        members = scenario.forces.get(side) or self.listed(scenario, side)
        return dict(sorted(allotted(_army(scenario, side), members).items(), key=lambda each: members.index(each[1])))


@cache
def _built_in_kinds() -> tuple[Member, ...]:
    scenarios = map(load_scenario, ("hill-defence", "brigade-attack"))
    members = (member for each in scenarios for side in each.sides for member in Companies().listed(each, side.id))
    return tuple({each.design: replace(each, key="", name=each.design[:40]) for each in members}.values())


def _army(scenario: Scenario, side: str) -> ArmyForm:
    armies = scenario.read_setup(SetupForm).armies
    return armies[side_keys(armies, two_sides(scenario), "setup.armies")[side]]
