"""Fair queues: work that a person is waiting for goes first, and servers take turns."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from itertools import count

from msgspec import Struct


class Share(Struct, frozen=True):
    """Whom some work is for."""

    channel_id: int = 0
    guild_id: int | None = None
    urgent: bool = False
    """Whether a person is waiting for it."""
    step_aside: Callable[[], None] = lambda: None
    """Called if the work turns out to be slow, to give up its place to quicker work."""


NOBODY = Share()
working_for: ContextVar[Share] = ContextVar("working_for", default=NOBODY)
"""Set where a task begins: for a request, or for scheduled work."""


class Turns:
    """Like a semaphore, but not first come, first served."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: dict[bool, dict[int, deque[asyncio.Future[None]]]] = {
            urgent: defaultdict(deque) for urgent in (True, False)
        }
        self._last_served: defaultdict[int, int] = defaultdict(int)
        self._ticks = count(1)

    @asynccontextmanager
    async def take(self, share: Share) -> AsyncIterator[Callable[[], None]]:
        """Gives a function that frees the place early."""
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting[share.urgent][share.guild_id or share.channel_id].append(turn)
        has_left = False

        def leave() -> None:
            nonlocal has_left
            if not has_left and turn.done() and not turn.cancelled():
                has_left = True
                self._free += 1
                self._serve()

        try:
            self._serve()
            await turn
            yield leave
        finally:
            leave()

    def fail_waiters(self, error: Exception) -> None:
        for queues in self._waiting.values():
            while queues:
                for turn in queues.popitem()[1]:
                    if not turn.done():
                        self._free -= 1  # It is given back when the waiter leaves.
                        turn.set_exception(error)

    def _serve(self) -> None:
        while self._free > 0 and (queues := self._waiting[True] or self._waiting[False]):
            server = min(queues, key=self._last_served.__getitem__)
            turn = queues[server].popleft()
            if not queues[server]:
                del queues[server]
            if not turn.cancelled():
                self._free -= 1
                self._last_served[server] = next(self._ticks)
                turn.set_result(None)
        if self._free > 0:
            self._last_served.clear()
