"""The edit `add`: new sections, enemy groups and the accomplice."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.core.commands.edit_words import split_name, take_amount
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words, is_number, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, counted, did_you_mean, listed
from engine.games.hidden_enemy.gm.ids import RESERVE_IDS, free_id, names_in_use, next_id
from engine.games.hidden_enemy.gm.slots import check_room, take_either_side, take_place
from engine.games.hidden_enemy.model.designs import DESIGNS, new_group
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Kind, Section
from engine.games.hidden_enemy.orders.names import is_reserved
from engine.games.hidden_enemy.rules.enemy.concealment import is_spotted, station
from engine.games.hidden_enemy.rules.enemy.flight import put
from engine.games.hidden_enemy.rules.movement import show_accomplice
from engine.games.hidden_enemy.scenario.schema import (
    MOST_GROUPS,
    MOST_IN_A_SECTION,
    MOST_SECTIONS,
    FugitiveSpec,
    Leader,
    SectionSpec,
)
from engine.geometry.table import Point

USUAL_NERVE = 2
_UNNAMED = "Relief"


def add(state: State, text: str) -> str:
    edit, name = split_name(text)
    if name and (is_reserved(name) or key_of(name) in names_in_use(state)):
        raise OrderError(f"Orders would take “{name}” for another unit. Give a name of its own.")
    words = Words(edit)
    hidden = "hidden" in words.rest
    words.rest = [word for word in words.rest if word != "hidden"]
    if take_either_side(state, words) == state.side:
        return _add_section(state, words, name, hidden)
    villain = state.setup.enemy.accomplice
    if villain and _accept_name(words, (villain.id, villain.name)):
        return _add_accomplice(state, villain, words, name, hidden)
    return _add_group(state, words, name, hidden)


def _accept_name(words: Words, names: Iterable[str]) -> bool:
    return bool(words.take_known({key_of(name): name for name in names}))


def _size_and_place(state: State, words: Words, usual: int, most: int) -> tuple[int, Point]:
    words.accept("of")
    has_size = is_number(words.peek()) and words.rest[1:2] != [","]
    men = take_amount(words, "its men", 1, most) if has_size else usual
    words.accept("men", "man")
    at = take_place(state, words)
    expect_end(words)
    return men, at


def _add_group(state: State, words: Words, name: str, hidden: bool) -> str:
    words.accept("a")
    if (design := words.take()) not in (known := [kind.value for kind in DESIGNS]):
        kinds = backticked(known, "or")
        raise OrderError(f"Add {kinds}, as in `add enemy band 8 at C5 hidden`.{did_you_mean(design, known)}")
    kind = Kind(design)
    men, at = _size_and_place(state, words, DESIGNS[kind].usual, DESIGNS[kind].most)
    check_room_for_group(state)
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


def check_room_for_group(state: State) -> None:
    if len(state.all_groups) >= MOST_GROUPS:
        raise OrderError(f"The enemy may have {MOST_GROUPS} groups at once. Remove one first.")


def check_room_for_section(state: State) -> None:
    if len(state.sections) + len(state.reserves) >= MOST_SECTIONS:
        raise OrderError(f"The column may have {MOST_SECTIONS} sections at once. Remove one first.")


def _add_accomplice(state: State, villain: FugitiveSpec, words: Words, name: str, hidden: bool) -> str:
    at = take_place(state, words) if words else state.ground.compound.centre
    expect_end(words)
    if state.secrets.accomplice_nerve:
        raise OrderError(f"{villain.name} is in this game already. Try `move {villain.id} to compound`.")
    if name or (hidden and not state.ground.compound.holds(at)):
        raise OrderError(f"He keeps his name, and can hide only in the compound: `add enemy {villain.id} hidden`.")
    state.secrets.accomplice_nerve = USUAL_NERVE
    if not hidden and (fugitive := show_accomplice(state)):
        put(state, fugitive, at)
    return f"{villain.name} is in {state.ground.describe(at)}{', unseen' if hidden else ''}."


def _add_section(state: State, words: Words, name: str, hidden: bool) -> str:
    specs = state.setup.sections
    words.accept("a")
    model = next((each for each in specs if _accept_name(words, (each.id, each.name, *each.groups))), None)
    if not model and not words.accept("section"):
        known = listed((f"`{each.id}`" for each in specs), "or")
        raise OrderError(f"Add a `section`, or one like {known}, as in `add {state.side} section 8 at C1`.")
    model = model or specs[0]
    men, at = _size_and_place(state, words, model.men, MOST_IN_A_SECTION)
    check_room_for_section(state)
    unit = free_id(state, RESERVE_IDS) if hidden else next_id(state)
    section = _new_section(replace(model, men=men, name=name, groups=()), unit, at)
    check_room(state, section, at)
    (state.reserves if hidden else state.sections)[unit] = section
    state.men_added += men
    where = f"off the table until `reveal {unit}`" if hidden else f"in {state.ground.describe(at)}"
    return f"Added {section.name} (`{unit}`), {counted(men, 'man', 'men')}, {where}."


def march_on(state: State, section: Section) -> Section:
    """Put a section that was held back on the table."""
    if section.id in RESERVE_IDS and all(section.id != spec.id for spec in state.setup.sections):
        name = "" if section.name == f"{_UNNAMED} {section.id}" else section.name
        section = _new_section(replace(section.spec, name=name), next_id(state), section.at)
    state.sections[section.id] = section
    return section


def _new_section(model: SectionSpec, unit: str, at: Point) -> Section:
    leaders = Leader("Lieutenant", f"of {unit}", 2), Leader("Sergeant", f"of {unit}", 1)
    spec = replace(model, id=unit, name=model.name or f"{_UNNAMED} {unit}", at=at, leaders=leaders)
    return Section(id=unit, at=at, men=spec.men, spec=spec, leaders=list(leaders))
