"""Turns the regular computer player's decisions for a whole fleet into orders."""

from collections.abc import Mapping
from random import Random

from engine.core.computer.advice import Tip
from engine.games.full_thrust.computer.deployment import set_up
from engine.games.full_thrust.computer.fighters import give_missions, missions_for
from engine.games.full_thrust.computer.forecast import Forecast
from engine.games.full_thrust.computer.missiles import MissilePlanner, plan_strikes
from engine.games.full_thrust.computer.movement import choose_helm
from engine.games.full_thrust.computer.roles import roles_of
from engine.games.full_thrust.computer.salvoes import plan_salvoes
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import SWARM, threats_to
from engine.games.full_thrust.model.movement import STEADY, move_of
from engine.games.full_thrust.model.plan import Helm, Mission, Plan
from engine.games.full_thrust.model.systems import can_jam
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.writer import write_plan
from engine.games.full_thrust.rules.fire_policy import direct_fire

REASONS = {
    "launch": "they should strike home this turn",
    "lock": "it adds to every die against its best target",
    "ecm": "two or more missiles can strike it",
    "target": "the best prize that it can still catch",
    "fire": "the most points for the damage that it can do",
    "attack": "the most points for the point defence that it must face",
    "intercept": "to stop that group before it strikes",
    "screen": "to guard the heaviest ship",
    "land": "it has no fight left in it",
}
"""By an order's first word. Any other order moves or places a ship, and has a reason of that ship's own."""


def advise(view: View, random: Random) -> list[Tip]:
    plan, reasons = Plan(), dict[str, str]()
    if view.step is Step.DEPLOY and (zone := view.fleet.zone):
        plan.places, why = set_up(view, zone, random)
        reasons = dict.fromkeys(plan.places, why)
    elif view.step is Step.PLOT:
        forecast = Forecast(view)
        helms, reasons = choose_helms(view, forecast, random)
        plan = plot(view, forecast, helms, launches(forecast), missions_for(view, forecast))
        reasons |= held_back(plan, helms)
    elif view.step is Step.FIRE:
        plan = fire_plan(view)
    return tips_of(view, plan, reasons)


def tips_of(view: View, plan: Plan, reasons: Mapping[str, str]) -> list[Tip]:
    entries = write_plan(view, plan)
    return [Tip(each.line, REASONS.get(each.line.split()[1]) or reasons.get(each.unit, "")) for each in entries]


def choose_helms(view: View, forecast: Forecast, random: Random) -> tuple[dict[str, Helm], dict[str, str]]:
    """Each ship's movement order, and why."""
    helms, reasons = {}, {}
    for ship, role in roles_of(view).items():
        helms[ship], reasons[ship] = choose_helm(view, view.ships[ship], role, forecast, random)
    return helms, reasons


def launches(forecast: Forecast) -> Plan:
    """The orders for missiles or salvoes, which do not depend on how their ships move."""
    plan = Plan()
    if forecast.view.battle.is_fleet_book:
        plan_salvoes(forecast, plan)
    else:
        MissilePlanner(forecast.view, forecast).plan(plan)
    return plan


def held_back(plan: Plan, helms: Mapping[str, Helm]) -> dict[str, str]:
    """The reason for each ship that does not make the move it would like."""
    return {ship: "to launch or land fighters" for ship, helm in plan.helm.items() if helm != helms[ship]}


def plot(
    view: View, forecast: Forecast, helms: Mapping[str, Helm], plan: Plan, missions: Mapping[str, Mission]
) -> Plan:
    """Adds these moves and missions to a plan of launches, with sensor locks to suit."""
    plan.helm = {ship: helm for ship, helm in helms.items() if helm != STEADY or ship in view.own.steering}
    give_missions(view, missions, plan)
    for ship in view.afloat(view.side):
        move = move_of(view, ship, helms[ship.id])
        # A lock rules out ECM, so it is not worth trying under a missile threat.
        if ship.working(Kind.SENSORS) and (ship.id in plan.launches or not forecast.fears_missiles(move.end)):
            gain, target = forecast.best_shot(ship, move)
            if gain and target:
                plan.locks[ship.id] = target.id
    return plan


def fire_plan(view: View) -> Plan:
    plan = Plan()
    if len(view.flying()) <= SWARM:
        plan_strikes(view, plan)
    for ship_id, volleys in direct_fire(view, plan).items():
        plan.fire[ship_id] = {weapon.label: target for target, weapons in volleys.items() for weapon in weapons}
    for ship in view.afloat(view.side):
        if can_jam(ship) and ship.id not in view.own.ecm and threats_to(view, ship) >= 2:
            plan.ecm[ship.id] = True
    return plan
