"""Tells open tables when to look again. One is told only when something that it may know has changed."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from bot.referee.callers import RefusedError
from bot.store.errors import StoreError
from bot.workers import StoppingError

HEARTBEAT = 25
"""Seconds. Proxies close a silent connection."""
MOST_STREAMS, MOST_EACH = 5000, 20


class Live:
    def __init__(self) -> None:
        self._watchers: defaultdict[int, set[asyncio.Event]] = defaultdict(set)
        self._open: Counter[int] = Counter()
        self._is_closed = False

    def changed(self, game_id: int) -> None:
        for woken in self._watchers.get(game_id, ()):
            woken.set()

    def close(self) -> None:
        self._is_closed = True
        for game_id in self._watchers:
            self.changed(game_id)

    async def stream(
        self, request: web.Request, game_id: int, user_id: int, version: Callable[[], Awaitable[str]]
    ) -> web.StreamResponse:
        """Server-sent events, each the new version. `version` raises RefusedError once the watcher may not look."""
        if self._open[user_id] >= MOST_EACH or self._open.total() >= MOST_STREAMS:
            raise web.HTTPTooManyRequests(text="Too many tables are open.")
        self._watchers[game_id].add(woken := asyncio.Event())
        self._open[user_id] += 1
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
        try:
            await response.prepare(request)
            with suppress(ConnectionError, StoreError, StoppingError):
                await self._follow(response, woken, version)
            return response
        finally:
            self._open -= Counter([user_id])
            self._watchers[game_id].remove(woken)
            if not self._watchers[game_id]:
                del self._watchers[game_id]

    async def _follow(
        self, response: web.StreamResponse, woken: asyncio.Event, version: Callable[[], Awaitable[str]]
    ) -> None:
        loop, sent = asyncio.get_running_loop(), ""
        # The heartbeat keeps its own time. Were it put off by each wake, its gaps would show the others' secret acts.
        beat_at = loop.time() + HEARTBEAT
        await response.write(b"retry: 1000\n\n")
        woken.set()
        while not self._is_closed:
            try:
                async with asyncio.timeout_at(beat_at):
                    await woken.wait()
            except TimeoutError:
                beat_at += HEARTBEAT
                await response.write(b":\n\n")
                continue
            woken.clear()
            try:
                latest = await version()
            except RefusedError:
                await response.write(b"data: gone\n\n")
                return
            if latest != sent:
                await response.write(f"data: {(sent := latest)}\n\n".encode())
