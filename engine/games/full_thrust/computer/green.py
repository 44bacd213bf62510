"""The green player, with a beginner's mistakes.

Every warship races at where the nearest enemy is now, and so arrives alone and overshoots. It launches all its
missiles at once with no guidance, shoots at the biggest ship in reach, and forgets its sensors and ECM.
It aims salvoes at where a ship is now, and sends each fighter group at whatever is nearest.
"""

import math
from random import Random

from engine.core.computer.advice import Tip
from engine.games.full_thrust.computer.forecast import is_runner
from engine.games.full_thrust.computer.player import tips_of
from engine.games.full_thrust.model.arcs import along, points_off_bow
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import bearing_on, targets_of
from engine.games.full_thrust.model.fleet_book.fighters import ready_aboard
from engine.games.full_thrust.model.fleet_book.salvoes import launches_of, loaded_mounts
from engine.games.full_thrust.model.missiles import MOVE
from engine.games.full_thrust.model.movement import STEADY, helms_to_weigh, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Duty, Helm, Mission, Plan, Salvo
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View

HASTE = 0.5
"""What an inch of speed is worth to it, against a point off the bow."""


def advise(view: View, random: Random) -> list[Tip]:
    plan = Plan()
    for ship in view.afloat(view.side) if view.enemies(view.side) else ():
        if view.step is Step.PLOT:
            plan.helm[ship.id] = _helm(view, ship, random)
            aboard = len(ship.working(Kind.MISSILE))
            if aboard and view.battle.bounds.holds(along(ship.at, ship.course, MOVE)):
                plan.launches[ship.id] = (Salvo(aboard),)
            if view.battle.is_fleet_book:
                _launch(view, ship, plan)
        elif view.step is Step.FIRE and (targets := list(targets_of(view, ship))):
            target = max(targets, key=lambda each: (not each.design.merchant, each.design.mass))
            weapons = (weapon for weapon in ship.weapons if weapon.kind is not Kind.NEEDLE)
            plan.fire[ship.id] = {weapon.label: target.id for weapon in bearing_on(ship, target, weapons)}
    return [Tip(tip.line) for tip in tips_of(view, plan, {})]


def _launch(view: View, ship: Ship, plan: Plan) -> None:
    enemy = view.enemies_within(ship.side, ship.at, math.inf)[0]
    point = round(enemy.at[0]), round(enemy.at[1])
    launches = launches_of(view, ship, [Salvo(len(loaded_mounts(ship)), point=point)], may_fire_aft=False)
    if launches and view.battle.table.holds(point) and not launches[0].falls_short:
        plan.launches[ship.id] = (Salvo(len(launches), point=point),)
    if (ready := ready_aboard(view, ship)) and Lookout(view, ship).first_safe([STEADY]):
        plan.helm[ship.id] = STEADY
        for group in ready:
            is_hunter = group.design.type == "interceptor"
            plan.missions[group.id] = Mission(Duty.INTERCEPT) if is_hunter else Mission(Duty.ATTACK, enemy.id)


def _helm(view: View, ship: Ship, random: Random) -> Helm:
    nearest, edge = min(view.enemies(view.side), key=lambda enemy: math.dist(ship.at, enemy.at)), view.fleet.exit_edge

    def merit(helm: Helm) -> float:
        move = move_of(view, ship, helm)
        if edge and is_runner(view, ship):
            return math.inf if move.fate is Fate.ESCAPED else -view.battle.table.clearance(move.end, edge)
        return HASTE * move.velocity - points_off_bow(ship.at, move.course, nearest.at) + random.uniform(0, HASTE)

    helms = sorted(helms_to_weigh(view, ship), key=merit, reverse=True)
    return Lookout(view, ship, may_escape=is_runner(view, ship)).first_safe(helms) or helms[0]
