"""The pictures that GMs have sent. Whoever has been given one's name may see it."""

from bot.store.database import Database


class Illustrations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def named(self, name: str) -> bytes | None:
        rows = self._database.look_up("SELECT picture FROM illustrations WHERE name = ?", name)
        return bytes(rows[0]["picture"]) if rows else None

    def count(self, game_id: int) -> int:
        ((count,),) = self._database.look_up("SELECT count(*) FROM illustrations WHERE game_id = ?", game_id)
        return int(count)
