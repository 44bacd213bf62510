"""What some weapons do besides damage: to the target, and to the 'Mech that fires them."""

from collections.abc import Callable

from msgspec import Struct

from engine.core.reports.facts import Weight
from engine.games.battletech.model.combat.equipment_state import (
    CAPACITOR_HEAT,
    UNJAM_MODIFIER,
    clearable,
    recoil_modifier,
)
from engine.games.battletech.model.combat.gunnery import Shot
from engine.games.battletech.model.designs import Gun, Part, Rule
from engine.games.battletech.model.mech import Mech, Pod
from engine.games.battletech.model.tables import INWARD, Arc, HitTable, Loc
from engine.games.battletech.rules.damage import land_hits, places_hit
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue
from engine.games.battletech.rules.terrain.cover import absorbed
from engine.games.battletech.rules.weapons.declaration import Declared

MOST_PLASMA_HEAT = 15


class Hit(Struct, frozen=True):
    damage: int = 0
    result: str = ""
    """How it leaves the target, if it does something and no damage."""


def misfire(context: PhaseContext, mech: Mech, shot: Shot) -> bool:
    """Whether the shot is still made. A gun that jams has fired, but a charged PPC burns out first."""
    gun = shot.gun
    if shot.salvo.load.gear is Part.CAPACITOR:
        slots = enumerate(mech.design.layout.slots)
        mech.struck += [slot for slot, (_, item) in slots if item.index == gun.index and slot not in mech.struck][:1]
        mech.out = sorted({*mech.out, gun.index})
        context.deed(mech, f"burns out its {gun.weapon.name}", Weight.MAJOR)
        return False
    mech.jammed = [*mech.jammed, gun.index]
    context.deed(mech, f"jams its {gun.weapon.name}{' for good' * (gun.weapon.rule is Rule.ULTRA)}", Weight.MAJOR)
    return True


def recoil(context: PhaseContext, mech: Mech, shot: Shot) -> None:
    if (modifier := recoil_modifier(mech, shot.gun)) is not None:
        due = RollDue("the recoil", how="from the recoil of its heavy Gauss", own_modifier=modifier)
        context.rolls_due[mech.id].append(due)


def unjam(context: PhaseContext, mech: Mech) -> None:
    mech.now.unjammed = True
    for gun in clearable(mech):
        if context.passes("unjamming", mech, mech.gunnery + UNJAM_MODIFIER):
            mech.jammed = [index for index in mech.jammed if index != gun.index]
            context.deed(mech, f"clears its jammed {gun.weapon.name}")
        else:
            context.deed(mech, f"fails to clear its jammed {gun.weapon.name}")


def charge(context: PhaseContext, mech: Mech, guns: list[Gun]) -> None:
    """The charge is held, and makes its heat, from the end of the phase."""
    for gun in guns if mech.is_active else ():
        if gun.index in mech.out or (gun.linked and gun.linked.index in mech.out):
            mech.now.heat += CAPACITOR_HEAT
        else:
            mech.charged = [*mech.charged, gun.index]
            context.deed(mech, f"charges its {gun.weapon.name}", Weight.MINOR)


def _plasma(context: PhaseContext, declared: Declared, target: Mech, side: Arc, table: HitTable) -> Hit:
    shot = declared.shot
    if shot.salvo.damage:
        hit = Hit(
            land_hits(context, target, absorbed(context, target, [shot.salvo.damage]), side, table, cover=shot.cover)
        )
    else:
        hit = Hit(0, "scorched" if _place(context, shot, target, side, table) else "")
    if target.is_active and (hit.damage or hit.result):
        rolled = context.roll("plasma heat", declared.mech, shot.salvo.heat_dice)
        heat = min(rolled, MOST_PLASMA_HEAT - target.now.plasma_heat)
        target.now.plasma_heat += heat
        target.now.heat += heat
        context.harm(target, f"gains {heat or 'no more'} heat")
    return hit


def _beacon(context: PhaseContext, declared: Declared, target: Mech, side: Arc, table: HitTable) -> Hit:
    if not (loc := _place(context, declared.shot, target, side, table)):
        return Hit()
    target.pods = [*target.pods, Pod(loc, declared.mech.side, declared.shot.gun.weapon.rule is Rule.INARC)]
    context.log(target, f"has a pod stuck to its {target.design.loc_name(loc)}")
    return Hit(0, "marked by a pod")


def _place(context: PhaseContext, shot: Shot, target: Mech, side: Arc, table: HitTable) -> Loc | None:
    """Where a hit that does no damage lands, unless cover stops it."""
    loc, _ = next(places_hit(context, target, side, table))
    if shot.cover and loc in target.design.legs:
        context.log(target, f"is saved by cover from a hit on the {target.design.loc_name(loc)}")
        return None
    while not target.structure[loc]:
        loc = INWARD[loc]
    return loc


HIT_EFFECTS: dict[Rule, Callable[[PhaseContext, Declared, Mech, Arc, HitTable], Hit]] = {
    Rule.PLASMA: _plasma,
    Rule.NARC: _beacon,
    Rule.INARC: _beacon,
}
"""Each takes the place of landing the hits."""
