"""Ids and names for the ships that a GM adds.

Public ids run in one series that only public ships draw on, so no gap in it betrays a hidden ship. One that is added
hidden has an id from its own side's series until it is revealed.
"""

from engine.core.commands.names import first_free
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.names import is_order_word, reads_as_order

PUBLIC_SERIES = "NRUVWX"
HIDDEN_SERIES = ("YJK", "ZLQ", "IH", "OG")
"""For each side in turn."""


def assign_id(state: State, ship: Ship, *, hidden: bool) -> None:
    """Give an id to a ship that is not among the state's, and a name unless the GM chose one."""
    chosen = "" if ship.name in _stock_names(ship) else ship.name
    ship.id = _next_id(state, ship.side, hidden)
    names = [chosen] if chosen else _stock_names(ship)
    ship.name = next((name for name in names if _is_free(state, ship, name)), "")
    if not ship.name:
        raise OrderError(f"“{chosen}” could be taken for another ship, an id or an order. Choose another name.")


def _stock_names(ship: Ship) -> list[str]:
    return [f"{ship.design.name} {ship.id}", ship.id]


def _next_id(state: State, side: str, hidden: bool) -> str:
    known = {**state.taken_off, **{ship.id: ship.name for ship in state.ships.values()}}
    taken = (*known, *known.values(), *state.secrets[side].hidden)
    series = HIDDEN_SERIES[list(state.battle.fleets).index(side)] if hidden else PUBLIC_SERIES
    ids = (f"{letter}{number}" for letter in series for number in range(1, 100))
    if not (free := first_free((each for each in ids if not is_order_word(each.lower(), state.battle.edition)), taken)):
        raise OrderError("This game has used up its ids for new ships.")
    return free


def _is_free(state: State, ship: Ship, name: str) -> bool:
    others, key = state.every_ship(), key_of(name)
    ids = {each.id for each in others}
    taken = {key_of(text) for other in others for text in (other.id, other.name, *other.groups)}
    is_like_an_id = key[:1].isalpha() and key[1:].isdecimal() and len(key) <= 3
    return name == ship.id or not (key in taken or is_like_an_id or reads_as_order(name, ids, state.battle.edition))
