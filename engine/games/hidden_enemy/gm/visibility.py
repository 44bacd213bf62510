"""The edits `hide` and `reveal`."""

from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.ids import march_on
from engine.games.hidden_enemy.gm.placement import hide_in_compound, set_down, take_off
from engine.games.hidden_enemy.gm.slots import find, unseen_garrison
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fugitive, Group, Section
from engine.games.hidden_enemy.rules.enemy.concealment import conceal, is_spotted, reveal_group
from engine.games.hidden_enemy.rules.movement import man_the_walls
from engine.games.hidden_enemy.scenario.schema import Commandant
from engine.geometry.table import Point


def hide(state: State, unit: str) -> str:
    if unit in (*state.secrets.ambushes, *state.reserves, *unseen_garrison(state)):
        raise OrderError(f"{unit} is hidden already.")
    found = find(state, unit)
    if isinstance(found, Section):
        take_off(state, found)
        state.reserves[found.id] = found
        return f"Holding {found.name} off the table until `reveal {found.id}`."
    if isinstance(found, Group) and not found.is_garrison:
        take_off(state, found)
        conceal(state, found)
        warning = " A section is near enough to spot it at once." if is_spotted(state, found) else ""
        return f"Put {found.name} in ambush.{warning}"
    if isinstance(found, Fugitive) and found is not state.chief and found.is_at_large:
        return hide_in_compound(state, found)
    raise OrderError(
        f"Only a section, a group outside the walls or an accomplice at large can be hidden. The column marches on "
        f"{state.chief.name}, so he stays on the map."
    )


def reveal(state: State, unit: str, at: Point | None = None) -> str:
    if section := state.reserves.pop(unit, None):
        set_down(state, section, at or section.at)
        section = march_on(state, section)
        return f"Put {section.name} (`{section.id}`) on the table, in {state.ground.describe(section.at)}."
    if unit in (state.chief.id, *unseen_garrison(state)) and not state.garrison_seen and not at:
        return man_the_walls(state)
    was_seen, found = state.marker(unit), find(state, unit)
    if isinstance(found, Commandant) or (was_seen and not at):
        raise OrderError(f"{unit} is not hidden.")
    if at:
        set_down(state, found, at)
    if isinstance(found, Group) and not was_seen:
        reveal_group(state, found)
    return f"The players now see {found.name} (`{found.id}`), in {state.ground.describe(found.at)}."
