"""The websocket: one session at a time, with the events that it missed replayed when it resumes."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, guilds):
        self._guilds = guilds
        """Returns the whole payload of each server, or for one in an outage only its id."""
        self._socket = None
        self.sequence = 0
        self._backlog = deque(maxlen=1000)
        self.connected, self.is_open = asyncio.Event(), asyncio.Event()
        self.is_open.set()
        self.can_resume = True
        self.identifies = self.resumes = 0

    async def dispatch(self, name, data):
        self.sequence += 1
        self._backlog.append(event := {"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        if self._socket is not None:
            await _send(self._socket, event)

    async def drop(self, code=4000):
        """The bot cannot come back until `is_open` is set."""
        self.is_open.clear()
        self.connected.clear()
        socket, self._socket = self._socket, None
        if socket is not None:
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
            if self._socket is socket:
                self._socket = None
                self.connected.clear()
        return socket

    async def _receive(self, socket, frame, url):
        if frame["op"] == HEARTBEAT:
            await _send(socket, {"op": ACK})
        elif frame["op"] == IDENTIFY:
            self._socket, self.identifies, guilds = socket, self.identifies + 1, self._guilds()
            self._backlog.clear()
            stubs = [{"id": guild["id"], "unavailable": True} for guild in guilds]
            session = {"session_id": "session", "resume_gateway_url": url}
            await self.dispatch("READY", {"user": payloads.user(payloads.BOT), "guilds": stubs, **session})
            for guild in guilds:
                await self.dispatch("GUILD_CREATE", guild | {"unavailable": "name" not in guild})
            self.connected.set()
        elif frame["op"] == RESUME and self.can_resume:
            self._socket, self.resumes = socket, self.resumes + 1
            for event in [event for event in self._backlog if event["s"] > frame["d"]["seq"]]:
                await _send(socket, event)
            await self.dispatch("RESUMED", {})
            self.connected.set()
        elif frame["op"] == RESUME:
            await _send(socket, {"op": INVALID_SESSION, "d": False})


async def _send(socket, frame):
    with suppress(ConnectionError):
        await socket.send_str(msgspec.json.encode(frame).decode())
