"""Damage to buildings and bridges, and what a building keeps from the 'Mech inside."""

from engine.games.battletech.model.board import label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.terrain.structures import cf_of, tenth
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.geometry.hexes import Hex


def opening_cf(context: PhaseContext, place: Hex) -> int:
    """Its construction factor as the phase began."""
    return max(0, context.state.board.structures[place].cf - context.wear_before.get(label(place), 0))


def wear_down(context: PhaseContext, place: Hex, damage: int) -> None:
    state, name = context.state, label(place)
    state.wear = state.wear | {name: state.wear.get(name, 0) + damage}
    built = state.board.structures[place]
    context.umpire.announce(f"The {built.name} in {name} takes {damage}: CF {cf_of(state, place)}.")


def absorbed(context: PhaseContext, target: Mech, hits: list[int]) -> list[int]:
    """What gets through of each hit of an attack. The building takes the rest."""
    if not (hits and context.stance(target).is_sheltered):
        return hits
    each = tenth(opening_cf(context, target.at))
    stopped = sum(min(each, hit) for hit in hits)
    context.log(target, f"is saved from {stopped} by the building")
    wear_down(context, target.at, stopped)
    return [hit - each for hit in hits if hit > each]
