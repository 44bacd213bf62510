"""Launches and moves fighter groups by their missions."""

import math
from collections.abc import Mapping

from engine.core.reports.facts import Deed, News, Weight
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fleet_book import fighters
from engine.games.full_thrust.model.fleet_book.fighters import REACH, SECONDARY_MOVE, quarry_for, ship_for
from engine.games.full_thrust.model.movement import move_of, place_text
from engine.games.full_thrust.model.plan import Duty, Helm, Mission, Plan, Policy
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup
from engine.games.full_thrust.rules.fleet_book.runs import Policies
from engine.games.full_thrust.rules.report import launch_text, who_flies
from engine.games.full_thrust.secrecy import view_of
from engine.geometry.table import Point, toward, within


def take_missions(state: State, plans: Mapping[str, Plan]) -> dict[str, Mission]:
    """This turn's, in the order of the groups' numbers."""
    views, missions = {side: view_of(state, side) for side in plans}, {}
    for group in state.fighters.values():
        group.wake = ()
    for group in state.groups():
        if mission := fighters.mission_of(views[group.side], group, plans[group.side]):
            mission = fighters.as_it_stands(state, group, mission)
            missions[group.id] = state.secrets[group.side].missions[group.id] = mission
    return missions


def main_moves(
    state: State, missions: Mapping[str, Mission], helms: Mapping[str, Helm], umpire: Umpire
) -> list[FighterGroup]:
    """Interceptors go last. Returns the groups that launched."""
    groups = [state.fighters[unit] for unit in missions]
    plotted = {ship.id: move_of(state, ship, helms[ship.id]).end for ship in state.afloat()} if groups else {}
    ends = {each.id: fighters.destination(state, each, missions[each.id], plotted) for each in groups}
    moves = {group.id: fighters.main_move(group) for group in groups}
    launched = _launch(state, [group for group in groups if not group.is_flying], umpire)
    hunters = [group for group in groups if missions[group.id].duty is Duty.INTERCEPT]
    for group in groups:
        if missions[group.id].duty is not Duty.INTERCEPT:
            _fly(group, ends[group.id], umpire)
    for group in hunters:
        if aim := _interception(state, group, missions):
            ends[group.id] = toward(group.at, aim[0], moves[group.id])
    for group in hunters:
        _fly(group, ends[group.id], umpire)
    return launched


def secondary_moves(state: State, missions: Mapping[str, Mission], is_on: Policies, umpire: Umpire) -> None:
    """Only if that brings the target within reach, and leaves endurance to attack it with."""
    for duty in (Duty.ATTACK, Duty.INTERCEPT):
        groups = (state.fighters[unit] for unit, mission in missions.items() if mission.duty is duty)
        able = (group for group in groups if group.endurance > 1 and is_on(group.id, group.side, Policy.CHASE))
        for group, end in [(group, _chase(state, group, missions)) for group in able]:
            if end:
                group.endurance -= 1
                _fly(group, end, umpire, "makes a secondary move")


def regroup(state: State, fought: set[str], umpire: Umpire) -> None:
    """A turn with any combat costs one endurance. A group with no fight left in it turns for home."""
    for group in (each for each in state.airborne() if each.id in fought):
        unit, missions = who_flies(state, group), state.secrets[group.side].missions
        group.endurance = max(0, group.endurance - 1)
        if fighters.is_spent(group) and missions.get(group.id) != fighters.LAND:
            missions[group.id] = fighters.LAND
            why = "torpedoes" if group.endurance else "endurance"
            umpire.tell(Deed(unit, f"turns for home, out of {why}"), (group.side,))


def _launch(state: State, groups: list[FighterGroup], umpire: Umpire) -> list[FighterGroup]:
    for group in groups:
        group.at, group.is_flying = state.place_of(group), True
    for side in state.battle.fleets:
        if carriers := [group.carrier for group in groups if group.side == side]:
            umpire.tell(News(launch_text(state, side, carriers, "fighter group"), Weight.LEAD))
    return groups


def _interception(state: State, group: FighterGroup, missions: Mapping[str, Mission]) -> tuple[Point, float] | None:
    """Where it makes for, and how near it must come. If its quarry is intercepting too, they meet halfway."""
    if not (quarry := quarry_for(state, group, missions[group.id])):
        return None
    if quarry.id in missions and missions[quarry.id].duty is Duty.INTERCEPT:
        return toward(group.at, quarry.at, math.dist(group.at, quarry.at) / 2), REACH / 2
    return quarry.at, REACH


def _chase(state: State, group: FighterGroup, missions: Mapping[str, Mission]) -> Point | None:
    mission = missions[group.id]
    if mission.duty is Duty.INTERCEPT:
        aim = _interception(state, group, missions)
    else:
        aim = (ship.at, REACH) if (ship := ship_for(state, group, mission)) else None
    if not aim:
        return None
    end = toward(group.at, aim[0], SECONDARY_MOVE)
    return end if within(end, *aim) and not within(group.at, *aim) else None


def _fly(group: FighterGroup, end: Point, umpire: Umpire, how: str = "flies") -> None:
    group.wake, group.at = (*(group.wake or (group.at,)), end), end
    umpire.announce(f"{group.id} {how} to {place_text(end)}.")
