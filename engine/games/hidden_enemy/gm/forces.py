"""The edit `add`: new sections, enemy groups and the accomplice."""

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, counted
from engine.games.hidden_enemy.gm.ids import RESERVE_IDS, free_id, names_in_use, new_section, next_id
from engine.games.hidden_enemy.gm.placement import check_room
from engine.games.hidden_enemy.model.board import ENEMY_SIDE
from engine.games.hidden_enemy.model.enemy_deck import DESIGNS, new_group
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Kind
from engine.games.hidden_enemy.orders.names import is_reserved
from engine.games.hidden_enemy.rules.enemy.concealment import is_spotted, station
from engine.games.hidden_enemy.rules.enemy.flight import put
from engine.games.hidden_enemy.rules.movement import show_accomplice
from engine.games.hidden_enemy.scenario.schema import (
    MOST_GROUPS,
    MOST_GROUPS_ADDED,
    MOST_IN_A_SECTION,
    MOST_SECTIONS,
    SectionSpec,
)
from engine.geometry.table import Point

USUAL_NERVE = 2


def designs(state: State) -> dict[str, str]:
    """The words for whatever either side can be given. Each stands for itself, since the side decides its meaning."""
    return {text: text for text in (*(kind.value for kind in DESIGNS), *_models(state))}


def _models(state: State) -> dict[str, SectionSpec]:
    specs = state.setup.sections
    return {"section": specs[0]} | {text: each for each in specs[::-1] for text in (each.id, each.name, *each.groups)}


def add(
    state: State, side: str, design: str, place: Point, men: int = 0, name: str = "", *, hidden: bool = False
) -> str:
    if name and (is_reserved(name) or key_of(name) in names_in_use(state)):
        raise OrderError(f"Orders would take “{name}” for another unit. Give a name of its own.")
    if side == ENEMY_SIDE:
        kinds = {kind.value: kind for kind in DESIGNS}
        if design not in kinds:
            raise OrderError(f"Add {backticked(kinds, 'or')}, as in `add enemy band 8 at C5 hidden`.")
        return _add_group(state, kinds[design], men, place, name, hidden=hidden)
    if not (model := {key_of(text): each for text, each in _models(state).items()}.get(key_of(design))):
        known = backticked((each.id for each in state.setup.sections), "or")
        raise OrderError(f"Add a `section`, or one like {known}, as in `add {state.side} section 8 at C1`.")
    men = _checked(men or model.men, MOST_IN_A_SECTION)
    return _add_section(state, replace(model, men=men, name=name, groups=()), place, hidden=hidden)


def _checked(men: int, most: int) -> int:
    if men > most:
        raise OrderError(f"Give 1 to {most} for its men, not {men}.")
    return men


def _add_group(state: State, kind: Kind, men: int, at: Point, name: str, *, hidden: bool) -> str:
    men = _checked(men or DESIGNS[kind].usual, DESIGNS[kind].most)
    check_room_for_group(state)
    if state.groups_met + state.secrets.ambushes_laid >= MOST_GROUPS_ADDED:
        raise OrderError(f"No more than {MOST_GROUPS_ADDED} groups can be added in one game.")
    if men > state.pool:
        raise OrderError(f"The enemy has {counted(state.pool, 'man', 'men')} left. `pool +{men}` gives him more.")
    group = new_group(kind, men, at, name)
    check_room(state, group, at)
    state.secrets.appeared += men
    station(state, group, hidden=hidden)
    text = f"Added {group.name} (`{group.id}`), {counted(men, 'man', 'men')}, in {state.ground.describe(at)}."
    if hidden:
        text += " A section is near enough to spot it at once." if is_spotted(state, group) else " It lies in wait."
    return text


def _add_section(state: State, model: SectionSpec, at: Point, *, hidden: bool) -> str:
    check_room_for_section(state)
    unit = free_id(state, RESERVE_IDS) if hidden else next_id(state)
    section = new_section(model, unit, at)
    check_room(state, section, at)
    (state.reserves if hidden else state.sections)[unit] = section
    state.men_added += model.men
    where = f"off the table until `reveal {unit}`" if hidden else f"in {state.ground.describe(at)}"
    return f"Added {section.name} (`{unit}`), {counted(model.men, 'man', 'men')}, {where}."


def add_accomplice(state: State, side: str, unit: str, place: Point | None = None, *, hidden: bool = False) -> str:
    spec, at = state.setup.enemy.accomplice, place or state.ground.compound.centre
    assert spec, "The slot reads nothing if the scenario has none."
    if state.secrets.accomplice_nerve:
        raise OrderError(f"{spec.name} is in this game already. Try `move {unit} to compound`.")
    if side != ENEMY_SIDE or (hidden and not state.ground.compound.holds(at)):
        raise OrderError(f"He is of the enemy, and can hide only in the compound: `add enemy {unit} hidden`.")
    state.secrets.accomplice_nerve = USUAL_NERVE
    if not hidden and (fugitive := show_accomplice(state)):
        put(state, fugitive, at)
    return f"{spec.name} is in {state.ground.describe(at)}{', unseen' if hidden else ''}."


def check_room_for_group(state: State) -> None:
    if len(state.all_groups) >= MOST_GROUPS:
        raise OrderError(f"The enemy may have {MOST_GROUPS} groups at once. Remove one first.")


def check_room_for_section(state: State) -> None:
    if len(state.sections) + len(state.reserves) >= MOST_SECTIONS:
        raise OrderError(f"The column may have {MOST_SECTIONS} sections at once. Remove one first.")
