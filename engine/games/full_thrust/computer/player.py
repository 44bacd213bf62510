"""Turns the computer's decisions for a whole fleet into orders."""

from random import Random

from engine.games.full_thrust.computer.convoy import sheltered_formation, should_wait
from engine.games.full_thrust.computer.forecast import Forecast, is_runner
from engine.games.full_thrust.computer.missiles import MissilePlanner, plan_strikes
from engine.games.full_thrust.computer.movement import choose_helm, safe_braking
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import SWARM, threats_to
from engine.games.full_thrust.model.movement import STEADY, move_of
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.systems import can_jam
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.writer import write_plan
from engine.games.full_thrust.rules.fire_policy import direct_fire
from engine.geometry.table import Box


def advise(view: View, random: Random) -> list[str]:
    plan = Plan()
    if view.step is Step.DEPLOY:
        _deploy(view, plan, random)
    elif view.step is Step.PLOT:
        _plot(view, plan, random)
    else:
        _fire(view, plan)
    return [entry.line for entry in write_plan(view, plan)]


def _deploy(view: View, plan: Plan, random: Random) -> None:
    """Shelter a convoy. Otherwise keep the formation, shaken a little, and slide it along the zone."""
    zone = view.fleet.zone
    plan.places = sheltered_formation(view, zone, random) if zone else {}
    if zone and not plan.places:
        extent = Box.around(view.own.formation.values())
        slide = random.uniform(zone.left - extent.left, zone.right - extent.right) * 0.7
        for ship, (x, y) in view.own.formation.items():
            plan.places[ship] = zone.nearest((round(x + slide + random.uniform(-0.5, 0.5), 1), y))


def _plot(view: View, plan: Plan, random: Random) -> None:
    waits = should_wait(view)
    forecast = Forecast(view, convoy_waits=waits)
    MissilePlanner(view, forecast).plan(plan)
    for ship in view.afloat(view.side):
        helm = safe_braking(view, ship) if waits and is_runner(view, ship) else None
        helm = helm or choose_helm(view, ship, forecast, random)
        if helm != STEADY or ship.id in view.own.steering:
            plan.helm[ship.id] = helm
        move = move_of(view, ship, helm)
        # A lock rules out ECM, so it is not worth trying under a missile threat.
        if ship.working(Kind.SENSORS) and (ship.id in plan.launches or not forecast.fears_missiles(move.end)):
            gain, target = forecast.best_shot(ship, move)
            if gain and target:
                plan.locks[ship.id] = target.id


def _fire(view: View, plan: Plan) -> None:
    if len(view.flying()) <= SWARM:
        plan_strikes(view, plan)
    for ship_id, volleys in direct_fire(view, plan).items():
        plan.fire[ship_id] = {weapon.label: target for target, weapons in volleys.items() for weapon in weapons}
    for ship in view.afloat(view.side):
        if can_jam(ship) and ship.id not in view.own.ecm and threats_to(view, ship) >= 2:
            plan.ecm[ship.id] = True
