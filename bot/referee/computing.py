"""Works out a resolution, with any amendments of the GM's. The same position and orders always throw the same dice."""

from collections.abc import Sequence

from msgspec import structs

from bot.referee.sight import match_of, units_of
from bot.store.desk import Amendment, Call, Change, Review
from bot.store.records import Game, Seat
from engine import Event, Match, OrderError
from engine.core.contract import Entry, Units
from engine.core.match import Ruling
from engine.core.viewpoint import Draft

_ORDERS = (Change.ORDERS, Change.ALL_ORDERS)


def compute(game: Game, call: Call) -> Match:
    return _play_out(game, match_of(game), call)


def reviewed(game: Game, review: Review) -> Review:
    """The review, worked out afresh from its amendments. Raises OrderError if they do not all fit."""
    match, ruling = amended(game, review.amendments)
    orders = drafts_of(game, match)
    _play_out(game, match, review.call)
    done = {Change.POSITION: ruling.done, Change.RESULT: _edit(match, review.amendments, Change.RESULT).done}
    return structs.replace(
        review, orders=orders, spoiled=sorted(ruling.spoiled), done=done, result=match.save(), events=match.events
    )


def amended(game: Game, amendments: Sequence[Amendment]) -> tuple[Match, Ruling]:
    """The position and the drafts that the phase is played from, and what the edits to that position came to."""
    match = match_of(game)
    ruling = _edit(match, amendments, Change.POSITION)
    orders = [each for each in amendments if each.change in _ORDERS]
    for each in orders:
        give_orders(match, each)
    match.events += [orders_given(match, side) for side in dict.fromkeys(each.side for each in orders)]
    return match, ruling


def give_orders(match: Match, orders: Amendment) -> Draft:
    if not match.viewpoint(orders.side).is_asked:
        raise OrderError(f"{match.scenario.side(orders.side).name} has nothing to order in this phase.")
    return (match.amend if orders.change is Change.ORDERS else match.replace)(orders.side, [orders.text])


def orders_given(match: Match, side: str) -> Event:
    lines = "; ".join(f"`{line}`" for line in match.viewpoint(side).lines) or "none"
    return Event(match.turn, match.phase.id, f"✍️ The GM changed your orders to: {lines}.", (side,), headline=True)


def drafts_of(game: Game, match: Match) -> dict[str, list[Entry]]:
    """The orders of each side that is asked. For the computer, those that it would give."""
    drafts = {}
    for side in match.phase.asked if match.outcome is None else ():
        viewpoint = match.viewpoint(side)
        by_computer = side in _computers(game) and not viewpoint.lines
        drafts[side] = viewpoint.replaced(viewpoint.advice()).entries if by_computer else viewpoint.entries()
    return drafts


def fill_with_advice(match: Match, side: str, units: Units) -> Draft:
    """Add the computer's advice for those of these units that have no order yet."""
    viewpoint = match.viewpoint(side)
    ordered = {entry.unit for entry in viewpoint.entries()}
    advice = viewpoint.replaced(viewpoint.advice()).entries
    lines = [entry.line for entry in advice if entry.unit not in ordered and entry.is_within(units)]
    return match.amend(side, lines, units)


def _edit(match: Match, amendments: Sequence[Amendment], change: Change) -> Ruling:
    """All at once, so that nobody is told of a step that a later one undid."""
    edits = [each.text for each in amendments if each.change is change]
    return match.edit(edits) if edits else Ruling([], [], set())


def _play_out(game: Game, match: Match, call: Call) -> Match:
    if match.outcome:
        return match
    cause = "The GM did not wait" if call.by_gm else "The deadline passed"
    for side in call.late:
        text = f"⏰ {cause} for {game.scenario.side(side).name}, so its draft and the defaults were played."
        match.events.append(Event(match.turn, match.phase.id, text, None, headline=True))
    computers = _computers(game)
    for seat in game.seats:
        if seat.asked and not seat.is_present and seat.side in match.phase.asked:
            _mind(game, match, seat, alone=seat.side in computers)
    match.resolve(computers)
    return match


def _computers(game: Game) -> set[str]:
    return {side.id for side in game.scenario.sides if not any(seat.is_present for seat in game.seats_on(side.id))}


def _mind(game: Game, match: Match, seat: Seat, *, alone: bool) -> None:
    """The computer keeps what orders an absent player left, and leaves shared units to those who are present."""
    shared = seat.units is None and any(other.is_present and other.units is None for other in game.seats_on(seat.side))
    if alone and match.viewpoint(seat.side).lines:
        match.submit(seat.side, fill_with_advice(match, seat.side, None).lines)
    elif not alone and not shared:
        fill_with_advice(match, seat.side, units_of(game, match, seat))
