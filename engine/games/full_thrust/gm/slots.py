"""The ships, designs, places, courses and speeds that an edit names."""

import re
from functools import partial
from typing import get_args

from engine.core.commands.names import Names
from engine.core.commands.notation import Slots
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Listed, Name, Number, side_slot
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.fittings import Fighters, FighterType
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.orders.slots import COURSE, NOUNS, place_slot
from engine.games.full_thrust.orders.system_slots import SYSTEMS
from engine.games.full_thrust.secrecy import unveiled


def forget_names(state: State, done: str) -> str:
    """An edit may have changed them."""
    vars(state).pop("pools", None)
    return done


def _pool(state: State, *kinds: str) -> Pool:
    """Wrecks and hidden ships can be named. It is kept on the state while one edit is read."""
    pools: dict[tuple[str, ...], Pool] = vars(state).setdefault("pools", {})
    if kinds not in pools:
        names = next(iter(pools.values())).names if pools else unveiled(state).names
        ships, flying = [each.id for each in state.every_ship()], [each.id for each in state.flying()]
        pieces = {"ships": ships, "missiles": flying, "groups": list(state.fighters)}
        wanted = dict.fromkeys(unit for kind in kinds for unit in pieces[kind])
        pools[kinds] = Pool(names, wanted, partial(_why_not, state, names), NOUNS)
    return pools[kinds]


def _why_not(state: State, names: Names, unit: str) -> str:
    if unit in state.missiles:
        return f"A missile can only be moved, turned or removed. `remove {unit}` takes it away."
    if unit in state.fighters:
        return f"{unit} is a fighter group, and that edit is for a ship."
    if any(ship.id == unit for ship in state.every_ship()):
        return f"{names.name_of(unit)} is a ship, and that edit is for a fighter group."
    return f"{names.name_of(unit)} has been removed. `add` brings on a new ship."


def _fighter_kinds(state: State) -> dict[str, Fighters]:
    kinds: dict[str, Fighters] = {"fighters": Fighters(), "interceptors": Fighters("interceptor")}
    return kinds | {f"{kind} fighters": Fighters(kind) for kind in get_args(FighterType)}


def designs_of(state: State) -> list[Design]:
    return list(dict.fromkeys((*state.designs, *(ship.design for ship in state.every_ship()))))


def _designs(state: State) -> dict[str, Design]:
    """Each by its name, without the punctuation that an edit cannot hold."""
    return {" ".join(re.findall(r"[^\W_]+", design.name)): design for design in designs_of(state)}


EDIT_SLOTS: Slots = {
    "ship": Unit[State]("a ship", lambda state: _pool(state, "ships")),
    "unit": Unit[State]("a unit", lambda state: _pool(state, "ships", "missiles", "groups")),
    "craft": Unit[State]("a ship or a fighter group", lambda state: _pool(state, "ships", "groups")),
    "group": Unit[State]("a fighter group", lambda state: _pool(state, "groups")),
    "kind": Listed("a type of fighter", _fighter_kinds),
    "amount": Number("how many", 0, 9999, offer=(1, 2, 4)),
    "side": side_slot(lambda state: state.battle.side_names),
    "design": Listed("a design", _designs),
    "place": place_slot(lambda state: state.battle.table),
    "course": COURSE,
    "speed": Number("the speed", offer=(0, 4, 8)),
    "points": Number(
        "the points of hull",
        -99999,
        99999,
        unit="hull [point|box]|point [of (hull|damage)]|damage|box",
        offer=(1, 3, 9),
    ),
    "systems": SYSTEMS,
    "name": Name(until=("hidden", "facing", "speed", "course", "heading")),
}
