"""Edits of fighter groups."""

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fittings import FULL_GROUP, Fighters
from engine.games.full_thrust.model.fleet_book.fighters import free_hangars, full_endurance, home_of, nearest
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup
from engine.games.full_thrust.scenario.forces import MAX_GROUPS
from engine.geometry.table import Point


def add(state: State, side: str, kind: Fighters, place: Point) -> str:
    if not state.battle.is_fleet_book:
        raise OrderError("Only a Fleet Book game has fighters.")
    if sum(group.side == side for group in state.fighters.values()) >= MAX_GROUPS:
        raise OrderError(f"A side may have {MAX_GROUPS} fighter groups, lost ones included.")
    friend, unit = nearest(place, state.afloat(side)), f"W{len(state.fighters) + 1}"
    state.fighters[unit] = group = FighterGroup(
        id=unit, side=side, design=kind, carrier=friend.id if friend else "", hangar="", strength=0, endurance=0
    )
    _restore(group)
    move(state, group, place)
    return f"`{unit}` joins {state.battle.fleets[side].name} at {place_text(place)}."


def move(state: State, group: FighterGroup, place: Point | None) -> str:
    """One that is aboard is launched."""
    _expect_alive(group)
    if not place:
        raise OrderError(f"A fighter group has no course or speed. Give a place, as in `move {group.id} to X,Y`.")
    if state.step is Step.DEPLOY:
        raise OrderError("Fighters stay aboard until the fleets have deployed.")
    group.at, group.is_flying, group.wake = place, True, ()
    return _condition(group)


def land(state: State, unit: str, carrier: str = "") -> str:
    _expect_alive(group := state.fighters[unit])
    if not group.is_flying:
        raise OrderError(f"{unit} is aboard already. `move {unit} to X,Y` launches it.")
    ship = state.ship(carrier) if carrier else home_of(state, group)
    if not (ship and ship.side == group.side and state.is_afloat(ship.id) and (free := free_hangars(state, ship))):
        raise OrderError(f"{unit} needs a ship of its own side that is on the table and has a free hangar.")
    group.is_flying, group.carrier, group.hangar, group.wake = False, ship.id, free[0], ()
    _rearm(group)
    state.secrets[group.side].missions.pop(unit, None)
    return _condition(group)


def damage(state: State, group: FighterGroup, fighters: int) -> str:
    _expect_alive(group)
    if not fighters:
        raise OrderError(f"Give a number of fighters, as in `damage {group.id} 2`.")
    group.strength = max(0, group.strength - fighters)
    if group.strength:
        return _condition(group)
    state.secrets[group.side].forget_orders(group.id)
    return f"`{group.id}` is destroyed."


def repair(state: State, group: FighterGroup, fighters: int) -> str:
    """With no number it also rearms the group. A lost one comes back where it was."""
    if not (group.is_flying or group in state.groups() or _has_berth(state, group)):
        raise OrderError(f"{group.id} has no working hangar to be in. `add` brings on a new group.")
    if fighters:
        group.strength = min(FULL_GROUP, group.strength + fighters)
    else:
        _restore(group)
    return _condition(group)


def set_endurance(state: State, unit: str, amount: int) -> str:
    _expect_alive(group := state.fighters[unit])
    if amount > (most := full_endurance(group.design)):
        raise OrderError(f"{unit} has an endurance of {most} at most.")
    group.endurance = amount
    return _condition(group)


def remove(state: State, group: FighterGroup) -> str:
    damage(state, group, FULL_GROUP)
    group.wake = ()
    return f"`{group.id}` is removed."


def lose_hangared(state: State, carrier: str, hangars: list[str]) -> str:
    """A hangar that is knocked out kills the group inside."""
    inside = [each for each in state.fighters.values() if each.carrier == carrier and not each.is_flying]
    return "".join(f" {damage(state, it, FULL_GROUP)}" for it in inside if it.strength and it.hangar in hangars)


def _has_berth(state: State, group: FighterGroup) -> bool:
    return state.is_afloat(group.carrier) and group.hangar in free_hangars(state, state.ships[group.carrier])


def _restore(group: FighterGroup) -> None:
    group.strength = max(group.strength, group.design.strength) or FULL_GROUP
    _rearm(group)


def _rearm(group: FighterGroup) -> None:
    group.endurance, group.has_torpedoes = full_endurance(group.design), group.design.type == "torpedo"
    group.ready_turn = 1


def _expect_alive(group: FighterGroup) -> None:
    if not group.strength:
        raise OrderError(f"{group.id} has no fighters left. `repair {group.id}` brings it back.")


def _condition(group: FighterGroup) -> str:
    where = f"at {place_text(group.at)}" if group.is_flying else f"aboard `{group.carrier}`"
    return f"`{group.id}` is {where}, with {counted(group.strength, 'fighter')} and endurance {group.endurance}."
