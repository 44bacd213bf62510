"""Deletes the games that lost their channel or server long ago, a week after warning everyone in them.

A server's ladders and leagues go after its last game.
"""

import logging

from bot.referee.clock.deadlines import DAY, duration_text
from bot.referee.referee import Referee
from bot.store.desk import GM
from bot.store.notices import Note, Notice, Shortcut, Topic
from bot.store.records import ORGANISER, Game

log = logging.getLogger(__name__)

PURGE_AFTER, WARN_BEFORE = 30 * DAY, 7 * DAY
"""Time for which the bot was down counts towards neither."""


async def purge(referee: Referee) -> None:
    now = referee.now()
    await referee.outages.beat(now)
    idle = await referee.store.departures.idle_since(now - PURGE_AFTER + WARN_BEFORE)
    purged = [game_id for game_id in idle if await _warn_or_delete(referee, game_id, now)]
    if await referee.store.erasure.delete_clubs(now - PURGE_AFTER) or purged:
        await referee.store.erasure.flush()
        log.info("Purged the games that lost their channel or server: %s", purged)


async def _warn_or_delete(referee: Referee, game_id: int, now: float) -> bool:
    """Returns whether the game was deleted."""
    departures, warn_from = referee.store.departures, now - PURGE_AFTER + WARN_BEFORE
    async with referee.holding_game(game_id) as game:
        # It may have been played on, or its server have come back, while the purge was under way.
        if (since := await departures.idle_from(game_id)) is None or since > warn_from:
            return False
        if game.clock.purge_warned_at < since:
            # However late the warning is, a whole week follows it.
            await departures.count_from(game_id, warn_from)
            game.clock.purge_warned_at = now
            await referee.commit(game, _warnings(game))
            return False
        if is_due := since <= now - PURGE_AFTER:
            await referee.store.erasure.delete_game(game_id)
        return is_due


def _warnings(game: Game) -> list[Notice]:
    """One DM for each person in the game."""
    text = (
        f"Maproom can no longer reach this game's channel, so game {game.id} will be deleted in "
        f"{duration_text(WARN_BEFORE)}."
    )
    if game.snapshot:
        text += " Press Export to keep its record."
    if game.snapshot and game.result is None:
        text += " Or play a phase here in your DMs, and the game is kept."
    note = Note(text, shortcut=Shortcut.EXPORT if game.snapshot else None)
    readers: dict[int | None, str] = {game.organiser_id: ORGANISER, **dict.fromkeys(game.umpires, GM)}
    readers |= {seat.user_id: seat.side for seat in game.seats}
    return [Notice(topic=Topic.NOTE, destination=user, side=side, note=note) for user, side in readers.items() if user]
