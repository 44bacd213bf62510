"""Chooses where a 'Mech goes by rules of thumb, and says why."""

from random import Random
from statistics import median_low

from engine.games.battletech.computer.aims import worth_of
from engine.games.battletech.computer.charges import Charge, charges
from engine.games.battletech.computer.course import Course, Option, open_landings, standstill
from engine.games.battletech.computer.habits import Habits
from engine.games.battletech.computer.prospects import Prospect, Prospects, hazard
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.reach import Landing
from engine.games.battletech.model.plan import STAY
from engine.games.battletech.model.view import View

MOST_WEIGHED = 36
"""Landings, picked by a rough measure, for which lines of sight are traced."""
VANGUARD = 3
"""It may be this many hexes nearer to its target than the middle of its lance is."""


class Pilot:
    def __init__(self, view: View, mech: Mech, habits: Habits, random: Random) -> None:
        self.view, self.mech, self.habits, self.random = view, mech, habits, random
        self.course, self.prospects = Course(view, mech, habits), Prospects(view, mech)
        friends = [each for each in view.active(mech.side) if each.id != mech.id and each.walk_mp]
        gaps = [distance(each.at, self.course.target.at) - each.walk_mp * (not each.now.moved) for each in friends]
        self._line = median_low(gaps) - VANGUARD if gaps and not view.battle.breakthrough else 0

    def choose(self) -> Option:
        return next(filter(self.course.is_safe, self._options()), Option(STAY, "it has no safe move"))

    def _options(self) -> list[Option]:
        """The best first. If one ends the matter, it is the only one."""
        view, mech, course = self.view, self.mech, self.course
        if way_out := course.way_out():
            return [way_out]
        found = open_landings(view, mech, trusts_jets=self.habits.is_rash)
        found = sorted(found, key=self._rough_value)[-MOST_WEIGHED:]
        if not mech.prone or not found or mech.piloting_number > 10:
            found.append(standstill(mech))
        weighed = [(each, self.prospects.at(each)) for each in found]
        options = [self._option(*each) for each in weighed]
        options += map(self._charge, () if self.habits.is_rash or course.is_leaving else charges(view, mech))
        options.sort(key=lambda option: -option.value)
        detour = course.detour(options[0].move, len(options), has_shot=any(each.victim for _, each in weighed))
        return [detour] if detour and not options[0].move.ram else options

    def _rough_value(self, landing: Landing) -> float:
        cell, hexes = self.course.cell(landing), distance(self.mech.at, landing.at)
        shelter = cell.woods + evasion(landing.mode, hexes) - OWN_MOVEMENT[landing.mode]
        return shelter + self.course.progress(landing.at) - self._isolation(landing) + self.random.random() * 3

    def _option(self, landing: Landing, prospect: Prospect) -> Option:
        course, aim = self.course, (prospect.victim or self.course.target).at
        facing = landing.facing_for(course.onward(landing, aim))
        off = abs((heading(landing.at, aim) - 60 * facing + 180) % 360 - 180)
        flank = 0.3 if self.mech.design.quad else 0.85
        dealt = prospect.dealt * (1 if off <= 60 else flank if off <= 120 else 0.2)
        value = dealt - prospect.taken * self._caution() * (1.5 if off > 120 else 1) + self._gain(landing) - off / 180
        why = course.why(landing, prospect.victim, is_behind=prospect.is_behind)
        return Option(course.move(landing, facing), why, value)

    def _charge(self, charge: Charge) -> Option:
        taken = self._caution() * self.prospects.at(charge.landing).taken + charge.cost
        value = charge.damage * worth_of(self.view, charge.target) - taken + self._gain(charge.landing)
        return Option(charge.move, charge.why, value)

    def _gain(self, landing: Landing) -> float:
        return self.course.gain(landing) - hazard(self.view, self.mech, landing) - self._isolation(landing)

    def _isolation(self, landing: Landing) -> float:
        """A 'Mech that runs ahead of its lance meets all the enemy alone."""
        lead = self._line - distance(landing.at, self.course.target.at)
        return self.habits.cohesion * min(lead, 6) if lead > 0 and not self.course.post else 0

    def _caution(self) -> float:
        """A 'Mech that must leave with its weapons guards them. As time runs out, the others grow bolder."""
        share = 1.5 if self.course.is_leaving else 1 - 0.6 * self.view.turn / self.view.battle.turn_limit
        return self.habits.caution * share
