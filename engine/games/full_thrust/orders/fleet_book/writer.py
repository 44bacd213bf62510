"""Spells out salvoes, missions, policies and repair lists, each with what it will do."""

import math
from collections.abc import Iterator, Mapping

from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fleet_book import fighters
from engine.games.full_thrust.model.fleet_book.policies import policy_is_on
from engine.games.full_thrust.model.fleet_book.salvoes import aim_point, launches_of, predicted, range_of, salvos_for
from engine.games.full_thrust.model.movement import STEADY, place_text
from engine.games.full_thrust.model.plan import Duty, Helm, Mission, Plan, Policy, Salvo, Steer
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fleet_book.policies import EFFECTS
from engine.games.full_thrust.orders.fleet_book.salvoes import target_text
from engine.games.full_thrust.orders.spelling import mission_text, policy_text
from engine.geometry.table import Point, within

Said = tuple[str, str]
"""An order without its unit, and its effect."""


def ship_orders(view: View, plan: Plan, ship: Ship) -> Iterator[Said]:
    for order, effect in _policies(plan, ship.id):
        is_automatic = order == policy_text(Policy.LAUNCH_AUTO.name, True) and view.step is Step.PLOT
        now = salvos_for(view, ship, plan) if is_automatic and ship.id not in plan.launches else ()
        yield order, f"{effect}. This turn it fires {listed(_salvoes(view, ship, now))}" if now else effect
    if salvos := plan.launches.get(ship.id):
        order = ", ".join(f"{salvo.count} at {target_text(salvo)}" for salvo in salvos)
        yield f"launch {order}", f"fires {listed(_salvoes(view, ship, salvos))}"
    elif ship.id in plan.launches:
        yield "launch none", "holds its salvoes this turn"
    if jobs := plan.repairs.get(ship.id):
        yield f"repair {' '.join(jobs)}", f"repairs {listed(jobs)} first, three parties to a job, from now on"
    elif ship.id in plan.repairs:
        yield "repair", "repairs its systems in the usual order"


def carrier_note(view: View, plan: Plan, ship: Ship, order: Helm | Steer) -> str:
    """To follow the effect of a movement order, since thrust and launching rule each other out."""
    if isinstance(order, Steer):
        return ". It coasts for now, to launch fighters" * (ship.id in fighters.launching(view, plan))
    return ". Its fighters cannot launch this turn" * (order != STEADY and bool(fighters.ready_aboard(view, ship)))


def group_orders(view: View, plan: Plan, group: FighterGroup, plotted: Mapping[str, Point]) -> Iterator[Said]:
    if mission := plan.missions.get(group.id):
        launches = "" if group.is_flying else f"launches from {view.ships[group.carrier].name} and "
        yield mission_text(mission), launches + _mission(view, plan, group, mission, plotted)
    yield from _policies(plan, group.id)


def _policies(plan: Plan, unit: str) -> Iterator[Said]:
    for name, is_on in sorted(plan.policies.get(unit, {}).items()):
        yield policy_text(name, is_on), f"{EFFECTS[Policy[name]][not is_on]}, from now on"


def _salvoes(view: View, ship: Ship, salvos: tuple[Salvo, ...]) -> Iterator[str]:
    launches = launches_of(view, ship, salvos, may_fire_aft=view.battle.options.aft_fire)
    for salvo in salvos:
        own, launches = launches[: salvo.count], launches[salvo.count :]
        for at in dict.fromkeys(launch.at for launch in own):
            there = [launch for launch in own if launch.at == at]
            text = f"{counted(len(there), 'salvo', 'salvoes')} at {place_text(at)}"
            if there[0].falls_short:
                short = math.dist(at, aim_point(view, salvo))
                yield f"{text}, pulled back {short:.1f}″ to its range of {range_of(there[0].mount)}″"
            else:
                yield f"{text}, where {view.ships[salvo.quarry].name} is heading" if salvo.quarry else text


def _mission(view: View, plan: Plan, group: FighterGroup, mission: Mission, plotted: Mapping[str, Point]) -> str:
    end, ship = fighters.destination(view, group, mission, plotted), fighters.ship_for(view, group, mission)
    flies = f"flies to {place_text(end)}"
    if mission.duty is Duty.INTERCEPT:
        return f"flies up to {fighters.main_move(group):g}″ after {mission.target or 'the nearest enemy group'}"
    if mission.duty is Duty.GO:
        return f"{flies}, and {'waits there' if end == mission.point else 'goes on next turn'}"
    if not ship:
        return "has no hangar to land in, and waits"
    if mission.duty is Duty.ATTACK:
        return f"{flies}, {_prospect(view, plan, group, end, ship)}"
    is_there = within(end, plotted[ship.id], fighters.REACH)
    if mission.duty is Duty.SCREEN:
        return f"screens {ship.name}, moving with it" if is_there else f"{flies}, on its way to screen {ship.name}"
    return f"lands on {ship.name}, if that uses no thrust" if is_there else f"{flies}, on its way to {ship.name}"


def _prospect(view: View, plan: Plan, group: FighterGroup, end: Point, target: Ship) -> str:
    aim = predicted(view)[target.id]
    if within(end, aim, fighters.REACH):
        return f"to attack {target.name} this turn"
    may_chase = group.endurance > 1 and policy_is_on(view, plan, group.id, Policy.CHASE)
    if may_chase and within(end, aim, fighters.REACH + fighters.SECONDARY_MOVE):
        return f"where a secondary move should reach {target.name}"
    return f"on its way to {target.name}"
