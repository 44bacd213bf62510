"""The websockets: one session for each shard, with the events that it missed replayed when it resumes."""

import asyncio
from collections import defaultdict, deque
from contextlib import suppress

import msgspec
from aiohttp import web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, guilds):
        self._guilds = guilds
        """Returns the whole payload of each server, or for one in an outage only its id."""
        self._sockets = {}
        self.sequence = 0
        self.latest = {}
        """The number of the last event sent to each shard."""
        self._backlogs = defaultdict(lambda: deque(maxlen=1000))
        self.connected, self.is_open = asyncio.Event(), asyncio.Event()
        self.is_open.set()
        self.can_resume = True
        self.identifies = self.resumes = 0

    async def dispatch(self, name, data, shard=0):
        self.latest[shard] = self.sequence = self.sequence + 1
        self._backlogs[shard].append(event := {"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        if shard in self._sockets:
            await _send(self._sockets[shard], event)

    async def drop(self, code=4000, shard=0):
        """The bot cannot come back until `is_open` is set."""
        self.is_open.clear()
        self.connected.clear()
        if (socket := self._sockets.pop(shard, None)) is not None:
            await socket.close(code=code)

    async def serve(self, request):
        await self.is_open.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await _send(socket, {"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, msgspec.json.decode(frame.data), f"ws://{request.host}/gateway")
        finally:
            for shard in [shard for shard, each in self._sockets.items() if each is socket]:
                del self._sockets[shard]
                self.connected.clear()
        return socket

    async def _receive(self, socket, frame, url):
        if frame["op"] == HEARTBEAT:
            await _send(socket, {"op": ACK})
        elif frame["op"] == IDENTIFY:
            await self._identify(socket, url, *frame["d"].get("shard", (0, 1)))
        elif frame["op"] == RESUME and self.can_resume:
            shard = int(frame["d"]["session_id"])
            self._sockets[shard], self.resumes = socket, self.resumes + 1
            for event in [event for event in self._backlogs[shard] if event["s"] > frame["d"]["seq"]]:
                await _send(socket, event)
            await self.dispatch("RESUMED", {}, shard)
            self.connected.set()
        elif frame["op"] == RESUME:
            await _send(socket, {"op": INVALID_SESSION, "d": False})

    async def _identify(self, socket, url, shard, shards):
        self._sockets[shard], self.identifies = socket, self.identifies + 1
        self._backlogs[shard].clear()
        guilds = [guild for guild in self._guilds() if (guild["id"] >> 22) % shards == shard]
        stubs = [{"id": guild["id"], "unavailable": True} for guild in guilds]
        session = {"session_id": str(shard), "resume_gateway_url": url, "shard": [shard, shards]}
        await self.dispatch("READY", {"user": payloads.user(payloads.BOT), "guilds": stubs, **session}, shard)
        for guild in guilds:
            await self.dispatch("GUILD_CREATE", guild | {"unavailable": "name" not in guild}, shard)
        self.connected.set()


async def _send(socket, frame):
    with suppress(ConnectionError):
        await socket.send_str(msgspec.json.encode(frame).decode())
