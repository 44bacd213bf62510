"""What the orders for weapons and physical attacks do to a plan, and the standing orders for a pilot with none."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.melee import has_club_at_hand
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.mech import Mech, Status, Twist
from engine.games.battletech.model.plan import Attack, Blow, BlowKind, Setting
from engine.games.battletech.model.tables import ARMS, LEGS
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders import hiding
from engine.games.battletech.orders.equipment import fitted_settings, named_settings, record
from engine.games.battletech.orders.mechs import MechOrder, follows, for_each_mech
from engine.games.battletech.orders.slots import Unnamed
from engine.games.battletech.orders.targets import Aim, aimed_at
from engine.games.battletech.orders.weapons import Weapons, chosen_guns


@for_each_mech
def fire(order: MechOrder, mech: Mech, target: Aim, alpha: bool = False, setting: Setting = "") -> None:
    unit = aimed_at(order, mech, target).id
    if setting:
        record(order, mech, fitted_settings(mech, mech.guns(), setting), once=True)
    _aim(order, mech, replace(attack_so_far(order, mech), named={}, target=unit, alpha=alpha, hold=False))


def fire_unaimed(order: MechOrder) -> None:
    """At the enemy that the rest of the line names, as in `fire and kick PA`, or else at the best target."""
    named = {each.values[name] for each in order.clauses for name in ("target", "victim") if name in each.values}
    if len(named) > 1:
        raise OrderError("Name the enemy to fire at.")
    fire(order, target=named.pop() if named else Unnamed.BEST)


@for_each_mech
def fire_rest(order: MechOrder, mech: Mech, target: Aim, alpha: bool = False) -> None:
    unit = aimed_at(order, mech, target).id
    _aim(order, mech, replace(attack_so_far(order, mech), target=unit, alpha=alpha, hold=False))


@for_each_mech
def fire_weapons(order: MechOrder, mech: Mech, target: Aim, weapons: Weapons, all_but: bool = False) -> None:
    unit, attack = aimed_at(order, mech, target).id, attack_so_far(order, mech)
    busy = [index for index, other in attack.named.items() if other != unit]
    guns = chosen_guns(mech, weapons, busy)
    record(order, mech, {} if all_but else named_settings(mech, weapons, busy), once=True)
    if all_but:
        guns, attack = _all_but(order, mech, unit, guns), replace(attack, named={})
    _name(order, mech, attack, unit, [gun.index for gun in guns])


@for_each_mech
def fire_ammo(order: MechOrder, mech: Mech, target: Aim, setting: Setting) -> None:
    """With each weapon that can fire so, as in `fire cluster at PA`."""
    unit, attack = aimed_at(order, mech, target).id, attack_so_far(order, mech)
    record(order, mech, settings := fitted_settings(mech, mech.guns(), setting), once=True)
    _name(order, mech, attack, unit, settings)


@for_each_mech
def hold_fire(order: MechOrder, mech: Mech) -> None:
    if mech.status is Status.HIDDEN:
        raise OrderError(f"{mech.name} fires only if it appears. `{mech.id} stay hidden` keeps it from that.")
    _aim(order, mech, replace(attack_so_far(order, mech), named={}, target="", alpha=False, hold=True))


@for_each_mech
def twist(order: MechOrder, mech: Mech, twist: Twist = Twist.FLIP, straight: bool = False) -> None:
    twist = Twist.NONE if straight else twist
    if mech.prone:
        raise OrderError(f"{mech.name} is prone.")
    if mech.design.quad and twist is not Twist.NONE:
        raise OrderError(f"{mech.name} is a quad, so it can neither twist nor flip. Turn it as it moves.")
    if twist is Twist.FLIP and not mech.can_flip:
        raise OrderError(f"{mech.name} has forearms or hands, so it cannot flip.")
    order.plan.attacks[mech.id] = replace(attack_so_far(order, mech), twist=twist)


@for_each_mech
def strike(order: MechOrder, mech: Mech, victim: Aim, limb: int | None = None) -> None:
    kind, target = BlowKind(order.clauses[order.position].verb.name), aimed_at(order, mech, victim)
    blow = Blow(kind, target.id, None if limb is None else (LEGS if kind is BlowKind.KICK else ARMS)[limb])
    others = (attack.blow for unit, attack in order.plan.attacks.items() if unit != mech.id)
    if kind is BlowKind.PUSH and (blow in others or any(each.now.ramming == target.id for each in order.view.active())):
        raise OrderError(f"{target.name} can be the target of only one push, charge or death from above a turn.")
    order.plan.attacks[mech.id] = replace(attack_so_far(order, mech), blow=blow, no_blow=False)


@for_each_mech
def no_melee(order: MechOrder, mech: Mech) -> None:
    order.plan.attacks[mech.id] = replace(attack_so_far(order, mech), blow=None, no_blow=True)


@for_each_mech
def find_club(order: MechOrder, mech: Mech) -> None:
    if order.view.step is Step.COMBAT and not has_club_at_hand(order.view, mech.at):
        raise OrderError(f"{mech.name} can find a club only in woods, or where a limb lies.")
    order.plan.attacks.pop(mech.id, None)
    order.plan.club_hunts = sorted({*order.plan.club_hunts, mech.id})


@for_each_mech
def limit_heat(order: MechOrder, mech: Mech, limit: int, below: bool = False) -> None:
    order.plan.heat_limits[mech.id] = max(0, limit - 1) if below else limit


@for_each_mech
def prefer(order: MechOrder, mech: Mech, target: Aim = "") -> None:
    order.plan.targets[mech.id] = aimed_at(order, mech, target).id if target else ""


def fire_auto(order: MechOrder) -> None:
    order.plan.auto_fire = True


def fire_ask(order: MechOrder) -> None:
    order.plan.auto_fire = False


def attack_so_far(order: MechOrder, mech: Mech) -> Attack:
    if mech.status is Status.HIDDEN:
        hiding.rise(order, mech)
    if mech.id in order.view.own.club_hunts:
        raise OrderError(f"{mech.name} is spending this turn's attacks on finding a club.")
    order.plan.club_hunts = [unit for unit in order.plan.club_hunts if unit != mech.id]
    order.plan.unjamming = [unit for unit in order.plan.unjamming if unit != mech.id]
    return order.plan.attacks.get(mech.id, Attack())


def _all_but(order: MechOrder, mech: Mech, target: str, left_out: list[Gun]) -> list[Gun]:
    """The other weapons that have a shot."""
    shots = (
        FireControl(order.view, mech, order.view.own.amended(order.plan))
        .best(Attack(target=target, alpha=True), target)
        .shots
        if mech.is_active
        else ()
    )
    if not (guns := [shot.gun for shot in shots if shot.gun not in left_out]):
        raise OrderError(f"{mech.name} has no other weapon with a shot from where it is. Name those that are to fire.")
    return guns


def _name(order: MechOrder, mech: Mech, attack: Attack, target: str, guns: Collection[int]) -> None:
    """A PPC that is named to fire does not charge."""
    named, rest = attack.named | dict.fromkeys(guns, target), "" if attack.target == target else attack.target
    _aim(order, mech, replace(attack, named=named, target=rest, alpha=attack.alpha and bool(rest), hold=False))
    if charging := [index for index in order.plan.charging.pop(mech.id, ()) if index not in guns]:
        order.plan.charging[mech.id] = charging


def _aim(order: MechOrder, mech: Mech, attack: Attack) -> None:
    before = order.plan.attacks.get(mech.id, Attack()) if follows(order, "fire") else Attack()
    if lost := sorted({before.target, *before.named.values()} - {"", attack.target, *attack.named.values()}):
        raise OrderError(
            f"The last part of that would undo the fire at {lost[0]}. To split fire, name the weapons: "
            f"`{mech.id} fire W1 at {lost[0]}, rest at` another."
        )
    order.plan.attacks[mech.id] = replace(attack, site=None)
