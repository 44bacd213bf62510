"""The secrets that only the GM is told."""

from collections.abc import Iterator

from engine.core.reports.prose import backticked
from engine.games.full_thrust.gm.placement import call_sign, position_text
from engine.games.full_thrust.model.board import Secrets
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.orders.spelling import standing_orders, steer_text
from engine.games.full_thrust.secrecy import view_of


def secrets(state: State) -> list[str]:
    names = state.battle.side_names
    lines = [f"{names[side]}: {line}" for side, own in state.secrets.items() for line in _secrets(state, side, own)]
    return lines + [
        f"{names[side]} has {points:+} points from you." for side, points in state.gm_points.items() if points
    ]


def _secrets(state: State, side: str, own: Secrets) -> Iterator[str]:
    view = view_of(state, side)
    for ship in own.hidden.values():
        yield f"{call_sign(ship)} is hidden {position_text(state, ship)}."
    for ship in state.afloat(side):
        orders = [steer_text(own.steering[ship.id])] if ship.id in own.steering else []
        orders += [f"target {', '.join(own.targets[ship.id][:8])}"] if ship.id in own.targets else []
        orders += ["ecm"] if ship.id in own.ecm else []
        if orders := orders + standing_orders(view, ship.id):
            yield f"{call_sign(ship)} is under {backticked(orders)}."
    for group in state.groups(side):
        if orders := standing_orders(view, group.id):
            yield f"`{group.id}` is under {backticked(orders)}."
    for missile in state.flying(side):
        quarry = "".join(f", and homes on {target}" for target in own.targets.get(missile.id, ()))
        yield f"the warhead of {missile.id} is {own.warheads[missile.id].value}{quarry}."
