"""Ending a game before its rules do, and taking it back to an earlier phase."""

import logging
from collections.abc import Sequence

from bot.referee.authority import Power, may, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import advancing, marching
from bot.referee.play.publishing import publish
from bot.referee.play.staleness import check_step
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import signature
from bot.store.notices import Notice, Topic
from bot.store.records import Game, Proposal, Status, Terms
from engine import Event, Match
from engine.core.reports.prose import counted, listed

log = logging.getLogger(__name__)


async def end_alone(referee: Referee, caller: Caller, *, insist: bool = False) -> bool:
    """End the game if the caller needs nobody's consent. A moderator who plays must `insist`."""
    async with using(referee, caller, Power.END) as game:
        check_step(game, caller)
        if game.is_gathering:
            game.status, game.result = Status.OVER, "The lobby was closed before the game began."
            await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
        elif may(game, caller, Power.END) and (insist or not game.seat_of(caller.user_id)):
            if caller.user_id in game.stakes.players and caller.user_id not in game.umpires:
                raise RefusedError("Your own rating is at stake, so it takes the other players or another moderator.")
            who = signature(game.umpire.number) if caller.user_id in game.umpires else "A moderator"
            await finish(referee, game, f"{who} ended the game, with no result.")
        elif insist:
            raise RefusedError("Only a moderator can end the game alone. Without `force`, the others are asked.")
        return game.status is Status.OVER


def agreed_result(game: Game, terms: Terms, *, by_gm: bool) -> str:
    if terms.proposal is Proposal.CONCEDE:
        winners = listed(side.name for side in game.scenario.sides if side.id != terms.side)
        name = game.scenario.side(terms.side).name
        return f"{name} concede{'' if name.endswith('s') else 's'}." + (f" Victory for {winners}." if winners else "")
    if terms.proposal is Proposal.DRAW:
        return "A draw, by the GM's ruling." if by_gm else "A draw, by agreement."
    return "The GM ended the game, with no result." if by_gm else "The game was ended by agreement, with no result."


def agreed_winners(game: Game, terms: Terms) -> list[str] | None:
    if terms.proposal is Proposal.CONCEDE:
        return [side.id for side in game.scenario.sides if side.id != terms.side]
    return [] if terms.proposal is Proposal.DRAW else None


async def finish(referee: Referee, game: Game, result: str, acts: Sequence[Event] = ()) -> None:
    """A game must always be able to end and free its channel, even one whose position will not open."""
    if game.is_refit:
        await marching.close(referee, game, result, acts)
        return
    try:
        match = match_of(game)
    except Exception:
        log.exception("Game %d will not open, and is ended without a report", game.id)
        game.status, game.result = Status.OVER, result
        await referee.commit(game, await advancing.follow(referee, game))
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
    match.admit(game.scenario).reroll(match_of(game).dice.rewinds + 1)
    game.lineage = game.lineage[: len(game.lineage) - phases]
    game.desk.kept = []
    for seat in game.seats:
        seat.late = False
    text = f"⏪ The game was rewound to turn {match.turn}, {match.phase.title}. It goes on with fresh dice."
    events = [*acts, Event(match.turn, match.phase.id, text, None, headline=True)]
    await publish(referee, game, match, events, same_phase=True)
