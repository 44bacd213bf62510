"""Warns of ships that a plan would lose over an edge."""

from engine.core.reports.prose import listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.movement import legal_helms, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm, Plan
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.helmsman import helm_for


def warnings(view: View, plan: Plan) -> list[str]:
    if view.step is not Step.PLOT:
        return []
    found, past_saving = [], []
    for ship in view.afloat(view.side):
        helm = helm_for(view, ship, plan, view.own)
        move = move_of(view, ship, helm)
        lookout = Lookout(view, ship)
        if not lookout.is_doomed(move):
            continue
        if rescue := lookout.first_safe(_nearest_first(view, ship, helm)):
            when = "will leave the table this turn" if move.fate is Fate.LOST else "will be bound to leave the table"
            found.append(f"{ship.name} {when}, which counts as destroyed. `{ship.id} {rescue}` saves it.")
        else:
            past_saving.append(ship.name)
    if past_saving:
        found.append(f"Bound to leave the table and count as destroyed, whatever you order: {listed(past_saving)}.")
    return found


def _nearest_first(view: View, ship: Ship, wanted: Helm) -> list[Helm]:
    helms = legal_helms(ship.thrust, ship.velocity, view.speed_limit(ship))
    return sorted(helms, key=lambda helm: abs(helm.turn - wanted.turn) + abs(helm.change - wanted.change))
