"""The weapon attack phase. All shots are declared before any is rolled, so each is made even by a wreck."""

from collections.abc import Mapping
from itertools import groupby

from engine.core.reports import facts
from engine.core.reports.facts import Deed, Fact, Idle, Weight
from engine.core.reports.prose import counted
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.fire_control import Volley, volley_of
from engine.games.battletech.model.combat.gunnery import Shot, spelled
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.model.tables import MISSILE_HITS, HitTable, chance
from engine.games.battletech.model.view import Table
from engine.games.battletech.rules.damage import groups_of, land_hits
from engine.games.battletech.rules.idleness import why_no_fire
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted
from engine.games.battletech.rules.piloting import settle_all
from engine.games.battletech.rules.report import family_of, who


def exchange_fire(context: PhaseContext, table: Table, attacks: Mapping[str, Attack]) -> None:
    """`attacks` has every 'Mech that may fire. They aim by `table`."""
    mechs, volleys = context.state.mechs, {}
    for unit, attack in attacks.items():
        orders = context.state.secrets[mechs[unit].side]
        volleys[unit] = volley_of(table, mechs[unit], attack, orders)
        if not volleys[unit].shots:
            context.confide(why_no_fire(table, mechs[unit], attack, orders))
    declared = {unit: _declare(context, mechs[unit], volley) for unit, volley in volleys.items()}
    for unit, shots in declared.items():
        for target, at_one in groupby(shots, lambda shot: shot.target):
            _fire_on(context, mechs[unit], mechs[target], list(at_one))
    settle_all(context)


def _declare(context: PhaseContext, mech: Mech, volley: Volley) -> list[Shot]:
    """Spend the heat and the ammo."""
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
    for weapon in (shot.gun.weapon for shot in shots):
        mech.now.heat += weapon.heat
        if weapon.shots:
            mech.ammo[max(mech.bins(weapon), key=lambda ammo: mech.ammo[ammo.index]).index] -= 1
            if not mech.shots_left(weapon):
                context.deed(mech, f"fires the last of its {weapon.name} ammo")
    return shots


def _fire_on(context: PhaseContext, mech: Mech, target: Mech, shots: list[Shot]) -> None:
    context.state.alarm = True
    told: list[Fact] = []
    hits: list[int] = []
    for shot in shots:
        aim = f"fires {shot.gun} at {target.name} on {shot.number}+ ({spelled(shot.terms)})"
        if not target.is_active:
            context.log(mech, f"{aim}, into the wreck")
            continue
        with context.holding() as effects:
            damage = _shoot(context, mech, target, shot, aim)
        hits += [] if damage is None else [damage]
        # A shot that cover stops is told as a miss, which its odds would not explain.
        weapon, odds = family_of(shot.gun.weapon), None if damage == 0 else chance(shot.number)
        told += [facts.Attack(who(mech), who(target), damage or 0, weapon, odds), *effects]
    if hits and not any(hits):
        told.append(Deed(who(target), f"is shielded by its cover from {mech.name}"))
    if told:
        context.log(mech, f"does {sum(hits) or 'no'} damage to {target.name}", *told)
    else:
        context.confide(Idle(who(mech), f"{target.name} was a wreck by then", "fired in vain"))


def _shoot(context: PhaseContext, mech: Mech, target: Mech, shot: Shot, aim: str) -> int | None:
    """The damage that gets past any cover, or None for a miss."""
    weapon = shot.gun.weapon
    if not context.passes("to hit", mech, shot.number):
        context.log(mech, f"{aim}, and misses")
        return None
    hits, how = [weapon.damage], ""
    if weapon.rack:
        missiles = MISSILE_HITS[weapon.rack][context.roll("missiles", mech, wanted=Wanted.HIGH) - 2]
        hits = groups_of(missiles) if weapon.damage == 1 else [weapon.damage] * missiles
        how = f" with {counted(missiles, 'missile')}"
    context.log(mech, f"{aim}, and hits{how}")
    table = HitTable.KICK if shot.legs_only else HitTable.NORMAL
    return land_hits(context, target, hits, hit_column(target, mech.at), table, cover=shot.cover)
