"""Deletes the games that lost their channel or server long ago."""

import logging

from bot.referee.clock.deadlines import DAY
from bot.referee.referee import Referee

log = logging.getLogger(__name__)

PURGE_AFTER = 30 * DAY


async def purge(referee: Referee) -> None:
    departures, moment, purged = referee.store.departures, referee.now() - PURGE_AFTER, []
    for game_id in await departures.idle_since(moment):
        async with referee.holding_game(game_id):
            # It may have been played on, or its server have come back, while the purge was under way.
            if await departures.is_idle_since(moment, game_id):
                await referee.store.erasure.delete_game(game_id)
                purged.append(game_id)
    if purged:
        await referee.store.erasure.flush()
        log.info("Purged the games that lost their channel or server: %s", purged)
