"""The weapon attack phase. All shots are declared before any is rolled, so each is made even by a wreck."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from engine.core.reports.prose import counted, listed
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.fire_control import Volley
from engine.games.battletech.model.combat.gunnery import Shot, spelled
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.tables import MISSILE_HITS, HitTable
from engine.games.battletech.model.view import Tracer
from engine.games.battletech.rules.damage import groups_of, land_hits
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted
from engine.games.battletech.rules.piloting import settle_all


def exchange_fire(context: PhaseContext, volleys: Mapping[str, Volley]) -> None:
    mechs = context.state.mechs
    declared = {unit: _declare(context, mechs[unit], volley) for unit, volley in volleys.items()}
    dealt: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for unit, shots in declared.items():
        for shot in shots:
            dealt[shot.target][unit] += _shoot(context, mechs[unit], shot)
    settle_all(context)
    for target, shooters in dealt.items():
        context.state.tracers += [
            Tracer(mechs[unit].at, mechs[target].at, mechs[unit].side, damage > 0) for unit, damage in shooters.items()
        ]
        if hitters := [mechs[unit].name for unit, damage in shooters.items() if damage]:
            context.headline(mechs[target], f"takes {shooters.total()} from {' + '.join(hitters)}")
    idle = [
        mechs[unit].name for unit, shots in declared.items() if shots and not any(hits[unit] for hits in dealt.values())
    ]
    context.headlines()
    if idle:
        context.umpire.announce(f"No damage from {listed(idle)}.", headline=True)


def _declare(context: PhaseContext, mech: Mech, volley: Volley) -> list[Shot]:
    """Spend the heat and the ammo."""
    shots, mech.now.twist = volley.shots, volley.twist
    if volley.twist is not Twist.NONE:
        context.log(mech, "flips its arms" if volley.twist is Twist.FLIP else f"twists {volley.twist}")
    if any(shot.awash for shot in shots):
        if context.roll("leg weapons", mech, 1, "even") % 2:
            shots = [shot for shot in shots if not shot.awash]
            context.report(mech, "finds its leg weapons underwater")
        else:
            context.log(mech, "has its leg weapons clear of the water")
    mech.now.fired_from = tuple(shot.gun.loc for shot in shots)
    for weapon in (shot.gun.weapon for shot in shots):
        mech.now.heat += weapon.heat
        if weapon.shots:
            mech.ammo[max(mech.bins(weapon), key=lambda ammo: mech.ammo[ammo.index]).index] -= 1
    return shots


def _shoot(context: PhaseContext, mech: Mech, shot: Shot) -> int:
    target, weapon = context.state.mechs[shot.target], shot.gun.weapon
    aim = f"fires {shot.gun} at {target.name} on {shot.number}+ ({spelled(shot.terms)})"
    if not target.is_active:
        context.log(mech, f"{aim}, into the wreck")
        return 0
    if not context.passes("to hit", mech, shot.number):
        context.log(mech, f"{aim}, and misses")
        return 0
    hits, how = [weapon.damage], ""
    if weapon.rack:
        missiles = MISSILE_HITS[weapon.rack][context.roll("missiles", mech, wanted=Wanted.HIGH) - 2]
        hits = groups_of(missiles) if weapon.damage == 1 else [weapon.damage] * missiles
        how = f" with {counted(missiles, 'missile')}"
    context.log(mech, f"{aim}, and hits{how}")
    table = HitTable.KICK if shot.legs_only else HitTable.NORMAL
    return land_hits(context, target, hits, hit_column(target, mech.at), table, cover=shot.cover)
