"""Games and their seats."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any

import aiosqlite
import msgspec

from bot.store import history, outbox
from bot.store.database import Database
from bot.store.records import Game, Notice, Seat
from engine import Event, Scenario

_GAME_COLUMNS = [name for name in Game.__struct_fields__ if name != "seats"]
_SEAT_COLUMNS = ["game_id", "position", *Seat.__struct_fields__]
_SAVE_GAME = (
    f"INSERT INTO games ({', '.join(_GAME_COLUMNS)}) VALUES ({', '.join(f':{name}' for name in _GAME_COLUMNS)}) "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in _GAME_COLUMNS[1:])} RETURNING id"
)
_SAVE_SEAT = (
    f"INSERT INTO seats ({', '.join(_SEAT_COLUMNS)}) VALUES ({', '.join(f':{name}' for name in _SEAT_COLUMNS)})"
)
_JSON_IN_SEATS = ("units", "last_act", "held")


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, game: Game, notices: Sequence[Notice] = (), events: Sequence[Event] | None = None) -> None:
        """Save the game, the messages that it owes and, with `events`, a new step of its history: all or none."""
        async with self._database.transaction() as connection:
            game_id = await _save(connection, game)
            if events is not None:
                await history.append(connection, game_id, game, events)
            await outbox.enqueue(connection, game_id, game.step, notices)
        game.id = game_id

    async def load(self, game_id: int) -> Game | None:
        # One statement, so that the game and its seats are of the same moment.
        rows = await self._database.rows(
            "SELECT * FROM games LEFT JOIN seats ON seats.game_id = games.id WHERE id = ? ORDER BY position", game_id
        )
        if not rows:
            return None
        fields = {name: rows[0][name] for name in _GAME_COLUMNS}
        fields["scenario"] = msgspec.json.decode(fields["scenario"], type=Scenario)
        fields["seats"] = [_seat_fields(row) for row in rows if row["side"]]
        return msgspec.convert(fields, Game, strict=False)

    async def latest_in(self, channel_id: int) -> int | None:
        ((game_id,),) = await self._database.rows("SELECT max(id) FROM games WHERE channel_id = ?", channel_id)
        return game_id  # type: ignore[no-any-return]

    async def of_player(self, user_id: int) -> list[int]:
        """The player's unfinished games or, with none, the one that was opened last."""
        rows = await self._database.rows(
            "SELECT id, status = 'over' AS over FROM seats JOIN games ON games.id = game_id "
            "WHERE user_id = ? ORDER BY id",
            user_id,
        )
        return [row["id"] for row in rows if not row["over"]] or [row["id"] for row in rows[-1:]]

    async def due(self, now: float) -> tuple[list[int], float | None]:
        """The games to resolve now, and when the next one falls due."""
        due = await self._database.rows("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at", now)
        ((later,),) = await self._database.rows("SELECT min(wake_at) FROM games WHERE wake_at > ?", now)
        return [row["id"] for row in due], later


async def _save(connection: aiosqlite.Connection, game: Game) -> int:
    fields = msgspec.structs.asdict(game)
    fields |= {"id": game.id or None, "scenario": msgspec.json.encode(game.scenario), "status": game.status.value}
    ((game_id,),) = await connection.execute_fetchall(_SAVE_GAME, fields)
    await connection.execute("DELETE FROM seats WHERE game_id = ?", (game_id,))
    seats = [msgspec.to_builtins(seat) | {"game_id": game_id, "position": at} for at, seat in enumerate(game.seats)]
    await connection.executemany(
        _SAVE_SEAT, [seat | {name: json.dumps(seat[name]) for name in _JSON_IN_SEATS} for seat in seats]
    )
    return int(game_id)


def _seat_fields(row: sqlite3.Row) -> dict[str, Any]:
    return {name: json.loads(row[name]) if name in _JSON_IN_SEATS else row[name] for name in Seat.__struct_fields__}
