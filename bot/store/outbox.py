"""Messages still to be sent. Each game has a queue for each destination, sent in order."""

import sqlite3
from collections.abc import Sequence

import msgspec

from bot.store.database import Database
from bot.store.records import Note, Notice

MOST_AT_ONCE = 500
"""The rest are found as these are sent."""
_HEADS = (
    "SELECT * FROM (SELECT * FROM outbox AS head WHERE due_at <= ? "
    "AND id = (SELECT min(id) FROM outbox WHERE game_id = head.game_id AND destination = head.destination) "
    "ORDER BY due_at, id LIMIT ?) ORDER BY id"
)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: float) -> tuple[list[Notice], float | None]:
        """The head of each queue that can be sent now, and when the next retry falls due."""
        heads = self._database.look_up(_HEADS, now, MOST_AT_ONCE)
        ((later,),) = self._database.look_up("SELECT min(due_at) FROM outbox WHERE due_at > ?", now)
        return [_notice(row) for row in heads], later

    async def remove(self, notice: Notice) -> None:
        await self._database.change("DELETE FROM outbox WHERE id = ?", notice.id)

    async def postpone(self, notice: Notice, until: float | None) -> None:
        """With no time, until the game's next commit. Its queue waits with it, out of the search for what is due."""
        statement = "UPDATE outbox SET attempts = attempts + (id = ?), due_at = ? WHERE game_id = ? AND destination = ?"
        await self._database.change(statement, notice.id, until, notice.game_id, notice.destination)

    async def unpark(self, game_id: int | None, place: int | None) -> bool:
        """Those of a game, or of a server or channel, or all. Returns whether there were any."""
        query = (
            "UPDATE outbox SET due_at = 0 WHERE due_at IS NULL AND game_id = coalesce(?1, game_id) AND (?2 IS NULL "
            "OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND ?2 IN (guild_id, channel_id))) RETURNING id"
        )
        return bool(await self._database.rows(query, game_id, place))


def encode_note(note: Note | None) -> str:
    return msgspec.json.encode(note).decode()


def _notice(row: sqlite3.Row) -> Notice:
    return msgspec.convert(dict(row) | {"note": msgspec.json.decode(row["note"])}, Notice)


def enqueue(connection: sqlite3.Connection, game_id: int, step: int, notices: Sequence[Notice]) -> bool:
    """Returns whether there is anything new to send."""
    unparked = connection.execute("UPDATE outbox SET due_at = 0 WHERE game_id = ? AND due_at IS NULL", (game_id,))
    if notices:
        connection.executemany(
            "INSERT INTO outbox (game_id, step, topic, destination, side, note) VALUES (?, ?, ?, ?, ?, ?)",
            [
                (game_id, step, each.topic.value, each.destination, each.side, encode_note(each.note))
                for each in notices
            ],
        )
    return bool(notices or unparked.rowcount)
