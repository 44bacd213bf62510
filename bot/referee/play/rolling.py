"""Dice that people throw for themselves."""

from contextlib import suppress

from bot.referee.callers import Caller, RefusedError
from bot.referee.play.throws import Result, Throw, Thrower
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import signature
from bot.store.records import Status
from engine.core.dice import Dice, new_secret
from engine.core.umpire import Umpire


async def roll(referee: Referee, caller: Caller, throw: Throw) -> tuple[Result, bool]:
    """The result, and whether it went into a game's log. It does in the channel of a game under way."""
    with suppress(RefusedError):
        async with referee.holding(caller, Status.PLAYING) as game:
            if game.channel_id == caller.channel_id:
                match, seat = match_of(game), game.seat_of(caller.user_id)
                game.serial += 1
                umpire = Umpire(match.dice, match.turn, "free roll")
                result = Thrower(umpire, game.serial).throw(throw)
                stranger = signature(game.umpire.number) if caller.user_id in game.umpires else "An onlooker"
                umpire.announce(result.sentence(game.scenario.side(seat.side).name if seat else stranger))
                await referee.commit(game, events=umpire.close())
                return result, True
    return Thrower(Umpire(Dice(new_secret()), 0, ""), 0).throw(throw), False
