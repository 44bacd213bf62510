"""Resolves a phase, then publishes it. Until the commit that publishes it, nothing has happened."""

import asyncio
import logging

from bot.referee.referee import Referee
from bot.referee.sight import awaited_seats, match_of
from bot.store.records import Game, Notice, Status, Topic
from engine import Event, Match

log = logging.getLogger(__name__)

RETRY_FAULT_AFTER = 3600


async def resolve_if_due(referee: Referee, game_id: int) -> None:
    """At the deadline the phase is played with the drafts and the defaults."""
    async with referee.lock((await referee.load(game_id)).channel_id):
        game = await referee.load(game_id)
        if game.wake_at is not None and game.wake_at <= referee.now():
            await resolve(referee, game)


async def resolve(referee: Referee, game: Game) -> bool:
    """Call it with the game's lock held. Returns whether the phase resolved."""
    try:
        match, late = await asyncio.to_thread(_compute, game)
    except Exception:
        log.exception("The rules failed in game %d, which is rolled back", game.id)
        notices = [] if game.faulted else [Notice(topic=Topic.FAULT, destination=game.channel_id)]
        game.faulted, game.wake_at = True, referee.now() + RETRY_FAULT_AFTER
        await referee.commit(game, notices)
        return False
    for seat in game.seats:
        seat.late = seat.user_id in late
    await publish(referee, game, match, match.events, match.outcome.text if match.outcome else None)
    return True


def _compute(game: Game) -> tuple[Match, set[int | None]]:
    """Play on until a person is asked. A game with no people in it stops at each phase."""
    match = match_of(game)
    late = awaited_seats(game, match)
    computers = {seat.side for seat in game.seats if seat.user_id is None}
    for side in dict.fromkeys(seat.side for seat in late):
        text = f"⏰ The deadline passed for {game.scenario.side(side).name}, so its draft and the defaults were played."
        match.events.append(Event(match.turn, match.phase.id, text, None, headline=True))
    match.resolve(computers)
    return match, {seat.user_id for seat in late}


async def publish(referee: Referee, game: Game, match: Match, events: list[Event], result: str | None = None) -> None:
    """Commit the new position, its events, the next deadline and the reports together."""
    now = referee.now()
    game.step, game.snapshot, game.opened_at, game.faulted = game.step + 1, match.save(), now, False
    for seat in game.seats:
        seat.ready, seat.wants_end, seat.unsaved, seat.held = False, False, "", []
    if result:
        game.status, game.result, game.deadline, game.wake_at = Status.OVER, result, None, None
    elif awaited_seats(game, match):
        game.deadline = game.wake_at = now + game.period if game.period else None
    else:
        game.deadline, game.wake_at = None, now
    copies = [
        Notice(topic=Topic.REPORT, destination=seat.user_id, side=seat.side) for seat in game.seats if seat.user_id
    ]
    # In a DM, the player's own report is the channel's.
    public = [] if game.guild_id is None and copies else [Notice(topic=Topic.REPORT, destination=game.channel_id)]
    await referee.commit(game, [*public, *copies], events)
