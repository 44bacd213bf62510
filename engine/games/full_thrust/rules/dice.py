"""Throws a handful of dice on a row of the damage table, with the Fleet Book's re-rolls."""

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fire import DAMAGE, die_damage
from engine.games.full_thrust.model.units import FighterGroup, Ship


def throw(
    umpire: Umpire,
    purpose: str,
    by: Ship | FighterGroup,
    dice: int,
    row: int,
    modifier: int = 0,
    again: int | None = None,
) -> tuple[int, int]:
    """The score of the dice, and of their re-rolls. Each natural 6 earns one, on the row `again` and unmodified."""
    faces = umpire.roll(purpose, by.id, dice, needs=needs_on(row), modifier=modifier, favours=by.side)
    first, extra = sum(die_damage(face, modifier, row) for face in faces), 0
    while again is not None and (sixes := faces.count(6)):
        faces = umpire.roll(f"{purpose} re-roll", by.id, sixes, needs=needs_on(again), favours=by.side)
        extra += sum(DAMAGE[again][face - 1] for face in faces)
    return first, extra


def needs_on(row: int) -> str:
    return f"{DAMAGE[row].index(1) + 1}+"
