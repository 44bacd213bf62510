"""The edits `move` and `remove`."""

from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.slots import find
from engine.games.hidden_enemy.model.routes import ELBOW_ROOM
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import RIFLEMEN, Fugitive, Group, Marker, Section, Wounded, by_distance
from engine.games.hidden_enemy.rules.damage import detach
from engine.games.hidden_enemy.rules.enemy.concealment import conceal
from engine.games.hidden_enemy.rules.enemy.flight import put
from engine.games.hidden_enemy.scenario.schema import Commandant
from engine.geometry.table import Point


def move(state: State, unit: str, place: Point) -> str:
    was_seen, found = state.marker(unit), find(state, unit)
    if isinstance(found, Commandant):
        raise OrderError(f"He marches with a section, so name one: `move {unit} to {found.section}`.")
    set_down(state, found, place)
    if isinstance(found, Fugitive) and found.is_inside and not was_seen:
        return hide_in_compound(state, found)
    return f"Moved {found.name} to {state.ground.describe(found.at)}."


def move_commandant(state: State, section: str, unit: str) -> str:
    commandant = state.setup.commandant
    if unit != commandant.id or section not in state.sections:
        raise OrderError(
            "Name a square, such as `C3`, or inches, such as `15,14`. Only the commandant joins a section."
        )
    if not (escort := state.escort):
        raise OrderError(f"{commandant.leader} is out of the fight. `repair {commandant.id}` brings him back.")
    escort.leaders.remove(commandant.leader)
    state.sections[section].leaders.insert(0, commandant.leader)
    state.joining = ""
    return f"{commandant.leader} is with {state.sections[section].name}."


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


def set_down(state: State, unit: Section | Group | Wounded | Fugitive, at: Point) -> None:
    if isinstance(unit, Fugitive):
        if not unit.is_at_large:
            raise OrderError(f"{unit.name} is {unit.fate.value}. `repair {unit.id}` sets him at large again.")
        put(state, unit, at)
    else:
        check_room(state, unit, at)
        unit.at = at
    unit.trail = []
    if isinstance(unit, Group):
        unit.scrapes = False
        if unit.id in state.secrets.ambushes:
            conceal(state, unit)


def remove(state: State, unit: str) -> str:
    found = state.reserves.get(unit) or find(state, unit)
    if isinstance(found, Commandant) or found is state.chief:
        raise OrderError(f"The scenario needs him. `damage {unit}` kills him.")
    take_off(state, found)
    if isinstance(found, Section):
        state.men_added -= found.men
    elif isinstance(found, Wounded):
        state.losses.wounded = max(0, state.losses.wounded - found.men)
    elif isinstance(found, Fugitive):
        state.secrets.accomplice_nerve = None
    elif found.id != RIFLEMEN:  # They are the accomplice's, and were never in the pool.
        state.secrets.appeared = max(0, state.secrets.appeared - found.men)
        state.secrets.guard -= min(state.secrets.guard, found.men) if found.is_garrison else 0
    state.secrets.commands.pop(found.id, None)
    return f"Removed {found.name}."


def take_off(state: State, unit: Section | Group | Wounded | Fugitive) -> None:
    """All that the public sees of `hide` and of `remove`."""
    if isinstance(unit, Section | Group):
        state.note_departure(unit)
    if isinstance(unit, Section) and unit.id in state.sections:
        if len(state.sections) == 1:
            raise OrderError("That is the last section on the table. Add another first, or end the game by `result`.")
        detach(state, unit)
    for units in (state.reserves, state.groups, state.secrets.ambushes, state.wounded, state.fugitives):
        units.pop(unit.id, None)


def hide_in_compound(state: State, accomplice: Fugitive) -> str:
    take_off(state, accomplice)
    return f"{accomplice.name} is in the compound, unseen."
