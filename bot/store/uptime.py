"""When the bot was last up, and how long it has been down in all."""

from bot.store.database import Database
from bot.store.departures import DISCOUNT_DOWNTIME
from bot.store.notices import Note, Topic
from bot.store.outbox import encode_note


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self) -> tuple[float | None, float]:
        ((alive_at, lost),) = await self._database.rows("SELECT alive_at, lost FROM uptime")
        return alive_at, lost

    async def mark(self, now: float, lost: float, note: Note | None = None) -> None:
        """The note goes to every game whose deadline is running."""
        async with self._database.transaction() as connection:
            await connection.execute(DISCOUNT_DOWNTIME, (lost,))
            await connection.execute("UPDATE uptime SET alive_at = ?, lost = ?", (now, lost))
            if note:
                await connection.execute(
                    "INSERT INTO outbox (game_id, step, topic, destination, note) "
                    "SELECT id, step, ?, channel_id, ? FROM games WHERE status != 'over' "
                    "AND json_extract(clock, '$.deadline') IS NOT NULL AND json_extract(clock, '$.held_at') IS NULL",
                    (Topic.NOTE.value, encode_note(note)),
                )

    async def count_login(self, now: float, since: float) -> int:
        """Returns how many came before this one."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM logins WHERE at < ?", (since,))
            ((count,),) = await connection.execute_fetchall("SELECT count(*) FROM logins")
            await connection.execute("INSERT INTO logins VALUES (?)", (now,))
        return int(count)
