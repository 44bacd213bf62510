"""What two 'Mechs can expect to do to each other from two places, in this turn and the next.

Averages stand in for dice, so one trial is enough.
"""

from functools import lru_cache

from engine.games.battletech.computer.firepower import ARC_AT
from engine.games.battletech.model.board import GRID, distance
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.combat.sight import traced
from engine.games.battletech.model.tables import HitTable, chance
from engine.games.battletech.veteran.poses import FURTHEST, KNOCKDOWN, SIDES, Pose

SIDE_AT = [0 if a <= 90 or a >= 270 else 1 if a <= 150 else 2 if a < 210 else 3 for a in range(360)]
"""As `hit_column` has it, by the angle from the target's facing."""
BLOWS = 0.7
"""The share of a blow that is counted on, since the fire comes first and may fell either 'Mech."""
BLOCKED, COVER, OWN_COVER = 1, 8, 16
"""A line of sight is kept as one byte: 0 until it is traced, 1, or else 2 plus its woods plus its covers."""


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
    return BLOWS * max(0, odds * hit - (1 - odds) * KNOCKDOWN * fighter.falls * fighter.worth)


@lru_cache(maxsize=4096)
def _offset(across: int, down: int) -> tuple[int, int]:
    """The distance and the heading."""
    start, end = GRID.from_axial((0, 0)), GRID.from_axial((across, down))
    return distance(start, end), heading(start, end)
