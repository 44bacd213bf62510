"""The snapshot and the events of every step that a game has published."""

import zlib
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import msgspec

from bot.store.batches import Write
from bot.store.database import Database
from engine import Event


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def position(self, game_id: int, step: int) -> bytes:
        """The snapshot as the step began."""
        query = "SELECT snapshot FROM snapshots WHERE game_id = ? AND step = ?"
        ((snapshot,),) = self._database.look_up(query, game_id, step)
        return zlib.decompress(snapshot)

    async def events_of_steps(self, game_id: int, first: int, last: int) -> list[Event]:
        return await self._events("game_id = ? AND step BETWEEN ? AND ?", game_id, first, last)

    async def events_of_turn(self, game_id: int, turn: int) -> list[Event]:
        return await self._events("game_id = ? AND turn = ?", game_id, turn)

    async def _events(self, condition: str, *values: Any) -> list[Event]:
        rows = self._database.look_up(f"SELECT events FROM events WHERE {condition} ORDER BY id", *values)
        return [event for (data,) in rows for event in msgspec.json.decode(zlib.decompress(data), type=list[Event])]


def appending(game_id: int, step: int, events: Sequence[Event], snapshot: bytes | None) -> Write:
    return {
        "INSERT INTO snapshots VALUES {rows}": [(game_id, step, zlib.compress(snapshot, 3))] if snapshot else [],
        "INSERT INTO events (game_id, step, turn, events) VALUES {rows}": [
            (game_id, step, turn, zlib.compress(msgspec.json.encode(list(of_turn))))
            for turn, of_turn in groupby(events, lambda event: event.turn)
        ],
    }
