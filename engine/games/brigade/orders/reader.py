"""Reads one order: the units that it names, then one or more things for them to do."""

from collections.abc import Callable
from itertools import pairwise

from engine.core.commands.words import Words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, first_hint
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.view import View
from engine.games.brigade.orders import fire, movement
from engine.games.brigade.orders.order import Order, refuse_own_unit
from engine.games.brigade.orders.vocabulary import JOINERS, VERB_OF

_ONE_KIND = {"attack": "move", "halt": "move", "dismount": "mount", "hold": "fire", "air": "shell"}
"""Verbs that would undo each other within one order."""
_STOPPABLE = ("fire", "target", "mortars", "smoke", "support", "shell", "air")


def _cancel(order: Order) -> None:
    for table in order.plan.tables():
        for unit in order.units:
            for member in order.family(table, unit):
                del table[member]


_READERS: dict[str, Callable[[Order], None]] = {
    "deploy": movement.read_deploy,
    "move": movement.read_move,
    "attack": movement.read_attack,
    "press": movement.read_press,
    "halt": movement.read_halt,
    "face": movement.read_face,
    "mount": movement.read_riding,
    "dismount": movement.read_riding,
    "mission": movement.read_mission,
    "target": fire.read_target,
    "fire": fire.read_fire,
    "hold": fire.read_hold,
    "mortars": fire.read_mortars,
    "smoke": fire.read_help,
    "support": fire.read_help,
    "shell": fire.read_strike,
    "air": fire.read_strike,
    "cancel": _cancel,
}


def read_order(view: View, plan: Plan, words: Words, units: Units) -> set[str]:
    order, given = _addressed(view, plan, words, units), set()
    _refuse_countermands(words)
    while words:
        order.verb = words.take()
        if (verb := VERB_OF.get(order.verb)) is None:
            refuse_own_unit(view.force, order.verb)
            raise OrderError(f"“{order.verb}” makes no sense there.{did_you_mean(order.verb, VERB_OF)}")
        if (kind := _ONE_KIND.get(verb, verb)) in given:
            raise OrderError(f"That gives two {kind} orders, and the second would undo the first. Join them into one.")
        given.add(kind)
        _READERS[verb](order)
        words.take_while(JOINERS.__contains__)
    return {view.force.company_of(unit) for unit in order.units}


def _refuse_countermands(words: Words) -> None:
    """Read as two orders, `stop fire` and `cancel move` would do the opposite of what they say."""
    pairs = pairwise(VERB_OF.get(word) for word in words.rest)
    stops = any(first == "halt" and second in _STOPPABLE for first, second in pairs)
    if stops or ("cancel" in words.rest and len(words.rest) > 1):
        raise OrderError(
            "To end a standing order, give `halt`, `hold fire`, `target none`, `mortars off` or `shell off`. "
            "`cancel` stands alone, and takes back what a unit was told this turn."
        )


def _addressed(view: View, plan: Plan, words: Words, units: Units) -> Order:
    force, subject = view.force, words.take_while(lambda word: word not in VERB_OF)
    if not subject or not words:
        hint = first_hint(subject[1:6], VERB_OF)
        raise OrderError(f"Name a unit, then say what it does, as in `{next(iter(force.companies))} halt`.{hint}")
    own = (*force.hqs, *force.companies, *force.stands)
    mine = set(own) if units is None else {unit for unit in own if force.company_of(unit) in units}
    found = view.names.select(subject, mine)
    for each in found:
        if each.id in view.contacts:
            raise OrderError(f"{each.id} is an enemy contact. Begin with the unit of yours that is to act.")
        if each.id not in mine:
            raise OrderError(f"{each.id} is under another player's command.")
    ids = [each.id for each in found]
    whole = [unit for unit in ids if unit == force.company_of(unit) or force.company_of(unit) not in ids]
    return Order(view, plan, words, whole, {each.id for each in found if each.by_group})
