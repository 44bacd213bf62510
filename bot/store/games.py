"""Games and their seats."""

from collections.abc import Sequence

import msgspec

from bot.store import campaigns, history, outbox, passes, results
from bot.store.batches import Write
from bot.store.database import Database, execute
from bot.store.notices import Notice, Topic
from bot.store.records import Game, Status
from engine import Event

_APART = ("seats", "picture", "actor_id", "new_illustration", "campaign", "is_sealed", "sequel")
_COLUMNS = [name for name in Game.__struct_encode_fields__ if name not in _APART]
_JSON_COLUMNS = ("scenario", "lineage", "clock", "motions", "carried", "veterans", "desk", "winners", "stakes")
_SAVE = (
    f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES {{rows}} "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in _COLUMNS[1:])}"
)
_NEXT_ID = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'games'"
_LOAD = (
    "SELECT *, (SELECT json_group_array(json(seat)) FROM "
    "(SELECT seat FROM seats WHERE game_id = games.id ORDER BY position)) AS seats, "
    "(SELECT picture FROM pictures WHERE game_id = games.id) AS picture, "
    f"{campaigns.WITH_ITS_GAME} FROM games WHERE id = ?"
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(
        self, game: Game, notices: Sequence[Notice] = (), events: Sequence[Event] = (), *, new_step: bool = False
    ) -> None:
        """Save the game, the messages that it owes, what it adds to its history and any sequel: all or none."""

        def write(game_id: int) -> Write:
            return {
                **_saving(game, game_id),
                **campaigns.saving(game, game_id),
                **history.appending(game_id, game.step, events, game.snapshot if new_step else None),
                **outbox.enqueuing(game_id, game.step, notices),
                **(results.recording(game, game_id) if game.status is Status.OVER else {}),
                # Nobody gains or loses a seat or a post without a notice.
                **(_listing_assistants(game, game_id) if notices else {}),
                **(passes.ending(game_id) if notices else {}),
            }

        if game.id and not game.sequel:
            await self._database.write(write(game.id))
            return
        async with self._database.transaction() as connection:
            ((game_id,),) = await connection.execute_fetchall(_NEXT_ID)
            await execute(connection, write(game.id or game_id))
            if game.sequel:
                await execute(connection, _opening(game.sequel, game_id), campaigns.following(game.id, game_id))
        new = game.sequel or game
        new.id, new.campaign_id = game_id, campaigns.id_of(new, game_id)

    async def load(self, game_id: int) -> Game | None:
        for row in self._database.look_up(_LOAD, game_id):
            fields = dict(row) | {name: msgspec.json.decode(row[name]) for name in (*_JSON_COLUMNS, "seats")}
            game = msgspec.convert(
                fields | {"campaign": None, "is_sealed": bool(row["is_sealed"])}, Game, str_keys=True
            )
            game.campaign = campaigns.decoded(row["campaign"]) if row["campaign"] else None
            return game
        return None

    async def latest_in(self, channel_id: int) -> int | None:
        ((game_id,),) = self._database.look_up("SELECT max(id) FROM games WHERE channel_id = ?", channel_id)
        return game_id  # type: ignore[no-any-return]

    async def open_in(self, channel_id: int) -> int | None:
        rows = self._database.look_up("SELECT id FROM games WHERE channel_id = ? AND status != 'over'", channel_id)
        return rows[0]["id"] if rows else None

    def latest(self, count: int) -> list[int]:
        return [row["id"] for row in self._database.look_up("SELECT id FROM games ORDER BY id DESC LIMIT ?", count)]

    async def of_player(self, user_id: int) -> list[int]:
        """The player's unfinished games or, with none, the one that was opened last."""
        rows = self._database.look_up(
            "SELECT id, status = 'over' AS over FROM seats JOIN games ON games.id = game_id "
            "WHERE user_id = ? ORDER BY id",
            user_id,
        )
        return [row["id"] for row in rows if not row["over"]] or [row["id"] for row in rows[-1:]]

    async def of_gm(self, user_id: int) -> list[int]:
        """The unfinished games that the user is the GM or an assistant of."""
        query = (
            "SELECT id FROM games WHERE gm_id = ?1 AND status != 'over' UNION "
            "SELECT id FROM assistants JOIN games ON id = game_id WHERE user_id = ?1 AND status != 'over' ORDER BY id"
        )
        return [row["id"] for row in self._database.look_up(query, user_id)]

    async def others_of(self, user_id: int, most_finished: int) -> list[int]:
        """The unfinished games that the user organises, and the latest that were finished with them in any part."""
        organised = "SELECT id FROM games WHERE organiser_id = ? AND status IN ('lobby', 'playing')"
        finished = (
            "SELECT id FROM games WHERE status = 'over' AND step AND id IN "
            "(SELECT game_id FROM seats WHERE user_id = ?1 "
            "UNION SELECT id FROM games WHERE gm_id = ?1 OR organiser_id = ?1) "
            "ORDER BY json_extract(clock, '$.opened_at') DESC LIMIT ?2"
        )
        rows = [*self._database.look_up(organised, user_id), *self._database.look_up(finished, user_id, most_finished)]
        return [row["id"] for row in rows]

    async def with_room(self, guild_id: int, most: int) -> list[int]:
        """A server's lobbies, and its games that offer a seat, the newest first."""
        query = (
            "SELECT id FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing') AND (status = 'lobby' "
            "OR EXISTS (SELECT 1 FROM seats WHERE game_id = id AND json_extract(seat, '$.offered_to') NOT NULL)) "
            "ORDER BY id DESC LIMIT ?"
        )
        return [row["id"] for row in await self._database.rows(query, guild_id, most)]

    async def of_league(self, league_id: int, channel_id: int) -> int | None:
        query = "SELECT id FROM games WHERE channel_id = ? AND json_extract(stakes, '$.league') = ?"
        return next((row["id"] for row in self._database.look_up(query, channel_id, league_id)), None)

    async def count_open(self, guild_id: int, organiser_id: int) -> tuple[int, int]:
        """A server's unfinished games: all, and those that one person organises."""
        query = (
            "SELECT count(*), total(organiser_id = ?) FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing')"
        )
        ((in_all, own),) = self._database.look_up(query, organiser_id, guild_id)
        return in_all, int(own)

    def due(self, now: float, after: float = -1) -> list[tuple[int, int, int | None]]:
        """The games that fell due in this time, each with its channel and server."""
        query = "SELECT id, channel_id, guild_id FROM games WHERE wake_at > ? AND wake_at <= ? ORDER BY wake_at"
        return [tuple(row) for row in self._database.look_up(query, after, now)]

    def due_one(self, game_id: int, now: float) -> list[tuple[int, int, int | None]]:
        query = "SELECT id, channel_id, guild_id FROM games WHERE id = ? AND wake_at <= ?"
        return [tuple(row) for row in self._database.look_up(query, game_id, now)]

    def next_due(self, after: float) -> float | None:
        ((later,),) = self._database.look_up("SELECT min(wake_at) FROM games WHERE wake_at > ?", after)
        return later  # type: ignore[no-any-return]


def _opening(sequel: Game, game_id: int) -> Write:
    """Only a message of its own can show that a shut channel has opened again."""
    probe = [Notice(topic=Topic.SEATS, destination=sequel.channel_id)] if sequel.clock.barrier else []
    return {**_saving(sequel, game_id), **_listing_assistants(sequel, game_id), **outbox.enqueuing(game_id, 0, probe)}


def _listing_assistants(game: Game, game_id: int) -> Write:
    return {
        "DELETE FROM assistants WHERE game_id IN (VALUES {rows})": [(game_id,)],
        "INSERT INTO assistants VALUES {rows}": [(game_id, each.user_id) for each in game.assistants],
    }


def _saving(game: Game, game_id: int) -> Write:
    fields = dict(zip(Game.__struct_encode_fields__, msgspec.structs.astuple(game), strict=True))
    fields |= {name: msgspec.json.encode(fields[name]).decode() for name in _JSON_COLUMNS}
    fields |= {"id": game_id, "status": game.status.value, "campaign_id": campaigns.id_of(game, game_id)}
    can_change_picture, new = game.status is Status.LOBBY, game.new_illustration
    return {
        _SAVE: [tuple(fields[name] for name in _COLUMNS)],
        "DELETE FROM seats WHERE game_id IN (VALUES {rows})": [(game_id,)],
        "INSERT INTO seats VALUES {rows}": [
            (game_id, at, seat.user_id, msgspec.json.encode(seat).decode()) for at, seat in enumerate(game.seats)
        ],
        "INSERT OR IGNORE INTO illustrations VALUES {rows}": [(new[0], game_id, new[1])] if new else [],
        "DELETE FROM pictures WHERE game_id IN (VALUES {rows})": [(game_id,)] if can_change_picture else [],
        "INSERT INTO pictures VALUES {rows}": [(game_id, game.picture)] if can_change_picture and game.picture else [],
    }
