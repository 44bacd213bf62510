"""The edits `move` and `remove`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.slots import check_room, find, take_id, take_place
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import RIFLEMEN, Fugitive, Group, Section, Wounded
from engine.games.hidden_enemy.rules.damage import detach
from engine.games.hidden_enemy.rules.enemy.concealment import conceal
from engine.games.hidden_enemy.rules.enemy.flight import put
from engine.games.hidden_enemy.scenario.schema import Commandant
from engine.geometry.table import Point


def move(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    was_seen, unit = state.marker(unit_id), find(state, unit_id)
    if isinstance(unit, Commandant):
        return _move_commandant(state, words)
    set_down(state, unit, take_place(state, words))
    expect_end(words)
    if isinstance(unit, Fugitive) and unit.is_inside and not was_seen:
        return hide_in_compound(state, unit)
    return f"Moved {unit.name} to {state.ground.describe(unit.at)}."


def _move_commandant(state: State, words: Words) -> str:
    commandant = state.setup.commandant
    if not (escort := state.escort):
        raise OrderError(f"{commandant.leader} is out of the fight. `repair {commandant.id}` brings him back.")
    words.accept("to")
    if state.ground.spot(words.peek().upper()) or not (section := state.sections.get(take_id(state, words))):
        raise OrderError(f"He marches with a section, so name one: `move {commandant.id} to {escort.id}`.")
    expect_end(words)
    escort.leaders.remove(commandant.leader)
    section.leaders.insert(0, commandant.leader)
    state.joining = ""
    return f"{commandant.leader} is with {section.name}."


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


def remove(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    expect_end(words)
    unit = state.reserves.get(unit_id) or find(state, unit_id)
    if isinstance(unit, Commandant) or unit is state.chief:
        raise OrderError(f"The scenario needs him. `damage {unit_id}` kills him.")
    take_off(state, unit)
    if isinstance(unit, Section):
        state.men_added -= unit.men
    elif isinstance(unit, Wounded):
        state.losses.wounded = max(0, state.losses.wounded - unit.men)
    elif isinstance(unit, Fugitive):
        state.secrets.accomplice_nerve = None
    elif unit.id != RIFLEMEN:  # They are the accomplice's, and were never in the pool.
        state.secrets.appeared = max(0, state.secrets.appeared - unit.men)
        state.secrets.guard -= min(state.secrets.guard, unit.men) if unit.is_garrison else 0
    state.secrets.commands.pop(unit.id, None)
    return f"Removed {unit.name}."


def take_off(state: State, unit: Section | Group | Wounded | Fugitive) -> None:
    """All that the public sees of `hide` and of `remove`."""
    if isinstance(unit, Section) and unit.id in state.sections:
        if len(state.sections) == 1:
            raise OrderError("That is the last section on the table. Add another first, or end the game by `result`.")
        detach(state, unit)
    for units in (state.reserves, state.groups, state.secrets.ambushes, state.wounded, state.fugitives):
        units.pop(unit.id, None)
    state.shots = [shot for shot in state.shots if unit.id not in (shot.firer, shot.target)]


def hide_in_compound(state: State, accomplice: Fugitive) -> str:
    take_off(state, accomplice)
    return f"{accomplice.name} is in the compound, unseen."
