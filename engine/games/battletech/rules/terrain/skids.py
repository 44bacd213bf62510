"""The roll for turning at speed on pavement, or at all on ice, and the slide that follows a failure."""

from engine.games.battletech.model.board import ahead, label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.risks import skid_modifier
from engine.games.battletech.model.tables import Arc
from engine.games.battletech.model.view import Table
from engine.games.battletech.rules.damage import groups_of, land_hits
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.piloting import piloting_roll
from engine.games.battletech.rules.terrain.footing import can_be_forced, force_into, forced_footing
from engine.geometry.hexes import Hex


def skids(context: PhaseContext, mech: Mech, way: int, hexes: int) -> bool:
    """It has moved so many hexes, the last of them in this direction."""
    name, board = label(mech.at), context.state.board
    if piloting_roll(context, mech, f"turning in {name}", skid_modifier(hexes), how=f"in a skid in {name}"):
        return False
    mech.now.skidded, slid = True, 0
    while slid < (hexes + 1) // 2 and mech.is_active and context.state.board is board:
        if not _is_open(context.state, mech, place := ahead(mech.at, way)):
            break
        _, drop = forced_footing(context.state, mech, place)
        force_into(context, mech, place)
        slid, cell = slid + 1, context.state.board.under(mech)
        if drop >= 2 or cell.depth or cell.bog is not None:
            break
    if (damage := slid * -(-mech.design.tons // 20)) and mech.is_active:
        context.harm(mech, f"slides to {label(mech.at)} ({damage} damage)", damage=damage)
        with context.during("in a skid"):
            land_hits(context, mech, groups_of(damage), Arc.FRONT)
    return True


def _is_open(table: Table, mech: Mech, place: Hex) -> bool:
    """A slide stops short of a 'Mech, a building, higher ground and the map's edge."""
    if not can_be_forced(table, mech, place) or table.holder(place):
        return False
    return not table.board.cells[place].building and forced_footing(table, mech, place)[1] >= 0
