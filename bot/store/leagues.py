"""Round-robin leagues. A channel keeps its latest."""

import msgspec
from msgspec import Struct

from bot.store.database import Database
from bot.store.records import Status, TimeLimit
from engine import Scenario


class Entrant(Struct, omit_defaults=True):
    user_id: int
    """0 once they have been forgotten."""
    join_id: str
    withdrawn: bool = False


class Fixture(Struct, omit_defaults=True):
    round: int
    players: tuple[int, int]
    """Places in the list of entrants, in the order of the scenario's sides."""
    channel_id: int | None = None
    """Its thread, once that is made."""
    has_opened: bool = False
    points: tuple[float, float] | None = None
    """Once it is settled. A game with no result gives nothing to either."""


class League(Struct, kw_only=True, omit_defaults=True):
    id: int
    """Discord's number for the command that opened it."""
    channel_id: int
    guild_id: int
    organiser_id: int
    name: str
    scenario: Scenario
    time_limit: TimeLimit
    rated: bool = False
    both_sides: bool = False
    """Whether each pair plays twice, with the sides swapped."""
    status: Status = Status.LOBBY
    entrants: list[Entrant] = []
    fixtures: list[Fixture] = []
    trouble: str = ""
    """Why its next games could not be opened."""

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id and not each.withdrawn), None)


class Leagues:
    def __init__(self, database: Database) -> None:
        self._database = database

    def in_channel(self, channel_id: int) -> League | None:
        rows = self._database.look_up("SELECT league FROM leagues WHERE channel_id = ?", channel_id)
        return msgspec.json.decode(rows[0][0], type=League) if rows else None

    def in_server(self, guild_id: int, status: Status) -> list[League]:
        query = "SELECT league FROM leagues WHERE guild_id = ? AND coalesce(json_extract(league, '$.status'), ?) = ?"
        rows = self._database.look_up(query, guild_id, Status.LOBBY.value, status.value)
        return [msgspec.json.decode(row[0], type=League) for row in rows]

    async def channels_that_may_name(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT channel_id FROM leagues WHERE instr(league, ?)", user_id)
        return [row[0] for row in rows]

    async def save(self, league: League, *, is_news: bool = True) -> None:
        """News is for the scheduler to attend to at once."""
        query = (
            "INSERT INTO leagues (id, channel_id, guild_id, league) VALUES (?1, ?2, ?3, ?4) ON CONFLICT (channel_id) "
            "DO UPDATE SET id = ?1, league = ?4, changes = changes + ?5, retry_at = retry_at * NOT ?5"
        )
        text = msgspec.json.encode(league).decode()
        await self._database.rows(query, league.id, league.channel_id, league.guild_id, text, is_news)

    def due(self, now: float) -> list[tuple[int, int, int]]:
        """The channel and server of each that needs attention, and how many changes it has had."""
        query = "SELECT channel_id, guild_id, changes FROM leagues WHERE changes > attended AND retry_at <= ?"
        return [tuple(row) for row in self._database.look_up(query, now)]

    async def mark_attended(self, channel_id: int, changes: int) -> None:
        await self._database.rows("UPDATE leagues SET attended = ? WHERE channel_id = ?", changes, channel_id)

    async def postpone(self, channel_id: int, until: float) -> None:
        await self._database.rows("UPDATE leagues SET retry_at = ? WHERE channel_id = ?", until, channel_id)
