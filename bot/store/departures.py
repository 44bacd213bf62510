"""Games that have lost their channel or their server."""

from bot.store.database import Database
from bot.store.records import Barrier

_IDLE_FROM = "max(at, coalesce(json_extract(clock, '$.opened_at'), 0))"
"""When a game departed or its last phase opened, whichever is later."""
_DEPARTED = "departures JOIN games ON id = game_id"
DISCOUNT_DOWNTIME = (
    f"UPDATE departures SET at = (SELECT {_IDLE_FROM} FROM games WHERE id = game_id) + ?1 - (SELECT lost FROM uptime) "
    "WHERE ?1 > (SELECT lost FROM uptime)"
)
"""Run with the new total of time down, before that is stored, so that no outage brings a purge nearer."""


class Departures:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> set[int]:
        """The servers with a game that has not departed, or with a ladder or a league."""
        query = (
            "SELECT DISTINCT guild_id FROM games WHERE guild_id NOT NULL AND id NOT IN (SELECT game_id FROM departures)"
            " UNION SELECT guild_id FROM standings UNION SELECT guild_id FROM leagues"
        )
        return {row["guild_id"] for row in await self._database.rows(query)}

    async def servers_left(self) -> set[int]:
        query = f"SELECT guild_id FROM {_DEPARTED} WHERE barrier = ? UNION SELECT guild_id FROM departed_servers"
        return {row["guild_id"] for row in await self._database.rows(query, Barrier.REMOVED.value)}

    async def record(self, barrier: Barrier, place: int, now: float) -> list[int]:
        """Record that a server removed the bot, or that a channel was deleted. Returns its unfinished games."""
        if barrier is Barrier.REMOVED:
            await self._database.rows(
                "INSERT OR IGNORE INTO departed_servers SELECT ?, ? - lost FROM uptime", place, now
            )
        else:
            await self._database.rows("DELETE FROM leagues WHERE channel_id = ?", place)
        games = f"FROM games WHERE {'guild_id' if barrier is Barrier.REMOVED else 'channel_id'} = ?"
        await self._database.rows(
            f"INSERT OR IGNORE INTO departures SELECT id, ?, ? {games}", barrier.value, now, place
        )
        return [row["id"] for row in await self._database.rows(f"SELECT id {games} AND status != 'over'", place)]

    async def removed_from(self, guild_id: int) -> list[int]:
        query = "SELECT id FROM games JOIN departures ON id = game_id WHERE guild_id = ? AND barrier = ?"
        return [row["id"] for row in await self._database.rows(query, guild_id, Barrier.REMOVED.value)]

    async def cancel_server(self, guild_id: int) -> None:
        if self._database.look_up("SELECT 1 FROM departed_servers WHERE guild_id = ?", guild_id):
            await self._database.rows("DELETE FROM departed_servers WHERE guild_id = ?", guild_id)

    async def cancel(self, game_id: int) -> None:
        await self._database.rows("DELETE FROM departures WHERE game_id = ?", game_id)

    async def idle_since(self, moment: float) -> list[int]:
        """The games that had departed by then, and in which no phase has opened since."""
        query = f"SELECT id FROM {_DEPARTED} WHERE {_IDLE_FROM} <= ?"
        return [row["id"] for row in await self._database.rows(query, moment)]

    async def idle_from(self, game_id: int) -> float | None:
        """None if the game has not departed."""
        rows = await self._database.rows(f"SELECT {_IDLE_FROM} FROM {_DEPARTED} WHERE id = ?", game_id)
        return rows[0][0] if rows else None

    async def count_from(self, game_id: int, moment: float) -> None:
        await self._database.rows("UPDATE departures SET at = ? WHERE game_id = ?", moment, game_id)
