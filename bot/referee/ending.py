"""Ending a game before its rules do, and taking it back to an earlier phase."""

import logging

from bot.referee.callers import Caller, Power, Role, may, require, roles
from bot.referee.referee import Referee, expect
from bot.referee.resolving import publish
from bot.referee.sight import Sight, match_of, sight_of
from bot.referee.staleness import check_step
from bot.store.records import Game, Notice, Status, Topic
from engine import Event, Match
from engine.core.prose import listed

log = logging.getLogger(__name__)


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
        await finish(referee, game, f"{loser.name} concedes." + (f" Victory for {winners}." if winners else ""))


async def end_alone(referee: Referee, caller: Caller, *, insist: bool = False) -> bool:
    """End the game if the caller needs nobody's consent. A moderator who plays must `insist`."""
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        check_step(game, caller)
        if game.status is Status.LOBBY:
            require(game, caller, Power.CLOSE_LOBBY)
            game.status, game.result = Status.OVER, "The lobby was closed before the game began."
            await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
        elif insist or (may(game, caller, Power.END_ALONE) and not may(game, caller, Power.VOTE)):
            require(game, caller, Power.END_ALONE)
            who = "The GM" if Role.GM in roles(game, caller) else "A moderator"
            await finish(referee, game, f"{who} ended the game, with no result.")
        return game.status is Status.OVER


async def finish(referee: Referee, game: Game, result: str) -> None:
    """A game must always be able to end and free its channel, even one whose position will not open."""
    try:
        match = match_of(game)
    except Exception:
        log.exception("Game %d will not open, and is ended without a report", game.id)
        game.status, game.result = Status.OVER, result
        await referee.commit(game)
        return
    match.discard_drafts()
    await publish(referee, game, match, [Event(match.turn, match.phase.id, result, None)], result)


async def rewind(referee: Referee, game: Game, phases: int) -> None:
    """The earlier position becomes a new step, so all that was played stays in the history."""
    match = Match.load(await referee.store.history.position(game.id, game.lineage[-1 - phases][0]))
    match.reroll(match_of(game).dice.rewinds + 1)
    game.lineage = game.lineage[:-phases]
    for seat in game.seats:
        seat.late = False
    text = f"⏪ The game was rewound to turn {match.turn}, {match.phase.title}. It goes on with fresh dice."
    await publish(referee, game, match, [Event(match.turn, match.phase.id, text, None, headline=True)], rewound=True)
