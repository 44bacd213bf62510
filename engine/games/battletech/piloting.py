"""Piloting rolls, falls, and keeping the pilot conscious."""

from engine.games.battletech import river
from engine.games.battletech.clash import Clash, Jolt
from engine.games.battletech.damage import flood_bare_locations, groups_of, land_hits, wound_pilot
from engine.games.battletech.mech import Mech
from engine.games.battletech.tables import Arc

HEAVY_DAMAGE = 20
CONSCIOUSNESS = (3, 5, 7, 10, 11)
"""By the number of pilot hits."""
FALL_SIDES = (Arc.FRONT, Arc.RIGHT, Arc.RIGHT, Arc.REAR, Arc.LEFT, Arc.LEFT)


def water_modifier(depth: int) -> int:
    return min(depth, 3) - 2


def piloting_roll(clash: Clash, mech: Mech, reason: str, modifier: int = 0, *, levels: int = 0) -> bool:
    """Whether it keeps its feet. If not, it falls this many levels."""
    number = mech.piloting_number + modifier
    if not mech.is_immobile and clash.passes("piloting", mech, number):
        if number > 2:
            clash.log(mech, f"passes the piloting roll for {reason}")
        return True
    clash.log(mech, f"fails the piloting roll for {reason}")
    fall(clash, mech, levels, modifier)
    return False


def fall(clash: Clash, mech: Mech, levels: int = 0, modifier: int = 0, *, side: Arc | None = None) -> None:
    """`levels` is the whole drop, down to the floor of its hex."""
    mech.prone, mech.now.ramming = True, ""
    river.sound(clash, mech, mech.at)
    if side is None:
        roll = clash.roll("fall", mech, 1)
        mech.facing, side = (mech.facing + roll - 1) % 6, FALL_SIDES[roll - 1]
    depth, weight = clash.stance(mech).depth, -(-mech.design.tons // 10)
    if not depth:
        amounts = [weight * (levels + 1)]
    else:
        amounts = [weight * (levels - depth + 1) // 2] * (levels > depth) + [weight * (min(levels, depth) + 1) // 2]
    clash.log(mech, f"falls on its {side} for {sum(amounts)}")
    clash.note(mech, "falls")
    land_hits(clash, mech, [group for amount in amounts for group in groups_of(amount)], side)
    flood_bare_locations(clash, mech)
    if mech.is_active:
        number = mech.piloting_number + modifier + max(0, levels - 1)
        if not mech.is_immobile and clash.passes("pilot damage", mech, number):
            clash.log(mech, "keeps its pilot from harm in the fall")
        else:
            wound_pilot(clash, mech, 1, "the fall")
    clash.jolts.pop(mech.id, None)
    del clash.battering[mech.id]


def settle(clash: Clash, mech: Mech) -> None:
    """Make the rolls that damage has left owing: consciousness, then piloting."""
    _stay_conscious(clash, mech)
    jolts = clash.jolts.pop(mech.id, [])
    if clash.battering.pop(mech.id, 0) >= HEAVY_DAMAGE:
        jolts.append(Jolt(f"{HEAVY_DAMAGE} or more damage", 1))
    modifier = sum(jolt.modifier for jolt in jolts)
    for jolt in sorted(jolts, key=lambda each: not each.certain):
        if mech.prone or not mech.is_active:
            break
        if jolt.certain:
            fall(clash, mech, 0, modifier)
        else:
            piloting_roll(clash, mech, jolt.reason, modifier)
    _stay_conscious(clash, mech)


def settle_all(clash: Clash) -> None:
    for mech in clash.state.active():
        settle(clash, mech)


def try_to_wake(clash: Clash, mech: Mech) -> None:
    if not 0 < mech.knocked_out < clash.state.turn:
        return
    if clash.passes("waking", mech, CONSCIOUSNESS[mech.pilot_hits - 1]):
        mech.knocked_out = 0
        clash.report(mech, "has its pilot come round")
    else:
        clash.log(mech, "still has its pilot unconscious")


def _stay_conscious(clash: Clash, mech: Mech) -> None:
    for hit in clash.wounds.pop(mech.id, []):
        if mech.knocked_out or not mech.is_active:
            return
        if clash.passes("consciousness", mech, CONSCIOUSNESS[hit - 1]):
            clash.log(mech, "keeps its pilot conscious")
        else:
            mech.knocked_out, clash.state.alarm = clash.state.turn, True
            clash.report(mech, "has its pilot knocked out")
