"""What a move may cost a 'Mech: the rolls that it calls for, and the locations that it floods."""

from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.paths import Act, Path
from engine.games.battletech.model.tables import LEGS, REAR, Loc
from engine.games.battletech.model.view import Table

MISFIRE, FOULING, JET_BLAST = 8, 10, 6


def water_modifier(depth: int) -> int:
    return min(depth, 3) - 2


def flooded_at(table: Table, mech: Mech, depth: int) -> list[Loc]:
    """The locations with no armor that would flood if it stood in water this deep."""
    if not depth or table.battle.specials.no_hull_breaches:
        return []
    wet = (loc for loc in (LEGS if depth == 1 else Loc) if not mech.is_dead(loc))
    return [loc for loc in wet if not (mech.armor[loc.value] and mech.armor[REAR.get(loc, loc.value)])]


def flooded_along(table: Table, mech: Mech, path: Path) -> list[Loc]:
    """In this turn's part of the move. Lying down in water is as bad as a level deeper."""
    strides, cells = path.strides[-1:] if path.mode is Mode.JUMP else path.strides, table.board.cells
    wet = (stride for stride in strides if stride.at in cells and cells[stride.at].depth and stride.act not in "LRU")
    return flooded_at(table, mech, max((cells[each.at].depth + (each.act is Act.DROP) for each in wet), default=0))
