"""Messages still to be sent. Each game has a queue for each destination, sent in order."""

import sqlite3
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from bot.store.batches import Write
from bot.store.database import Database
from bot.store.notices import Note, Notice

_QUEUES = (
    "SELECT game_id, destination, channel_id, guild_id FROM outbox JOIN games ON games.id = game_id WHERE {} "
    "GROUP BY +game_id, destination ORDER BY min(outbox.id)"
)
_POSTPONE = (
    "UPDATE outbox SET attempts = attempts + (id = column1), due_at = column2 "
    "FROM (VALUES {rows}) WHERE game_id = column3 AND destination = column4"
)


class Queue(Struct, frozen=True):
    """One game's messages for one destination, and where that game is played."""

    game_id: int
    destination: int
    channel_id: int
    guild_id: int | None


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def due(self, now: float, after: float = -1) -> list[Queue]:
        """The queues with a message that fell due in this time. New messages count as due from 0."""
        rows = self._database.look_up(_QUEUES.format("due_at > ? AND due_at <= ?"), after, now)
        return [Queue(*row) for row in rows]

    def due_in(self, game_id: int, now: float) -> list[Queue]:
        return [
            Queue(*row) for row in self._database.look_up(_QUEUES.format("game_id = ? AND +due_at <= ?"), game_id, now)
        ]

    def next_retry(self, after: float) -> float | None:
        ((later,),) = self._database.look_up("SELECT min(due_at) FROM outbox WHERE due_at > ?", after)
        return later  # type: ignore[no-any-return]

    def head(self, queue: Queue, now: float) -> Notice | None:
        """The message at its front, if that can be sent now."""
        query = "SELECT * FROM outbox WHERE game_id = ? AND destination = ? ORDER BY id LIMIT 1"
        rows = self._database.look_up(query, queue.game_id, queue.destination)
        notice = next((_notice(row) for row in rows if row["due_at"] is not None and row["due_at"] <= now), None)
        if notice and queue.guild_id is None:
            # A game in a DM sends to its channel and to its player, which are the same place.
            earlier = "SELECT 1 FROM outbox WHERE game_id = ? AND id < ? AND +due_at <= ? LIMIT 1"
            return None if self._database.look_up(earlier, queue.game_id, notice.id, now) else notice
        return notice

    async def remove(self, notice: Notice) -> None:
        await self._database.write({"DELETE FROM outbox WHERE id IN (VALUES {rows})": [(notice.id,)]})

    async def postpone(self, notice: Notice, until: float | None) -> None:
        """With no time, until the game's next commit. Its queue waits with it, out of the search for what is due."""
        await self._database.write({_POSTPONE: [(notice.id, until, notice.game_id, notice.destination)]})

    async def unpark(self, game_id: int | None, place: int | None) -> bool:
        """Those of a game, or of a server or channel, or all. Returns whether there were any."""
        if game_id and not self._database.look_up("SELECT 1 FROM outbox WHERE game_id = ? AND due_at IS NULL", game_id):
            return False
        query = (
            "UPDATE outbox SET due_at = 0 WHERE due_at IS NULL AND game_id = coalesce(?1, game_id) AND (?2 IS NULL "
            "OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND ?2 IN (guild_id, channel_id))) RETURNING id"
        )
        return bool(await self._database.rows(query, game_id, place))


def encode_note(note: Note | None) -> str:
    return msgspec.json.encode(note).decode()


def _notice(row: sqlite3.Row) -> Notice:
    return msgspec.convert(dict(row) | {"note": msgspec.json.decode(row["note"])}, Notice)


def enqueuing(game_id: int, step: int, notices: Sequence[Notice]) -> Write:
    """Whatever the game has parked is tried again too."""
    return {
        "UPDATE outbox SET due_at = 0 WHERE due_at IS NULL AND game_id IN (VALUES {rows})": [(game_id,)],
        "INSERT INTO outbox (game_id, step, topic, destination, side, note, due_at) VALUES {rows}": [
            (game_id, step, each.topic.value, each.destination, each.side, encode_note(each.note), each.due_at)
            for each in notices
        ],
    }
