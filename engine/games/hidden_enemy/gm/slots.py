"""Reads the units, places and amounts that edits name. A GM may name what is hidden, and what has left the table."""

from engine.core.commands.edit_words import take_amount
from engine.core.commands.edits import take_side, take_unit
from engine.core.commands.names import Named, Names
from engine.core.commands.words import Words, is_number, key_of
from engine.core.errors import OrderError
from engine.games.hidden_enemy.model.board import ENEMY_SIDE
from engine.games.hidden_enemy.model.routes import ELBOW_ROOM
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import (
    GUARD,
    RIFLEMEN,
    Fugitive,
    Group,
    Kind,
    Marker,
    Section,
    Wounded,
    by_distance,
)
from engine.games.hidden_enemy.rules.movement import show_accomplice
from engine.games.hidden_enemy.scenario.schema import Commandant
from engine.geometry.table import Point

Anyone = Section | Group | Wounded | Fugitive | Commandant
NO_FACING = "Nothing has a facing in this game: everyone sees and fires all round."
MOST_AT_ONCE = 99


def unseen_garrison(state: State) -> dict[str, Kind]:
    """Those who will man the walls when the compound is seen."""
    secrets, seen = state.secrets, [each for each in state.fugitives.values() if each is not state.chief]
    has_riflemen = secrets.accomplice_nerve and all(each.is_inside for each in seen)
    present = ((GUARD, Kind.GUARD, secrets.guard), (RIFLEMEN, Kind.RIFLEMEN, has_riflemen))
    return {unit: kind for unit, kind, is_there in present if is_there and not state.garrison_seen}


def everyone(state: State) -> list[Named]:
    setup, groups = state.setup, state.scattered | state.all_groups
    others: dict[str, Section | Wounded] = {**state.broken, **state.reserves, **state.sections, **state.wounded}
    return [
        *(Named(each.id, each.name) for each in others.values()),
        *(Named(each.id, each.name.removeprefix("the "), (each.alias or each.id,)) for each in groups.values()),
        *(Named(unit, kind.value) for unit, kind in unseen_garrison(state).items()),
        Named(setup.commandant.id, str(setup.commandant.leader)),
        Named(state.chief.id, state.chief.name, ("compound",)),
        *(Named(each.id, each.name) for each in [setup.enemy.accomplice] if each),
    ]


def take_id(state: State, words: Words) -> str:
    named = everyone(state)
    # A name such as 1st Legion is three words to `Words`, and two to `Names`.
    by_name = {key_of(each.name): each.id for each in named if each.name[0].isdigit()}
    words.accept("the")
    return words.take_known(by_name) or take_unit(Names(named), words)


def find(state: State, unit: str) -> Anyone:
    """One that is in play, seen or not. The accomplice is put on the table."""
    if found := state.marker(unit) or state.secrets.ambushes.get(unit):
        return found
    if unit == state.setup.commandant.id:
        return state.setup.commandant
    if gone := state.broken.get(unit) or state.scattered.get(unit):
        raise OrderError(f"That is {gone.name}, who broke. `repair {unit}` brings them back.")
    if held := state.reserves.get(unit):
        raise OrderError(f"That is {held.name}, held off the table. Give `reveal {unit}` first.")
    if unit in unseen_garrison(state):
        raise OrderError("The walls are not manned yet. Give `reveal compound` first, or set `guard 8` in secret.")
    if accomplice := show_accomplice(state):
        return accomplice
    raise OrderError(f"He is not in this game. `add enemy {unit} hidden` puts him in the compound.")


def take_either_side(state: State, words: Words) -> str:
    words.accept("the")
    return take_side({state.side: state.side_name or state.side, ENEMY_SIDE: f"{state.chief.name}'s men"}, words)


def take_place(state: State, words: Words) -> Point:
    """A square, the compound, or inches from the bottom left corner."""
    ground = state.ground
    words.take_while(("to", "at", "in", "into", "the", "square").__contains__)
    if words.accept("compound"):
        place = ground.compound.centre
    elif is_number(words.peek()):
        x = words.number("the place")
        words.accept(",")
        place = x, words.number("the inches up the table, as in `24,18`")
        if not ground.table.holds(place):
            raise OrderError(f"The table runs from 0,0 to {ground.table.right:g},{ground.table.top:g}.")
    else:
        word = words.take().upper()
        if not (spot := ground.spot(word + words.take() if len(word) == 1 else word)):
            raise OrderError(f"Name a square, such as `C3`, or inches, such as `15,14`. {ground.extent}")
        place = spot
    if words.accept("facing"):
        raise OrderError(NO_FACING)
    return ground.table.nearest(place)


def check_room(state: State, marker: Section | Group | Wounded, at: Point) -> None:
    """Only the garrison is within the walls, and nobody starts a turn among the other side."""
    is_garrison = isinstance(marker, Group) and marker.is_garrison
    if is_garrison and not state.ground.compound.holds(at):
        raise OrderError(f"The garrison stays within the walls. For a sortie, `remove {marker.id}` and add a band.")
    if not is_garrison and state.ground.compound.holds(at):
        raise OrderError("Only the garrison and the wanted men can be in the compound. Name a square outside it.")
    foes: list[Section | Group] = [*(state.sections if isinstance(marker, Group) else state.all_groups).values()]
    if not isinstance(marker, Wounded) and (near := by_distance(foes, Marker(id="", at=at), ELBOW_ROOM - 0.01)):
        raise OrderError(f"That is within {ELBOW_ROOM}″ of {near[0].name}. Name another square, or inches: `15,14`.")


def take_any_amount(words: Words, meaning: str, most: int = MOST_AT_ONCE) -> int | None:
    return take_amount(words, meaning, 1, most) if is_number(words.peek()) else None
