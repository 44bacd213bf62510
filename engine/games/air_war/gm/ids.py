"""Numbers and names for the pieces that a GM adds.

A unit that is added hidden is numbered down from 99, and takes the next public number only when it is revealed. So no
gap in the numbers betrays it.
"""

import re

from engine.core.commands.words import singular_key
from engine.core.errors import OrderError
from engine.games.air_war.model.forces import free_numbers, numbered
from engine.games.air_war.model.names import groups_by_name
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.model.state import State

LAST_PUBLIC_NUMBER = 40
"""Picks and reserves may still go past it, but never as far as the hidden numbers."""
HIDDEN_NUMBERS = range(99, 89, -1)


def assign_id(state: State, piece: Piece, *, hidden: bool) -> None:
    """Give the next number to a unit that is not among the state's. A name of the GM's choosing is kept."""
    design = piece.design
    if hidden:
        taken = {each.id for each in state.every_piece()}
        number = next((each for each in HIDDEN_NUMBERS if f"{design.code}{each}" not in taken), 0)
        if not number:
            raise OrderError(f"Only {design.counted(len(HIDDEN_NUMBERS))} can be added hidden. `reveal` one first.")
    elif (number := next(free_numbers(state, design))) > LAST_PUBLIC_NUMBER:
        raise OrderError(f"A game may have {design.counted(LAST_PUBLIC_NUMBER)} in all, and this one has had them.")
    stock = numbered(piece.side, design, number)
    is_named = piece.name and piece.name != f"{design.name} #{piece.id[2:]}"
    piece.id, piece.name = stock.id, piece.name if is_named else stock.name


def check_name(state: State, name: str) -> None:
    """Drafts are stored as orders, so no name may be mistaken for an id, a hex, a group or another name."""
    battle, key = state.battle, singular_key(name)
    heads = [text for force in battle.forces.values() for text in (force.headquarters.id, force.headquarters.name)]
    names = (*(piece.name for piece in state.every_piece()), *heads, "all", "aircraft", "planes")
    groups = {singular_key(group) for side in battle.names for group in groups_by_name(battle, side)}
    stem = re.sub(r"\d+$", "", key)
    is_numbered = stem != key and (not stem or stem in groups)
    if is_numbered or key in groups or key in {singular_key(each) for each in names}:
        raise OrderError(f"“{name}” could be taken for another unit, a group or a hex. Choose another name.")
