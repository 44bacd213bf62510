"""The GM's edits: what may be typed, and what each does to the state."""

from string import digits

from engine.core.commands.gm_language import EditLanguage, no_such_edit, score_verb
from engine.core.commands.names import first_free
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Name, Number, side_slot
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.tutorial.model.state import State
from engine.games.tutorial.model.view import FULL_STRENGTH, GRID, Squad
from engine.games.tutorial.orders.slots import PLACE
from engine.games.tutorial.secrecy import unveiled
from engine.geometry.hexes import Hex


def move(state: State, unit: str, place: Hex) -> str:
    state.squads[unit].at = place
    return f"{unit} is at {GRID.label(place)}."


def damage(state: State, unit: str, n: int) -> str:
    state.squads[unit].strength -= n
    return remove(state, unit) if state.squads[unit].strength <= 0 else f"{unit} loses {n}."


def repair(state: State, unit: str) -> str:
    state.squads[unit].strength = FULL_STRENGTH
    return f"{unit} is at full strength."


def add(state: State, side: str, place: Hex, strength: int = FULL_STRENGTH, name: str = "Reserves") -> str:
    if not (unit := first_free((side[0].upper() + digit for digit in digits[1:]), state.squads)):
        raise OrderError("A side may have nine added squads.")
    state.squads[unit] = Squad(unit, name, side, place, strength)
    return f"{name} (`{unit}`) join {state.sides[side]}."


def remove(state: State, unit: str) -> str:
    return f"{state.squads.pop(unit).name} are gone."


def set_points(state: State, side: str, points: int) -> str:
    state.points[side] = points
    return f"{state.sides[side]} has {points}."


_STRENGTH = Number("the strength", 1, FULL_STRENGTH, offer=(1, 2))
EDITS = EditLanguage[State](
    (
        Verb("move", "(move|put) {unit} (to|at) {place}", move, "puts it there"),
        Verb("damage", "damage {unit} [by] {n}", damage, "takes from its strength"),
        Verb("repair", "repair {unit}", repair, "restores it"),
        Verb("add", "add {side} [squad] at {place} [strength {strength:n}] [named {name}]", add, "brings on a squad"),
        Verb("remove", "remove {unit}", remove, "takes it out of the game"),
        score_verb(lambda state: state.sides, lambda state, side: state.points[side], set_points),
        *(
            no_such_edit(verb, "The Hill has no facing, terrain or hiding.")
            for verb in ("turn", "terrain", "hide", "reveal")
        ),
    ),
    {
        "unit": Unit[State]("a squad", lambda state: Pool(unveiled(state).names)),
        "side": side_slot(lambda state: state.sides),
        "place": PLACE,
        "n": _STRENGTH,
        "name": Name(until=("strength",)),
    },
)
