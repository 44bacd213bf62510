"""What a lost location takes with it, and hits on the pilot."""

from engine.core.reports.facts import Harm, Weight
from engine.core.reports.prose import counted
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import FATAL_ENGINE_HITS, FATAL_PILOT_HITS, Mech
from engine.games.battletech.model.tables import (
    ARM_OF,
    CT,
    HD,
    REAR,
    Loc,
)
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue
from engine.games.battletech.rules.report import who


def wound_pilot(context: PhaseContext, mech: Mech, hits: int, cause: str) -> None:
    context.wounds[mech.id] += range(mech.pilot_hits + 1, mech.pilot_hits + hits + 1)
    mech.pilot_hits = min(FATAL_PILOT_HITS, mech.pilot_hits + hits)
    is_dead = mech.pilot_hits == FATAL_PILOT_HITS
    hurt = [] if is_dead else [Harm(who(mech), "has its pilot hurt")]
    context.log(mech, f"has its pilot hurt by {cause}: {counted(mech.pilot_hits, 'hit')} so far", *hurt)
    if is_dead:
        context.destroy(mech, "its pilot dies")


def lose(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    if loc in (HD, CT):
        context.destroy(mech, "its head is torn off" if loc is HD else "its center torso collapses")
    elif mech.is_active:
        context.harm(mech, f"loses its {mech.design.loc_name(loc)}", Weight.MAJOR)
    tear_off(mech, loc)
    if loc in mech.design.legs:
        context.rolls_due[mech.id].append(RollDue("a lost leg", certain=True))
    if (arm := ARM_OF.get(loc)) and mech.structure[arm]:
        context.state.limbs.append(mech.at)
        lose(context, mech, arm)
    check_engine(context, mech, loc)


def tear_off(mech: Mech, loc: Loc) -> None:
    mech.structure[loc] = mech.armor[loc.value] = mech.armor[REAR.get(loc, loc.value)] = 0
    mech.pods = [pod for pod in mech.pods if pod.loc is not loc]
    disable(mech, loc)


def gut(mech: Mech, loc: Loc, blast: int) -> int:
    """An explosion runs its course in a wreck, which decides what is left to salvage. Returns what is left over."""
    taken = min(blast, mech.structure[loc])
    mech.structure[loc] -= taken
    for each in () if mech.structure[loc] else (loc, ARM_OF.get(loc, loc)):
        tear_off(mech, each)
    return blast - taken


def disable(mech: Mech, loc: Loc) -> None:
    mech.out = sorted({*mech.out, *(item.index for where, item in mech.design.layout.slots if where is loc)})


def check_engine(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    """An XL or light engine reaches into the side torsos."""
    if loc in ARM_OF and mech.hits(Part.ENGINE) >= FATAL_ENGINE_HITS:
        context.destroy(mech, f"its engine goes with its {mech.design.loc_name(loc)}")
