"""Ending a game before its rules do, and taking it back to an earlier phase."""

import logging
from collections.abc import Sequence

from bot.referee.callers import Caller, Power, RefusedError, Role, may, require, roles
from bot.referee.play.publishing import publish
from bot.referee.play.staleness import check_step
from bot.referee.referee import Referee, expect
from bot.referee.views import PlayerView, match_of, view_of
from bot.store.records import Game, Notice, Status, Topic
from engine import Event, Match
from engine.core.reports.prose import counted, listed

log = logging.getLogger(__name__)


async def offer_to_concede(referee: Referee, caller: Caller) -> PlayerView:
    game = await referee.find(caller, Status.PLAYING)
    expect(game, Status.PLAYING)
    _check_concession(game, caller)
    return view_of(game, game.seat_of(caller.user_id))


async def concede(referee: Referee, caller: Caller) -> None:
    async with referee.holding(caller, Status.PLAYING) as game:
        _check_concession(game, caller)
        check_step(game, caller)
        loser = next(game.scenario.side(seat.side) for seat in game.seats if seat.user_id == caller.user_id)
        winners = listed(side.name for side in game.scenario.sides if side != loser)
        await finish(referee, game, f"{loser.name} concedes." + (f" Victory for {winners}." if winners else ""))


def _check_concession(game: Game, caller: Caller) -> None:
    require(game, caller, Power.CONCEDE)
    if len(game.scenario.sides) > 2:
        raise RefusedError("The other sides still have a game to play. `/game leave` gives up your seat.")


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


async def finish(referee: Referee, game: Game, result: str, acts: Sequence[Event] = ()) -> None:
    """A game must always be able to end and free its channel, even one whose position will not open."""
    try:
        match = match_of(game)
    except Exception:
        log.exception("Game %d will not open, and is ended without a report", game.id)
        game.status, game.result = Status.OVER, result
        await referee.commit(game)
        return
    match.discard_drafts()
    await publish(referee, game, match, [*acts, Event(match.turn, match.phase.id, result, None)], result)


def check_rewind(game: Game, phases: int) -> None:
    if phases >= len(game.lineage):
        raise RefusedError(f"This game can go back {counted(len(game.lineage) - 1, 'phase')} at most.")


async def rewind(referee: Referee, game: Game, phases: int, acts: Sequence[Event] = ()) -> None:
    """The earlier position becomes a new step, so all that was played stays in the history."""
    check_rewind(game, phases)
    match = Match.load(await referee.store.history.position(game.id, game.lineage[-1 - phases][0]))
    match.reroll(match_of(game).dice.rewinds + 1)
    game.lineage = game.lineage[: len(game.lineage) - phases]
    for seat in game.seats:
        seat.late = False
    text = f"⏪ The game was rewound to turn {match.turn}, {match.phase.title}. It goes on with fresh dice."
    events = [*acts, Event(match.turn, match.phase.id, text, None, headline=True)]
    await publish(referee, game, match, events, same_phase=True)
