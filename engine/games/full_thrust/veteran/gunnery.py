"""The veteran's fire orders: the regular's, with a ship's guns moved wherever that is likely to score more.

The gunners choose one ship at a time, by mean damage. The veteran weighs the whole fleet's fire, with the missiles that
are about to strike, by the chance of each result that scores.
"""

import math
from collections import Counter
from itertools import pairwise

from engine.games.full_thrust.computer.player import fire_plan
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import expected_damage
from engine.games.full_thrust.model.missiles import strike_for
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.evaluation import Stakes
from engine.games.full_thrust.veteran.missiles import damage_of

BEAM_VARIANCE, MISSILE_VARIANCE = 0.9, 2.6
"""For each point of mean damage."""
LATER = 0.6
"""Until the last turn, this share of a ship's points is spread over its hull, since a kill may be finished later."""
PASSES = 2

Volley = dict[str, str | None]
"""The target of each of a ship's weapons."""


class Target:
    def __init__(self, view: View, ship: Ship, missiles: int) -> None:
        stakes, boxes = Stakes(view, ship), ship.hull + ship.armour
        swings = [stakes.swing(damage) for damage in range(boxes + 1)]
        later = LATER * (view.turn < view.battle.turn_limit)
        even = later * (swings[-1] - swings[0]) / boxes
        self._steps = [even + (1 - later) * max(0, after - before) for before, after in pairwise(swings)]
        self._missiles = missiles and missiles * damage_of(ship, missiles)
        self.beams = 0.0
        """The mean damage of the guns that are on it."""

    def points(self) -> float:
        """The damage is taken to be normally distributed."""
        if (mean := self.beams + self._missiles) < 0.01:
            return 0
        spread = math.sqrt(2 * (BEAM_VARIANCE * self.beams + MISSILE_VARIANCE * self._missiles))
        return sum(step * math.erfc((box + 0.5 - mean) / spread) / 2 for box, step in enumerate(self._steps))


def plan_fire(view: View) -> Plan:
    plan = fire_plan(view)
    missiles = Counter(strike_for(view, each, plan).target for each in view.flying(view.side))
    targets = {ship.id: Target(view, ship, missiles[ship.id]) for ship in view.enemies(view.side)}
    guns = {unit: _Guns(view, view.ships[unit], volley, targets) for unit, volley in plan.fire.items()}
    for _ in range(PASSES):
        plan.fire = {unit: each.improved() for unit, each in guns.items()}
    return plan


class _Guns:
    def __init__(self, view: View, ship: Ship, volley: Volley, targets: dict[str, Target]) -> None:
        # A pack that the gunners save stays saved.
        weapons = [each for each in ship.weapons if each.label in volley or each.kind is not Kind.PACK]
        self._ship, self._targets, self._volley = ship, targets, Volley()
        self._damage = {
            unit: {weapon.label: mean for weapon, mean in damage.items()}
            for unit in targets
            if (damage := expected_damage(view, ship, view.ships[unit], weapons))
        }
        self._take(volley)

    def improved(self) -> Volley:
        """A ship with needle beams keeps the gunners' orders, since each system aimed for takes a fire control."""
        for unit, damage in self._damage.items() if not self._ship.working(Kind.NEEDLE) else ():
            old, new = self._volley, self._volley | dict.fromkeys(damage, unit)
            if len(set(new.values())) > self._ship.fire_controls:
                new = dict.fromkeys(damage, unit)
            concerned = [self._targets[each] for each in dict.fromkeys([unit, *old.values()]) if each]
            before = sum(each.points() for each in concerned)
            self._take(new)
            if sum(each.points() for each in concerned) < before + 0.01:
                self._take(old)
        return self._volley

    def _take(self, volley: Volley) -> None:
        for sign, orders in ((-1, self._volley), (1, volley)):
            for weapon, unit in orders.items():
                if unit:
                    self._targets[unit].beams += sign * self._damage[unit][weapon]
        self._volley = volley
