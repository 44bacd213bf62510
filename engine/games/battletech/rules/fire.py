"""The weapon attack phase. All shots are declared before any is rolled, so each is made even by a wreck."""

from collections.abc import Mapping
from itertools import groupby

from engine.core.reports import facts
from engine.core.reports.facts import Deed, Fact, Idle
from engine.games.battletech.model.combat.loads import load_note
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.combat.terms import spelled
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.terrain.structures import stand_in
from engine.games.battletech.model.view import Table
from engine.games.battletech.rules.idleness import why_no_fire
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.piloting import settle_all
from engine.games.battletech.rules.report import family_of, who
from engine.games.battletech.rules.terrain.cover import wear_down
from engine.games.battletech.rules.weapons.anti_missile import assign_defences
from engine.games.battletech.rules.weapons.declaration import Declared, declare
from engine.games.battletech.rules.weapons.effects import Hit, charge, recoil, unjam
from engine.games.battletech.rules.weapons.shots import shoot, shoot_structure


def exchange_fire(context: PhaseContext, table: Table, attacks: Mapping[str, Attack]) -> None:
    """`attacks` has every 'Mech that may fire. They aim by `table`."""
    mechs, volleys = context.state.mechs, {}
    for unit, attack in attacks.items():
        orders = context.state.secrets[mechs[unit].side]
        volley = volleys[unit] = volley_of(table, mechs[unit], attack, orders)
        if volley.unjams:
            unjam(context, mechs[unit])
        elif not volley.shots:
            context.confide(why_no_fire(table, mechs[unit], attack, orders))
    declared = [each for unit, volley in volleys.items() for each in declare(context, mechs[unit], volley)]
    assign_defences(context, [each for each in declared if each.shot.target in mechs])
    for (unit, target), at_one in groupby(declared, lambda each: (each.mech.id, each.shot.target)):
        if site := attacks[unit].site:
            _fire_on_structure(context, mechs[unit], stand_in(table, mechs[unit], site), list(at_one))
        else:
            _fire_on(context, mechs[unit], mechs[target], list(at_one))
    settle_all(context)
    for unit, volley in volleys.items():
        charge(context, mechs[unit], volley.charging)


def _fire_on_structure(context: PhaseContext, mech: Mech, site: Mech, shots: list[Declared]) -> None:
    context.state.alarm, damage = True, 0
    for declared in shots:
        recoil(context, mech, declared.shot)
        damage += shoot_structure(context, declared, site, _aim(declared, site))
    context.deed(mech, f"hits {site.name} for {damage}" if damage else f"misses {site.name}")
    wear_down(context, site.at, damage)


def _aim(declared: Declared, target: Mech) -> str:
    shot = declared.shot
    gun = f"{shot.gun}{load_note(declared.mech, shot.gun, shot.salvo.load)}"
    return f"fires {gun} at {target.name} on {shot.number}+ ({spelled(shot.terms)})"


def _fire_on(context: PhaseContext, mech: Mech, target: Mech, shots: list[Declared]) -> None:
    context.state.alarm = True
    told: list[Fact] = []
    hits: list[Hit] = []
    for declared in shots:
        shot, aim = declared.shot, _aim(declared, target)
        recoil(context, mech, shot)
        if not target.is_active:
            context.log(mech, f"{aim}, into the wreck")
            continue
        with context.holding() as effects:
            hit = shoot(context, declared, target, aim)
        hits += [hit] if hit else []
        # A shot that cover stops is told as a miss, which its odds would not explain.
        weapon, odds, hit = family_of(shot.gun.weapon), None if hit == Hit() else chance(shot.number), hit or Hit()
        told += [facts.Attack(who(mech), who(target), hit.damage, weapon, odds, result=hit.result), *effects]
    if set(hits) == {Hit()}:
        told.append(Deed(who(target), f"is shielded by its cover from {mech.name}"))
    if told:
        context.log(mech, f"does {sum(hit.damage for hit in hits) or 'no'} damage to {target.name}", *told)
    else:
        context.confide(Idle(who(mech), f"{target.name} was a wreck by then", "fired in vain"))
