"""Fires the computer's salvoes at the ships that are heading into range."""

import math

from engine.games.full_thrust.computer.forecast import Forecast
from engine.games.full_thrust.model.fleet_book.salvoes import EXTENDED_RANGE, launches_of, loaded_mounts, predicted
from engine.games.full_thrust.model.missiles import MAX_SALVOS
from engine.games.full_thrust.model.plan import Plan, Salvo
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import within

DAMAGE_PER_SALVO = 6
"""Twelve on average, less what point defence stops and the markers that find nothing."""


def plan_salvoes(view: View, forecast: Forecast, plan: Plan) -> None:
    """They are massed on the best targets, to swamp their defences, until each has enough coming."""
    targets = [each.ship for each in sorted(forecast.contacts, key=lambda each: -each.worth)]
    wanted = {ship.id: math.ceil((ship.hull + ship.armour) / DAMAGE_PER_SALVO) for ship in targets}
    for ship in view.afloat(view.side):
        if loaded_mounts(ship) and (salvos := _salvos(view, ship, targets, wanted)):
            plan.launches[ship.id] = salvos


def _salvos(view: View, ship: Ship, targets: list[Ship], wanted: dict[str, int]) -> tuple[Salvo, ...]:
    salvos: list[Salvo] = []
    for target in targets:
        if wanted[target.id] and within(ship.at, predicted(view)[target.id], EXTENDED_RANGE):
            launches = launches_of(
                view, ship, [*salvos, Salvo(wanted[target.id], quarry=target.id)], may_fire_aft=False
            )
            count = sum(not launch.falls_short for launch in launches) - sum(salvo.count for salvo in salvos)
            if count > 0 and len(salvos) < MAX_SALVOS:
                salvos.append(Salvo(count, quarry=target.id))
                wanted[target.id] -= count
    return tuple(salvos)
