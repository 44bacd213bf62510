"""Each player's settings, which hold in all their games."""

from collections import defaultdict
from collections.abc import Iterable

import msgspec

from bot.store.database import Database
from bot.store.records import Preferences


class PlayerPreferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_ids: Iterable[int]) -> dict[int, Preferences]:
        """Anyone who has set nothing gets the defaults."""
        query = "SELECT * FROM preferences WHERE user_id IN (SELECT value FROM json_each(?))"
        rows = self._database.look_up(query, msgspec.json.encode(list(user_ids)).decode())
        return defaultdict(Preferences, {user: msgspec.json.decode(text, type=Preferences) for user, text in rows})

    async def keep(self, user_id: int, preferences: Preferences, now: float) -> None:
        """The player's games fall due at once, so that their clocks and reminders follow."""
        async with self._database.transaction() as connection:
            text = msgspec.json.encode(preferences).decode()
            await connection.execute("REPLACE INTO preferences VALUES (?, ?)", (user_id, text))
            await connection.execute(
                "UPDATE games SET wake_at = ? WHERE status = 'playing' "
                "AND id IN (SELECT game_id FROM seats WHERE user_id = ?)",
                (now, user_id),
            )
