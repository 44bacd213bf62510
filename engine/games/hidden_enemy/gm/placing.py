"""`move`, `hide`, `reveal` and `remove`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.hidden_enemy.casualties import detach
from engine.games.hidden_enemy.concealment import bring_to_light, conceal, is_spotted
from engine.games.hidden_enemy.flight import put
from engine.games.hidden_enemy.forces import Commandant
from engine.games.hidden_enemy.gm.reading import check_room, find, take_id, take_place, unseen_garrison
from engine.games.hidden_enemy.gm.recruiting import march_on
from engine.games.hidden_enemy.movement import man_the_walls
from engine.games.hidden_enemy.state import State
from engine.games.hidden_enemy.units import RIFLEMEN, Group, Quarry, Section, Wounded
from engine.geometry.table import Point


def move(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    was_seen, unit = state.marker(unit_id), find(state, unit_id)
    if isinstance(unit, Commandant):
        return _move_commandant(state, words)
    _set_down(state, unit, take_place(state, words))
    expect_end(words)
    if isinstance(unit, Quarry) and unit.is_inside and not was_seen:
        return _hide_in_compound(state, unit)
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


def _set_down(state: State, unit: Section | Group | Wounded | Quarry, at: Point) -> None:
    if isinstance(unit, Quarry):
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


def hide(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    expect_end(words)
    if unit_id in (*state.secrets.ambushes, *state.reserves, *unseen_garrison(state)):
        raise OrderError(f"{unit_id} is hidden already.")
    unit = find(state, unit_id)
    if isinstance(unit, Section):
        _take_off(state, unit)
        state.reserves[unit.id] = unit
        return f"Holding {unit.name} off the table until `reveal {unit.id}`."
    if isinstance(unit, Group) and not unit.is_garrison:
        _take_off(state, unit)
        conceal(state, unit)
        return f"Put {unit.name} in ambush." + " A section is near enough to spot it at once." * is_spotted(state, unit)
    if isinstance(unit, Quarry) and unit is not state.chief and unit.is_at_large:
        return _hide_in_compound(state, unit)
    raise OrderError(
        f"Only a section, a group outside the walls or an accomplice at large can be hidden. The column marches on "
        f"{state.chief.name}, so he stays on the map."
    )


def _hide_in_compound(state: State, accomplice: Quarry) -> str:
    _take_off(state, accomplice)
    return f"{accomplice.name} is in the compound, unseen."


def reveal(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    at = take_place(state, words) if words else None
    expect_end(words)
    if section := state.reserves.pop(unit_id, None):
        _set_down(state, section, at or section.at)
        section = march_on(state, section)
        return f"Put {section.name} (`{section.id}`) on the table, in {state.ground.describe(section.at)}."
    if unit_id in (state.chief.id, *unseen_garrison(state)) and not state.garrison_seen and not at:
        return man_the_walls(state)
    was_seen, unit = state.marker(unit_id), find(state, unit_id)
    if isinstance(unit, Commandant) or (was_seen and not at):
        raise OrderError(f"{unit_id} is not hidden.")
    if at:
        _set_down(state, unit, at)
    if isinstance(unit, Group) and not was_seen:
        bring_to_light(state, unit)
    return f"The players now see {unit.name} (`{unit.id}`), in {state.ground.describe(unit.at)}."


def remove(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    expect_end(words)
    unit = state.reserves.get(unit_id) or find(state, unit_id)
    if isinstance(unit, Commandant) or unit is state.chief:
        raise OrderError(f"The scenario needs him. `damage {unit_id}` kills him.")
    _take_off(state, unit)
    if isinstance(unit, Section):
        state.men_added -= unit.men
    elif isinstance(unit, Wounded):
        state.losses.wounded = max(0, state.losses.wounded - unit.men)
    elif isinstance(unit, Quarry):
        state.secrets.accomplice_nerve = None
    elif unit.id != RIFLEMEN:  # They are the accomplice's, and were never in the pool.
        state.secrets.appeared = max(0, state.secrets.appeared - unit.men)
        state.secrets.guard -= min(state.secrets.guard, unit.men) * unit.is_garrison
    state.secrets.commands.pop(unit.id, None)
    return f"Removed {unit.name}."


def _take_off(state: State, unit: Section | Group | Wounded | Quarry) -> None:
    """All that the public sees of `hide` and of `remove`."""
    if isinstance(unit, Section) and unit.id in state.sections:
        if len(state.sections) == 1:
            raise OrderError("That is the last section on the table. Add another first, or end the game by `result`.")
        detach(state, unit)
    for units in (state.reserves, state.groups, state.secrets.ambushes, state.wounded, state.quarries):
        units.pop(unit.id, None)
    state.shots = [shot for shot in state.shots if unit.id not in (shot.firer, shot.target)]
