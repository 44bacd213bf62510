"""Reads one order: the units that it names, then one or more things for them to do."""

from collections.abc import Callable
from itertools import pairwise

from engine.core.commands.orders import fire_policy
from engine.core.commands.words import Words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, first_hint
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders import fire, missiles, movement, systems
from engine.games.full_thrust.orders.order import VERBS, Order, take_names, verb_of

_EXAMPLES = {Step.DEPLOY: "at X,Y", Step.PLOT: "P1+1", Step.FIRE: "fire TARGET"}
_HINTED = [verb for verbs in VERBS.values() for verb in verbs if len(verb) > 2]


def _cancel(order: Order) -> None:
    pieces: list[Ship | Missile] = [*order.ships, *order.missiles]
    for piece in pieces:
        order.plan.cancel(piece.id)


_READERS: dict[str, Callable[[Order], None]] = {
    "deploy": movement.read_deploy,
    "helm": movement.read_helm,
    "launch": missiles.read_launch,
    "lock": systems.read_lock,
    "ecm": systems.read_ecm,
    "repair": systems.read_repair,
    "fire": fire.read_fire,
    "hold": fire.read_hold,
    "target": fire.read_target,
    "cancel": _cancel,
}


def read_order(view: View, plan: Plan, words: Words, units: Units) -> set[str]:
    if (policy := fire_policy(words)) is not None:
        plan.auto_fire = policy
        return {""}
    order = _addressed(view, plan, words, units)
    _refuse_countermands(words)
    given = set()
    while words:
        verb = verb_of(words.peek())
        if verb is None:
            hint = did_you_mean(words.peek(), _HINTED) or " Put a `;` between orders for different ships."
            raise OrderError(f"“{words.peek()}” makes no sense there.{hint}")
        if verb in given and verb not in ("fire", "hold"):
            raise OrderError(f"That gives two {verb} orders, and the second would undo the first. Join them into one.")
        given.add(verb)
        if verb != "helm":
            words.take()
        _READERS[verb](order)
        words.accept(",", "and")
    return {ship.id for ship in order.ships} | {missile.launcher for missile in order.missiles}


def _refuse_countermands(words: Words) -> None:
    """Read as two orders, `cancel launch` and `stop ecm` would do the opposite of what they say."""
    for first, second in pairwise(words.rest):
        undoes = first in ("stop", "hold") and second in ("launch", "lock", "ecm", "repair", "target")
        if undoes or "cancel" in (verb_of(first), verb_of(second)):
            raise OrderError(
                "To take back one order, give `launch none`, `lock none`, `ecm off`, `target none` or `steady`. "
                "`cancel` stands alone, and takes back all of a ship's orders for this phase."
            )


def _addressed(view: View, plan: Plan, words: Words, units: Units) -> Order:
    example = view.afloat(view.side)[0].id if view.afloat(view.side) else "M1"
    subject = take_names(view, words)
    if not subject:
        raise OrderError(f"Begin with a ship or a group, as in `{example} {_EXAMPLES[view.step]}`.")
    if not words:
        raise _no_verb(view, subject, example)
    if words.rest[:2] == ["hold", "fire"]:
        del words.rest[1]
    while len(subject) > 1 and verb_of(words.peek()) in ("fire", "hold") and fire.names_weapon(view, subject[-1]):
        words.rest.insert(1, subject.pop())  # `Spee A1 fire Ngu` is `Spee fire A1 Ngu`.
    mine = {ship.id for ship in view.afloat(view.side) if units is None or ship.id in units}
    mine |= {missile.id for missile in view.flying(view.side) if units is None or missile.launcher in units}
    found = view.names.select(subject, mine)
    for each in found:
        if each.id not in mine:
            raise OrderError("You have no such units in play." if each.by_group else _not_yours(view, each.id))
    return Order(
        view,
        plan,
        words,
        ships=[view.ships[each.id] for each in found if each.id in view.ships],
        missiles=[view.missiles[each.id] for each in found if each.id in view.missiles],
        by_group={each.id for each in found if each.by_group},
    )


def _no_verb(view: View, subject: list[str], example: str) -> OrderError:
    hint = first_hint(subject[1:8], _HINTED)
    return OrderError(
        f"That holds no order.{hint} Name a ship, then say what it does: `{example} {_EXAMPLES[view.step]}`."
    )


def _not_yours(view: View, unit: str) -> str:
    if unit in view.own.hidden:
        return f"{view.own.hidden[unit].name} is hidden, and takes no orders until the GM reveals it."
    piece = view.ships.get(unit) or view.missiles[unit]
    name = piece.name if isinstance(piece, Ship) else piece.id
    if piece.side != view.side:
        return f"{name} belongs to {view.battle.fleets[piece.side].name}."
    if isinstance(piece, Ship) and piece.fate:
        return f"{name} {piece.fate.value}."
    return f"{name} is under another player's command."
