"""Piloting rolls, falls, and keeping the pilot conscious."""

from msgspec.structs import replace

from engine.core.reports.facts import Harm, Weight
from engine.games.battletech.model.board import label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.risks import ICE_BREAKS
from engine.games.battletech.model.tables import Arc
from engine.games.battletech.model.terrain.cells import Feature
from engine.games.battletech.rules.damage import flood_bare_locations, groups_of, land_hits, wound_pilot
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue
from engine.games.battletech.rules.report import who
from engine.games.battletech.rules.river import sound

HEAVY_DAMAGE = 20
CONSCIOUSNESS = (3, 5, 7, 10, 11)
"""By the number of pilot hits."""
FROZEN = {Feature.ICE, Feature.SNOW, Feature.DEEP_SNOW}
FALL_SIDES = (Arc.FRONT, Arc.RIGHT, Arc.RIGHT, Arc.REAR, Arc.LEFT, Arc.LEFT)


def piloting_roll(
    context: PhaseContext, mech: Mech, reason: str, modifier: int = 0, *, levels: int = 0, how: str | None = None
) -> bool:
    """Whether it keeps its feet. If not, it falls this many levels, and the report says `how`, or else the reason."""
    if not (passed := passes_piloting(context, mech, reason, modifier)):
        fall(context, mech, reason if how is None else how, levels, modifier)
    return passed


def passes_piloting(context: PhaseContext, mech: Mech, reason: str, modifier: int = 0) -> bool:
    number = mech.piloting_number + context.state.board.under(mech).piloting + modifier
    if not mech.is_immobile and context.passes("piloting", mech, number):
        if number > 2:
            context.log(mech, f"passes the piloting roll for {reason}")
        return True
    context.log(mech, f"fails the piloting roll for {reason}")
    return False


def fall(
    context: PhaseContext, mech: Mech, how: str, levels: int = 0, modifier: int = 0, *, side: Arc | None = None
) -> None:
    """`how` follows "falls" in the report. `levels` is the whole drop, down to the floor of its hex."""
    mech.prone, mech.now.ramming = True, ""
    sound(context, mech, mech.at)
    if side is None:
        roll = context.roll("fall", mech, 1)
        mech.facing, side = (mech.facing + roll - 1) % 6, FALL_SIDES[roll - 1]
    depth, weight = context.stance(mech).depth, -(-mech.design.tons // 10)
    if not depth:
        amounts = [weight * (levels + 1)]
    else:
        amounts = [weight * (levels - depth + 1) // 2] if levels > depth else []
        amounts.append(weight * (min(levels, depth) + 1) // 2)
    what = " ".join(filter(None, ["falls", how, f"({sum(amounts)} damage)"]))
    context.log(mech, f"falls on its {side} for {sum(amounts)}", Harm(who(mech), what, sum(amounts)))
    with context.during("after a fall"):
        land_hits(context, mech, [group for amount in amounts for group in groups_of(amount)], side)
        flood_bare_locations(context, mech)
        if mech.is_active:
            number = mech.piloting_number + context.state.board.under(mech).piloting + modifier + max(0, levels - 1)
            if not mech.is_immobile and context.passes("pilot damage", mech, number):
                context.log(mech, "keeps its pilot from harm in the fall")
            else:
                wound_pilot(context, mech, 1, "the fall")
    context.rolls_due.pop(mech.id, None)
    del context.damage_taken[mech.id]
    breaks_ice(context, mech, ICE_BREAKS)


def breaks_ice(context: PhaseContext, mech: Mech, number: int) -> bool:
    """Broken ice is open water for good, and whoever is on it falls in."""
    state, cell = context.state, context.state.board.under(mech)
    if not (cell.under_ice and mech.is_active) or context.roll("ice", mech, 1, f"{number - 1} or less") < number:
        return False
    water = replace(cell, depth=cell.under_ice, under_ice=0, features=cell.features - FROZEN)
    state.board, state.alarm = state.board.changed({mech.at: water}), True
    for each in [each for each in state.active() if each.at == mech.at and not each.aloft]:
        fall(context, each, f"through the ice in {label(each.at)}", water.depth)
    return True


def settle(context: PhaseContext, mech: Mech) -> None:
    """Make the rolls that damage has left owing: consciousness, then piloting."""
    _stay_conscious(context, mech)
    rolls_due = context.rolls_due.pop(mech.id, [])
    if context.damage_taken.pop(mech.id, 0) >= HEAVY_DAMAGE:
        rolls_due.append(RollDue(f"{HEAVY_DAMAGE} or more damage", 1))
    modifier = sum(due.modifier for due in rolls_due)
    for due in sorted(rolls_due, key=lambda each: not each.certain):
        if mech.prone or not mech.is_active:
            break
        if due.certain:
            fall(context, mech, due.how, 0, modifier)
        else:
            piloting_roll(context, mech, due.reason, modifier + due.own_modifier, how=due.how)
    _stay_conscious(context, mech)


def settle_all(context: PhaseContext) -> None:
    for mech in context.state.active():
        settle(context, mech)


def try_to_wake(context: PhaseContext, mech: Mech) -> None:
    if not 0 < mech.knocked_out < context.state.turn:
        return
    if context.passes("waking", mech, CONSCIOUSNESS[mech.pilot_hits - 1]):
        mech.knocked_out = 0
        context.deed(mech, "has its pilot wake up")
    else:
        context.log(mech, "still has its pilot unconscious")


def _stay_conscious(context: PhaseContext, mech: Mech) -> None:
    for hit in context.wounds.pop(mech.id, []):
        if mech.knocked_out or not mech.is_active:
            return
        if context.passes("consciousness", mech, CONSCIOUSNESS[hit - 1]):
            context.log(mech, "keeps its pilot conscious")
        else:
            mech.knocked_out, context.state.alarm = context.state.turn, True
            context.harm(mech, "has its pilot knocked out", Weight.MAJOR)
