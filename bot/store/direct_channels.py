"""Each player's DM channel, kept because Discord limits how fast a bot may open them."""

from msgspec import Struct

from bot.store.database import Database
from bot.store.notices import Notice


class DirectChannel(Struct, frozen=True):
    id: int | None = None
    closed: bool = False
    """Whether the last DM was refused."""


class DirectChannels:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int) -> DirectChannel:
        rows = self._database.look_up("SELECT channel_id, closed FROM direct_channels WHERE user_id = ?", user_id)
        return DirectChannel(rows[0]["channel_id"], bool(rows[0]["closed"])) if rows else DirectChannel()

    async def keep(self, notice: Notice, channel: DirectChannel) -> None:
        """For the reader of a notice that is being sent. If that has gone, they were forgotten and must stay so."""
        statement = (
            "REPLACE INTO direct_channels SELECT destination, column2, column3 "
            "FROM (VALUES {rows}) JOIN outbox ON id = column1"
        )
        await self._database.write({statement: [(notice.id, channel.id, channel.closed)]})
