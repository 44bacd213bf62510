"""Lets a column's sections be brought to a battle, and counts who comes back from one. These are house rules."""

from collections import Counter

from msgspec.structs import asdict, replace

from engine.core.forces.contract import Forces
from engine.core.forces.members import Member
from engine.core.scenario.schema import Scenario
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.rules import victory
from engine.games.hidden_enemy.rules.damage import Wound
from engine.games.hidden_enemy.scenario import depot
from engine.games.hidden_enemy.scenario.rolls import Column, Roll, Veteran, roll_of
from engine.games.hidden_enemy.scenario.schema import MOST_SECTIONS, Leader, Setup


class Sections(Forces[State]):
    noun = "section"
    points = "supplies"
    usual_size = 3

    priced = staticmethod(depot.priced)
    work = staticmethod(depot.work)

    def room(self, scenario: Scenario, side: str) -> int:
        return MOST_SECTIONS

    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        setup, members = scenario.read_setup(Setup), []
        for spec in setup.sections:
            head = Veteran(**asdict(setup.commandant.leader)) if spec.id == setup.commandant.section else None
            leaders = tuple(Veteran(**asdict(leader)) for leader in spec.leaders)
            roll = Roll(spec.id, spec.men, spec.men, leaders, 0, head, spec.groups, spec.figure, spec.arms)
            members.append(depot.with_roll(Member(key=spec.id, name=spec.name), roll))
        return members

    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        """The commandant goes with the section that he starts with."""
        _, column = self._column(scenario, side)
        head = column.setup.commandant
        return {
            key: (spec.id, head.id) if spec.id == head.section else (spec.id,) for key, spec in column.sections.items()
        }

    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        members, column = self._column(scenario, side)
        sections = state.sections | state.reserves | state.broken
        rolls = {member.key: _with_leaders(roll_of(member), member.key, column, state) for member in members}
        carried: Counter[str] = Counter()
        for key, spec in column.sections.items():
            if section := sections.get(spec.id):  # One that a GM took off the table comes back as it went.
                rolls[key], carried[key] = _with_men(rolls[key], section, state)
        for _ in range(min(victory.abandoned(state), carried.total())):
            ((key, _),) = carried.most_common(1)
            rolls[key], carried[key] = replace(rolls[key], wounded=rolls[key].wounded - 1), carried[key] - 1
        return [depot.with_roll(member, rolls[member.key]) for member in members]

    def _column(self, scenario: Scenario, side: str) -> tuple[list[Member], Column]:
        members = list(scenario.forces.get(side) or self.listed(scenario, side))
        return members, Column(scenario.read_setup(Setup), members)


def _with_men(roll: Roll, section: Section, state: State) -> tuple[Roll, int]:
    """Those who could walk are fit again, and the other wounded go to hospital. Also returns how many those are."""
    leaders = Counter(wound for unit, wound in state.fallen.values() if unit == section.id)
    missing = max(0, roll.men - section.men)
    dead = min(missing, max(0, section.dead - leaders[Wound.DEAD.value]))
    carried = max(0, missing - dead - max(0, section.walking - leaders[Wound.LIGHT.value]))
    return replace(roll, men=roll.men - dead - carried, wounded=roll.wounded + carried), carried


def _with_leaders(roll: Roll, key: str, column: Column, state: State) -> Roll:
    marched = ((veteran, column.leaders.get((key, at))) for at, veteran in enumerate(roll.veterans))
    return roll.with_veterans([_after(veteran, leader, state) if leader else veteran for veteran, leader in marched])


def _after(veteran: Veteran, leader: Leader, state: State) -> Veteran:
    """A leader gains a point of experience for a fight, and another for a victory."""
    _, wound = state.fallen.get(str(leader), ("", ""))
    if wound == Wound.DEAD.value:
        return replace(veteran, health="dead")
    gained = state.firing_started + (state.is_over and victory.has_won(state))
    experience = min(999, veteran.experience + gained)
    return replace(veteran, experience=experience, health="wounded" if wound == Wound.BAD.value else "fit")
