"""Reads the orders that the bot carries out itself: move, hold, face and cancel."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.reports.prose import first_hint
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.text import facing_named, side_named
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.routes import read_route
from engine.games.freeform.orders.vocabulary import CANCEL, FACE, HOLD, MOVE, VERBS


def read_order(view: View, plan: Plan, words: Words, units: Units) -> set[str]:
    if words.peek() in CANCEL and words.rest[1:2] in (["side"], ["message"], ["messages"]):
        return _cancel_for_side(view, plan, words)
    verb = words.accept(*VERBS) if not _name_length(view, words) else ""
    named = [words.take() for _ in range(_name_length(view, words))] + words.take_while(lambda word: word not in VERBS)
    if not named or not (verb or words):
        raise _not_an_order(view, named)
    counters = own_counters(view, named, units)
    _carry_out(view, plan, counters, verb or words.take(), words)
    return {counter.id for counter in counters}


def own_counters(view: View, named: list[str], units: Units) -> list[Counter]:
    """A group is cut down to those that can take orders from this seat. A counter named by itself is refused."""
    own, known, counters = set(view.own_ids.values()), view.known, []
    if "".join(named) in view.own_labels:  # Horse and Foot is one counter.
        named = ["".join(named)]
    for found in view.names.select(named, own):
        counter = known[found.id]
        if found.id not in own:
            fault = "is not yours"
        elif counter.destroyed:
            fault = "is destroyed"
        elif units is not None and found.id not in units:
            fault = "is under another player's command"
        else:
            counters.append(counter)
            continue
        if not found.by_group:
            raise OrderError(f"{counter.title} {fault}.")
    if not counters:
        raise OrderError("That names no counter that you command.")
    return counters


def _carry_out(view: View, plan: Plan, counters: list[Counter], verb: str, words: Words) -> None:
    route = read_route(view, words) if verb in MOVE else () if verb in HOLD else None
    words.accept("position")
    facing = facing_named(" ".join(_rest(words))) if verb in FACE or words.accept(*FACE) else ""
    expect_end(words)
    if route and not any(counter.can_move for counter in counters):
        raise OrderError(f"{counters[0].title} cannot move: its speed is 0.")
    for counter in counters:
        if route is not None and (counter.can_move or not route):
            plan.routes[counter.id] = route
        if facing:
            plan.facings[counter.id] = facing
        if verb in CANCEL:
            for orders in (plan.routes, plan.facings, plan.texts):
                orders.pop(counter.id, None)


def _name_length(view: View, words: Words) -> int:
    """How many of the first words spell a counter's id or else its label, which may hold a verb: Road to Ruin."""
    ids, labels = view.own_ids, view.own_labels
    starts = {length: "".join(words.rest[:length]) for length in range(min(len(words.rest) - 1, 20), 0, -1)}
    by_id = [length for length, key in starts.items() if key in ids and words.rest[length] in VERBS]
    return next(iter(by_id or [length for length, key in starts.items() if key in labels]), 0)


def _rest(words: Words) -> list[str]:
    return [word for word in words.take_while(bool) if word not in ("to", "the")]


def _cancel_for_side(view: View, plan: Plan, words: Words) -> set[str]:
    words.take()
    if words.take() == "side":
        expect_end(words)
        plan.texts.pop(WHOLE_SIDE, None)
    elif words:
        words.accept("to")
        plan.messages.pop(side_named(view, " ".join(words.rest)), None)
    else:
        plan.messages.clear()
    return {WHOLE_SIDE}


def _not_an_order(view: View, named: list[str]) -> OrderError:
    unit, place = next((each.id for each in view.own), "UNIT"), view.board.name(view.board.middle)
    hint = first_hint(named[:4], ("move", "hold", "face", "cancel"))
    return OrderError(
        f"That is not an order.{hint} Try `{unit} move to {place}` or `{unit} hold`. Words for the GM follow a colon, "
        f"as in `{unit}: dig in` or `side: we attack at dawn`, and end at a semicolon or a new line."
    )
