"""Going through walls, and the collapse of buildings and bridges."""

from msgspec.structs import replace

from engine.core.reports.facts import News, Weight
from engine.games.battletech.model.board import label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.paths import BACKWARD, Stride
from engine.games.battletech.model.movement.risks import Check
from engine.games.battletech.model.tables import Arc, HitTable
from engine.games.battletech.model.terrain.cells import Feature, Ground
from engine.games.battletech.model.terrain.structures import cf_of, tenth, worn
from engine.games.battletech.rules.damage import groups_of, land_hits
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.piloting import fall, passes_piloting, settle_all
from engine.games.battletech.rules.terrain.cover import opening_cf, wear_down
from engine.geometry.hexes import Hex


def go_through_wall(context: PhaseContext, mech: Mech, stride: Stride, check: Check) -> None:
    if not passes_piloting(context, mech, check.reason, check.modifier):
        damage = tenth(cf_of(context.state, mech.at))
        context.harm(mech, f"takes {damage} {check.reason}", damage=damage)
        with context.during("in the wall of a building"):
            land_hits(context, mech, [damage], Arc.REAR if stride.act in BACKWARD else Arc.FRONT)
    wear_down(context, mech.at, tenth(mech.design.tons))
    if not cf_of(context.state, mech.at):
        collapse(context, mech.at)


def gives_way(context: PhaseContext, mech: Mech) -> bool:
    """A roof or a bridge collapses under a 'Mech that weighs more than its CF."""
    if is_too_heavy := mech.aloft and mech.design.tons > cf_of(context.state, mech.at):
        collapse(context, mech.at, f" under {mech.name}")
    return is_too_heavy


def collapse_the_ruined(context: PhaseContext) -> None:
    """At the end of a phase of attacks."""
    state, board = context.state, context.state.board
    for place in [at for at in worn(state) if not cf_of(state, at)]:
        collapse(context, place)
    for mech in state.active() if board.structures else ():
        if not mech.is_airborne:
            gives_way(context, mech)
    if state.board is not board:
        settle_all(context)


def collapse(context: PhaseContext, place: Hex, how: str = "") -> None:
    state, cf = context.state, opening_cf(context, place)
    cell, built = state.board.cells[place], state.board.structures[place]
    ruin = replace(cell, structure=None)
    if not (cell.depth or cell.under_ice):
        ruin = replace(ruin, ground=Ground.RUBBLE, features=cell.features - {Feature.PAVEMENT}, road=None)
    state.board, state.alarm = state.board.changed({place: ruin}), True
    state.wear = {name: lost for name, lost in state.wear.items() if name != label(place)}
    news = f"The {built.name} in {label(place)} collapses{how}."
    context.umpire.announce(news, News(news, Weight.MAJOR))
    for mech in [each for each in state.mechs.values() if each.at == place]:
        was_aloft, mech.aloft = mech.aloft, False
        if not mech.is_active or mech.is_airborne:
            continue
        damage = tenth(cf if was_aloft else cf * max(1, built.height))
        context.harm(mech, f"takes {damage} in the collapse", damage=damage)
        with context.during("in the collapse"):
            land_hits(context, mech, groups_of(damage), Arc.FRONT, HitTable.NORMAL if was_aloft else HitTable.PUNCH)
        if was_aloft and mech.is_active:
            fall(context, mech, f"with the {built.name}", built.height + cell.depth)
