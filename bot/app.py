"""Wires the store, the referee and Discord together."""

import logging
from pathlib import Path

import discord

from bot.chat import components
from bot.chat.commands import build_tree
from bot.chat.delivery import Courier
from bot.referee.referee import Clock, Referee
from bot.referee.scheduler import Scheduler
from bot.store import Store

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class LoginError(Exception):
    """Discord refused the token or could not be reached."""


class Maproom(discord.Client):
    def __init__(self, database: Path, clock: Clock) -> None:
        super().__init__(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
        self.store = Store(database)
        self.referee = Referee(self.store, clock)
        self.scheduler = Scheduler(self.referee, Courier(self, self.store.direct_channels))
        self.referee.on_commit = self.scheduler.wake
        self.tree = build_tree(self, self.referee)

    async def setup_hook(self) -> None:
        await self.referee.open()
        await self.tree.sync()
        log.info("Invite Maproom with %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))
        await self.referee.retry_parked()

    async def on_ready(self) -> None:
        self.scheduler.reconnect()

    on_resumed = on_ready

    async def on_disconnect(self) -> None:
        await self.scheduler.cut_off()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await components.route(self.referee, interaction)

    async def close(self) -> None:
        await self.scheduler.stop()
        await super().close()
        await self.store.database.close()


def create_bot(database: Path, clock: Clock | None = None) -> Maproom:
    """The bot, ready to start. By default it reads the time from discord.py."""
    return Maproom(database, clock or (lambda: discord.utils.utcnow()))


async def serve(database: Path, token: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging()
    try:
        async with create_bot(database) as bot:
            await bot.start(token)
    except discord.LoginFailure as error:
        raise LoginError(
            "Discord refused the token in DISCORD_TOKEN. Reset it on the application's Bot page."
        ) from error
    except (TimeoutError, OSError, discord.HTTPException) as error:
        raise LoginError(f"Cannot reach Discord: {error}") from error
