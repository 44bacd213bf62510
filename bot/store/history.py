"""The snapshot and the events of every step that a game has published."""

import zlib
from collections.abc import Sequence
from typing import Any

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.records import Game
from engine import Event


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def position(self, game_id: int, step: int) -> tuple[bytes, float | None]:
        """The snapshot as the step began, and the deadline that was set."""
        ((snapshot, deadline),) = await self._database.rows(
            "SELECT snapshot, deadline FROM snapshots WHERE game_id = ? AND step = ?", game_id, step
        )
        return zlib.decompress(snapshot), deadline

    async def events_of_step(self, game_id: int, step: int) -> list[Event]:
        return await self._events("game_id = ? AND step = ?", game_id, step)

    async def events_of_turn(self, game_id: int, turn: int) -> list[Event]:
        return await self._events("game_id = ? AND turn = ?", game_id, turn)

    async def all_events(self, game_id: int) -> list[Event]:
        return await self._events("game_id = ?", game_id)

    async def _events(self, condition: str, *values: Any) -> list[Event]:
        rows = await self._database.rows(f"SELECT events FROM events WHERE {condition} ORDER BY step, turn", *values)
        return [event for (data,) in rows for event in msgspec.json.decode(zlib.decompress(data), type=list[Event])]


async def append(connection: aiosqlite.Connection, game_id: int, game: Game, events: Sequence[Event]) -> None:
    await connection.execute(
        "INSERT INTO snapshots VALUES (?, ?, ?, ?)",
        (game_id, game.step, zlib.compress(game.snapshot or b""), game.deadline),
    )
    for turn in sorted({event.turn for event in events}):
        data = zlib.compress(msgspec.json.encode([event for event in events if event.turn == turn]))
        await connection.execute("INSERT INTO events VALUES (?, ?, ?, ?)", (game_id, game.step, turn, data))
