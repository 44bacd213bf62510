"""What two 'Mechs can expect to do to each other from two places, in this turn and the next.

Averages stand in for dice, so one trial is enough. Harm is counted in points of damage to an ordinary target.
"""

from functools import lru_cache
from math import tanh
from statistics import geometric_mean

from msgspec import Struct

from engine.games.battletech.computer.firepower import ARC_AT, Battery
from engine.games.battletech.computer.heat import cost_of
from engine.games.battletech.model.board import COLUMN, GRID, Board, distance, number_of
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.combat.sight import Stance, footing_modifier, traced
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import jump_mp
from engine.games.battletech.model.movement.paths import movement_heat
from engine.games.battletech.model.tables import Arc, HitTable, chance
from engine.games.battletech.model.view import View
from engine.games.battletech.rules.piloting import HEAVY_DAMAGE
from engine.games.battletech.veteran.stakes import Stakes

NEXT_TURN = 0.3
"""The weight of next turn's fire, which is judged by the range alone."""
SCREEN = 0.8
"""The share of that fire that is left after +1 to hit."""
KNOCKDOWN = 12
"""A fall, with the turn that it spoils, as so much damage."""
SIDES = (Arc.FRONT, Arc.RIGHT, Arc.REAR, Arc.LEFT)
SIDE_AT = [0 if a <= 90 or a >= 270 else 1 if a <= 150 else 2 if a < 210 else 3 for a in range(360)]
"""As `hit_column` has it, by the angle from the target's facing."""
BLOCKED, COVER, OWN_COVER = 1, 8, 16
"""A line of sight is kept as one byte: 0 until it is traced, 1, or else 2 plus its woods plus its covers."""
FURTHEST = 40


