"""What befalls a 'Mech as it steps, lands or is forced into a hex."""

from engine.core.reports.facts import Weight
from engine.games.battletech.model.board import ahead, label
from engine.games.battletech.model.mech import Mech, Stuck
from engine.games.battletech.model.movement.costs import STEEPEST
from engine.games.battletech.model.movement.paths import Act, Stride
from engine.games.battletech.model.movement.risks import ICE_BREAKS, ICE_SHATTERS, Mishap, entry_checks
from engine.games.battletech.model.view import Table
from engine.games.battletech.rules.damage import flood_bare_locations
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.piloting import breaks_ice, fall, passes_piloting, piloting_roll
from engine.games.battletech.rules.river import sound
from engine.games.battletech.rules.terrain.buildings import gives_way, go_through_wall
from engine.geometry.hexes import Hex


def tread(context: PhaseContext, mech: Mech, stride: Stride, hexes: int, *, can_trip: bool = True) -> None:
    """The rolls for a step into a hex, after it has moved so many."""
    if not mech.is_active or gives_way(context, mech) or breaks_ice(context, mech, ICE_BREAKS):
        return
    for check in entry_checks(context.state.board.under(mech), stride, hexes):
        if not mech.is_active:
            break
        if check.mishap is Mishap.WALL:
            go_through_wall(context, mech, stride, check)
        elif check.mishap is Mishap.BOG and not passes_piloting(context, mech, check.reason, check.modifier):
            _stick(context, mech, Stuck.WALKED)
        elif check.mishap is Mishap.FALL and can_trip and not mech.prone:
            piloting_roll(context, mech, check.reason, check.modifier)


def alight(context: PhaseContext, mech: Mech) -> None:
    """It comes down from the air, on any roof or bridge."""
    mech.aloft, mech.stuck = mech.at in context.state.board.structures, None
    if mech.is_active and not gives_way(context, mech) and not breaks_ice(context, mech, ICE_SHATTERS):
        sink(context, mech)


def sink(context: PhaseContext, mech: Mech) -> None:
    """One that jumps or falls into a bog is stuck with no roll."""
    if mech.is_active and context.state.board.under(mech).bog is not None:
        _stick(context, mech, Stuck.SANK)


def try_to_get_free(context: PhaseContext, mech: Mech) -> None:
    bog = context.state.board.under(mech).bog
    if bog is None or passes_piloting(context, mech, "getting free", bog):
        mech.stuck = None
        context.deed(mech, "pulls itself free")
    else:
        context.deed(mech, f"is still stuck in {label(mech.at)}", Weight.MINOR)


def forced_footing(table: Table, mech: Mech, place: Hex) -> tuple[bool, int]:
    """If it is forced into the next hex: whether it ends on the roof or deck, and the levels that it drops."""
    cell, floor = table.board.cells[place], table.board.under(mech).floor
    is_along = cell.bridge and any(ahead(place, way) == mech.at for way in range(6) if cell.bridge.exits >> way & 1)
    reach = STEEPEST if is_along or (mech.aloft and cell.building) else 0
    aloft = bool(cell.structure) and cell.top.floor - floor <= reach
    return aloft, floor - cell.layer(aloft).floor


def can_be_forced(table: Table, mech: Mech, place: Hex) -> bool:
    cell = table.board.cells.get(place)
    return cell is not None and not cell.is_barred and forced_footing(table, mech, place)[1] >= -STEEPEST


def force_into(context: PhaseContext, mech: Mech, place: Hex) -> None:
    sound(context, mech, place)
    aloft, drop = forced_footing(context.state, mech, place)
    mech.trail, mech.at, mech.aloft, mech.stuck = [*(mech.trail or [mech.at]), place], place, aloft, None
    if drop >= 2:
        fall(context, mech, f"{drop} levels", drop)
        if mech.is_active and not gives_way(context, mech):
            sink(context, mech)
    else:
        flood_bare_locations(context, mech)
        tread(context, mech, Stride(Act.FORWARD, place, mech.facing, 0, aloft), 0, can_trip=False)


def _stick(context: PhaseContext, mech: Mech, how: Stuck) -> None:
    mech.stuck, context.state.alarm = how, True
    context.deed(mech, f"bogs down in {label(mech.at)}", Weight.MAJOR)
