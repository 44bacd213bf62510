"""Follows the changes in servers that shut a game's channel, or open it again."""

from collections.abc import Awaitable
from contextlib import suppress

import discord

from bot.referee.outbox import blocked_channels
from bot.referee.passes import Links
from bot.referee.referee import Referee
from bot.store.errors import ClosedError
from bot.store.records import Barrier


class ServerEvents(discord.AutoShardedClient):
    referee: Referee
    links: Links | None = None
    """To the table, if it is served."""
    command_ids: dict[str, int]

    async def catch_up(self) -> None:
        await _unless_stopping(blocked_channels.reconcile(self.referee, [guild.id for guild in self.guilds]))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await _unless_stopping(blocked_channels.depart(self.referee, Barrier.REMOVED, guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await _unless_stopping(blocked_channels.depart(self.referee, Barrier.DELETED, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await _unless_stopping(blocked_channels.depart(self.referee, Barrier.DELETED, event.thread_id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await _unless_stopping(blocked_channels.arrive(self.referee, guild.id))
        await _unless_stopping(self.referee.retry_parked(place=guild.id))

    on_guild_available = on_guild_join

    async def on_guild_channel_update(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        # Its threads take its permissions, so the whole server is tried.
        if before.overwrites != after.overwrites:
            await _unless_stopping(self.referee.retry_parked(place=after.guild.id))

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await _unless_stopping(self.referee.retry_parked(place=after.guild.id))

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Without the members intent, this comes only for the bot itself."""
        await _unless_stopping(self.referee.retry_parked(place=after.guild.id))

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """Someone has mentioned the bot in a private thread, or added it."""
        await _unless_stopping(self.referee.retry_parked(place=thread.id))

    on_thread_create = on_thread_join

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await _unless_stopping(self.referee.retry_parked(place=event.thread_id))


async def _unless_stopping(work: Awaitable[None]) -> None:
    """An event that comes while the bot is stopping is like one that came while it was down."""
    with suppress(ClosedError):
        await work
