"""The parts of a 'Mech's menu that the verbs' declarations cannot give, or not quickly."""

from collections.abc import Iterator

from engine.games.battletech.model.ambush import is_hiding
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.combat.equipment_state import cannot_unjam, chargeable
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.loads import settings_of
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.forecast import at_the_start, intended
from engine.games.battletech.model.movement.reach import PILOT_MP, Landing, landings
from engine.games.battletech.model.plan import LEAVE, Attack, Move, Plan, Setting
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.spelling import spell_move, spell_settings, spell_switch
from engine.games.battletech.orders.equipment import switches_of
from engine.games.battletech.orders.mechs import MechOrder
from engine.games.battletech.orders.moves import why_still


def moves(order: MechOrder) -> list[str]:
    """The furthest hex in each direction and mode, facing the nearest enemy, and then a turn on the spot."""
    start = at_the_start(order.view, order.plan)
    mech = start.mechs[order.units[0]]
    if not mech.is_active or mech.is_immobile or why_still(order, mech):
        return []
    enemies, taken = start.enemies(mech.side), {each.at for each in start.active()}
    threat = min((enemy.at for enemy in enemies), key=lambda at: distance(at, mech.at), default=(1, 1))
    if mech.withdrawing:
        return []
    options, furthest = landings(start, mech, PILOT_MP, careful=True), dict[tuple[Mode, int], Landing]()
    for landing in sorted(options, key=lambda each: distance(mech.at, each.at)):
        if landing.at not in taken:
            furthest[landing.mode, towards(mech.at, landing.at)] = landing
    ranked = sorted(furthest.values(), key=lambda each: (list(Mode).index(each.mode), distance(each.at, threat)))
    here = [_on_the_spot(mech, each.facing_for(threat)) for each in options if each.at == mech.at]
    return [spell_move(each.move(each.facing_for(threat))) for each in ranked] + here[:1] + ["stay put"]


def shots(order: MechOrder, alpha: bool = False) -> Iterator[str]:
    view, mech = order.view, order.view.mechs[order.units[0]]
    earlier, wording = order.plan.attacks.get(mech.id), "fire all at" if alpha else "fire"
    if not mech.is_active:
        yield from (f"{wording} {enemy.id}" for enemy in view.enemies(view.side))
    elif mech.id not in view.own.club_hunts:
        for enemy in FireControl(view, mech).targets():
            if earlier and (earlier.twist or earlier.blow):
                attack = Attack(earlier.twist, target=enemy.id, alpha=alpha, blow=earlier.blow)
                if volley_of(view, mech, attack, view.own.amended(order.plan)).faults:
                    continue
            yield f"{wording} {enemy.id}"


def exits(order: MechOrder) -> list[str]:
    mech = order.view.mechs[order.units[0]]
    if not is_meant_to_leave(order.view, mech) or why_still(order, mech):
        return []
    start = at_the_start(order.view, order.plan)
    return [] if intended(start, start.mechs[mech.id], LEAVE).problem else ["exit"]


def is_meant_to_leave(view: View, mech: Mech) -> bool:
    """Any other may leave too, but that is not offered among its likely moves."""
    return mech.withdrawing or bool(MoveCosts.of(view, mech.side).exits)


def closing(order: MechOrder) -> list[str]:
    view, mech = order.view, order.view.mechs[order.units[0]]
    if view.step is not Step.MOVE or why_still(order, mech) or mech.withdrawing:
        return []
    nearest = sorted(view.enemies(view.side), key=lambda enemy: distance(mech.at, enemy.at))
    return [f"close with {enemy.id}" for enemy in nearest[:1]]


def heat_limits(order: MechOrder) -> list[str]:
    is_firing = order.view.step is Step.COMBAT or is_hiding(order.view)
    return [f"heat limit {limit}" for limit in (4, 7, 13) if is_firing]


def settings(order: MechOrder) -> Iterator[str]:
    """For each kind of gun that has a choice, all that it is not set to."""
    mech = order.view.mechs[order.units[0]]
    present = order.view.own.amended(order.plan).settings.get(mech.id, {})
    for weapon in dict.fromkeys(gun.weapon for gun in mech.guns()):
        guns = [gun for gun in mech.guns() if gun.weapon == weapon]
        for setting in (*options, "") if len(options := settings_of(mech, guns[0])) > 1 else ():
            changes = {gun.index: setting for gun in guns}
            if any(present.get(index, "") != setting for index in changes) and _is_legal(order, mech, changes):
                yield from (line for line, _ in spell_settings(mech, changes))


def switches(order: MechOrder) -> list[str]:
    mech, orders = order.view.mechs[order.units[0]], order.view.own.amended(order.plan)
    return [spell_switch(gear, not orders.is_on(mech.id, gear)) for gear in switches_of(mech)]


def unjamming(order: MechOrder) -> list[str]:
    return [] if cannot_unjam(order.view.mechs[order.units[0]]) else ["unjam"]


def charges(order: MechOrder) -> list[str]:
    mech = order.view.mechs[order.units[0]]
    named = order.plan.attacks.get(mech.id, Attack()).named
    return [f"charge {gun.label}" for gun in chargeable(mech) if gun.index not in named]


def _is_legal(order: MechOrder, mech: Mech, changes: dict[int, Setting]) -> bool:
    """Whether the fire in the draft could still be made with these settings."""
    if not (attack := order.plan.attacks.get(mech.id)) or not attack.named or not mech.is_active:
        return True
    orders = order.view.own.amended(order.plan).amended(Plan(settings={mech.id: changes}))
    return not volley_of(order.view, mech, attack, orders).faults


def _on_the_spot(mech: Mech, facing: int) -> str:
    return spell_move(Move(facing=facing, rise=mech.prone))
