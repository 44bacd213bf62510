"""Binds BattleTech to the shared layer that lets players bring forces and keep them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.contract import File
from engine.core.forces.contract import Catalogue, Forces, Listing, Skill
from engine.core.forces.members import Member, Pilot
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.battle_value import battle_value, design_value
from engine.games.battletech.model.mech import Mech, Status, as_built
from engine.games.battletech.model.state import State
from engine.games.battletech.scenario.boards import board_listing, is_board, with_named_boards
from engine.games.battletech.scenario.force import named, unit_files
from engine.games.battletech.scenario.force.condition import condition_of
from engine.games.battletech.scenario.force.members import amended, data_of, mech_of, member_of, priced
from engine.games.battletech.scenario.force.networks import link_networks
from engine.games.battletech.scenario.force.work import BATTLE_EXPERIENCE, KILL_EXPERIENCE, work_for
from engine.games.battletech.scenario.forces import forces_of
from engine.games.battletech.scenario.mul.writing import write_record
from engine.games.battletech.scenario.schema import MAX_MECHS, WORST_SKILL, Setup
from engine.games.battletech.scenario.stock import stock_designs


class MechForces(Forces[State]):
    noun, points, leader = "'Mech", "BV", "pilot"
    skills = (Skill("gunnery", 0, WORST_SKILL, 4), Skill("piloting", 0, WORST_SKILL, 5))
    group = "lance"
    catalogue_types = (".mtf", ".board")
    result_types = (".mul",)

    priced = staticmethod(priced)
    read = staticmethod(unit_files.read_members)
    work = staticmethod(work_for)
    admit_named = staticmethod(named.admit_named)

    def room(self, scenario: Scenario, side: str) -> int:
        return 0 if scenario.read_setup(Setup).ambush else MAX_MECHS

    def total(self, members: Sequence[Member]) -> int:
        """With what its C3 networks add."""
        mechs = [replace(mech_of(member), id=str(number)) for number, member in enumerate(members)]
        link_networks(mechs)
        return sum(battle_value(mech, mechs) for mech in mechs)

    def measure(self, members: Sequence[Member]) -> str:
        return f"{sum(mech_of(member).design.tons for member in members):,} tons"

    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        return [member_of(mech) for mech in _fielded(replace(scenario, forces={}), side)]

    def designs(self, scenario: Scenario) -> Sequence[Member]:
        return [member_of(as_built(design)) for design in stock_designs()]

    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        return {member.key: (unit,) for unit, member in self._roster(scenario, side).items()}

    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        """One that the GM has removed goes on as it came."""
        mechs, roster = state.mechs | state.held, self._roster(scenario, side).items()
        return [_after(member, mechs[unit], state) if unit in mechs else member for unit, member in roster]

    def result_files(self, scenario: Scenario, state: State, side: str) -> list[File]:
        sources = {unit: data_of(member) for unit, member in self._roster(scenario, side).items()}
        return [File(f"{side}-result.mul", write_record(state, side, sources))]

    def with_named(self, scenario: Scenario, catalogue: Catalogue) -> Scenario:
        return with_named_boards(named.with_named(scenario, catalogue), catalogue)

    def listing(self, file: File) -> Listing:
        if is_board(file):
            return board_listing(file)
        design = unit_files.design_in(file)
        return Listing(design.name, design_value(design), design.year)

    def _roster(self, scenario: Scenario, side: str) -> dict[str, Member]:
        """By the ids with which they began the battle."""
        force = scenario.forces.get(side) or self.listed(scenario, side)
        return {mech.id: member for mech, member in zip(_fielded(scenario, side), force, strict=True)}


def _fielded(scenario: Scenario, side: str) -> list[Mech]:
    return [mech for mech in forces_of(scenario, scenario.read_setup(Setup)).values() if mech.side == side]


def _after(member: Member, mech: Mech, state: State) -> Member:
    pilot, wrecks = member.pilot or Pilot(), (each for each in state.mechs.values() if each.status is Status.DESTROYED)
    kills = sum(wreck.killed_by == mech.id and wreck.side != mech.side for wreck in wrecks)
    experience = pilot.experience + BATTLE_EXPERIENCE + KILL_EXPERIENCE * kills
    pilot = replace(
        pilot, wounds=mech.pilot_hits, dead=mech.is_pilot_dead, kills=pilot.kills + kills, experience=experience
    )
    return replace(amended(member, damage=condition_of(mech)), pilot=pilot, lost=mech.status is Status.DESTROYED)
