"""The requests whose terms depend on the caller's seat: conceding, and dividing a side's units."""

from bot.referee.authority import Power, may, seat_for, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.play.staleness import check_step
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.referee.votes import votes
from bot.store.records import Game, Proposal, Seat, Status, Terms
from bot.workers import pool


async def offer_to_concede(referee: Referee, caller: Caller) -> PlayerView:
    game = await referee.find(caller, Status.PLAYING)
    return view_of(game, _conceding_seat(game, caller))


async def concede(referee: Referee, caller: Caller) -> bool:
    """Returns whether that ended the game. If not, the caller's teammates have been asked."""
    async with using(referee, caller, Power.CONCEDE) as game:
        check_step(game, caller)
        return await votes.put(referee, game, caller, Terms(Proposal.CONCEDE, side=_conceding_seat(game, caller).side))


def _conceding_seat(game: Game, caller: Caller) -> Seat:
    seat = seat_for(game, caller, Power.CONCEDE)
    if len(game.scenario.sides) > 2:
        raise RefusedError("The other sides still have a game to play. `/game leave` gives up your seat.")
    return seat


async def assign(referee: Referee, caller: Caller, user_id: int, text: str | None) -> Seat | None:
    """Give units to a player, or with no text let them share whatever is not given out.

    Returns their seat, or None if teammates must agree first.
    """
    async with using(referee, caller, Power.ASSIGN) as game:
        seat, own = game.seat_of(user_id), game.seat_of(caller.user_id)
        if seat is None:
            raise RefusedError("That person has no seat in this game.")
        if not (may(game, caller, Power.ASSIGN) or (own and own.side == seat.side)):
            raise RefusedError("Units can be given only to a player on your own side.")
        units = await pool.tiny(_selected, view_of(game, seat), text) if text else ()
        terms = Terms(Proposal.ASSIGN, side=seat.side, newcomer=user_id, units=units)
        return seat if await votes.put(referee, game, caller, terms) else None


def _selected(view: PlayerView, text: str) -> tuple[str, ...]:
    if not (units := set(view.viewpoint.select(text))):
        raise RefusedError("That names no unit of the side's.")
    return tuple(sorted(units))
