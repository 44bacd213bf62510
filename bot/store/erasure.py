"""Deleting for good: a game, or what is kept about a person."""

import asyncio
import logging
from functools import partial
from pathlib import Path

import msgspec

from bot.store.database import Database
from bot.store.errors import DiskFullError
from bot.store.notices import Note
from bot.store.outbox import encode_note
from bot.workers import OverBudgetError, Size, pool

log = logging.getLogger(__name__)

TRIES, PAUSE = 1200, 0.1
"""Two minutes in all, for a backup to end."""
LARGEST_REWRITE = 64 * 2**20
"""Bytes. Every write waits while the file is rewritten, so a larger one is rewritten only when it must be."""
_MAY_NAME = (
    "SELECT id FROM games WHERE ?1 IN (organiser_id, gm_id) "
    "OR instr(veterans || motions || carried || desk || stakes, ?1) OR (NOT step AND instr(scenario, ?2)) "
    "UNION SELECT game_id FROM seats WHERE instr(seat, ?1)"
)
_TELL_ITS_LEAGUE = (
    "UPDATE leagues SET changes = changes + 1 "
    "WHERE id = (SELECT json_extract(stakes, '$.league') FROM games WHERE id = ? AND status != 'over')"
)


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def games_that_may_name(self, user_id: int, owner_tag: str) -> list[int]:
        """A game that never started may hold their units, though they have no part in it."""
        return [row["id"] for row in await self._database.rows(_MAY_NAME, user_id, owner_tag)]

    async def delete_game(self, game_id: int) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(_TELL_ITS_LEAGUE, (game_id,))
            await connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
            await connection.execute("DELETE FROM results WHERE game_id = ? AND NOT rated", (game_id,))

    async def delete_clubs(self, left_by: float) -> list[int]:
        """The ladders and leagues of the servers that had removed the bot by then, and have no game left."""
        query = (
            "DELETE FROM departed_servers WHERE at + (SELECT lost FROM uptime) <= ? "
            "AND NOT EXISTS (SELECT 1 FROM games WHERE guild_id = departed_servers.guild_id) RETURNING guild_id"
        )
        async with self._database.transaction() as connection:
            servers = [(row[0],) for row in await connection.execute_fetchall(query, (left_by,))]
            for table in ("results", "standings", "leagues"):
                await connection.executemany(f"DELETE FROM {table} WHERE guild_id = ?", servers)
        return [guild_id for (guild_id,) in servers]

    async def delete_person(self, user_id: int) -> None:
        """All that is outside the games' own rows."""
        async with self._database.transaction() as connection:
            for table in ("preferences", "passes", "assistants", "names", "direct_channels", "results", "standings"):
                await connection.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
            await connection.execute("DELETE FROM outbox WHERE destination = ? AND side NOT NULL", (user_id,))
            for row in await connection.execute_fetchall("SELECT * FROM outbox WHERE instr(note, ?)", (user_id,)):
                note = msgspec.json.decode(row["note"], type=Note).without(user_id)
                await connection.execute("UPDATE outbox SET note = ? WHERE id = ?", (encode_note(note), row["id"]))

    async def flush(self, user_id: int | None = None) -> None:
        """Wipe what deleted rows leave behind: the write-ahead log, and copies made when rows moved between pages.

        Only rewriting the file wipes those. A large one is rewritten only if it still holds this person's id.
        """
        await self._empty_log()
        ((size,),) = await self._database.rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        # Closing the file in this process would drop SQLite's locks on it.
        if size <= LARGEST_REWRITE or (user_id and await _is_in_file(self._database.path, user_id)):
            try:
                await self._database.rows("VACUUM")
            except DiskFullError:
                log.error("There is no room to rewrite the database, so deleted data may stay in it.")
            await self._empty_log()

    async def _empty_log(self) -> None:
        for _ in range(TRIES):
            if await self._database.empty_log():
                return
            await asyncio.sleep(PAUSE)
        log.warning("Another program is reading the database, so deleted data stays in its -wal file for now.")


async def _is_in_file(path: Path, user_id: int) -> bool:
    try:
        return await pool.run_as(Size.SLOW, partial(_holds, path, _spellings(user_id)))
    except OverBudgetError:
        return True


def _spellings(number: int) -> list[bytes]:
    """As SQLite may store it: as text, as an integer, and as a row's key, which has seven bits to a byte."""
    low = 8 if number >> 56 else 7
    leading = bytes(128 | number >> shift & 127 for shift in reversed(range(low, number.bit_length(), 7)))
    # Freeing a row overwrites the start of its key.
    return [b"%d" % number, number.to_bytes(8).lstrip(b"\0"), leading[-5:] + bytes([number % 2**low])]


def _holds(path: Path, patterns: list[bytes]) -> bool:
    with path.open("rb") as file:
        tail = b""
        while piece := file.read(2**22):
            if any(pattern in tail + piece for pattern in patterns):
                return True
            tail = piece[-32:]
    return False
