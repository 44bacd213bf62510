"""Reads orders for weapons and physical attacks, and the standing orders that guide a pilot who has none."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.combat.melee import has_club_at_hand
from engine.games.battletech.model.mech import Twist
from engine.games.battletech.model.plan import Attack, Blow, BlowKind
from engine.games.battletech.model.tables import ARMS, LEGS
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders import hiding
from engine.games.battletech.orders.order import Order
from engine.games.battletech.orders.weapon_names import EVERYTHING, named_guns, split_targets, split_weapons

MAX_HEAT_LIMIT = 99
_TWISTS = {"left": Twist.LEFT, "l": Twist.LEFT, "right": Twist.RIGHT, "r": Twist.RIGHT, "none": Twist.NONE}


def read_fire(order: Order) -> None:
    is_alpha = order.words.take() == "alpha"
    is_alpha |= bool(order.words.accept("alpha"))
    order.words.accept("strike")
    first, *others = split_targets(order.phrase())
    # Each further target is read as a fire order of its own.
    order.words.rest[:0] = [word for phrase in others for word in ("fire", *phrase)]
    weapons, name = split_weapons(first)
    if name in (["auto"], ["ask"]):
        raise OrderError(f"`fire {name[0]}` is for the whole side, so give it with no name.")
    target, kinds = order.enemy(name).id, set(weapons) - {"weapons", "the"}
    if not _is_firing(order):
        if weapons or is_alpha:
            raise OrderError(
                f"Weapons are chosen in the combat phase. For now, give `{order.mech.id} target {target}`."
            )
        order.plan.targets[order.mech.id] = target
        return
    attack = _attack(order)
    if kinds and kinds <= {"rest", *EVERYTHING} and "rest" in kinds:
        attack = replace(attack, target=target, alpha=len(kinds) > 1, hold=False)
    elif kinds <= set(EVERYTHING):
        attack = replace(attack, named={}, target=target, alpha=is_alpha or bool(kinds), hold=False)
    else:
        named = attack.named | {gun.index: target for gun in named_guns(order.mech, weapons)}
        rest = "" if attack.target == target else attack.target
        attack = replace(attack, named=named, target=rest, alpha=attack.alpha and bool(rest), hold=False)
    order.plan.attacks[order.mech.id] = attack


def hold_fire(order: Order) -> None:
    if not _is_firing(order) or order.is_hidden:
        raise OrderError(f"{order.mech.name} is not asked to fire in this phase.")
    order.plan.attacks[order.mech.id] = replace(_attack(order), named={}, target="", alpha=False, hold=True)


def read_twist(order: Order) -> None:
    words, mech = order.words, order.mech
    is_flip = words.take() == "flip"
    words.accept("torso", "arms")
    if (twist := Twist.FLIP if is_flip else _TWISTS.get(words.take())) is None:
        raise OrderError("Give `twist left`, `twist right` or `twist none`.")
    if mech.prone or (is_flip and not mech.can_flip):
        raise OrderError(
            f"{mech.name} is prone." if mech.prone else f"{mech.name} has forearms or hands, so it cannot flip."
        )
    order.plan.attacks[mech.id] = replace(_attack(order), twist=twist)


def read_blow(order: Order) -> None:
    words, mech, verb = order.words, order.mech, order.words.take()
    if order.view.step is not Step.COMBAT:
        raise OrderError("Physical attacks are ordered in the combat phase, and are no part of an ambush.")
    if verb == "no":
        if not words.accept("melee", "physical", "punch", "kick"):
            raise OrderError(f"Give `{mech.id} no melee`, or `{mech.id} hold fire`.")
        order.plan.attacks[mech.id] = replace(_attack(order), blow=None, no_blow=True)
        return
    kind, phrase = BlowKind(verb), order.phrase()
    sides = [word for word in phrase if word in ("left", "right")]
    target = order.enemy([word for word in phrase if word not in (*sides, "with", "arm", "arms", "leg", "both", "and")])
    is_one_sided = len(set(sides)) == 1 and kind not in (BlowKind.PUSH, BlowKind.CLUB)
    blow = Blow(
        kind, target.id, (LEGS if kind is BlowKind.KICK else ARMS)[sides[0] == "right"] if is_one_sided else None
    )
    others = (attack.blow for unit, attack in order.plan.attacks.items() if unit != mech.id)
    if kind is BlowKind.PUSH and (blow in others or any(each.now.ramming == target.id for each in order.view.active())):
        raise OrderError(f"{target.name} can be the target of only one push, charge or death from above a turn.")
    order.plan.attacks[mech.id] = replace(_attack(order), blow=blow, no_blow=False)


def read_find(order: Order) -> None:
    view, mech = order.view, order.mech
    order.words.take()
    order.words.accept("a")
    if not order.words.accept("club"):
        raise OrderError(f"Did you mean `{mech.id} find club`?")
    if view.step not in (Step.MOVE, Step.COMBAT) or (view.step is Step.COMBAT and not has_club_at_hand(view, mech.at)):
        raise OrderError(f"{mech.name} can find a club only in woods, or where a limb lies.")
    order.plan.attacks.pop(mech.id, None)
    order.plan.club_hunts = sorted({*order.plan.club_hunts, mech.id})


def read_heat(order: Order) -> None:
    order.words.take()
    order.words.take_while(("limit", "max", "to", "of").__contains__)
    if order.words.is_signed():
        raise OrderError("Give the limit itself, with no sign, as in `heat limit 7`.")
    if (limit := order.words.whole_number("the most heat to end a turn with, as in `heat limit 7`")) > MAX_HEAT_LIMIT:
        raise OrderError(f"A heat limit may be from 0 to {MAX_HEAT_LIMIT}.")
    order.plan.heat_limits[order.mech.id] = limit


def read_target(order: Order) -> None:
    order.words.take()
    is_off = order.words.accept("none", "any", "off")
    order.plan.targets[order.mech.id] = "" if is_off else order.enemy(order.phrase()).id


def _is_firing(order: Order) -> bool:
    return order.view.step is Step.COMBAT or (order.is_hidden and order.view.step is Step.LURK)


def _attack(order: Order) -> Attack:
    if not _is_firing(order):
        raise OrderError("That is ordered in the combat phase, after both sides have moved.")
    if order.is_hidden:
        hiding.appear(order)
    if order.mech.id in order.view.own.club_hunts:
        raise OrderError(f"{order.mech.name} is spending this turn's attacks on finding a club.")
    order.plan.club_hunts = [unit for unit in order.plan.club_hunts if unit != order.mech.id]
    return order.plan.attacks.get(order.mech.id, Attack())
