"""The edits `hide` and `reveal`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.forces import march_on
from engine.games.hidden_enemy.gm.placement import hide_in_compound, set_down, take_off
from engine.games.hidden_enemy.gm.slots import find, take_id, take_place, unseen_garrison
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fugitive, Group, Section
from engine.games.hidden_enemy.rules.enemy.concealment import conceal, is_spotted, reveal_group
from engine.games.hidden_enemy.rules.movement import man_the_walls
from engine.games.hidden_enemy.scenario.schema import Commandant


def hide(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    expect_end(words)
    if unit_id in (*state.secrets.ambushes, *state.reserves, *unseen_garrison(state)):
        raise OrderError(f"{unit_id} is hidden already.")
    unit = find(state, unit_id)
    if isinstance(unit, Section):
        take_off(state, unit)
        state.reserves[unit.id] = unit
        return f"Holding {unit.name} off the table until `reveal {unit.id}`."
    if isinstance(unit, Group) and not unit.is_garrison:
        take_off(state, unit)
        conceal(state, unit)
        warning = " A section is near enough to spot it at once." if is_spotted(state, unit) else ""
        return f"Put {unit.name} in ambush.{warning}"
    if isinstance(unit, Fugitive) and unit is not state.chief and unit.is_at_large:
        return hide_in_compound(state, unit)
    raise OrderError(
        f"Only a section, a group outside the walls or an accomplice at large can be hidden. The column marches on "
        f"{state.chief.name}, so he stays on the map."
    )


def reveal(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    at = take_place(state, words) if words else None
    expect_end(words)
    if section := state.reserves.pop(unit_id, None):
        set_down(state, section, at or section.at)
        section = march_on(state, section)
        return f"Put {section.name} (`{section.id}`) on the table, in {state.ground.describe(section.at)}."
    if unit_id in (state.chief.id, *unseen_garrison(state)) and not state.garrison_seen and not at:
        return man_the_walls(state)
    was_seen, unit = state.marker(unit_id), find(state, unit_id)
    if isinstance(unit, Commandant) or (was_seen and not at):
        raise OrderError(f"{unit_id} is not hidden.")
    if at:
        set_down(state, unit, at)
    if isinstance(unit, Group) and not was_seen:
        reveal_group(state, unit)
    return f"The players now see {unit.name} (`{unit.id}`), in {state.ground.describe(unit.at)}."
