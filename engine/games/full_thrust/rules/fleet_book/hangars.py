"""Landing fighter groups, and losing them with their hangars."""

from collections.abc import Mapping

from engine.core.reports.facts import Deed, Idle, Weight
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fleet_book.fighters import REACH, free_hangars, full_endurance, home_of
from engine.games.full_thrust.model.movement import STEADY
from engine.games.full_thrust.model.plan import Duty, Helm, Mission
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.rules.fleet_book.runs import lose_group
from engine.games.full_thrust.rules.report import who_flies
from engine.geometry.table import within

REARMING = {1: None, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1}
"""By the die: in how many turns a group that has landed may launch."""


def land_groups(
    state: State,
    missions: Mapping[str, Mission],
    helms: Mapping[str, Helm],
    launched: list[FighterGroup],
    umpire: Umpire,
) -> None:
    """A hangar that has launched a group cannot take another in the same turn."""
    busy = {(group.carrier, group.hangar) for group in launched}
    for group in (state.fighters[unit] for unit, mission in missions.items() if mission.duty is Duty.LAND):
        ship = home_of(state, group)
        if ship and not within(group.at, ship.at, REACH):
            continue
        free = [hangar for hangar in free_hangars(state, ship) if (ship.id, hangar) not in busy] if ship else []
        if ship and free and helms[ship.id] == STEADY:
            _land(state, group, ship, group.hangar if group.hangar in free else free[0], umpire)
        else:
            why = f"{ship.name} used thrust" if ship and free else "no hangar was free"
            umpire.tell(Idle(who_flies(state, group), why, "could not land"), (group.side,))


def _land(state: State, group: FighterGroup, ship: Ship, hangar: str, umpire: Umpire) -> None:
    turns = REARMING[umpire.roll("rearming", group.id, needs="2+", favours=group.side)[0]]
    group.is_flying, group.carrier, group.hangar = False, ship.id, hangar
    group.endurance, group.has_torpedoes = full_endurance(group.design), group.design.type == "torpedo"
    group.ready_turn = turns and state.turn + turns
    del state.secrets[group.side].missions[group.id]
    after = f"to launch again from turn {group.ready_turn}" if turns else "too damaged to fly again"
    umpire.tell(Deed(who_flies(state, group), f"lands on {ship.name}, {after}", Weight.NOTABLE))


def lose_hangared_groups(state: State, umpire: Umpire) -> None:
    for group in state.groups():
        if not group.is_flying and group.hangar in state.ships[group.carrier].lost:
            lose_group(state, group, umpire, "destroyed in its hangar")


def lose_stranded_groups(state: State, umpire: Umpire) -> None:
    """A side with only fighters left is out."""
    sides = {ship.side for ship in state.afloat()}
    for group in state.airborne():
        if group.side not in sides:
            lose_group(state, group, umpire, "lost with its fleet")
