"""Orders about direct fire, mortars, artillery and air."""

from engine.core.commands.words import is_number
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Call, Force, Task
from engine.games.brigade.model.grid import middle_of_square, square_named
from engine.games.brigade.model.pieces import ANY_RANGE
from engine.games.brigade.orders.order import Order, refuse_own_unit
from engine.games.brigade.orders.places import read_place
from engine.games.brigade.orders.vocabulary import ARMS, JOINERS, NOTHING, VERB_OF
from engine.games.brigade.rules.command import fires_dice

MOST_TARGETS = 6
_MORTAR_TASKS = {"smoke": Task.SMOKE, "support": Task.SUPPORT, **dict.fromkeys(NOTHING, Task.OFF)}


def bar_to_shooting(force: Force, unit: str) -> str:
    if unit in force.hqs:
        return f"{unit} is an HQ, with no weapons of its own. It calls for fire with `{unit} shell`."
    return "" if force.members(unit) else f"{unit} is dispersed."


def bar_to_mortars(force: Force, unit: str) -> str:
    if unit not in force.companies:
        return f"Mortars are given to a whole company, and {unit} is not one."
    hq = force.hqs[force.companies[unit].hq]
    return bar_to_shooting(force, unit) or ("" if hq.mortars and force.is_working(hq) else f"{hq.name} has no mortars.")


def bar_to_calling(force: Force, unit: str) -> str:
    if unit not in force.hqs:
        hq = force.companies[force.company_of(unit)].hq
        return f"Only an HQ calls for artillery or air, and that of {unit} is `{hq}`."
    return "" if fires_dice(force, force.hqs[unit]) else f"{unit} has no Fires."


def read_fire(order: Order) -> None:
    words = order.words
    if order.verb == "open" and not words.accept("fire"):
        raise OrderError("Give `open fire`, or `fire at will`.")
    words.accept("at", "on")
    if words.accept("will") or order.is_done():
        _open_at(order, ANY_RANGE)
    elif words.accept("within") or is_number(words.peek()):
        _open_at(order, _read_range(order))
    else:
        read_target(order)
        _open_at(order, ANY_RANGE)


def read_hold(order: Order) -> None:
    if not order.words.accept("fire"):
        raise OrderError("Give `hold fire` to stay hidden, or `halt` to stay put.")
    if order.words.accept("until"):
        order.words.accept("within")
        _open_at(order, _read_range(order))
    elif all(unit in order.force.hqs for unit in order.units) and not order.is_staff_only():
        _call(order, Call(Task.OFF))
    else:
        _open_at(order, 0)


def read_target(order: Order) -> None:
    words, units, targets = order.words, _shooters(order), []
    if order.is_done():
        raise OrderError("Name a contact, or a kind such as `tanks` or `infantry`. `target none` clears the list.")
    cleared = words.accept(*NOTHING, "any")
    while not (cleared or order.is_done()):
        words.take_while(JOINERS.__contains__)
        if words.rest[:2] == ["anti", "tank"]:
            words.rest[:2] = ["antitank"]
        targets.append(ARMS[words.take()].value if words.peek() in ARMS else _read_contact(order))
    if len(targets) > MOST_TARGETS:
        raise OrderError(f"A list of targets may have {MOST_TARGETS} at most.")
    for unit in units:
        order.give(order.plan.targets, unit, tuple(dict.fromkeys(targets)))


def read_mortars(order: Order) -> None:
    task = _MORTAR_TASKS.get(order.words.take() if VERB_OF[order.verb] == "mortars" else order.verb)
    if task is None:
        raise OrderError("Give `mortars smoke`, `mortars support` or `mortars off`.")
    for unit in order.pick(lambda unit: bar_to_mortars(order.force, unit)):
        order.plan.mortars[unit] = task


def read_help(order: Order) -> None:
    """With a company after it, `smoke` or `support` is an HQ's artillery. Alone, it is a company's mortars."""
    if order.is_done():
        read_mortars(order)
        return
    if order.words.peek().upper() not in order.force.companies:
        order.words.accept("for", "on", "to")
    name = " ".join(order.words.take_while(lambda word: word not in VERB_OF and word not in JOINERS))
    if square_named(name) or not name or (unit := order.view.names.one(name)) not in order.force.companies:
        raise OrderError(f"`{order.verb}` is for one of your companies. Name it.")
    _call(order, Call(Task(order.verb), unit))


def read_strike(order: Order) -> None:
    words, task = order.words, Task(VERB_OF[order.verb])
    words.take_while(("strike", "at", "on").__contains__)
    if words.accept(*NOTHING):
        call = Call(Task.OFF)
    elif words.accept("will", "any") or order.is_done():
        call = Call(task)
    elif words.peek().upper() in order.view.contacts:
        call = Call(task, _read_contact(order))
    else:
        call = Call(task, square=middle_of_square(read_place(order.view, words)))
    _call(order, call)


def _call(order: Order, call: Call) -> None:
    for unit in order.pick(lambda unit: bar_to_calling(order.force, unit)):
        order.plan.calls[unit] = call


def _shooters(order: Order) -> list[str]:
    return order.pick(lambda unit: bar_to_shooting(order.force, unit))


def _open_at(order: Order, distance: int) -> None:
    for unit in _shooters(order):
        order.give(order.plan.ranges, unit, distance)


def _read_range(order: Order) -> int:
    distance = order.words.whole_number("the range, as in `fire within 15`")
    order.words.accept("cm")
    if distance < 1:
        raise OrderError("A range is at least 1 cm. To stay silent, give `hold fire`.")
    return min(distance, ANY_RANGE)


def _read_contact(order: Order) -> str:
    word = order.words.take()
    if (contact := order.view.contacts.get(word.upper())) is None:
        refuse_own_unit(order.force, word)
        if (square := square_named(word)) and order.view.battle.table.holds(square):
            raise OrderError(f"Stands fire at contacts, not squares. An HQ can `shell {word.upper()}`.")
        known = f"such as `{order.view.spotted[0].id}`" if order.view.spotted else "once you have one"
        raise OrderError(f"You have no contact called “{word}”. Name a contact, {known}, or a kind such as `tanks`.")
    if contact.is_dispersed:
        raise OrderError(f"{contact.id} is already dispersed.")
    return contact.id
