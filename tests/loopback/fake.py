"""Servers, channels and the people in them."""

import asyncio
from datetime import timedelta
from itertools import count
from pathlib import Path

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.payloads import TEXT, Channel
from tests.loopback.refusals import Fault
from tests.loopback.rest import Rest

GUILD = 1
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
EPHEMERAL, CARD = 64, 32768


class UnansweredError(Exception):
    """The bot's process ended first."""


class FakeDiscord:
    def __init__(self, *, rate_limits=False):
        self._new_id = count(10**15).__next__
        self.rest, self.gateway = Rest(self._new_id, rate_limits), Gateway(self._guilds)
        self.rest.guilds[GUILD] = []
        self.unavailable = set()
        self.lag = timedelta()
        """How old an order is when it reaches the bot."""

    async def __aenter__(self):
        app = web.Application(middlewares=[self.rest.with_faults], client_max_size=25 * 2**20)
        app.add_routes([*self.rest.routes(), web.get("/gateway", self.gateway.serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_channel(self, guild_id=GUILD, kind=TEXT, channel_id=None):
        """The bot hears of it, and of a new server, when it next connects; commands work in it at once."""
        channel = Channel(channel_id or self._new_id(), guild_id, kind)
        self.rest.channels[channel.id] = channel
        self.rest.guilds.setdefault(guild_id, []).append(channel)
        return channel

    def posts(self, channel):
        return self.rest.messages[channel.id]

    def dms(self, user_id):
        return self.posts(self.rest.dm_of(user_id))

    def fail(self, where, status, code=0, **more):
        """Refuse messages to a channel, or requests to part of a path. Set the fault's `times` to 0 to mend it."""
        path = where if isinstance(where, str) else f"/channels/{where.id}/messages"
        self.rest.faults.append(fault := Fault(path, status, code, **more))
        return fault

    def refused(self):
        """How many requests have had a 403 or a 404."""
        return sum(times for (_, _, status), times in self.rest.requests.items() if status in (403, 404))

    async def command(self, user_id, channel, name, /, **options):
        """Give a slash command, and wait for the answer that follows its deferral."""
        files = {key: value for key, value in options.items() if isinstance(value, Path)}
        data = payloads.command(name, options)
        if files:
            data["resolved"] = {"attachments": {str(path): self._attachment(path) for path in files.values()}}
        return await self._ask(COMMAND, user_id, channel, data)

    def _attachment(self, path):
        self.rest.files[path.name] = data = path.read_bytes()
        url = f"http://127.0.0.1:{self.port}/files/{path.name}"
        return {"id": self._new_id(), "filename": path.name, "size": len(data), "url": url, "proxy_url": url}

    async def complete(self, user_id, channel, name, /, **option):
        data = payloads.command(name, option, focused=next(iter(option)))
        return (await self._ask(AUTOCOMPLETE, user_id, channel, data)).body["choices"]

    async def press(self, user_id, message, label):
        data = {"custom_id": message.buttons[label], "component_type": 2}
        shown = payloads.message(message.id, message.channel.id, message.body.get("flags", 0) & (EPHEMERAL | CARD))
        return await self._ask(COMPONENT, user_id, message.channel, data, message=shown)

    def give_up(self):
        """Fail every command that still waits for an answer."""
        while self.rest.asked:
            _, (_, answer) = self.rest.asked.popitem()
            if not answer.done():
                answer.set_exception(UnansweredError())

    async def delete_channel(self, channel):
        del self.rest.channels[channel.id]
        self.rest.guilds[channel.guild_id].remove(channel)
        await self.gateway.dispatch(
            "CHANNEL_DELETE" if channel.type == TEXT else "THREAD_DELETE", payloads.channel(channel)
        )

    async def remove_bot(self, guild_id=GUILD):
        """Returns the server's channels, for `invite_bot`."""
        await self.gateway.dispatch("GUILD_DELETE", {"id": guild_id})
        return self.rest.guilds.pop(guild_id)

    async def invite_bot(self, channels, guild_id=GUILD):
        self.rest.guilds[guild_id] = channels
        await self.gateway.dispatch("GUILD_CREATE", payloads.guild(guild_id, channels))

    async def _ask(self, kind, user_id, channel, data, **more):
        number, answer = self._new_id(), asyncio.get_running_loop().create_future()
        # An id tells the time. The others stay the same from run to run, because those of joins go into the dice.
        if data.get("name") == "order":
            number = time_snowflake(utcnow() - self.lag) + number % 2**22
        self.rest.asked[number] = channel, answer
        interaction = payloads.interaction(number, kind, user_id, channel, data)
        await self.gateway.dispatch("INTERACTION_CREATE", interaction | more)
        return await answer

    def _guilds(self):
        return [
            {"id": guild_id} if guild_id in self.unavailable else payloads.guild(guild_id, channels)
            for guild_id, channels in self.rest.guilds.items()
        ]
