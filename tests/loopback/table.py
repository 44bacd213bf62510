"""The bot in the test's own process, with a clock that the test moves, and one game."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from bot.app import create_bot
from bot.referee.clock.outages import HEARTBEAT
from tests.desk import ALICE, BOB
from tests.loopback.rest import TOKEN


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


async def begin(fake, channel, players=(ALICE, BOB), scenario="patrol-clash", **options):
    """The first player organises."""
    assert "is open" in (await fake.command(players[0], channel, "game new", scenario=scenario, **options)).text
    for number, player in enumerate(players):
        side = (await fake.complete(player, channel, "game join", side=""))[number]["value"]
        await fake.command(player, channel, "game join", side=side)
    assert "has started" in (await fake.command(players[0], channel, "game start")).text


class Table:
    def __init__(self, fake, database):
        self.fake, self.database, self.time = fake, database, 1_800_000_000.0
        self.war = fake.add_channel()
        self.expects_errors = False

    async def start(self):
        self.bot = create_bot(self.database, lambda: datetime.fromtimestamp(self.time, UTC))
        self.bot._connection.guild_ready_timeout = 0.01
        # Otherwise discord.py waits five seconds before each login but the first.
        self.bot._connection.hooks = {}
        self._running = asyncio.create_task(self.bot.start(TOKEN))
        await until(lambda: self.bot.is_ready() or (self._running.done() and self._running.result()))
        await self.settle()

    async def stop(self):
        await self.bot.close()
        self._running.cancel()
        with suppress(asyncio.CancelledError):
            await self._running

    async def restart(self):
        await self.stop()
        await self.start()

    async def settle(self):
        """Wait until the bot has dealt with every event, and has nothing due."""
        scheduler, gateway = self.bot.scheduler, self.fake.gateway

        def is_idle():
            heard = not gateway.connected.is_set() or all(
                self.bot._get_websocket(shard_id=shard).sequence == latest for shard, latest in gateway.latest.items()
            )
            handling = any(task.get_name().startswith("discord.py: on_") for task in asyncio.all_tasks())
            return heard and scheduler.is_idle and not handling

        await until(is_idle)

    async def wait(self, seconds):
        """The bot stays up meanwhile, so it is told of each heartbeat."""
        end = self.time + seconds
        while self.time < end:
            self.time = min(end, self.time + HEARTBEAT)
            self.bot.scheduler.wake()
            await self.settle()

    async def begin(self, **options):
        await begin(self.fake, self.war, **options)
        await self.settle()

    async def types(self, user_id, name, channel=None, /, **options):
        answer = await self.fake.command(user_id, channel or self.war, name, **options)
        await self.settle()
        return answer

    async def both_ready(self):
        await self.wait(60)
        for user_id in (ALICE, BOB):
            await self.types(user_id, "ready")

    async def game(self):
        return await self.bot.referee.load(1)

    @property
    def posts(self):
        return self.fake.posts(self.war)
