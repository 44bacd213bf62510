"""Works out a resolution, with any amendments of the GM's. The same position and orders always throw the same dice."""

from collections.abc import Sequence

from msgspec import Struct, structs

from bot.catalogue import hosted
from bot.referee.gm.scripts import narration_in
from bot.referee.play import computer_sides
from bot.referee.play.publishing import ALTERED
from bot.referee.views import match_of, units_of
from bot.store.desk import ORDERS, Amendment, Call, Change, Review
from bot.store.records import Game, Seat
from engine import Event, Match, OrderError
from engine.core.computer.advice import REGULAR
from engine.core.contract import Entry
from engine.core.reports.changes import Ruling, Viewpoints
from engine.core.reports.prose import listed
from engine.core.viewpoint import Draft


class Played(Struct, frozen=True):
    """A match as it comes back from a worker."""

    snapshot: bytes
    events: list[Event]
    kept: list[Amendment] = []
    """The GM's later orders that are still to be given."""

    @classmethod
    def of(cls, match: Match) -> "Played":
        return cls(match.save(), match.events)

    def match(self) -> Match:
        return Match.load(self.snapshot)


def call_of(game: Game, *, by_gm: bool = False) -> Call:
    """Who is late and who is absent. Units that an absent player shares are left to those who are present."""
    match, late = match_of(game), game.awaited
    computers = tuple(side for side in match.sides if game.is_unattended(side))
    helped = [seat for seat in game.seats if seat.asked and (seat is game.gm_seat or not seat.is_present)]
    helped = [seat for seat in helped if seat.side not in computers]
    return Call(
        tuple(dict.fromkeys(seat.side for seat in late)),
        tuple(seat.mailbox for seat in late),
        by_gm,
        computers,
        tuple(
            (seat.side, units_of(game, match, seat))
            for seat in helped
            if seat is game.gm_seat or not _shares_units(game, seat)
        ),
        {seat.side: seat.level for seat in game.seats if seat.level != REGULAR},
        game.clock.time_limit.fixed,
    )


def compute(game: Game, call: Call) -> Played:
    match = match_of(game)
    computer_sides.complete(match, call)
    kept = _play_out(match, call, game.desk.commanded, game.desk.kept)
    return Played(match.save(), match.events, kept)


def reviewed(game: Game, review: Review) -> Review:
    """The review, worked out afresh from its amendments. Raises OrderError if they do not all fit."""
    match, ruling = amended(game, review.amendments)
    shown, orders = match.viewpoints(), complete_drafts(match, review.call)
    kept = _play_out(match, review.call, game.desk.commanded, kept_orders(game, review))
    events = list(match.events)
    turn, altered = events[-1].turn if events else match.turn, _edit(match, review.amendments, Change.RESULT, shown)
    events = altered.without_withdrawn(events)
    events += [structs.replace(event, turn=turn, phase=ALTERED) for event in altered.events]
    narration_in(match, review.amendments)
    done = {Change.POSITION: ruling.done, Change.RESULT: altered.done}
    return structs.replace(
        review, orders=orders, spoiled=sorted(ruling.spoiled), done=done, result=match.save(), events=events, kept=kept
    )


def kept_orders(game: Game, review: Review) -> list[Amendment]:
    return [*game.desk.kept, *(each for each in review.amendments if each.change is Change.LATER_ORDERS)]


def amended(game: Game, amendments: Sequence[Amendment]) -> tuple[Match, Ruling]:
    """The position and the drafts that the phase is played from, and what the edits to that position came to."""
    match = match_of(game)
    ruling = _edit(match, amendments, Change.POSITION)
    orders = [each for each in amendments if each.change in ORDERS]
    for each in orders:
        give_orders(match, each)
    match.events += [computer_sides.orders_given(match, side) for side in dict.fromkeys(each.side for each in orders)]
    return match, ruling


def give_orders(match: Match, orders: Amendment) -> Draft:
    if not match.viewpoint(orders.side).is_asked:
        raise OrderError(f"{match.scenario.side(orders.side).name} has nothing to order in this phase.")
    return (match.amend if orders.change is Change.ORDERS else match.replace)(orders.side, [orders.text])


def complete_drafts(match: Match, call: Call) -> dict[str, list[Entry]]:
    """Give the computer's orders. Returns those of each side that is asked."""
    computer_sides.complete(match, call)
    return {side: match.viewpoint(side).entries() for side in match.phase.asked if match.outcome is None}


def _edit(match: Match, amendments: Sequence[Amendment], change: Change, shown: Viewpoints | None = None) -> Ruling:
    """Make the edits all at once, so that nobody is told of a step that a later one undid."""
    edits = [each.text for each in amendments if each.change is change]
    return match.edit(edits, shown, hosted(match.scenario.game)) if edits else Ruling([], [], set())


def _play_out(match: Match, call: Call, commanded: list[str], kept: list[Amendment]) -> list[Amendment]:
    if match.outcome:
        return []
    match.events += [Event(match.turn, match.phase.id, text, None, headline=True) for text in _lateness(match, call)]
    return computer_sides.play_on(match, call, commanded, kept)


def _lateness(match: Match, call: Call) -> list[str]:
    """With many sides late, a line for each would crowd the report."""
    if call.on_cadence and not call.by_gm:
        return []
    cause = "The GM did not wait" if call.by_gm else "The deadline passed"
    names = [match.scenario.side(side).name for side in call.late]
    if len(names) > 2:
        return [f"⏰ {cause} for {listed(names)}, so their drafts and the defaults were played."]
    return [f"⏰ {cause} for {name}, so its draft and the defaults were played." for name in names]


def _shares_units(game: Game, seat: Seat) -> bool:
    return seat.units is None and any(other.is_present and other.units is None for other in game.seats_on(seat.side))
