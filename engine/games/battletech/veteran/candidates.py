"""The few moves of one 'Mech that are worth trying together with those of its friends."""

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.computer.charges import Charge, charges
from engine.games.battletech.computer.course import Course, Option, open_landings, standstill
from engine.games.battletech.computer.prospects import hazard
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.mech import Mode
from engine.games.battletech.model.movement.forecast import SAFE_RISE
from engine.games.battletech.model.movement.reach import Landing
from engine.games.battletech.model.plan import STAY
from engine.games.battletech.veteran.exchange import trade
from engine.games.battletech.veteran.poses import Fighter, Pose
from engine.games.battletech.veteran.replies import distinct, pose_at
from engine.games.battletech.veteran.water import Dive, is_safe_below, places_to_duck

DRAWN = 0.7
"""The share of the enemy's fire that one 'Mech expects to draw, until its friends' moves are known."""
ASKEW = 0.7
"""For each right angle by which it faces away from where it is bound."""
DUCKING, DUCKING_A_HEX = 8, 0.3
"""The cost of lying down in the water, which is less for each hex to the enemy."""


class Candidate(Struct, eq=False):
    landing: Landing
    pose: Pose
    gain: float
    """All but the fire."""
    charge: Charge | None = None
    dealt: list[float] = []
    taken: list[float] = []
    """Against each of the enemy's replies."""
    temptation: list[float] = []
    """How good a target it looks to each."""

    @property
    def is_ducking(self) -> bool:
        return _is_ducking(self.pose)

    def option(self, course: Course, why: str) -> Option:
        if self.charge:
            return Option(self.charge.move, self.charge.why)
        if self.is_ducking:
            drop = replace(self.landing.move(self.pose.facings[0]), drop=True)
            return Option(STAY if self.landing.mode is Mode.STAND else drop, "no shot can reach it under water")
        return Option(course.move(self.landing, self.pose.facings[0]), why)


class Shortlist:
    def __init__(self, course: Course, fighter: Fighter, foes: list[list[Pose]], fear: float) -> None:
        """`foes` has a few likely poses for each enemy."""
        self.course, self.fighter, self.foes, self.fear = course, fighter, foes, fear
        self._prize = max(poses[0].fighter.worth for poses in foes)

    def best(self, most: int) -> list[Candidate]:
        """Some are picked for their boldness and some for their safety."""
        view, mech = self.course.view, self.course.mech
        moves = distinct(open_landings(view, mech))
        is_hidden = _is_ducking(self.fighter.as_it_stands())
        must_rise = mech.prone and moves and mech.piloting_number <= SAFE_RISE and not is_hidden
        found = [self._at(each) for each in (moves if must_rise else (standstill(mech), *moves))]
        if _may_duck(self.fighter):
            found += [self._at(each, drops=True) for each in places_to_duck(view, mech)]
        weighed = [(each, *self._weigh(each)) for each in found]
        rankings = [sorted(weighed, key=lambda each: fear * each[2] - each[1]) for fear in (self.fear, 0.1, 2)]
        kept = list(dict.fromkeys(each[0] for rank in zip(*rankings, strict=True) for each in rank))[:most]
        rams = () if self.course.is_leaving else charges(view, mech)
        return [*map(self._faced, kept), *(self._charging(each) for each in rams)]

    def _at(self, landing: Landing, *, drops: bool = False) -> Candidate:
        course, fighter, pose = self.course, self.fighter, pose_at(self.fighter, landing, drops=drops)
        cost = fighter.worth * hazard(course.view, course.mech, landing) + self._prize * fighter.heat_cost(pose)
        if _is_ducking(pose):
            cost += max(1, DUCKING - DUCKING_A_HEX * distance(landing.at, course.target.at))
        if course.view.turn < course.view.battle.turn_limit:
            cost -= fighter.temper.cover * (pose.shelter + pose.stance.woods)
        return Candidate(landing, pose, course.gain(landing) - cost)

    def _charging(self, charge: Charge) -> Candidate:
        plain = self._at(charge.landing)
        plain.pose.holds_fire = True
        return replace(plain, gain=plain.gain - self.fighter.worth * charge.cost, charge=charge)

    def _weigh(self, candidate: Candidate) -> tuple[float, float]:
        """What it gains, and the harm that it risks."""
        pose, most, risk = candidate.pose, 0.0, 0.0
        for poses in self.foes:
            dealt = taken = 0.0
            for foe in poses:
                there, back = trade(pose, foe)
                dealt, taken = dealt + there, taken + back
            most, risk = max(most, dealt / len(poses)), risk + taken / len(poses)
        return most + candidate.gain, DRAWN * risk

    def _faced(self, candidate: Candidate) -> Candidate:
        """With its best facing, which may be one that turns a weak side away."""
        landing, place = candidate.landing, candidate.landing.at
        nearest = min((poses[0].stance.at for poses in self.foes), key=lambda at: distance(place, at) or 99)
        aim, turned = self.course.onward(landing, nearest), []
        askew = ASKEW * (3 if self.course.is_leaving else 1) / 90
        for facing in landing.facings:
            off = abs((heading(place, aim) - 60 * facing + 180) % 360 - 180)
            pose = replace(candidate.pose, bearing=60 * facing, facings=[facing])
            delay = self.course.delay(landing, facing) if isinstance(self.course, Dive) else 0
            turned.append(replace(candidate, pose=pose, gain=candidate.gain - askew * off - delay))
        return max(turned, key=self._value) if turned[1:] else turned[0]

    def _value(self, candidate: Candidate) -> float:
        gain, risk = self._weigh(candidate)
        return gain - self.fear * risk


def _may_duck(fighter: Fighter) -> bool:
    return fighter.temper.ducks and is_safe_below(fighter.view, fighter.mech)


def _is_ducking(pose: Pose) -> bool:
    """Whether it lies in the water by choice."""
    return pose.stance.prone and pose.stance.is_submerged and _may_duck(pose.fighter)
