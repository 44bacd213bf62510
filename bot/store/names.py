"""What the people in games are called on Discord."""

from collections.abc import Iterable, Mapping

import msgspec

from bot.store.database import Database


class Names:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, user_ids: Iterable[int]) -> dict[int, str]:
        query = "SELECT * FROM names WHERE user_id IN (SELECT value FROM json_each(?))"
        rows = self._database.look_up(query, msgspec.json.encode(list(user_ids)).decode())
        return {row["user_id"]: row["name"] for row in rows}

    async def keep(self, names: Mapping[int, str]) -> None:
        if changed := list(names.items() - self.of(names).items()):
            await self._database.write({"REPLACE INTO names VALUES {rows}": changed})
