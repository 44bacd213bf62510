"""Mends what an edit has left inconsistent, so that the rules can go on."""

from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import Standing, Step
from engine.games.battletech.rules.river import record_depth


def restore_consistency(state: State) -> None:
    for orders in state.secrets.values():
        _forget_absent(state, orders)
    for mech in state.active():
        target = state.mechs.get(mech.now.ramming)
        if mech.prone or not (target and target.is_active):
            mech.now.ramming = ""
        if not mech.is_airborne and not mech.entering:
            record_depth(state, mech.side, mech.at)
    if state.step is Step.MOVE:
        for side in state.battle.sides:
            _give_moves(state, side)


def call_off_rams(state: State, mech: Mech) -> None:
    """Any charge or death from above that it makes, or is the target of."""
    for other in state.mechs.values():
        if other is mech or other.now.ramming == mech.id:
            other.now.ramming = ""


def _forget_absent(state: State, orders: Standing) -> None:
    present = {"", *state.mechs}
    orders.moves = {
        unit: move
        for unit, move in orders.moves.items()
        if {unit, move.ram, move.station.unit if move.station else ""} <= present
    }
    orders.targets = {unit: target for unit, target in orders.targets.items() if {unit, target} <= present}
    orders.heat_limits = {unit: limit for unit, limit in orders.heat_limits.items() if unit in present}
    orders.club_hunts = [unit for unit in orders.club_hunts if unit in present]


def _give_moves(state: State, side: str) -> None:
    """A newcomer moves with the last of its side. If the side has finished moving, it has stood still."""
    to_come = [n for n, (mover, _) in enumerate(state.activations) if mover == side and n >= state.activation]
    waiting = state.unmoved(side)
    if not to_come:
        for mech in waiting:
            mech.now.moved = True
    elif (extra := len(waiting) - sum(state.activations[n][1] for n in to_come)) > 0:
        state.activations[to_come[-1]] = side, state.activations[to_come[-1]][1] + extra
