"""Edits that damage and repair."""

from collections.abc import Callable

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.full_thrust.gm import fighters
from engine.games.full_thrust.gm.forces import check_size, last_ship_warning
from engine.games.full_thrust.gm.placement import call_sign, expect_afloat, put
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fittings import CORE, FULL_GROUP
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import threshold
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.orders.system_slots import Picked

GONE = (Kind.MAGAZINE, Kind.RACK)
"""No repair party can mend these."""
TURNS_OF_AIR = 3
"""After life support is knocked out. In play a die says how many."""


def damage(state: State, unit: str, points: int | None = None, systems: tuple[Picked, ...] = ()) -> str:
    points = _checked(points)
    if group := state.fighters.get(unit):
        return fighters.damage(state, group, _only_fighters(unit, points, systems))
    ship = state.ship(unit)
    expect_afloat(ship)
    if not (points or systems):
        raise OrderError(f"Give points of hull or a system, as in `damage {ship.id} 3` or `damage {ship.id} drive`.")
    rows = ship.design.rows_filled(ship.damage)
    ship.damage += min(points, ship.hull)
    for picked in systems:
        _knock_out(state, ship, _labels(ship, picked, ship.has, "working"))
    if not ship.hull:
        return _destroy(state, ship)
    done = _condition(ship) + ("" if state.is_hidden(ship) else fighters.lose_hangared(state, ship.id, ship.lost))
    if not ship.working(Kind.ECM) and ship.id in state.secrets[ship.side].ecm:
        state.secrets[ship.side].ecm.remove(ship.id)
    if (filled := ship.design.rows_filled(ship.damage)) > rows:
        return f"{done} In play, each system would now fail on {threshold(rows, filled)}+; none was rolled."
    return done


def repair(
    state: State, unit: str, points: int | None = None, systems: tuple[Picked, ...] = (), hull: bool = False
) -> str:
    points = _checked(points)
    if group := state.fighters.get(unit):
        return fighters.repair(state, group, _only_fighters(unit, points, systems))
    ship, is_whole = state.ship(unit), not (points or systems or hull)
    if not (ship.damage or systems or (is_whole and (ship.lost or ship.armour_lost))):
        reloads = f" `repair {unit} {ship.spent[0]}` reloads that." if ship.spent else ""
        raise OrderError(f"{ship.name} has no such damage to repair.{reloads}")
    if is_whole:
        ship.lost, ship.ruined, ship.armour_lost = [], [], 0
    ship.damage = 0 if is_whole or hull else max(0, ship.damage - points)
    for picked in systems:
        labels = _labels(
            ship, picked, lambda each: each.label in (*ship.lost, *ship.spent, *ship.salvoes_used), "lost or used"
        )
        for record in (ship.lost, ship.ruined, ship.spent):
            record[:] = [label for label in record if label not in labels]
        ship.salvoes_used = {label: used for label, used in ship.salvoes_used.items() if label not in labels}
        if picked.name.startswith(Kind.MISSILE):
            check_size(state, ship.side)
    ship.bridge_turn *= Kind.BRIDGE in ship.lost
    ship.air_turn *= Kind.LIFE_SUPPORT in ship.lost
    if ship.fate is Fate.DESTROYED and ship.hull:
        ship.fate, ship.fate_turn = None, 0
        put(state, ship, ship.at)
    return _condition(ship)


def destroy(state: State, unit: str) -> str:
    return damage(state, unit, FULL_GROUP if unit in state.fighters else max(1, state.ship(unit).hull))


def _only_fighters(unit: str, points: int, systems: tuple[Picked, ...]) -> int:
    if systems:
        raise OrderError(f"{unit} is a fighter group, and has no systems. Give a number of fighters.")
    return points


def _knock_out(state: State, ship: Ship, labels: list[str]) -> None:
    if not state.battle.options.core_systems and set(labels) & set(CORE):
        raise OrderError("This game is played without core systems.")
    ship.lost += labels
    ship.ruined += [each.label for each in ship.design.all_systems if each.label in labels and each.kind in GONE]
    if Kind.LIFE_SUPPORT in labels:
        ship.air_turn = state.turn + TURNS_OF_AIR


def _checked(points: int | None) -> int:
    if points is not None and points < 1:
        raise OrderError("Give 1 or more points of hull. `damage` takes them away, and `repair` gives them back.")
    return points or 0


def _destroy(state: State, ship: Ship) -> str:
    if state.is_hidden(ship):
        raise OrderError(
            f"That would destroy {ship.name} unseen. Give `reveal {ship.id}` first, or `remove {ship.id}`."
        )
    ship.fate, ship.fate_turn = Fate.DESTROYED, state.turn
    # The map shows a wreck for as long as it has a wake.
    ship.wake = ship.wake or (ship.at, ship.at)
    state.secrets[ship.side].forget_orders(ship.id)
    for secrets in state.secrets.values():
        secrets.end_goals_about({ship.id})
    return f"{call_sign(ship)} is destroyed.{last_ship_warning(state, ship.side)}"


def _labels(ship: Ship, picked: Picked, fits: Callable[[System], bool], state: str) -> list[str]:
    """`screen` is the first that fits, and `screens` all of them."""
    fitting = list(filter(fits, ship.design.all_systems))
    if not (found := picked.among(fitting)):
        others = f"It has `{' '.join(system.label for system in fitting)}`." if fitting else "It has none at all."
        raise OrderError(f"{ship.name} has no {state} system called “{picked.name}”. {others}")
    return [system.label for system in found[: picked.count or (None if picked.is_plural else 1)]]


def _condition(ship: Ship) -> str:
    lost = f", with {listed(ship.lost)} knocked out" if ship.lost else ""
    return f"{call_sign(ship)} has hull {ship.hull} of {ship.design.damage_points}{lost}."
