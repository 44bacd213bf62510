"""Follows the changes in servers that shut a game's channel, or open it again."""

import discord

from bot.referee import barriers
from bot.referee.referee import Referee
from bot.store.records import Barrier


class Watch(discord.Client):
    referee: Referee

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await barriers.depart(self.referee, Barrier.REMOVED, guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await barriers.depart(self.referee, Barrier.DELETED, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await barriers.depart(self.referee, Barrier.DELETED, event.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await barriers.arrive(self.referee, guild.id)
        await self.referee.retry_parked(place=guild.id)

    on_guild_available = on_guild_join

    async def on_guild_channel_update(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        # Its threads take its permissions, so the whole server is tried.
        if before.overwrites != after.overwrites:
            await self.referee.retry_parked(place=after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self.referee.retry_parked(place=after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Without the members intent, this comes only for the bot itself."""
        await self.referee.retry_parked(place=after.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await self.referee.retry_parked(place=event.thread_id)
