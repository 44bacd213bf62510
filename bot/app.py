"""Wires the store, the referee and Discord together."""

import asyncio
import gc
import logging
import signal
import sys
from pathlib import Path

import aiohttp
import discord

from bot.chat.club.venue import Venue
from bot.chat.commands import components
from bot.chat.commands.tree import add_commands
from bot.chat.transport.delivery import Courier
from bot.chat.transport.gate import Gate
from bot.chat.transport.logs import start_logging, summary
from bot.chat.transport.permissions import invite_link
from bot.chat.transport.replies import answer_message
from bot.chat.transport.server_events import ServerEvents
from bot.chat.transport.syncing import sync_if_changed
from bot.chat.welcome.help import POINTER
from bot.referee.clock.scheduler import Scheduler
from bot.referee.forces.indexing import start_indexing
from bot.referee.passes import Links
from bot.referee.referee import Clock, Referee
from bot.store import Store
from bot.store.errors import StoreError
from bot.web.address import Address
from bot.web.server import Table
from bot.workers import pool

log = logging.getLogger(__name__)

LONGEST_RATE_LIMIT = 30
"""A message that must wait longer goes back to the outbox, and leaves its place to another."""
TIME_TO_FINISH, TIME_TO_REFUSE = 6, 2
"""Seconds, when stopping. Docker waits for ten."""
BAD_TOKEN = "Discord refused the token in DISCORD_TOKEN. Reset it on the application's Bot page."
_CLOSE_CODES = {4004: BAD_TOKEN, 4011: "The bot has joined more servers than its shards can hold. Start it again."}


class LoginError(Exception):
    """The bot cannot run: Discord refused the token or cannot be reached, or the table's port is taken."""


class Maproom(ServerEvents):
    def __init__(self, database: Path, clock: Clock) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            shard_count=1,
        )
        self.store = Store(database)
        self.referee = Referee(self.store, clock)
        self.scheduler = Scheduler(self.referee, Courier(self, self.store, self.referee.now), Venue(self))
        self.referee.on_commit = self.scheduler.wake
        self.store.database.on_stall = lambda: self.referee.outages.stall(self.referee.now())
        self.tree = Gate(self, self.referee.now)
        add_commands(self.tree, self.referee)
        self._shards_up: set[int] = set()
        self._indexing: asyncio.Task[None] | None = None
        address = Address.configured()
        self._table = Table(self.referee, address) if address else None
        self.links = Links(self.referee, address.origins[0]) if address else None

    async def setup_hook(self) -> None:
        await self.referee.open()
        pool.start()
        self._indexing = start_indexing()
        if self._table:
            await self._serve(self._table)
        self.command_ids = await sync_if_changed(self.tree)
        log.info("Invite Maproom with %s", invite_link(self))
        await self.referee.retry_parked()

    async def _serve(self, table: Table) -> None:
        address = table.address
        try:
            await table.start()
        except OSError as error:
            raise LoginError(f"The table cannot listen on {address.host}:{address.port}: {error.strerror}") from error
        log.info("The table listens on %s:%d, for %s", address.host, address.port, address.origins[0])

    async def connect(self, *, reconnect: bool = True) -> None:
        if (pause := await self.referee.outages.count_login(self.referee.now())) >= 1:
            log.warning("Maproom has started often today, and waits %d seconds to spare its token.", pause)
            await asyncio.sleep(pause)
        # Discord says how many shards to use. An offline imitation never connects, and keeps the one.
        self.shard_count = None  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    @property
    def _is_reachable(self) -> bool:
        return len(self._shards_up) == self.shard_count

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        # Until every shard has listed its servers, those of the others would seem to have removed the bot.
        if self._is_reachable:
            try:
                await self.catch_up()
            finally:
                if self._is_reachable:
                    self.scheduler.reconnect()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        await self.scheduler.cut_off()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_component = interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if is_component and await self.tree.interaction_check(interaction):
            await components.route(self.referee, interaction)

    async def on_message(self, message: discord.Message) -> None:
        """Only DMs come here. What they say is never looked at."""
        is_typed = message.guild is None and not message.author.bot and not message.is_system()
        if is_typed and self.tree.may_point(message.author.id):
            await answer_message(self, message, POINTER)

    async def close(self) -> None:
        if self._indexing:
            self._indexing.cancel()
        tables = [self._table.stop()] if self._table else []
        await asyncio.gather(self.tree.shut(TIME_TO_FINISH), self.scheduler.stop(TIME_TO_FINISH), *tables)
        pool.drop_jobs()
        await self.store.database.close()
        # A command that is still running can now save nothing, and is left a moment to say so.
        await self.tree.shut(TIME_TO_REFUSE)
        await super().close()


def create_bot(database: Path, clock: Clock | None = None) -> Maproom:
    """The bot, ready to start. By default it reads the time from discord.py."""
    return Maproom(database, clock or (lambda: discord.utils.utcnow()))


async def serve(database: Path, token: str) -> None:
    """Run until SIGTERM or SIGINT."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    start_logging(token)
    try:
        await _run_until_signalled(create_bot(database), token)
    except discord.LoginFailure as error:
        raise LoginError(BAD_TOKEN) from error
    except discord.ConnectionClosed as error:
        raise LoginError(_CLOSE_CODES.get(error.code, f"Discord closed the connection with {error.code}.")) from error
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.RateLimited) as error:
        raise LoginError(f"Cannot reach Discord: {summary(error)}") from error
    except (StoreError, LoginError):
        raise
    except Exception as error:
        # Python's own traceback would not be discreet.
        log.exception("Maproom failed")
        raise LoginError("Maproom stopped on the error above.") from error
    log.info("Maproom has stopped.")


async def _run_until_signalled(bot: Maproom, token: str) -> None:
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(signalled.set))
    # The threads that wait on the database and the workers then get the interpreter within a millisecond, not five.
    sys.setswitchinterval(0.001)
    # Each command builds a position and drops it, which would set off a collection every time.
    gc.freeze()
    gc.set_threshold(20_000)
    async with bot:
        # A database that cannot be used is reported before Discord is troubled.
        await bot.referee.open()
        running, waiting = asyncio.create_task(bot.start(token)), asyncio.create_task(signalled.wait())
        await asyncio.wait([running, waiting], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        elif not bot.shards:
            running.cancel()
