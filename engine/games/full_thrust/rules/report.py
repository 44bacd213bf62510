"""Puts ships, missiles and their troubles into the terms of the shared writer's facts."""

import math

from msgspec.structs import replace

from engine.core.reports.facts import Idle, Who
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.arcs import AFT, arcs_of
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import bearing_on, reach
from engine.games.full_thrust.model.fittings import SIX_ARCS
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Marker, Missile, Ship

MOST_LAUNCHERS = 3
_WHERE = {"F": "ahead", "S": "to starboard", "P": "to port", "A": "astern"}
_WHERE |= {key: _WHERE[arc[-1]] for key, arc in SIX_ARCS.items()}


def who(ship: Ship) -> Who:
    return Who(ship.id, ship.name, ship.side, ship.at, f"{ship.design.silhouette}s")


def who_flies(state: State, group: FighterGroup) -> Who:
    return Who(group.id, group.id, group.side, state.place_of(group), "fighter groups")


def launcher_of(state: State, missile: Missile | Marker) -> Who:
    """The ship gets the credit, but the blow comes from where the missile is."""
    if (ship := state.ships.get(missile.launcher)) and not ship.fate:
        return replace(who(ship), at=missile.at)
    return Who(missile.id, "a stray missile", missile.side, missile.at, "stray missiles")


def why_silent(state: State, ship: Ship, plan: Plan) -> Idle | None:
    """Why an armed ship did not fire. That the enemy is far off is worth saying only if others fought."""
    if not ship.design.weapons:
        return None
    longest = max(reach(weapon.kind) for weapon in ship.weapons or ship.design.weapons)
    near = [enemy for enemy in state.enemies(ship.side) if math.dist(ship.at, enemy.at) <= longest]
    if not near:
        return Idle(who(ship), "no enemy was in range") if state.has_fired and ship.weapons else None
    if not ship.is_in_control:
        return Idle(who(ship), "the bridge was out of action")
    if not ship.weapons and not ship.defended:
        return Idle(who(ship), "no weapon was left")
    if not ship.working(Kind.FIRE_CONTROL):
        return Idle(who(ship), "no fire control was working")
    if not (bearing := {weapon for enemy in near for weapon in bearing_on(ship, enemy, ship.weapons)}):
        return Idle(who(ship), _why_none_bears(ship, near))
    if any(weapon.label in plan.fire.get(ship.id, {}) for weapon in bearing):
        return Idle(who(ship), "those were the orders", "held fire")
    if all(weapon.kind is Kind.PACK for weapon in bearing):
        return Idle(who(ship), "the gunners saved the submunitions for a better shot", "held fire")
    return Idle(who(ship), "the guns were busy with missiles")


def _why_none_bears(ship: Ship, near: list[Ship]) -> str:
    arcs = {arcs_of(ship, enemy.at)[0] for enemy in near}
    if ship.defended:
        return "the class 1 beams had fired as point defence"
    if arcs <= {"A", AFT}:
        return "every enemy in range was astern"
    return f"no weapon could reach {listed(dict.fromkeys(_WHERE[arc] for arc in _WHERE if arc in arcs), 'or')}"


def launch_text(state: State, side: str, launchers: list[str], *nouns: str) -> str:
    """`launchers` has the ship of each thing launched."""
    ships = list(dict.fromkeys(state.ships[unit].name for unit in launchers))
    name = listed(ships) if len(ships) <= MOST_LAUNCHERS else state.battle.fleets[side].name
    by = f"{name} launch" if 1 < len(ships) <= MOST_LAUNCHERS else f"{name} launches"
    return f"🚀 {by} {counted(len(launchers), *nouns)}."
