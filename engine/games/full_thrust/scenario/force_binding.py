"""Binds Full Thrust to the force layer: fleets that players bring, and what is left of them afterwards."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.file import File
from engine.core.forces.contract import Catalogue, Forces, Work
from engine.core.forces.members import MOST_MEMBERS, Member
from engine.core.scenario.references import find_side
from engine.core.scenario.schema import Scenario
from engine.games.full_thrust.model.battle import Award, Objective, Options, is_about_own_ships
from engine.games.full_thrust.model.fittings import CORE, Kind
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate, FighterGroup, Ship
from engine.games.full_thrust.scenario.builder.reading import read_ships
from engine.games.full_thrust.scenario.built_in import built_in_designs
from engine.games.full_thrust.scenario.records import Record, new_member, record_of, with_record
from engine.games.full_thrust.scenario.refit import work_for
from engine.games.full_thrust.scenario.setup import fleet_entries, opening_position


class Fleets(Forces[State]):
    noun = "ship"
    group = "fleet"
    usual_size = 6

    def room(self, scenario: Scenario, side: str) -> int:
        """Unless the scenario says, none for a side whose own ships its terms of victory single out."""
        if (room := fleet_entries(scenario)[side].room) is not None:
            return room
        state = opening_position(replace(scenario, forces={}))
        for fleet in state.battle.fleets.values():
            terms: tuple[Award | Objective, ...] = (*fleet.objectives, *fleet.awards)
            for term in terms:
                is_about_side = (fleet.id == side) == is_about_own_ships(term)
                if is_about_side and (term in fleet.objectives or not term.selection.isdisjoint(state.ships)):
                    return 0
        return MOST_MEMBERS

    def priced(self, member: Member) -> Member:
        return with_record(member, record_of(member))

    def priced_for(self, scenario: Scenario, member: Member) -> Member:
        return with_record(member, record_of(member), _uses_cpv(scenario))

    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        ships, cpv = opening_position(replace(scenario, forces={})).afloat(side), _uses_cpv(scenario)
        return [with_record(Member(key=it.id, name=it.name), Record(id=it.id, design=it.design), cpv) for it in ships]

    def designs(self, scenario: Scenario) -> list[Member]:
        designs = built_in_designs(scenario.read_options(Options).edition)
        return [new_member(design.name, design, _uses_cpv(scenario)) for design in designs]

    def is_for_battle(self, member: Member) -> bool:
        return not record_of(member).design.merchant

    def read(self, files: Sequence[File], catalogue: Catalogue) -> tuple[list[Member], list[str]]:
        found = read_ships(files)
        return list(map(new_member, found.names, found.designs)), found.notes

    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        """A ship's fighters go with it."""
        fielded = self._fielded(scenario, side)
        return {member.key: (ship.id, *(group.id for group in groups)) for member, ship, groups in fielded}

    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        """A ship that left the table lives to fight again, unless losses decide the result."""
        ships = {ship.id: ship for ship in state.every_ship()}
        gone = (Fate.DESTROYED, Fate.LOST) if scenario.force_terms.by_points else (Fate.DESTROYED,)
        members = []
        for member, at_start, groups in self._fielded(scenario, side):
            ship = ships.get(at_start.id, at_start)
            record = _worn(
                record_of(member),
                ship,
                Counter({each.hangar: each.strength - _strength(state, each) for each in groups}),
            )
            members.append(with_record(replace(member, lost=ship.fate in gone), record, _uses_cpv(scenario)))
        return members

    def work(self, member: Member) -> list[Work]:
        return work_for(member)

    def without_side(self, scenario: Scenario, side: str) -> Scenario:
        fleets = {key: fleet for key, fleet in scenario.setup["fleets"].items() if not find_side({side: side}, key)}
        return replace(super().without_side(scenario, side), setup=scenario.setup | {"fleets": fleets})

    def _fielded(self, scenario: Scenario, side: str) -> list[tuple[Member, Ship, list[FighterGroup]]]:
        """Each member, with its ship and its groups as they began."""
        start = opening_position(scenario)
        return [
            (member, ship, [group for group in start.fighters.values() if group.carrier == ship.id])
            for member, ship in zip(
                scenario.forces.get(side) or self.listed(scenario, side), start.afloat(side), strict=True
            )
        ]


def _uses_cpv(scenario: Scenario) -> bool:
    return scenario.read_options(Options).points == "cpv"


def _strength(state: State, at_start: FighterGroup) -> int:
    """A group goes home to its own ship, wherever it ended, unless it died aboard another."""
    group = state.fighters.get(at_start.id, at_start)
    host = state.ships.get(group.carrier)
    return 0 if not group.is_flying and host and host.fate is Fate.DESTROYED else group.strength


def _worn(record: Record, ship: Ship, shot_down: Counter[str]) -> Record:
    """Its crew put the core systems right. What was in a wrecked magazine is gone."""
    design = record.design
    used = {each.label: each.salvoes - ship.salvoes_in(each) for each in design.systems[Kind.MAGAZINE]}
    return replace(
        record,
        id=ship.id,
        damage=min(ship.damage, design.damage_points - 1),
        armour_lost=ship.armour_lost,
        knocked_out=tuple(label for label in ship.lost if label not in CORE),
        ruined=tuple(label for label in ship.ruined if label not in CORE),
        spent=tuple(ship.spent),
        salvoes_used={label: count for label, count in used.items() if count},
        fighters_lost=dict(Counter(record.fighters_lost) + shot_down),
    )
