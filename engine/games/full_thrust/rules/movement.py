"""Moves the ships."""

from collections.abc import Mapping

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.board import Secrets
from engine.games.full_thrust.model.movement import move_of, move_text
from engine.games.full_thrust.model.plan import Plan, Steer
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.rules.helmsman import has_arrived, helm_for


def move_ships(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    moving = state.afloat()
    for ship in moving:
        plan, secrets = plans[ship.side], state.secrets[ship.side]
        helm = helm_for(state, ship, plan, secrets)
        move = move_of(state, ship, helm)
        ship.at, ship.course, ship.velocity, ship.wake = move.end, move.course, move.velocity, move.path
        if move.fate:
            ship.fate, ship.fate_turn = move.fate, state.turn
        _keep_steering(ship, plan, secrets)
        umpire.announce(f"{ship.name} ({helm}) {move_text(move)}.")
    for fate, heading in ((Fate.ESCAPED, "Escaped"), (Fate.LOST, "Lost off the table")):
        if names := [ship.name for ship in moving if ship.fate is fate]:
            umpire.announce(f"{heading}: {listed(names)}.", headline=True)


def _keep_steering(ship: Ship, plan: Plan, secrets: Secrets) -> None:
    standing = secrets.steering.pop(ship.id, None)
    order = plan.helm.get(ship.id, standing)
    if isinstance(order, Steer) and not ship.fate and not has_arrived(order, ship.course, ship.velocity):
        secrets.steering[ship.id] = order
