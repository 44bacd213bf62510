"""Hull breaches."""

from engine.core.reports.facts import Weight
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import (
    ARM_OF,
    CT,
    HD,
    REAR,
    Loc,
)
from engine.games.battletech.rules.damage.losses import check_engine, disable
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue, Wanted

BREACH = 10


def flood_bare_locations(context: PhaseContext, mech: Mech) -> None:
    for loc in _underwater(context, mech):
        if _is_bare(mech, loc) and mech.is_active:
            _flood(context, mech, loc)


def check_hull(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    if not mech.is_active or loc not in _underwater(context, mech):
        return
    if _is_bare(mech, loc) or context.passes("hull breach", mech, BREACH, Wanted.LOW):
        _flood(context, mech, loc)
    else:
        context.log(mech, f"keeps the water out of its {mech.design.loc_name(loc)}")


def _underwater(context: PhaseContext, mech: Mech) -> list[Loc]:
    """The locations that could yet be flooded."""
    stance = context.stance(mech)
    if not stance.depth or context.state.battle.specials.no_hull_breaches:
        return []
    wet = Loc if stance.is_submerged else mech.design.legs
    return [loc for loc in wet if mech.structure[loc] and loc not in mech.flooded]


def _is_bare(mech: Mech, loc: Loc) -> bool:
    return not mech.armor[loc.value] or not mech.armor[REAR.get(loc, loc.value)]


def _flood(context: PhaseContext, mech: Mech, loc: Loc) -> None:
    mech.flooded.append(loc)
    if loc not in (HD, CT):
        context.harm(mech, f"has its {mech.design.loc_name(loc)} flooded", Weight.MAJOR)
    disable(mech, loc)
    if loc in ARM_OF:
        disable(mech, ARM_OF[loc])
        check_engine(context, mech, loc)
    if loc in mech.design.legs or ARM_OF.get(loc) in mech.design.legs:
        context.rolls_due[mech.id].append(RollDue("a flooded leg"))
    elif loc in (HD, CT):
        context.destroy(mech, f"its {mech.design.loc_name(loc)} floods")
