"""Edits that add and remove ships."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.full_thrust.gm import fighters
from engine.games.full_thrust.gm.ids import assign_id
from engine.games.full_thrust.gm.placement import call_sign, position, position_text
from engine.games.full_thrust.gm.slots import designs_of
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.fleet_book.fighters import embark
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Lock, Ship
from engine.games.full_thrust.scenario.forces import oversize
from engine.geometry.table import Point


def add(
    state: State,
    side: str,
    design: Design,
    place: Point,
    *,
    course: int | None = None,
    speed: int | None = None,
    hidden: bool = False,
    name: str = "",
) -> str:
    like = next(((ship.course, ship.velocity) for ship in state.afloat(side)), (12, 0))
    ship = Ship(id="", name=name, side=side, design=design, at=place, course=like[0], velocity=0)
    ship.velocity = min(like[1], state.speed_limit(ship))
    assign_id(state, ship, hidden=hidden)
    (state.secrets[side].hidden if hidden else state.ships)[ship.id] = ship
    position(state, ship, place, course, speed)
    check_size(state, side)
    if not hidden:
        embark(state, ship)
    joins = f"joins {state.battle.fleets[side].name}{', hidden,' if hidden else ''}"
    return f"{call_sign(ship)} {joins} {position_text(state, ship)}."


def remove(state: State, unit: str) -> str:
    if missile := state.missiles.pop(unit, None):
        state.secrets[missile.side].forget_orders(unit)
        return f"{unit} is removed."
    if unit in state.fighters:
        return fighters.remove(state, state.fighters[unit])
    ship = state.ship(unit)
    if not state.secrets[ship.side].hidden.pop(unit, None):
        take_off(state, ship)
    return f"{call_sign(ship)} is removed, and counts for nobody.{last_ship_warning(state, ship.side)}"


def check_size(state: State, side: str) -> None:
    if fault := oversize([ship for ship in state.every_ship() if ship.side == side], len(state.flying(side))):
        raise OrderError(f"That would give {state.battle.fleets[side].name} {fault}. `remove` some first.")


def last_ship_warning(state: State, side: str) -> str:
    name = state.battle.fleets[side].name
    return "" if state.afloat(side) else f" {name} has no ship on the table: if that stays so, this is the last turn."


def take_off(state: State, ship: Ship) -> None:
    """Nothing may go on naming it."""
    state.designs = designs_of(state)
    state.taken_off[ship.id] = state.ships.pop(ship.id).name
    for secrets in state.secrets.values():
        secrets.forget_orders(ship.id)
        secrets.end_goals_about({ship.id})
        for unit, mission in secrets.missions.items():
            secrets.missions[unit] = replace(mission, target="") if mission.target == ship.id else mission
        kept = {unit: tuple(each for each in wanted if each != ship.id) for unit, wanted in secrets.targets.items()}
        secrets.targets = {unit: wanted for unit, wanted in kept.items() if wanted}
    for other in state.ships.values():
        if other.lock and other.lock.target == ship.id:
            other.lock = Lock("", 0)  # The attempt still rules out ECM.
