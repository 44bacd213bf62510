"""Where hits land."""

from collections.abc import Iterator

from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import (
    Arc,
    HitTable,
    Loc,
    hit_locations,
)
from engine.games.battletech.rules.damage.hits import strike
from engine.games.battletech.rules.phase_context import PhaseContext


def groups_of(damage: int, size: int = 5) -> list[int]:
    return [min(size, left) for left in range(damage, 0, -size)]


def land_hits(
    context: PhaseContext,
    mech: Mech,
    hits: list[int],
    side: Arc,
    table: HitTable = HitTable.NORMAL,
    *,
    cover: bool = False,
    one_place: bool = False,
) -> int:
    """Roll a location for each, or one for them all, and return the damage that was not stopped by cover."""
    dealt = 0
    for amount, (loc, lucky) in zip(hits, places_hit(context, mech, side, table, one_place=one_place), strict=False):
        if cover and loc in mech.design.legs:
            context.log(mech, f"is saved by cover from {amount} on the {mech.design.loc_name(loc)}")
            continue
        strike(context, mech, loc, amount, rear=side is Arc.REAR, lucky=lucky)
        dealt += amount
    return dealt


def places_hit(
    context: PhaseContext, mech: Mech, side: Arc, table: HitTable, *, one_place: bool = False
) -> Iterator[tuple[Loc, bool]]:
    """Rolls each location as it is asked for, while the 'Mech lives, and says whether it earns a critical check."""
    column, dice = hit_locations(table, side, quad=mech.design.quad), 1 + (table is HitTable.NORMAL)
    while mech.is_active:
        roll = context.roll(table.value, mech, dice)
        yield column[roll - dice], dice == roll == 2
        while one_place and mech.is_active:
            yield column[roll - dice], False
