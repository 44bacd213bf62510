"""Ends a pause."""

from bot.referee.authority import Power, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.access import on_record
from bot.referee.lobby import seating
from bot.referee.referee import Referee
from bot.store.notices import Note, Notice


async def resume(referee: Referee, caller: Caller) -> None:
    """Any player may end a pause, and one whose seat is on offer takes it back."""
    async with using(referee, caller, Power.RESUME) as game:
        seat = game.seat_of(caller.user_id)
        notices = seating.come_back(game, seat, referee.now()) if seat else []
        if seat and seat.offered_to is not None:
            seat.offered_to = None
            await referee.commit(game, [Notice.of(game, Note("{0} keeps their seat after all.", (caller.user_id,)))])
            return
        if not notices and not game.clock.paused:
            raise RefusedError("The game is not paused.")
        if not any(each.is_present for each in game.seats):
            raise RefusedError("Every player is absent. The game goes on when one comes back or a substitute joins.")
        game.clock.paused = False
        awaited = tuple(each.user_id for each in game.awaited if each.user_id)
        note = Note("{0} has resumed the game.", (caller.user_id,), awaited, shows_clock=True)
        await referee.commit(game, notices or [Notice.of(game, note)], [] if seat else on_record(game, "resumed play."))
