"""Writes a plan back as orders with their effects, and warns of what a side might regret."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.contract import Entry
from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.heat import heat_effects
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.paths import Path
from engine.games.battletech.model.plan import Attack, Ejection, Plan
from engine.games.battletech.model.terrain.structures import ground_text
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.equipment import equipment_entries
from engine.games.battletech.orders.echo.preview import (
    describe_heat,
    describe_intent,
    describe_path,
    describe_shots,
    describe_swings,
    outlook,
)
from engine.games.battletech.orders.echo.spelling import spell_blow, spell_fire, spell_move, spell_twist

_EJECTS = {
    Ejection.NEVER: "its pilot rides out any ammo explosion",
    Ejection.FATAL: "its pilot ejects from an ammo explosion that would destroy it",
    Ejection.ALWAYS: "its pilot ejects from any ammo explosion, and it is lost",
}


def write_plan(view: View, plan: Plan) -> list[Entry]:
    """Each order comes after those that it depends on."""
    later, paths = outlook(view, plan) if plan.moves or plan.attacks or plan.appear else (view, {})
    entries = [*_standing(view, plan), *equipment_entries(view, plan), *_hiding(later, plan, view.ambusher, paths)]
    for unit, (place, facing) in plan.entries.items():
        entries.append(_entry(unit, f"enter {label(place)} facing {COMPASS[facing]}", "comes onto the map there"))
    for unit, move in plan.moves.items():
        line, effects = spell_move(move, view.friends), describe_intent(view, move)
        if unit in paths:
            path = describe_path(later, view.mechs[unit], paths[unit])
            effects = f"{effects}. This turn it {path}" if effects else path
        elif view.step is Step.COMBAT:
            line += "" if move.station or move.patrol else " next turn"
            effects = f"from the next turn, {effects or 'goes there'}"
        entries.append(_entry(unit, line, effects or "when it can move again"))
    for unit, attack in plan.attacks.items():
        entries += _attack(later, plan, later.mechs[unit], attack)
    return entries


def _entry(unit: str, order: str, effect: str) -> Entry:
    return Entry(unit, f"{unit} {order}", effect)


def _standing(view: View, plan: Plan) -> Iterator[Entry]:
    if plan.auto_fire is not None:
        effect = "your pilots choose their own attacks from now on" if plan.auto_fire else "you are asked for attacks"
        yield Entry("", "fire auto" if plan.auto_fire else "fire ask", effect)
    for unit, limit in plan.heat_limits.items():
        effects = ", ".join(heat_effects(limit)) or "no ill effect"
        yield _entry(
            unit, f"heat limit {limit}", f"picks weapons so as to end each turn at {limit} or less ({effects})"
        )
    for unit, target in plan.targets.items():
        effect = (
            f"fires on {view.mechs[target].name} when it can and has no other order"
            if target
            else "picks its own targets"
        )
        yield _entry(unit, f"target {target or 'none'}", effect)
    for unit, policy in plan.ejection.items():
        yield _entry(unit, f"auto eject {policy}", _EJECTS[policy])
    for unit in plan.club_hunts:
        yield _entry(unit, "find club", "makes no attack this turn, and picks up a tree or a limb if one is there")


def _hiding(later: View, plan: Plan, ambusher: Mech | None, paths: dict[str, Path]) -> Iterator[Entry]:
    if ambusher is None:
        return
    unit = ambusher.id
    if plan.hideout:
        yield _entry(unit, f"hide {label(plan.hideout)}", "hides there, on the river's east bank")
    if plan.spring_within:
        yield _entry(
            unit, f"spring within {plan.spring_within}", "appears and fires once an enemy ends a move that close"
        )
    elif plan.spring_within == 0:
        yield _entry(unit, "spring never", "appears only when you say so")
    if plan.appear is False:
        yield _entry(unit, "stay hidden", "does not appear this turn, whatever its trigger")
    elif plan.appear:
        mech, effects = later.mechs[unit], ["shows itself, and fires with no reply"]
        if unit not in plan.moves:
            effects.append(f"It {describe_path(later, ambusher, paths[unit])}")
        attack = plan.attacks.get(unit, Attack())
        if not attack.target and not attack.named:
            volley = volley_of(later, mech, attack, later.own.amended(plan))
            at = f"At {later.mechs[volley.shots[0].target].name}: " if volley.shots else "As it stands, "
            effects += [at + describe_shots(later, mech, volley.shots), describe_heat(later, mech, volley)]
        facing = "" if plan.appear_facing is None else f" facing {COMPASS[plan.appear_facing]}"
        yield _entry(unit, f"appear{facing}", ". ".join(effects))


def _attack(view: View, plan: Plan, mech: Mech, attack: Attack) -> Iterator[Entry]:
    volley = volley_of(view, mech, attack, orders := view.own.amended(plan))
    heat = describe_heat(replace(view, own=orders), mech, volley)
    if attack.twist:
        yield _entry(mech.id, spell_twist(attack.twist), "for this turn's attacks")
    if attack.hold:
        yield _entry(mech.id, "hold fire", "fires nothing, and strikes no blow unless you order one")
    for line, target, is_named in spell_fire(mech, attack):
        shots = [
            shot for shot in volley.shots if shot.target == target and (shot.gun.index in attack.named) == is_named
        ]
        yield _entry(mech.id, line, f"at {view.mechs[target].name}: {describe_shots(view, mech, shots)}. {heat}")
    if attack.site:
        line, name = f"demolish {label(attack.site)}{' with all' * attack.alpha}", ground_text(view, attack.site)
        yield _entry(mech.id, line, f"at {name}: {describe_shots(view, mech, volley.shots)}. {heat}")
    if attack.blow:
        yield _entry(mech.id, spell_blow(attack.blow), describe_swings(mech, volley.swings))
    if attack.no_blow:
        yield _entry(mech.id, "no melee", "makes no physical attack")
