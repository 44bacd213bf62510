"""The ships, designs, places, courses and speeds that an edit names."""

import re
from functools import partial

from engine.core.commands.names import Names
from engine.core.commands.notation import Slots
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Listed, Name, Number, side_slot
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.orders.slots import COURSE, NOUNS, place_slot
from engine.games.full_thrust.orders.system_slots import SYSTEMS
from engine.games.full_thrust.secrecy import unveiled


def forget_names(state: State, done: str) -> str:
    """An edit may have changed them."""
    vars(state).pop("pools", None)
    return done


def _pool(state: State, *, missiles: bool) -> Pool:
    """Wrecks and hidden ships can be named. It is kept on the state while one edit is read."""
    if "pools" not in vars(state):
        names, ships = unveiled(state).names, dict.fromkeys(ship.id for ship in state.every_ship())
        pieces = ships | dict.fromkeys(missile.id for missile in state.flying())
        vars(state)["pools"] = [Pool(names, wanted, partial(_why_not, names), NOUNS) for wanted in (ships, pieces)]
    pool: Pool = vars(state)["pools"][missiles]
    return pool


def _why_not(names: Names, unit: str) -> str:
    if unit in names.index.members("missiles"):
        return f"A missile can only be moved, turned or removed. `remove {unit}` takes it away."
    return f"{names.name_of(unit)} has been removed. `add` brings on a new ship."


def designs_of(state: State) -> list[Design]:
    return list(dict.fromkeys((*state.designs, *(ship.design for ship in state.every_ship()))))


def _designs(state: State) -> dict[str, Design]:
    """Each by its name, without the punctuation that an edit cannot hold."""
    return {" ".join(re.findall(r"[^\W_]+", design.name)): design for design in designs_of(state)}


EDIT_SLOTS: Slots = {
    "ship": Unit[State]("a ship", partial(_pool, missiles=False)),
    "unit": Unit[State]("a ship or a missile", partial(_pool, missiles=True)),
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
