"""Finding the hidden river's depth by stepping into it."""

from engine.core.reports.facts import Deed
from engine.games.battletech.model.board import Board, label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.river import depths
from engine.games.battletech.model.state import State
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.report import who
from engine.geometry.hexes import Hex


def charted(state: State) -> Board:
    return state.board.sounded(depths(state, state.east_bank))


def sound(context: PhaseContext, mech: Mech, place: Hex) -> None:
    """It finds the true depth of a hex. Everyone is told, unless the river winds."""
    if depth := record_depth(context.state, mech.side, place):
        news = f"finds depth {depth} in {label(place)}"
        if context.state.battle.river_winds:
            context.confide(Deed(who(mech), news))
        else:
            context.deed(mech, news)


def record_depth(state: State, side: str, place: Hex) -> int | None:
    """Record what a side finds in a hex. Returns the depth of the river there, if that is news."""
    depth, own = depths(state, state.east_bank).get(place), state.secrets[side]
    known = own.soundings if state.battle.river_winds else state.board.soundings
    if depth is None and state.east_bank and place not in state.waded:
        state.waded.append(place)
    if depth is None or (place, depth) in known:
        return None
    is_first = all(each != depth for _, each in known)
    state.board = state.board.sounded({place: depth})
    if state.battle.river_winds:
        own.soundings, own.surprised = (*known, (place, depth)), own.surprised or is_first
    else:
        state.alarm |= is_first
    return depth
