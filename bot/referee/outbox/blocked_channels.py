"""A game that cannot post holds its clock and tells its organiser."""

import logging
from collections.abc import Collection

from bot.referee.referee import Referee
from bot.store.notices import Note, Notice, Topic
from bot.store.records import ORGANISER, Barrier, Status

log = logging.getLogger(__name__)

GONE = (Barrier.REMOVED, Barrier.DELETED)
"""The barriers that no request could get past, so that none is made."""
BACK = Note("Maproom can post here again, and the game goes on.", shows_clock=True)


async def bar(referee: Referee, game_id: int, barrier: Barrier) -> None:
    """Hold a game's clock. The organiser is told once, and again only if the place turns out to be gone."""
    async with referee.holding_game(game_id) as game:
        before, game.clock.barrier = game.clock.barrier, barrier
        if before is barrier or before in GONE or game.guild_id is None:
            return
        log.warning("Game %d cannot post (%s), and holds its clock", game.id, barrier.value)
        is_news = (before is None or barrier in GONE) and game.status is not Status.OVER and game.organiser_id
        notices = [Notice(topic=Topic.BARRIER, destination=game.organiser_id, side=ORGANISER)] if is_news else []
        await referee.commit(game, notices)


async def lift(referee: Referee, game_id: int, barriers: Collection[Barrier], note: Note | None = None) -> None:
    async with referee.holding_game(game_id) as game:
        if game.clock.barrier in barriers:
            game.clock.barrier = None
            await referee.commit(game, [Notice.of(game, note)] if note and game.status is not Status.OVER else [])


async def depart(referee: Referee, barrier: Barrier, place: int) -> None:
    """Hold the games of a server that removed the bot, or of a channel that was deleted."""
    for game_id in await referee.store.departures.record(barrier, place, referee.now()):
        await bar(referee, game_id, barrier)


async def arrive(referee: Referee, guild_id: int) -> None:
    """Let a server's games go on, if it had removed the bot and has invited it again."""
    for game_id in await referee.store.departures.removed_from(guild_id):
        await lift(referee, game_id, [Barrier.REMOVED], BACK)
        await referee.store.departures.cancel(game_id)
    await referee.store.departures.cancel_server(guild_id)


async def reconcile(referee: Referee, guild_ids: Collection[int]) -> None:
    """Catch up with what happened while the bot was away. Servers in an outage count as still having it."""
    # The time down must be given back before any clock is held.
    await referee.outages.beat(referee.now())
    left = await referee.store.departures.servers_left()
    # A stop may have come between recording a removal and holding its games.
    for guild_id in (await referee.store.departures.servers() | left) - set(guild_ids):
        await depart(referee, Barrier.REMOVED, guild_id)
    for guild_id in left & set(guild_ids):
        await arrive(referee, guild_id)
