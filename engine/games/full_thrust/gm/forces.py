"""Edits that add and remove ships."""

import re

from engine.core.commands.edit_words import read_alone, split_name
from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean
from engine.games.full_thrust.gm.ids import assign_id
from engine.games.full_thrust.gm.placement import set_stance, stance_text
from engine.games.full_thrust.gm.reading import call_sign, take_piece, take_stance
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Lock, Missile, Ship
from engine.games.full_thrust.scenario.forces import oversize


def add(state: State, text: str) -> str:
    text, name = split_name(text)
    words = Words(text)
    side = take_side(state.battle.side_names, words)
    design, stance, hidden = _take_design(state, words), take_stance(state, words), bool(words.accept("hidden"))
    expect_end(words)
    if not stance.at:
        raise OrderError(f"Say where, as in `add {side} {typable(design)} at {place_text(state.battle.table.centre)}`.")
    course, velocity = next(((ship.course, ship.velocity) for ship in state.afloat(side)), (12, 0))
    ship = Ship(id="", name=name, side=side, design=design, at=stance.at, course=course, velocity=0)
    ship.velocity = min(velocity, state.speed_limit(ship))
    assign_id(state, ship, hidden=hidden)
    (state.secrets[side].hidden if hidden else state.ships)[ship.id] = ship
    set_stance(state, ship, stance)
    check_size(state, side)
    joins = f"joins {state.battle.fleets[side].name}{', hidden,' * hidden}"
    return f"{call_sign(ship)} {joins} {stance_text(state, ship)}."


def remove(state: State, text: str) -> str:
    piece = read_alone(take_piece, state, text)
    if isinstance(piece, Missile):
        del state.missiles[piece.id]
        state.secrets[piece.side].forget_orders(piece.id)
        return f"{piece.id} is removed."
    if not state.secrets[piece.side].hidden.pop(piece.id, None):
        take_off(state, piece)
    return f"{call_sign(piece)} is removed, and counts for nobody.{last_ship_warning(state, piece.side)}"


def check_size(state: State, side: str) -> None:
    if fault := oversize([ship for ship in state.every_ship() if ship.side == side], len(state.flying(side))):
        raise OrderError(f"That would give {state.battle.fleets[side].name} {fault}. `remove` some first.")


def last_ship_warning(state: State, side: str) -> str:
    name = state.battle.fleets[side].name
    return "" if state.afloat(side) else f" {name} has no ship on the table: if that stays so, this is the last turn."


def designs_of(state: State) -> list[Design]:
    return list(dict.fromkeys((*state.designs, *(ship.design for ship in state.every_ship()))))


def typable(design: Design) -> str:
    """Its name without the punctuation that an edit cannot hold."""
    return " ".join(re.findall(r"[^\W_]+", design.name))


def take_off(state: State, ship: Ship) -> None:
    """Nothing may go on naming it."""
    state.designs = designs_of(state)
    state.taken_off[ship.id] = state.ships.pop(ship.id).name
    for secrets in state.secrets.values():
        secrets.forget_orders(ship.id)
        secrets.end_goals_about({ship.id})
        kept = {unit: tuple(each for each in wanted if each != ship.id) for unit, wanted in secrets.targets.items()}
        secrets.targets = {unit: wanted for unit, wanted in kept.items() if wanted}
    for other in state.ships.values():
        if other.lock and other.lock.target == ship.id:
            other.lock = Lock("", 0)  # The attempt still rules out ECM.


def _take_design(state: State, words: Words) -> Design:
    designs = {key_of(design.name): design for design in designs_of(state)}
    if design := words.take_known(designs, key_of):
        return design
    names = [typable(design) for design in designs.values()]
    typed = " ".join(words.take_while(lambda word: word.isalpha() and word != "at"))
    raise OrderError(f"Name a design: {backticked(names[:20], 'or')}.{did_you_mean(typed, names)}")
