"""The rolls for running with MASC or a supercharger, and what a failure breaks."""

from msgspec.structs import replace

from engine.core.reports.facts import Weight
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.boosts import MASC, boost_number
from engine.games.battletech.model.movement.navigation import clear_of_friends
from engine.games.battletech.model.movement.paths import Path, affordable
from engine.games.battletech.model.tables import CT, steps_reached
from engine.games.battletech.rules.damage import CRITICAL_ROLLS, critical_hits, strike_slot
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted
from engine.games.battletech.rules.piloting import settle


def switch_on(context: PhaseContext, mech: Mech, path: Path) -> Path:
    """Roll before the first step. After a failure, what is left is as much of the path as a plain run covers."""
    mech.now.boosts, was_prone = path.boosts, mech.prone
    failed = [name for name in path.boosts if not _holds(context, mech, name)]
    if not failed:
        return path
    mech.now.boost_failed = True
    for name in failed:
        context.harm(mech, f"has its {name} fail", Weight.MAJOR)
        with context.during(f"when its {name} fails"):
            (_lock_legs if name == MASC else _blow_supercharger)(context, mech)
    settle(context, mech)
    is_down = not mech.is_active or mech.is_immobile or (mech.prone and not was_prone)
    count = 0 if is_down else affordable(context.state, mech, Mode.RUN, path.strides)
    return clear_of_friends(context.state, mech, replace(path, strides=path.strides[:count], ram=""))


def _holds(context: PhaseContext, mech: Mech, name: str) -> bool:
    if holds := context.passes(name, mech, boost_number(mech, name)):
        context.log(mech, f"runs with its {name}")
    return holds


def _lock_legs(context: PhaseContext, mech: Mech) -> None:
    for leg in mech.design.legs:
        if mech.structure[leg]:
            critical_hits(context, mech, leg, 1)


def _blow_supercharger(context: PhaseContext, mech: Mech) -> None:
    slots = mech.design.layout.slots
    chargers = [slot for slot, (_, item) in enumerate(slots) if item.part is Part.SUPERCHARGER]
    engine = [slot for slot, (loc, item) in enumerate(slots) if item.part is Part.ENGINE and loc is CT]
    hits = steps_reached(context.roll("critical check", mech, needs="8+", wanted=Wanted.LOW), CRITICAL_ROLLS)
    for slot in (*chargers[:1], *[slot for slot in engine if slot not in mech.struck][:hits]):
        if mech.is_active:
            strike_slot(context, mech, slot)