class Fighter:
    """All that is the same about a 'Mech wherever it goes."""

    def __init__(self, view: View, mech: Mech, stakes: Stakes, scale: float) -> None:
        self.view, self.mech, self.stakes, self.scale, self.battery = view, mech, stakes, scale, Battery(view, mech)
        self.worths = [[scale * stakes.worth(side, cover) for side in SIDES] for cover in (False, True)]
        self.whole, self.worth, self.falls = scale * stakes.whole, self.worths[0][0], 1 - chance(mech.piloting_number)
        self._reels = 0 if mech.prone else 1 - chance(mech.piloting_number + 1)
        pace = max(mech.allowance(Mode.RUN), jump_mp(view, mech)) // (3 if view.board.under(mech).depth else 1)
        self.lure = NEXT_TURN * self.worth * SCREEN ** (evasion(Mode.RUN, pace - 1) - 1)
        self.threat = self._threat(pace) if view.turn < view.battle.turn_limit else [0.0] * FURTHEST

    def pose(self, stance: Stance, mode: Mode, hexes: int, facings: list[int]) -> "Pose":
        mech, board, own = self.mech, self.view.board, OWN_MOVEMENT[mode]
        shelter = evasion(mode, hexes) + stance.woods - 4 * mech.is_immobile + footing_modifier(mech)
        slot = (
            2 * number_of(stance.at) + stance.prone
            if stance.at not in board.structures and not mech.is_airborne
            else -1
        )
        heat, bearing = (
            movement_heat(mode, hexes, mech.design.improved_jets),
            60 * facings[0] if not facings[1:] else -1,
        )
        sights, lure = _sights(board, stance), self.lure * SCREEN**stance.woods
        return Pose(self, stance, *GRID.axial(stance.at), slot, sights, own, shelter, heat, bearing, facings, lure)

    def as_it_stands(self) -> "Pose":
        mech = self.mech
        pose = self.pose(Stance.of(self.view.board, mech), mech.now.mode, mech.now.hexes, [mech.facing])
        pose.holds_fire = bool(mech.now.ramming)
        return pose

    def loss(self, harm: float) -> float:
        """Heavy damage may also bring it down. No 'Mech can lose more than it is worth."""
        odds = min(1, harm / self.worth / (HEAVY_DAMAGE + 5)) ** 2 * self._reels
        return self.whole * tanh((harm + KNOCKDOWN * odds * self.worth) / self.whole)

    def heat_cost(self, pose: "Pose") -> float:
        return cost_of(self.battery.costs, self.battery.balance + pose.heat)

    def _threat(self, pace: int) -> list[float]:
        """By the gap now: its mean damage over the ranges to which the two may come."""
        damage = [self.battery.damage(gap, 3, 1) for gap in range(1, FURTHEST + 4)]
        damage[0] += self.battery.blow / 2
        spans = (damage[max(0, gap - pace - 3) : gap + 1 + pace // 3] for gap in range(FURTHEST))
        return [sum(span) / len(span) for span in spans]


class Pose(Struct, eq=False):
    fighter: Fighter
    stance: Stance
    q: int
    r: int
    slot: int
    """Its place in another's `sights`, or -1 if it has none."""
    sights: bytearray
    own: int
    shelter: int
    """The modifier to hit it. `own` is that to its own attacks."""
    heat: int
    bearing: int
    """Its facing in degrees, or -1 if it is yet to take the best of its `facings`."""
    facings: list[int]
    lure: float
    """What a point of next turn's threat to it is worth."""
    holds_fire: bool = False


def fighters(view: View) -> dict[str, Fighter]:
    stakes = {mech.id: Stakes(view, mech) for mech in view.active()}
    scale = 1 / geometric_mean([each.worth(Arc.FRONT) for each in stakes.values()])
    return {unit: Fighter(view, each.mech, each, scale) for unit, each in stakes.items()}


def trade(one: Pose, other: Pose) -> tuple[float, float]:
    """The harm that the first does, and the harm that it takes."""
    gap, angle = _offset(other.q - one.q, other.r - one.r)
    ours, theirs = one.fighter, other.fighter
    if gap >= FURTHEST or not gap:
        return 0, 0
    dealt, taken, back = ours.threat[gap] * other.lure, theirs.threat[gap] * one.lure, (angle + 180) % 360
    if gap == 1:
        dealt, taken = dealt + _blow(one, other, angle, back), taken + _blow(other, one, back, angle)
    if (gap <= ours.battery.reach or gap <= theirs.battery.reach) and (seen := sight_of(one, other)) != BLOCKED:
        woods = (seen & 7) - 2
        dealt += _fire(one, other, gap, angle, back, woods, seen >> 3 & 1)
        taken += _fire(other, one, gap, back, angle, woods, seen >> 4)
    return dealt, taken


def has_shot(pose: Pose, target: Pose) -> bool:
    gap = distance(pose.stance.at, target.stance.at)
    return (
        gap > 0
        and pose.fighter.battery.damage(gap, pose.own + target.shelter) > 0
        and sight_of(pose, target) != BLOCKED
    )


def sight_of(one: Pose, other: Pose) -> int:
    if other.slot >= 0 and (code := one.sights[other.slot]):
        return code
    seen = traced(one.fighter.view.board, one.stance, other.stance)
    code = 2 + seen.woods + COVER * seen.cover + OWN_COVER * seen.own_cover if seen else BLOCKED
    if other.slot >= 0:
        one.sights[other.slot] = code
    return code


def _fire(pose: Pose, target: Pose, gap: int, angle: int, back: int, woods: int, cover: int) -> float:
    if pose.holds_fire:
        return 0
    battery, modifier = pose.fighter.battery, pose.own + target.shelter + woods + cover + 3 * pose.stance.prone
    if target.stance.prone:
        modifier += 1 if gap > 1 else -2
    arc, victim = ARC_AT[angle - pose.bearing] if pose.bearing >= 0 else 0, target.fighter
    link = battery.link(pose.stance.at, target.stance.at)
    damage = battery.damage(gap, modifier, pose.heat, victim.battery.is_stealthy, arc, link)
    return damage * victim.worths[cover][SIDE_AT[back - target.bearing] if target.bearing >= 0 else 0]


def _blow(pose: Pose, target: Pose, angle: int, back: int) -> float:
    fighter, victim, here, there = pose.fighter, target.fighter, pose.stance, target.stance
    rise, damage = there.floor - here.floor, -(-fighter.battery.blow // (1 + bool(here.depth)))
    can_reach = rise in ((0,) if there.prone else (-1, 0)) and not (here.prone or pose.holds_fire)
    if not (damage and can_reach and any(not ARC_AT[angle - 60 * facing] for facing in pose.facings)):
        return 0
    odds = chance(fighter.mech.piloting - 2 + pose.own + target.shelter - 2 * there.prone)
    table = HitTable.NORMAL if there.prone else HitTable.PUNCH if rise else HitTable.KICK
    side = SIDES[SIDE_AT[back - target.bearing] if target.bearing >= 0 else 0]
    hit = damage * victim.scale * victim.stakes.worth(side, False, table, damage)
    hit += KNOCKDOWN * victim.falls * victim.worth * (not there.prone)
    return max(0, odds * hit - (1 - odds) * KNOCKDOWN * fighter.falls * fighter.worth)


@lru_cache(maxsize=4096)
def _offset(across: int, down: int) -> tuple[int, int]:
    """The distance and the heading."""
    start, end = GRID.from_axial((0, 0)), GRID.from_axial((across, down))
    return distance(start, end), heading(start, end)


@cached(len)
def _sights(board: Board, stance: Stance) -> bytearray:
    return bytearray(2 * COLUMN * (board.grid.columns + 1))
