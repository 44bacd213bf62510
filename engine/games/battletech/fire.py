"""The weapon attack phase. All shots are declared before any is rolled, so each is made even by a wreck."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from engine.core.reports.prose import counted, listed
from engine.games.battletech.arcs import hit_column
from engine.games.battletech.clash import Clash, Wish
from engine.games.battletech.damage import groups_of, land_hits
from engine.games.battletech.fire_control import Volley
from engine.games.battletech.gunnery import Shot, spelled
from engine.games.battletech.mech import Mech, Twist
from engine.games.battletech.piloting import settle_all
from engine.games.battletech.state import Tracer
from engine.games.battletech.tables import MISSILE_HITS, HitTable


def exchange_fire(clash: Clash, volleys: Mapping[str, Volley]) -> None:
    mechs = clash.state.mechs
    declared = {unit: _declare(clash, mechs[unit], volley) for unit, volley in volleys.items()}
    dealt: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for unit, shots in declared.items():
        for shot in shots:
            dealt[shot.target][unit] += _shoot(clash, mechs[unit], shot)
    settle_all(clash)
    for target, shooters in dealt.items():
        clash.state.tracers += [
            Tracer(mechs[unit].at, mechs[target].at, mechs[unit].side, damage > 0) for unit, damage in shooters.items()
        ]
        if hitters := [mechs[unit].name for unit, damage in shooters.items() if damage]:
            clash.headline(mechs[target], f"takes {shooters.total()} from {' + '.join(hitters)}")
    idle = [
        mechs[unit].name for unit, shots in declared.items() if shots and not any(hits[unit] for hits in dealt.values())
    ]
    clash.headlines()
    if idle:
        clash.umpire.announce(f"No damage from {listed(idle)}.", headline=True)


def _declare(clash: Clash, mech: Mech, volley: Volley) -> list[Shot]:
    """Spend the heat and the ammo."""
    shots, mech.now.twist = volley.shots, volley.twist
    if volley.twist is not Twist.NONE:
        clash.log(mech, "flips its arms" if volley.twist is Twist.FLIP else f"twists {volley.twist}")
    if any(shot.awash for shot in shots):
        if clash.roll("leg weapons", mech, 1, "even") % 2:
            shots = [shot for shot in shots if not shot.awash]
            clash.report(mech, "finds its leg weapons underwater")
        else:
            clash.log(mech, "has its leg weapons clear of the water")
    mech.now.fired_from = tuple(shot.gun.loc for shot in shots)
    for weapon in (shot.gun.weapon for shot in shots):
        mech.now.heat += weapon.heat
        if weapon.shots:
            mech.ammo[max(mech.bins(weapon), key=lambda ammo: mech.ammo[ammo.index]).index] -= 1
    return shots


def _shoot(clash: Clash, mech: Mech, shot: Shot) -> int:
    target, weapon = clash.state.mechs[shot.target], shot.gun.weapon
    aim = f"fires {shot.gun} at {target.name} on {shot.number}+ ({spelled(shot.terms)})"
    if not target.is_active:
        clash.log(mech, f"{aim}, into the wreck")
        return 0
    if not clash.passes("to hit", mech, shot.number):
        clash.log(mech, f"{aim}, and misses")
        return 0
    hits, how = [weapon.damage], ""
    if weapon.rack:
        missiles = MISSILE_HITS[weapon.rack][clash.roll("missiles", mech, wish=Wish.HIGH) - 2]
        hits = groups_of(missiles) if weapon.damage == 1 else [weapon.damage] * missiles
        how = f" with {counted(missiles, 'missile')}"
    clash.log(mech, f"{aim}, and hits{how}")
    table = HitTable.KICK if shot.legs_only else HitTable.NORMAL
    return land_hits(clash, target, hits, hit_column(target, mech.at), table, cover=shot.cover)
