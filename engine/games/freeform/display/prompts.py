"""What a side is asked for, with examples that are legal now."""

from engine.core.reports.prose import backticked
from engine.games.freeform.model.common import NO_LIMIT
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.menu import steps_from
from engine.games.freeform.orders.reporting import within_earshot

MOST_DETACHED = 8


def prompt(view: View, units: frozenset[str] | None = None) -> str:
    if view.fate:
        return situation(view)
    own = [each for each in view.own if not each.destroyed and (units is None or each.id in units)]
    examples = []
    if mover := next((each for each in own if each.can_move), None):
        place = next(iter(steps_from(view, mover, mover.at)), mover.at)
        examples.append(f"{mover.id} move to {view.board.name(place)}")
    other = next(side for side in view.sides if side != view.side)
    friend = view.superior or next(iter(view.subordinates), "")
    letter = f"to {view.sides[friend]}: where are you?" if friend else f"to {other}: shall we talk?"
    examples += [f"{own[0].id if own else 'side'}: dig in", letter]
    return f"{situation(view)} Give moves, words for the GM, or messages: {backticked(examples, 'or')}".lstrip()


def situation(view: View) -> str:
    if view.fate:
        return f"You have been {view.fate}. Go on pressing Ready, so that nobody can tell. `side: TEXT` reaches the GM."
    far = [each.id for each in view.own if each.can_move and view.is_detached(each)]
    company = within_earshot(view)
    parts = (
        view.clock and f"It is {view.clock.told(view.turn)}{', and dark' if view.clock.is_night(view.turn) else ''}.",
        view.superior and f"You answer to {view.sides[view.superior]}.",
        company and f"With you: {view.side_names(company)}.",
        far and f"Orders must ride to {backticked(far[:MOST_DETACHED])}{' and others' if far[MOST_DETACHED:] else ''}.",
    )
    return " ".join(str(part) for part in parts if part)


def terms(view: View) -> list[str]:
    ride = f"Couriers ride {view.board.length(view.courier_speed)} a turn."
    lines = (
        "The game has no turn limit."
        if view.turn_limit == NO_LIMIT
        else f"The game ends after turn {view.turn_limit}.",
        view.clock and f"It is now {view.clock.told(view.turn)}.",
        ride if view.courier_speed else "",
        view.fate and f"You have been {view.fate}.",
        view.superior and f"You answer to {view.sides[view.superior]}.",
        *(f"{view.sides[side]} answers to you." for side in view.subordinates),
    )
    return [line for line in lines if line]
