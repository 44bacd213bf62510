"""A plan as lines that read back, each with what it will do."""

from collections.abc import Iterator

from engine.core.contract import Entry
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.rules.movement import marched, turns_needed


def write_plan(view: View, plan: Plan) -> list[Entry]:
    entries = [entry for counter in view.own for entry in _for_counter(view, plan, counter)]
    entries += [Entry(WHOLE_SIDE, f"side: {text}", "for the GM to judge") for text in plan.texts.get(WHOLE_SIDE, ())]
    for side, name in view.sides.items():
        effect = f"a message to {name}, {_arrival(view)}"
        entries += [Entry(WHOLE_SIDE, f"to {side}: {text}", effect) for text in plan.messages.get(side, ())]
    return entries


def _for_counter(view: View, plan: Plan, counter: Counter) -> Iterator[Entry]:
    unit, here = counter.id, view.board.name(counter.at)
    if route := plan.routes.get(unit):
        places = " then ".join(map(view.board.name, route))
        yield Entry(unit, f"{unit} move to {places}", _progress(view, plan.ordered(counter)))
    elif route is not None:
        yield Entry(unit, f"{unit} hold", f"{counter.label} stays at {here}")
    if facing := plan.facings.get(unit):
        yield Entry(unit, f"{unit} face {facing}", f"{counter.label} ends the turn facing {facing}")
    for text in plan.texts.get(unit, ()):
        yield Entry(unit, f"{unit}: {text}", f"for the GM to judge ({counter.label}, at {here})")


def _progress(view: View, counter: Counter) -> str:
    board, after = view.board, marched(counter, view.board)
    effect = f"{counter.label} goes from {board.name(counter.at)} to {board.name(after.at)} this turn"
    if not after.route:
        return effect
    return f"{effect}, and reaches {board.name(after.route[-1])} on turn {view.turn + turns_needed(counter, board) - 1}"


def _arrival(view: View) -> str:
    if view.turn + view.courier > view.turn_limit:
        return "which cannot arrive before the game ends"
    return f"due with the reports of turn {view.turn + view.courier}"
