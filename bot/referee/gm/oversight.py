"""What the GM may know of a game: everything but the dice secret."""

import asyncio

from msgspec import Struct, structs

from bot.referee.callers import Caller
from bot.referee.computing import call_of, complete_drafts
from bot.referee.gm.review import outcome_of
from bot.referee.gm.sitting import glance
from bot.referee.lookups import events_of_turn
from bot.referee.publishing import advance
from bot.referee.referee import Referee
from bot.referee.sight import Sight, is_reviewed, match_of, sight_of
from bot.store.desk import Desk
from bot.store.records import Game, Seat, Status
from engine import Event
from engine.core.contract import Entry
from engine.core.overview import Overview


class Oversight(Struct, frozen=True, kw_only=True):
    sight: Sight
    """The public's, as the game stands."""
    overview: Overview
    """With a resolution held, of its result."""
    verdict: str | None
    """The game's result, if a held resolution would end it."""
    orders: dict[str, list[Entry]]
    events: list[Event]
    """Those of a held resolution."""
    desk: Desk
    reviewing: bool


async def look(referee: Referee, caller: Caller) -> Oversight:
    return await asyncio.to_thread(oversight_of, await glance(referee, caller))


def oversight_of(game: Game) -> Oversight:
    match, review = match_of(game), game.desk.review
    shown, events = outcome_of(review) if review else (match, [])
    is_open = game.status is Status.PLAYING and not review
    return Oversight(
        sight=sight_of(game, match, None),
        overview=shown.overview(),
        verdict=shown.outcome.text if review and shown.outcome else None,
        orders=complete_drafts(match, call_of(game)) if is_open else review.orders if review else {},
        events=events,
        desk=game.desk,
        reviewing=is_reviewed(game),
    )


async def look_as(referee: Referee, caller: Caller, side_name: str | None) -> tuple[Oversight, Sight]:
    """Exactly what a side sees, or with None the channel. With a resolution held, what it would get."""
    game = await glance(referee, caller)
    oversight, side = await asyncio.to_thread(oversight_of, game), side_name and game.scenario.side(side_name).id
    game.desk = structs.replace(game.desk)  # The oversight keeps the one that is about to be cleared.
    if review := game.desk.review:
        match, events = outcome_of(review)
        events += advance(game, match, oversight.verdict, referee.now())
    else:
        match, events = match_of(game), await referee.store.history.events_of_steps(game.id, game.step, game.step)
    game.snapshot = game.snapshot or match.save()
    seat = Seat(side=side, user_id=None, join_id="", asked=side in match.phase.asked) if side else None
    sight = sight_of(game, match, seat, events)
    return oversight, structs.replace(sight, secret=sight.secret and "(shown when you approve)") if review else sight


async def log(referee: Referee, caller: Caller, turn: int | None) -> tuple[int, Sight]:
    """A turn's events with nothing left out, those of a held resolution included."""
    game = await glance(referee, caller)
    sight = sight_of(game, match_of(game), None)
    number, held = turn or sight.viewpoint.phase.turn, outcome_of(game.desk.review)[1] if game.desk.review else []
    events = await events_of_turn(referee, game, number)
    return number, structs.replace(sight, events=events + held * (number == sight.viewpoint.phase.turn))
