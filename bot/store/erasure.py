"""Deleting for good: a game, or what is kept about a person."""

import asyncio
import logging
from contextlib import suppress

import msgspec

from bot.store.database import Database
from bot.store.errors import DiskFullError
from bot.store.outbox import encode_note
from bot.store.records import Note

log = logging.getLogger(__name__)

TRIES, PAUSE = 1200, 0.1
"""Two minutes in all, for a backup to end."""
LARGEST_REWRITE = 64 * 2**20
"""Bytes. Every write waits while the file is rewritten."""
_MAY_NAME = (
    "SELECT id FROM games WHERE ?1 IN (organiser_id, gm_id) OR instr(veterans || motions || carried || desk, ?1) "
    "UNION SELECT game_id FROM seats WHERE instr(seat, ?1)"
)


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def games_that_may_name(self, user_id: int) -> list[int]:
        return [row["id"] for row in await self._database.rows(_MAY_NAME, user_id)]

    async def delete_game(self, game_id: int) -> None:
        await self._database.rows("DELETE FROM games WHERE id = ?", game_id)

    async def delete_person(self, user_id: int) -> None:
        """All that is outside the games' own rows."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))
            await connection.execute("DELETE FROM names WHERE user_id = ?", (user_id,))
            await connection.execute("DELETE FROM direct_channels WHERE user_id = ?", (user_id,))
            await connection.execute("DELETE FROM outbox WHERE destination = ? AND side NOT NULL", (user_id,))
            for row in await connection.execute_fetchall("SELECT * FROM outbox WHERE instr(note, ?)", (user_id,)):
                note = msgspec.json.decode(row["note"], type=Note).without(user_id)
                await connection.execute("UPDATE outbox SET note = ? WHERE id = ?", (encode_note(note), row["id"]))

    async def flush(self) -> None:
        """What was deleted stays in the write-ahead log until that is emptied."""
        await self._rewrite_if_small()
        for _ in range(TRIES):
            if await self._database.empty_log():
                return
            await asyncio.sleep(PAUSE)
        log.warning("Another program is reading the database, so deleted data stays in its -wal file for now.")

    async def _rewrite_if_small(self) -> None:
        """When SQLite moves rows between pages it may leave copies behind, which deleting the rows does not wipe."""
        ((size,),) = await self._database.rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if size <= LARGEST_REWRITE:
            with suppress(DiskFullError):
                await self._database.rows("VACUUM")
