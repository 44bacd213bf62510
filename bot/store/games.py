"""Games and their seats."""

import sqlite3
from collections.abc import Sequence

import msgspec

from bot.store import history, outbox
from bot.store.database import Database
from bot.store.records import Game, Notice, Status
from engine import Event

_COLUMNS = [name for name in Game.__struct_encode_fields__ if name not in ("seats", "picture")]
_JSON_COLUMNS = ("scenario", "lineage", "clock", "motions", "carried", "veterans", "desk")
_SAVE = (
    f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join(f':{name}' for name in _COLUMNS)}) "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in _COLUMNS[1:])} RETURNING id"
)
_LOAD = (
    "SELECT *, (SELECT json_group_array(json(seat)) FROM "
    "(SELECT seat FROM seats WHERE game_id = games.id ORDER BY position)) AS seats, "
    "(SELECT picture FROM pictures WHERE game_id = games.id) AS picture FROM games WHERE id = ?"
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(
        self, game: Game, notices: Sequence[Notice] = (), events: Sequence[Event] = (), *, new_step: bool = False
    ) -> bool:
        """Save the game, the messages that it owes and what it adds to its history: all or none.

        Returns whether there is anything new to send.
        """

        def write(connection: sqlite3.Connection) -> tuple[int, bool]:
            game_id = _save(connection, game)
            if game.status is Status.LOBBY:
                _save_picture(connection, game_id, game.picture)
            history.append(connection, game_id, game.step, events, game.snapshot if new_step else None)
            return game_id, outbox.enqueue(connection, game_id, game.step, notices)

        game.id, has_post = await self._database.write(write)
        return has_post

    async def load(self, game_id: int) -> Game | None:
        for row in self._database.look_up(_LOAD, game_id):
            fields = dict(row) | {name: msgspec.json.decode(row[name]) for name in (*_JSON_COLUMNS, "seats")}
            return msgspec.convert(fields, Game, str_keys=True)
        return None

    async def latest_in(self, channel_id: int) -> int | None:
        ((game_id,),) = self._database.look_up("SELECT max(id) FROM games WHERE channel_id = ?", channel_id)
        return game_id  # type: ignore[no-any-return]

    async def of_player(self, user_id: int) -> list[int]:
        """The player's unfinished games or, with none, the one that was opened last."""
        rows = self._database.look_up(
            "SELECT id, status = 'over' AS over FROM seats JOIN games ON games.id = game_id "
            "WHERE user_id = ? ORDER BY id",
            user_id,
        )
        return [row["id"] for row in rows if not row["over"]] or [row["id"] for row in rows[-1:]]

    async def of_gm(self, user_id: int) -> list[int]:
        """The unfinished games that the user is GM of."""
        query = "SELECT id FROM games WHERE gm_id = ? AND status != 'over' ORDER BY id"
        return [row["id"] for row in self._database.look_up(query, user_id)]

    async def count_open(self, guild_id: int, organiser_id: int) -> tuple[int, int]:
        """A server's unfinished games: all, and those that one person organises."""
        query = (
            "SELECT count(*), total(organiser_id = ?) FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing')"
        )
        ((in_all, own),) = self._database.look_up(query, organiser_id, guild_id)
        return in_all, int(own)

    async def due(self, now: float) -> tuple[list[int], float | None]:
        """The games to attend to now, and when the next one falls due."""
        due = self._database.look_up("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at", now)
        ((later,),) = self._database.look_up("SELECT min(wake_at) FROM games WHERE wake_at > ?", now)
        return [row["id"] for row in due], later


def _save_picture(connection: sqlite3.Connection, game_id: int, picture: bytes | None) -> None:
    """It can change only in the lobby."""
    connection.execute("DELETE FROM pictures WHERE game_id = ? AND picture IS NOT ?", (game_id, picture))
    if picture:
        connection.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (game_id, picture))


def _save(connection: sqlite3.Connection, game: Game) -> int:
    fields = dict(zip(Game.__struct_encode_fields__, msgspec.structs.astuple(game), strict=True))
    fields |= {"id": game.id or None, "status": game.status.value}
    fields |= {name: msgspec.json.encode(fields[name]).decode() for name in _JSON_COLUMNS}
    ((game_id,),) = connection.execute(_SAVE, fields).fetchall()
    connection.execute("DELETE FROM seats WHERE game_id = ?", (game_id,))
    seats = [(game_id, at, seat.user_id, msgspec.json.encode(seat).decode()) for at, seat in enumerate(game.seats)]
    connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", seats)
    return int(game_id)
