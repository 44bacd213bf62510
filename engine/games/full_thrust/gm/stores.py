"""Edits of a ship's armour and ammunition."""

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.gm.forces import check_size
from engine.games.full_thrust.gm.placement import call_sign
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.state import State


def strip_armour(state: State, unit: str, amount: int | None = None) -> str:
    return _change_armour(state, unit, amount, 1)


def refit_armour(state: State, unit: str, amount: int | None = None) -> str:
    return _change_armour(state, unit, amount, -1)


def reload(state: State, unit: str) -> str:
    ship = state.ship(unit)
    if not (ship.spent or ship.salvoes_used):
        raise OrderError(f"{ship.name} has nothing to reload.")
    ship.spent, ship.salvoes_used = [], {}
    check_size(state, ship.side)
    return f"{call_sign(ship)} is reloaded."


def set_salvoes(state: State, unit: str, amount: int) -> str:
    """The first magazines are filled first."""
    ship, left = state.ship(unit), amount
    magazines = ship.working(Kind.MAGAZINE)
    if not magazines or amount > (room := sum(magazine.salvoes for magazine in magazines)):
        raise OrderError(f"{ship.name} has " + (f"room for {room} salvoes." if magazines else "no working magazine."))
    for magazine in magazines:
        ship.salvoes_used[magazine.label], left = max(0, magazine.salvoes - left), max(0, left - magazine.salvoes)
    ship.salvoes_used = {label: used for label, used in ship.salvoes_used.items() if used}
    return f"{call_sign(ship)} has {counted(amount, 'salvo', 'salvoes')} in its magazines."


def _change_armour(state: State, unit: str, amount: int | None, sign: int) -> str:
    """With no amount, all of it."""
    ship = state.ship(unit)
    if not (boxes := ship.design.armour):
        raise OrderError(f"{ship.name} was built with no armour.")
    ship.armour_lost = max(0, min(boxes, ship.armour_lost + sign * (boxes if amount is None else amount)))
    return f"{call_sign(ship)} has armour {ship.armour} of {boxes}."
