"""Declaring a volley: its twist, its heat, and the rounds that are set aside for it."""

from msgspec import Struct

from engine.core.reports.facts import Weight
from engine.games.battletech.model.combat.equipment_state import CAPACITOR_HEAT
from engine.games.battletech.model.combat.gunnery import Shot
from engine.games.battletech.model.combat.loads import bins_of
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.designs import Item, Part
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.rules.phase_context import PhaseContext


class Declared(Struct, eq=False):
    """A shot that will be made, whatever befalls its 'Mech first."""

    mech: Mech
    shot: Shot
    source: int | None
    """The item that its last round came from."""
    ams: Item | None = None
    """The target's, if one will engage it."""


def declare(context: PhaseContext, mech: Mech, volley: Volley) -> list[Declared]:
    shots, mech.now.twist = volley.shots, volley.twist
    if volley.twist is not Twist.NONE:
        context.log(mech, "flips its arms" if volley.twist is Twist.FLIP else f"twists {volley.twist}")
    if any(shot.awash for shot in shots):
        if context.roll("leg weapons", mech, 1, "even") % 2:
            shots = [shot for shot in shots if not shot.awash]
            context.deed(mech, "finds its leg weapons under water", Weight.MINOR)
        else:
            context.log(mech, "has its leg weapons clear of the water")
    mech.now.fired_from = tuple(shot.gun.loc for shot in shots)
    mech.now.heat += sum(shot.salvo.heat for shot in shots)
    return [Declared(mech, shot, _load(context, mech, shot)) for shot in shots]


def take_back(declared: Declared) -> None:
    """A Streak with no lock does not fire."""
    mech = declared.mech
    mech.now.heat -= declared.shot.salvo.heat
    if declared.source is not None and declared.source not in mech.out:
        mech.ammo[declared.source] += 1


def draw_round(mech: Mech, bins: list[Item]) -> Item:
    """From the emptiest, among those without CASE first."""
    if len(bins) > 1:
        bins = sorted(bins, key=lambda item: (bool(mech.design.case_in(item.loc)), mech.ammo[item.index]))
    mech.ammo[bins[0].index] -= 1
    return bins[0]


def tell_if_dry(context: PhaseContext, mech: Mech, shot: Shot) -> None:
    if (ammo := shot.salvo.load.ammo) and not bins_of(mech, ammo):
        name = ammo.name if mech.bins(shot.gun.weapon) else f"{shot.gun.weapon.name} ammo"
        context.deed(mech, f"fires the last of its {name}")


def _load(context: PhaseContext, mech: Mech, shot: Shot) -> int | None:
    gun, load = shot.gun, shot.salvo.load
    if load.gear is Part.CAPACITOR:
        mech.charged = [index for index in mech.charged if index != gun.index]
        mech.now.heat += CAPACITOR_HEAT
    if gun.weapon.one_shot:
        mech.ammo[gun.index] = 0
        return gun.index
    if not load.ammo:
        return None
    drawn = [draw_round(mech, bins_of(mech, load.ammo)) for _ in range(load.rate)]
    if not shot.salvo.needs_lock:
        tell_if_dry(context, mech, shot)
    return drawn[-1].index
