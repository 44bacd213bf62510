"""What the GM may know of a game: everything but the dice secret."""

import asyncio

from msgspec import Struct, structs

from bot.referee.callers import Caller
from bot.referee.gm.access import game_of_gm
from bot.referee.gm.review import outcome_of
from bot.referee.play.computing import call_of, complete_drafts
from bot.referee.play.lookups import events_of_turn
from bot.referee.play.publishing import advance
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, is_reviewed, match_of, view_of
from bot.store.desk import Desk
from bot.store.records import Game, Seat, Status
from engine import Event
from engine.core.contract import Entry
from engine.core.overview import Overview


class GmView(Struct, frozen=True, kw_only=True):
    view: PlayerView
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


async def look(referee: Referee, caller: Caller) -> GmView:
    return await asyncio.to_thread(gm_view_of, await game_of_gm(referee, caller))


def gm_view_of(game: Game) -> GmView:
    match, review = match_of(game), game.desk.review
    shown, events = outcome_of(review) if review else (match, [])
    is_open = game.status is Status.PLAYING and not review
    return GmView(
        view=view_of(game, match, None),
        overview=shown.overview(),
        verdict=shown.outcome.text if review and shown.outcome else None,
        orders=complete_drafts(match, call_of(game)) if is_open else review.orders if review else {},
        events=events,
        desk=game.desk,
        reviewing=is_reviewed(game),
    )


async def look_as(referee: Referee, caller: Caller, side_name: str | None) -> tuple[GmView, PlayerView]:
    """Exactly what a side sees, or with None the channel. With a resolution held, what it would get."""
    game = await game_of_gm(referee, caller)
    gm_view, side = await asyncio.to_thread(gm_view_of, game), side_name and game.scenario.side(side_name).id
    game.desk = structs.replace(game.desk)  # The gm_view keeps the one that is about to be cleared.
    if review := game.desk.review:
        match, events = outcome_of(review)
        events += advance(game, match, gm_view.verdict, referee.now())
    else:
        match, events = match_of(game), await referee.store.history.events_of_steps(game.id, game.step, game.step)
    game.snapshot = game.snapshot or match.save()
    seat = Seat(side=side, user_id=None, join_id="", asked=side in match.phase.asked) if side else None
    view = view_of(game, match, seat, events)
    return gm_view, structs.replace(view, secret=view.secret and "(shown when you approve)") if review else view


async def log(referee: Referee, caller: Caller, turn: int | None) -> tuple[int, PlayerView]:
    """A turn's events with nothing left out, those of a held resolution included."""
    game = await game_of_gm(referee, caller)
    view = view_of(game, match_of(game), None)
    number, held = turn or view.viewpoint.phase.turn, outcome_of(game.desk.review)[1] if game.desk.review else []
    events = await events_of_turn(referee, game, number)
    return number, structs.replace(view, events=events + held * (number == view.viewpoint.phase.turn))
