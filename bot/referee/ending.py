"""Ending a game before its rules do."""

import logging

from bot.referee.callers import Caller, Power, RefusedError, Role, may, require, roles
from bot.referee.referee import Referee, expect
from bot.referee.resolving import publish
from bot.referee.sight import Sight, match_of, sight_of
from bot.referee.staleness import check_step
from bot.store.records import Game, Notice, Status, Topic
from engine import Event
from engine.core.prose import listed

log = logging.getLogger(__name__)


class SureError(RefusedError):
    """The caller is the only player, so asking would end the game at once. A button must confirm it."""

    def __init__(self, game: Game) -> None:
        super().__init__("This ends the whole game with no result, for good. To end only your turn, give `/ready`.")
        self.game_id, self.step = game.id, game.step


async def offer_to_concede(referee: Referee, caller: Caller) -> Sight:
    game = await referee.find(caller, Status.PLAYING)
    expect(game, Status.PLAYING)
    require(game, caller, Power.CONCEDE)
    return sight_of(game, match_of(game), game.seat_of(caller.user_id))


async def concede(referee: Referee, caller: Caller) -> None:
    async with referee.holding(caller, Status.PLAYING) as game:
        require(game, caller, Power.CONCEDE)
        check_step(game, caller)
        loser = next(game.scenario.side(seat.side) for seat in game.seats if seat.user_id == caller.user_id)
        winners = listed(side.name for side in game.scenario.sides if side != loser)
        await _finish(referee, game, f"{loser.name} concedes." + (f" Victory for {winners}." if winners else ""))


async def end(referee: Referee, caller: Caller, *, alone: bool = False) -> bool:
    """End the game with no result, or vote to. Returns whether it ended.

    A moderator who plays casts a vote like any player, unless they ask to end it `alone`.
    """
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        check_step(game, caller)
        if game.status is Status.LOBBY:
            require(game, caller, Power.CLOSE_LOBBY)
            game.status, game.result = Status.OVER, "The lobby was closed before the game began."
            await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
        elif alone or (may(game, caller, Power.END_ALONE) and not may(game, caller, Power.VOTE)):
            require(game, caller, Power.END_ALONE)
            who = "The GM" if Role.GM in roles(game, caller) else "A moderator"
            await _finish(referee, game, f"{who} ended the game, with no result.")
        else:
            await _vote(referee, game, caller)
        return game.status is Status.OVER


async def _vote(referee: Referee, game: Game, caller: Caller) -> None:
    """The computer always agrees. Votes lapse when the phase resolves."""
    require(game, caller, Power.VOTE)
    seat = next(seat for seat in game.seats if seat.user_id == caller.user_id)
    if seat.wants_end:
        raise RefusedError("You have already asked. The game ends when every player has.")
    if caller.step is None and all(each is seat or each.user_id is None for each in game.seats):
        raise SureError(game)
    seat.wants_end = True
    if all(each.wants_end or each.user_id is None for each in game.seats):
        await _finish(referee, game, "The players agreed to end the game, with no result.")
    else:
        await referee.commit(game, [Notice(topic=Topic.END_VOTE, destination=game.channel_id)])


async def _finish(referee: Referee, game: Game, result: str) -> None:
    """A game must always be able to end and free its channel, even one whose position will not open."""
    try:
        match = match_of(game)
    except Exception:
        log.exception("Game %d will not open, and is ended without a report", game.id)
        game.status, game.result, game.deadline, game.wake_at = Status.OVER, result, None, None
        await referee.commit(game)
        return
    match.discard_drafts()
    await publish(referee, game, match, [Event(match.turn, match.phase.id, result, None)], result)
