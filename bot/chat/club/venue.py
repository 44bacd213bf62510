"""What the club needs of a server: threads, announcements, and who can see which channel."""

import logging

import aiohttp
import discord

from bot.chat.club import league_cards
from bot.chat.posts import Post
from bot.chat.text import shortened
from bot.chat.transport.logs import summary
from bot.chat.transport.mentions import with_mentions
from bot.chat.transport.messages import send_arguments
from bot.referee.callers import RefusedError
from bot.store.leagues import League

log = logging.getLogger(__name__)

LONGEST_NAME = 100
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
NO_THREADS = (
    "Maproom cannot open threads here. Use a text channel, and give it Create Public Threads and "
    "Send Messages in Threads there."
)


class Venue:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def open_thread(self, channel_id: int, name: str) -> int:
        try:
            channel = self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
            if not isinstance(channel, discord.TextChannel):
                raise RefusedError(NO_THREADS)
            thread = await channel.create_thread(
                name=shortened(name, LONGEST_NAME), type=discord.ChannelType.public_thread, auto_archive_duration=10080
            )
        except FAILURES as error:
            log.warning("A thread could not be opened: %s", summary(error))
            is_barred = isinstance(error, discord.Forbidden)
            raise RefusedError(NO_THREADS if is_barred else "Discord did not open a thread just now.") from error
        return thread.id

    async def announce(self, league: League) -> None:
        await self.post(league.channel_id, league_cards.card(league))

    async def post(self, channel_id: int, post: Post) -> bool:
        """Returns whether it was sent. It is not tried again, so a command must be able to show the same."""
        try:
            channel = self._client.get_partial_messageable(channel_id)
            await channel.send(**send_arguments(with_mentions(post, self._client)))
        except FAILURES as error:
            log.warning("An announcement could not be sent: %s", summary(error))
            return False
        return True


def can_open_threads(interaction: discord.Interaction) -> bool:
    has = interaction.app_permissions
    is_text = isinstance(interaction.channel, discord.TextChannel)
    return is_text and has.create_public_threads and has.send_messages_in_threads


async def can_play_in(interaction: discord.Interaction, channel_id: int, guild_id: int | None = None) -> bool:
    """Whether its user could give a command there. Nobody is told of a game in a channel that is hidden from them."""
    guild, user = interaction.client.get_guild(guild_id) if guild_id else interaction.guild, interaction.user
    if channel_id == interaction.channel_id:
        return True
    if guild is None:
        return False
    try:
        member = user if isinstance(user, discord.Member) and user.guild == guild else await guild.fetch_member(user.id)
        # A thread that has been archived is not among those that Discord sends.
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        has = channel.permissions_for(member)
    except (*FAILURES, discord.ClientException):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return has.view_channel and has.use_application_commands and not is_private
