"""The snapshot and the events of every step that a game has published."""

import zlib
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct

from bot.store.batches import Write
from bot.store.database import Database
from engine import Event


class Packed(Struct, frozen=True):
    """Part of a history, still compressed. A whole game's is too much to open on the event loop."""

    snapshot_data: bytes
    event_data: list[bytes]

    @property
    def snapshot(self) -> bytes:
        return zlib.decompress(self.snapshot_data)

    @property
    def events(self) -> list[Event]:
        lists = (msgspec.json.decode(zlib.decompress(data), type=list[Event]) for data in self.event_data)
        return [event for events in lists for event in events]


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def position(self, game_id: int, step: int) -> bytes:
        """The snapshot as the step began."""
        return zlib.decompress(self._snapshot(game_id, step))

    async def events_of_steps(self, game_id: int, first: int, last: int) -> list[Event]:
        return self.packed_events(game_id, first, last).events

    async def events_of_turn(self, game_id: int, turn: int) -> list[Event]:
        return Packed(b"", self._events("game_id = ? AND turn = ?", game_id, turn)).events

    def packed_events(self, game_id: int, first: int, last: int) -> Packed:
        return Packed(b"", self._events("game_id = ? AND step BETWEEN ? AND ?", game_id, first, last))

    def packed_steps(self, game_id: int, steps: Sequence[int]) -> Packed:
        """The position as the first of them began, and the events of them all."""
        events = [data for step in steps for data in self.packed_events(game_id, step, step).event_data]
        return Packed(self._snapshot(game_id, steps[0]), events)

    def _snapshot(self, game_id: int, step: int) -> bytes:
        ((data,),) = self._database.look_up(
            "SELECT snapshot FROM snapshots WHERE game_id = ? AND step = ?", game_id, step
        )
        return bytes(data)

    def _events(self, condition: str, *values: Any) -> list[bytes]:
        return [
            data
            for (data,) in self._database.look_up(f"SELECT events FROM events WHERE {condition} ORDER BY id", *values)
        ]


def appending(game_id: int, step: int, events: Sequence[Event], snapshot: bytes | None) -> Write:
    return {
        "INSERT INTO snapshots VALUES {rows}": [(game_id, step, zlib.compress(snapshot, 3))] if snapshot else [],
        "INSERT INTO events (game_id, step, turn, events) VALUES {rows}": [
            (game_id, step, turn, zlib.compress(msgspec.json.encode(list(of_turn))))
            for turn, of_turn in groupby(events, lambda event: event.turn)
        ],
    }
