"""Ejection, and the start of a forced withdrawal."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.core.reports.facts import Weight
from engine.core.reports.prose import counted
from engine.games.battletech.model.board import ahead
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import FATAL_PILOT_HITS, Mech
from engine.games.battletech.model.movement.withdrawal import why_crippled
from engine.games.battletech.model.plan import Ejection
from engine.games.battletech.model.tables import HD
from engine.games.battletech.model.terrain.cells import Cell, Feature, Ground
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted

BLAST_HITS = 2
WOODS, JUNGLE = (2, 3, 4), (3, 5, 7)
"""The modifiers for landing in each, by density."""


def order_withdrawals(context: PhaseContext) -> None:
    """In the End phase. A 'Mech's standing move lapses, so that with no new order it makes for home."""
    state = context.state
    for mech in state.active() if state.battle.options.withdrawal == "forced" else ():
        if not mech.withdrawing and (cause := why_crippled(mech)):
            mech.withdrawing, state.alarm = True, True
            state.secrets[mech.side].moves.pop(mech.id, None)
            edge = state.battle.home_edges[mech.side]
            context.deed(mech, f"must withdraw to the {edge} edge ({cause})", Weight.MAJOR)


def eject(context: PhaseContext, mech: Mech, number: int | None = None) -> None:
    """The pilot lands behind the 'Mech, and is hurt by half of what his roll falls short."""
    number = landing_number(context, mech) if number is None else number
    margin = number - context.roll("ejection", mech, needs=f"{number}+", wanted=Wanted.HIGH) if number > 2 else 0
    hits = max(0, margin // 2)
    mech.pilot_hits, mech.ejected = min(FATAL_PILOT_HITS, mech.pilot_hits + hits), True
    slot, cockpit = next((n, item) for n, (_, item) in enumerate(mech.design.layout.slots) if item.part is Part.COCKPIT)
    mech.struck, mech.out = list(dict.fromkeys((*mech.struck, slot))), sorted({*mech.out, cockpit.index})
    landing = f"with {counted(hits, 'hit')} on landing" if hits else "safely"
    fate = "dies ejecting" if mech.pilot_hits == FATAL_PILOT_HITS else f"ejects {landing}"
    if mech.is_active:
        context.destroy(mech, f"its pilot {fate}")
    else:
        context.deed(mech, f"is abandoned by its pilot, who {fate}", Weight.MAJOR)


@contextmanager
def ejection_seat(context: PhaseContext, mech: Mech) -> Iterator[None]:
    """Round an ammo explosion. The pilot goes after his two hits and before the damage, so that cannot reach him."""
    usual = Ejection.FATAL if mech.auto_eject else Ejection.NEVER
    policy, hits = context.state.secrets[mech.side].ejection.get(mech.id, usual), mech.pilot_hits + BLAST_HITS
    is_armed = policy is not Ejection.NEVER and mech.is_active and hits < FATAL_PILOT_HITS
    number = landing_number(context, mech) + 1 if is_armed else 0
    yield
    if is_armed and not mech.ejected and (policy is Ejection.ALWAYS or not mech.is_active):
        mech.pilot_hits = hits
        eject(context, mech, number)


def landing_number(context: PhaseContext, mech: Mech) -> int:
    head = mech.design.structure[HD] - mech.structure[HD]
    ground = _landing_modifier(context.state.board.cells.get(ahead(mech.at, mech.facing + 3)))
    return mech.piloting + 5 * mech.prone + 3 * bool(mech.knocked_out) + head + ground


def _landing_modifier(cell: Cell | None) -> int:
    if cell is None or cell.bridge:
        return -2
    if cell.building:
        return cell.building.height
    if cell.depth:
        return -1
    if cell.woods:
        return (JUNGLE if Feature.JUNGLE in cell.features else WOODS)[cell.woods - 1]
    return 0 if cell.is_rubble or cell.ground is Ground.ROUGH or Feature.ULTRA_ROUGH in cell.features else -2
