"""Reads one order: a command for the side, or some units and then one or more things for them to do."""

from collections.abc import Callable
from itertools import pairwise

from engine.core.commands.words import Words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, first_hint
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.forces import reinforcements
from engine.games.air_war.model.ground import towns_for
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders import fire, intents, movement
from engine.games.air_war.orders.command import COMMANDS
from engine.games.air_war.orders.order import Order
from engine.games.air_war.orders.vocabulary import JOINERS, VERBS, names_in, verb_of

_HINTED = (*COMMANDS, *(verb for verbs in VERBS.values() for verb in verbs if len(verb) > 2))


def _cancel(order: Order) -> None:
    if order.words:
        raise OrderError("`cancel` stands alone, and takes back all that this draft gives a unit.")
    for unit in order.units:
        order.plan.cancel(unit.id)


_READERS: dict[str, Callable[[Order], None]] = {
    "to": intents.read_to,
    "chase": intents.read_chase,
    "bomb": intents.read_bomb,
    "escort": intents.read_escort,
    "free": intents.read_free,
    "disengage": intents.read_disengage,
    "wait": intents.read_wait,
    "enter": movement.read_enter,
    "fly": movement.read_fly,
    "stay": movement.read_stay,
    "attack": fire.read_attack,
    "target": fire.read_target,
    "hold": fire.read_hold,
    "at": fire.read_site,
    "cancel": _cancel,
}
_SEQUENCE = {"enter": 0, "attack": 1, "hold": 1, "target": 2, "at": 4, "cancel": 4}
"""The parts of one order come in this sequence, each once. Every way of flying is 3."""
_FLIGHT = 3


def read_order(view: View, plan: Plan, words: Words, units: Units) -> set[str]:
    _close_hyphens(words)
    if command := COMMANDS.get(words.peek()):
        words.take()
        command(view, plan, words)
        if words:
            raise OrderError(f"“{words.peek()}” makes no sense there. Part two orders with a semicolon.")
        return {""}
    order, given = _addressed(view, plan, words, units), list[int]()
    touched = {unit.id for unit in order.units}
    while words:
        verb = _take_verb(view, words)
        part = _SEQUENCE.get(verb, _FLIGHT)
        if part in given or (part < 2 and _FLIGHT in given) or (verb == "cancel" and given):
            raise OrderError(
                "One order may enter or attack, and then give one way to fly. A later part would undo an earlier one."
            )
        given.append(part)
        _READERS[verb](order)
        words.take_while(JOINERS.__contains__)
    return touched


def _close_hyphens(words: Words) -> None:
    """The dash in `Bf-109` or `SP-1` is no minus sign."""
    for index, (before, word) in enumerate(pairwise(words.rest), 1):
        if len(before) <= 2 and before.isalpha() and not verb_of(before):
            words.rest[index] = word.removeprefix("-")


def _take_verb(view: View, words: Words) -> str:
    if words.peek() in VERBS["fly"] and words.rest[1:2] == ["to"]:
        words.take()
    verb = verb_of(words.peek())
    if verb is None:
        raise OrderError(f"“{words.peek()}” makes no sense there.{did_you_mean(words.peek(), _HINTED)}")
    if view.stage is Stage.GROUND and verb not in ("at", "cancel"):
        now = ["choose `towns` or an `edge`"] * (not view.battle.towns.fixed)
        now += [f"site a gun with `{gun.id} at` and a town" for gun in view.guns()[:1]]
        raise OrderError(f"That must wait for your first movement phase. For now, {', or '.join(now)}.")
    if words.peek() in VERBS[verb]:
        words.take()
    # With a move after it, `bomb` means this phase's attack.
    if verb == "bomb" and view.stage is Stage.ASSAULT and "fly" in map(verb_of, words.rest):
        return "attack"
    # Before the assault phase, an attack can only be a priority.
    return "target" if verb == "attack" and view.stage is not Stage.ASSAULT else verb


def _addressed(view: View, plan: Plan, words: Words, units: Units) -> Order:
    if view.stage is Stage.FORCES:
        design = view.battle.forces[view.side].designs[0]
        raise OrderError(f"Begin with `pick`, as in `pick {design.counted(design.per_pick)}`.")
    pieces = view.pieces | reinforcements(view, view.side, plan)
    if plan.towns:
        pieces = {unit: piece for unit, piece in pieces.items() if not piece.is_town} | towns_for(view, plan)
    mine = [unit for unit, piece in pieces.items() if _takes_orders(view, piece)]
    # Reserves that this draft brings on have no commander yet.
    mine = [unit for unit in mine if units is None or unit in units or unit not in view.pieces]
    subject = words.take_while(lambda word: not verb_of(word))
    if not (subject and words):
        hint = first_hint(subject[:8], _HINTED)
        raise OrderError(f"Name a unit or a group, then say what it does.{hint} Your orders panel has examples.")
    names = names_in(view, pieces)
    found = names.select(subject, mine)
    for each in found:
        if each.id in view.own.hidden:
            raise OrderError(f"{each.id} is hidden, and takes no orders until the GM reveals it.")
        if each.id not in mine:
            raise OrderError("You have no such units." if each.by_group else _not_yours(view, pieces.get(each.id)))
    by_group = {each.id for each in found if each.by_group}
    return Order(view, plan, words, pieces, names, [pieces[each.id] for each in found], by_group)


def _takes_orders(view: View, piece: Piece) -> bool:
    return piece.side == view.side and piece.status is not Status.DESTROYED and not piece.is_town


def _not_yours(view: View, piece: Piece | None) -> str:
    if piece is None or piece.is_town:
        return "Only aircraft and guns take orders."
    if piece.side != view.side:
        return f"{piece.id} belongs to {view.battle.names[piece.side]}."
    if piece.status is Status.DESTROYED:
        return f"{piece.id} has been destroyed."
    return f"{piece.id} is under another player's command."
