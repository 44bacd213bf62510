"""Warns of orders that are legal but surely unmeant."""

import math
from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fleet_book.fighters import launching
from engine.games.full_thrust.model.missiles import LIFE, MOVE, STRIKE_RANGE, flight_path, salvo_flight
from engine.games.full_thrust.model.movement import legal_helms, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm, Plan, Steer
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fleet_book.warnings import crowded_strikes, missed_landings, wasted_salvoes
from engine.games.full_thrust.rules.helmsman import order_for, plot_helms


def warnings(view: View, plan: Plan) -> list[str]:
    if view.step is not Step.PLOT:
        return []
    helms = plot_helms(view, plan)
    salvos = wasted_salvoes(view, plan, helms) if view.battle.is_fleet_book else _wasted_salvos(view, plan)
    groups = [*crowded_strikes(view, plan), *missed_landings(view, plan, helms)]
    return [*_edges(view, plan, helms), *salvos, *groups, *_circles(view, plan)]


def _edges(view: View, plan: Plan, helms: dict[str, Helm]) -> list[str]:
    found, past_saving, carriers = [], [], launching(view, plan)
    for unit, helm in helms.items():
        ship = view.ships[unit]
        move = move_of(view, ship, helm)
        lookout = Lookout(view, ship)
        if not lookout.is_doomed(move):
            continue
        if rescue := lookout.first_safe(_nearest_first(view, ship, helm)):
            when = "will leave the table this turn" if move.fate is Fate.LOST else "will be bound to leave the table"
            no_launch = f"{unit} fighters cancel; " * (unit in carriers)
            found.append(f"{ship.name} {when}, which counts as destroyed. `{no_launch}{unit} {rescue}` saves it.")
        else:
            past_saving.append(ship.name)
    if past_saving:
        found.append(f"Bound to leave the table and count as destroyed, whatever you order: {listed(past_saving)}.")
    return found


def _wasted_salvos(view: View, plan: Plan) -> Iterator[str]:
    for unit, salvos in plan.launches.items():
        ship = view.ships[unit]
        for salvo in dict.fromkeys(salvos):
            if not all(
                map(view.battle.bounds.holds, flight_path(ship.at, ship.course, salvo_flight(view, ship, salvo)))
            ):
                yield f"A salvo from {ship.name} will fly off the table and be lost. Give it a target or a flight."
            elif salvo.quarry and _is_out_of_reach(ship, view.ships[salvo.quarry]):
                quarry = view.ships[salvo.quarry].name
                yield f"Missiles from {ship.name} will run out of fuel before {quarry} can be reached."


def _is_out_of_reach(ship: Ship, quarry: Ship) -> bool:
    return math.dist(ship.at, quarry.at) > LIFE * (MOVE + quarry.velocity) + STRIKE_RANGE


def _circles(view: View, plan: Plan) -> Iterator[str]:
    """Ships that follow each other go nowhere."""
    orders = {ship.id: order_for(view, ship, plan) for ship in view.afloat(view.side)}
    leaders = {unit: order.goal.ship for unit, order in orders.items() if isinstance(order, Steer) and order.goal}
    while leaders:
        chain = [next(iter(leaders))]
        while chain[-1] in leaders:
            chain.append(leaders.pop(chain[-1]))
        if chain[-1] in chain[:-1]:
            names = listed(view.ships[unit].name for unit in chain[chain.index(chain[-1]) : -1])
            yield f"{names} follow each other, so none of them leads."


def _nearest_first(view: View, ship: Ship, wanted: Helm) -> list[Helm]:
    helms = legal_helms(view, ship)
    return sorted(helms, key=lambda helm: abs(helm.turn - wanted.turn) + abs(helm.change - wanted.change))
