"""What a side is asked for, with examples that are legal now."""

from engine.core.reports.prose import backticked
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.menu import steps_from


def prompt(view: View, units: frozenset[str] | None = None) -> str:
    own = [each for each in view.own if not each.destroyed and (units is None or each.id in units)]
    examples = []
    if mover := next((each for each in own if each.can_move), None):
        place = next(iter(steps_from(view, mover, mover.at)), mover.at)
        examples.append(f"{mover.id} move to {view.board.name(place)}")
    other = next(side for side in view.sides if side != view.side)
    examples += [f"{own[0].id if own else 'side'}: dig in", f"to {other}: shall we talk?"]
    return f"Give moves, words for the GM, or messages: {backticked(examples, 'or')}"
