"""Games that have lost their channel or their server."""

from bot.store.database import Database
from bot.store.records import Barrier

_IDLE = (
    "SELECT id FROM departures JOIN games ON id = game_id "
    "WHERE max(at, coalesce(json_extract(clock, '$.opened_at'), 0)) <= ?"
)


class Departures:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> set[int]:
        """Those with a game that has not departed."""
        query = (
            "SELECT DISTINCT guild_id FROM games WHERE guild_id NOT NULL AND id NOT IN (SELECT game_id FROM departures)"
        )
        return {row["guild_id"] for row in await self._database.rows(query)}

    async def servers_left(self) -> set[int]:
        query = "SELECT DISTINCT guild_id FROM departures JOIN games ON id = game_id WHERE barrier = ?"
        return {row["guild_id"] for row in await self._database.rows(query, Barrier.REMOVED.value)}

    async def record(self, barrier: Barrier, place: int, now: float) -> list[int]:
        """The place is the server that removed the bot, or the deleted channel. Returns its unfinished games."""
        games = f"FROM games WHERE {'guild_id' if barrier is Barrier.REMOVED else 'channel_id'} = ?"
        await self._database.rows(
            f"INSERT OR IGNORE INTO departures SELECT id, ?, ? {games}", barrier.value, now, place
        )
        return [row["id"] for row in await self._database.rows(f"SELECT id {games} AND status != 'over'", place)]

    async def removed_from(self, guild_id: int) -> list[int]:
        query = "SELECT id FROM games JOIN departures ON id = game_id WHERE guild_id = ? AND barrier = ?"
        return [row["id"] for row in await self._database.rows(query, guild_id, Barrier.REMOVED.value)]

    async def cancel(self, game_id: int) -> None:
        await self._database.rows("DELETE FROM departures WHERE game_id = ?", game_id)

    async def idle_since(self, moment: float) -> list[int]:
        """Those that had departed by then, and in which no phase has opened since."""
        return [row["id"] for row in await self._database.rows(_IDLE, moment)]

    async def is_idle_since(self, moment: float, game_id: int) -> bool:
        return bool(await self._database.rows(f"{_IDLE} AND id = ?", moment, game_id))
