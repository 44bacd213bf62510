"""The green player, with a beginner's mistakes.

Every warship races at where the nearest enemy is now, and so arrives alone and overshoots. It launches all its
missiles at once with no guidance, shoots at the biggest ship in reach, and forgets its sensors and ECM.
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
from engine.games.full_thrust.model.missiles import MOVE
from engine.games.full_thrust.model.movement import helms_to_weigh, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm, Plan, Salvo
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
        elif view.step is Step.FIRE and (targets := list(targets_of(view, ship))):
            target = max(targets, key=lambda each: (not each.design.merchant, each.design.mass))
            plan.fire[ship.id] = {weapon.label: target.id for weapon in bearing_on(ship, target, ship.weapons)}
    return [Tip(tip.line) for tip in tips_of(view, plan, {})]


def _helm(view: View, ship: Ship, random: Random) -> Helm:
    nearest, edge = min(view.enemies(view.side), key=lambda enemy: math.dist(ship.at, enemy.at)), view.fleet.exit_edge

    def merit(helm: Helm) -> float:
        move = move_of(view, ship, helm)
        if edge and is_runner(view, ship):
            return math.inf if move.fate is Fate.ESCAPED else -view.battle.table.clearance(move.end, edge)
        return HASTE * move.velocity - points_off_bow(ship.at, move.course, nearest.at) + random.uniform(0, HASTE)

    helms = sorted(helms_to_weigh(view, ship), key=merit, reverse=True)
    return Lookout(view, ship, may_escape=is_runner(view, ship)).first_safe(helms) or helms[0]
