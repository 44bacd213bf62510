"""What a side has just learned, and what it is asked for, with examples that are legal now."""

from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.standing import is_spent
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.menu import steps_from

MOST_NAMED = 5


def prompt(view: View, units: frozenset[str] | None = None) -> str:
    own = [each for each in view.own if not each.destroyed and (units is None or each.id in units)]
    examples = []
    if mover := next((each for each in own if each.can_move), None):
        place = next(iter(steps_from(view, mover, mover.at)), mover.at)
        examples.append(f"a move, as in `{mover.id} move to {view.board.name(place)}`")
    examples.append(f"words for the GM, as in `{own[0].id}: dig in`" if own else "words for the GM after `side:`")
    other = next(side for side in view.sides if side != view.side)
    examples.append(f"a message, as in `to {other}: shall we talk?`")
    return " ".join((*news(view), f"Give {listed(examples, 'or')}. Moves stand until they are done."))


def news(view: View) -> Iterator[str]:
    lost = [each.counter for each in view.ghosts.values() if each.was_in_sight(view.turn)]
    for heading, counters in (
        ("New in sight", [view.counters[alias] for alias in view.fresh]),
        ("Lost from sight", lost),
        ("Arrived", [each for each in view.own if each.trail and not (each.route or each.intent or each.destroyed)]),
        ("Standing order at an end", [each for each in view.own if each.intent and is_spent(view, each.intent)]),
    ):
        if counters:
            yield f"{heading}: {_some(view, counters)}."


def _some(view: View, counters: list[Counter]) -> str:
    named = [f"{each.title} at {view.place_name(each.at)}" for each in counters[:MOST_NAMED]]
    return listed([*named, f"{len(counters) - MOST_NAMED} more"] if len(counters) > MOST_NAMED else named)
