"""Reads one order: the 'Mechs that it names, then one or more things for them to do."""

from collections.abc import Callable
from copy import copy
from functools import partial

from msgspec.structs import astuple

from engine.core.commands.names import Found
from engine.core.commands.orders import fire_policy, give_each
from engine.core.commands.words import Words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.reports.prose import first_hint
from engine.games.battletech.model.ambush import risen
from engine.games.battletech.model.combat.fire_control import volley_of
from engine.games.battletech.model.movement.forecast import at_the_start
from engine.games.battletech.model.movement.intents import planned_path
from engine.games.battletech.model.plan import Attack, Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders import hiding, marching, shooting
from engine.games.battletech.orders.order import Order
from engine.games.battletech.orders.vocabulary import VERBS, verb_of


def _cancel(order: Order) -> None:
    plan, unit = order.plan, order.mech.id
    order.words.take()
    if order.words:
        raise OrderError("`cancel` stands alone, and takes back all of a 'Mech's orders for this phase.")
    for orders in (plan.moves, plan.entries, plan.attacks, plan.heat_limits, plan.targets):
        orders.pop(unit, None)
    plan.club_hunts = [each for each in plan.club_hunts if each != unit]
    if order.is_hidden:
        plan.hideout = plan.appear = plan.appear_facing = plan.spring_within = None


_READERS: dict[str, Callable[[Order], None]] = {
    "move": marching.read_move,
    "stay": marching.read_stay,
    "ram": marching.read_ram,
    "enter": marching.read_entry,
    "fire": shooting.read_fire,
    "twist": shooting.read_twist,
    "blow": shooting.read_blow,
    "find": shooting.read_find,
    "heat": shooting.read_heat,
    "target": shooting.read_target,
    "hide": hiding.read_hide,
    "appear": hiding.read_appear,
    "cancel": _cancel,
}


def read_order(view: View, plan: Plan, words: Words, units: Units) -> set[str]:
    if (policy := fire_policy(words)) is not None:
        plan.auto_fire = policy
        return {""}
    found = subjects(view, words, units)
    by_group = {each.id for each in found if each.by_group}
    return set(give_each((each.id for each in found), by_group, partial(_give, view, plan, words)))


def _give(view: View, plan: Plan, words: Words, unit: str) -> None:
    """It is tried on a copy of the plan, so that a refusal leaves no trace."""
    order = Order(view, Plan(*map(copy, astuple(plan))), view.mechs[unit], copy(words))
    order.words.rest = list(words.rest)
    _read_clauses(order)
    _check(order, plan)
    for name in Plan.__struct_fields__:
        setattr(plan, name, getattr(order.plan, name))


def subjects(view: View, words: Words, units: Units) -> list[Found]:
    """Takes the names from the front of an order. A side with one 'Mech may leave its name out."""
    mine = [mech.id for mech in view.in_play(view.side) if units is None or mech.id in units]
    example = f"`{mine[0] if mine else 'M1'} {'fire TARGET' if view.step is Step.COMBAT else 'walk to 0805'}`"
    subject = [words.take() for _ in range(view.names.leading(words.rest))]
    subject += words.take_while(lambda word: not verb_of(word))
    if not words:
        verbs = [word for spellings in VERBS.values() for word in spellings if len(word) > 2]
        hint = first_hint((word for word in subject[1:8] if len(word) > 2), verbs)
        raise OrderError(f"That holds no order.{hint} Name a 'Mech, then say what it does: {example}.")
    if not subject and len(mine) != 1:
        raise OrderError(f"Begin with a 'Mech or a group, as in {example}.")
    found = view.names.select(subject, mine) if subject else [Found(mine[0], False)]
    for each in found:
        if each.id not in mine:
            raise OrderError("You have no such 'Mechs in play." if each.by_group else _not_yours(view, each.id))
    return found


def _not_yours(view: View, unit: str) -> str:
    mech = view.mechs[unit]
    if mech.side != view.side:
        return f"{mech.name} belongs to {view.battle.sides[mech.side]}."
    if mech not in view.in_play(view.side):
        return f"{mech.name} is {mech.status}."
    return f"{mech.name} is under another player's command."


def _read_clauses(order: Order) -> None:
    words, given = order.words, set[str]()
    while words:
        if (verb := verb_of(words.peek())) is None:
            raise OrderError(f"“{words.peek()}” makes no sense there. The manual's Orders topic lists every form.")
        is_move = verb in ("move", "stay", "ram") and order.view.step is not Step.COMBAT
        kind = "fire" if words.rest[:2] == ["hold", "fire"] else "movement" if is_move else verb
        if (kind in given and kind != "fire") or (given and kind == "cancel"):
            raise OrderError("The last part of that would undo the first. Give one of them.")
        aimed_at = _targets(order) if "fire" in given else set()
        given.add(kind)
        _READERS[verb](order)
        if lost := sorted(aimed_at - _targets(order)):
            raise OrderError(
                f"The last part of that would undo the fire at {lost[0]}. To split fire, name the weapons: "
                f"`{order.mech.id} fire W1 at {lost[0]}, rest at` another."
            )
        words.take_while((",", "and", "then").__contains__)


def _targets(order: Order) -> set[str]:
    attack = order.plan.attacks.get(order.mech.id, Attack())
    return {attack.target, *attack.named.values()} - {""}


def _check(order: Order, before: Plan) -> None:
    """The 'Mech's orders must still make sense together, so that a stored draft always reads back."""
    view, plan, mech = order.view, order.plan, order.mech
    if order.is_hidden:
        if mech.id in plan.moves:
            planned_path(*risen(view, plan, mech))
    elif view.step is Step.COMBAT:
        attack = plan.attacks.get(mech.id)
        if attack and (faults := volley_of(view, mech, attack, view.own.amended(plan)).faults):
            raise OrderError(faults[0])
    else:
        start = at_the_start(view, plan)
        for unit, move in plan.moves.items():
            if unit == mech.id or plan.entries != before.entries:
                planned_path(start, start.mechs[unit], move)
