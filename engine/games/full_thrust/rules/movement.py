"""Moves the ships."""

from collections.abc import Mapping

from engine.core.reports.facts import Deed, Loss, Weight
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.movement import Move, move_of, move_text, opens_aft, place_text
from engine.games.full_thrust.model.plan import Goal, Helm, Plan, Steer, Task
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Before, Fate, Ship
from engine.games.full_thrust.rules.floating import float_map
from engine.games.full_thrust.rules.helmsman import order_for, plot_helms, still_to_do
from engine.games.full_thrust.rules.report import who
from engine.games.full_thrust.secrecy import view_of


def plot_every_helm(state: State, plans: Mapping[str, Plan]) -> dict[str, Helm]:
    return {unit: helm for side, plan in plans.items() for unit, helm in plot_helms(view_of(state, side), plan).items()}


def move_ships(state: State, plans: Mapping[str, Plan], helms: Mapping[str, Helm], umpire: Umpire) -> None:
    moving, views = state.afloat(), {side: view_of(state, side) for side in plans}
    for ship in moving:
        helm = helms[ship.id]
        move = move_of(state, ship, helm)
        ship.before = Before(ship.course, ship.velocity, ship.track, ship.damage)
        ship.at, ship.course, ship.velocity, ship.wake = move.end, move.course, move.velocity, move.path
        ship.track, ship.fires_aft = move.track, opens_aft(state, helm)
        if move.fate:
            ship.fate, ship.fate_turn = move.fate, state.turn
        umpire.announce(f"{ship.name} ({helm}) {move_text(move)}.")
        _keep_steering(state, ship, order_for(views[ship.side], ship, plans[ship.side]), move, umpire)
    if state.battle.options.floating_map:
        float_map(state, umpire)
    for ship in moving:
        if ship.fate is Fate.LOST:
            umpire.tell(Loss(who(ship), "lost off the table"))
        elif ship.fate:
            umpire.tell(Deed(who(ship), "escapes", Weight.MAJOR, leaves=True))


def end_lapsed_goals(state: State, umpire: Umpire) -> None:
    """A ship that steered by one that has gone keeps its course and speed, or follows it out by the exit."""
    gone = {ship.id for ship in state.ships.values() if ship.fate}
    for side, secrets in state.secrets.items():
        for unit, other_id in secrets.end_goals_about(gone).items():
            ship, other = state.ships[unit], state.ships[other_id]
            if other.side == side and other.fate is Fate.ESCAPED and not ship.fate:
                secrets.steering[unit] = Steer(None, None, Goal(Task.ESCAPE))
            elif not ship.fate:
                umpire.tell(Deed(who(ship), f"needs a new order, now that {other.name} is gone", Weight.MAJOR), (side,))


def _keep_steering(state: State, ship: Ship, order: Helm | Steer, move: Move, umpire: Umpire) -> None:
    steering, left = state.secrets[ship.side].steering, still_to_do(order, move, ship.thrust)
    steering.pop(ship.id, None)
    if left:
        steering[ship.id] = left
    if isinstance(order, Steer) and order.goal and not move.fate and not (left and left.goal):
        umpire.tell(Deed(who(ship), f"has reached {place_text(order.goal.points[0])}"), (ship.side,))
