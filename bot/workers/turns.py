"""Fair queues: work that a person is waiting for goes first, and servers take turns."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from itertools import count, islice

from msgspec import Struct


class Share(Struct, frozen=True):
    """Whom some work is for."""

    channel_id: int = 0
    guild_id: int | None = None
    urgent: bool = False
    """Whether a person is waiting for it."""
    step_aside: Callable[[], None] = lambda: None
    """Called if the work turns out to be slow, to give up its place to quicker work."""

    @property
    def server(self) -> int:
        """A DM counts as a server of its own."""
        return self.guild_id or self.channel_id


LONGEST_STREAK = 4
NOBODY = Share()
working_for: ContextVar[Share] = ContextVar("working_for", default=NOBODY)
"""Set where a task begins: for a request, or for scheduled work."""


class _Waiter(Struct, eq=False):
    share: Share
    turn: asyncio.Future[None]
    streak: int = 0
    """How many of its game's waiters were served just before it."""


class Turns:
    """Like a semaphore, but not first come, first served.

    A game's reports are drawn on the same terrain, which a worker keeps only for a while. So in the background a place
    passes to a few more of the same game's waiters: those behind the one that is leaving, or with `together` behind
    the one that was last let in.
    """

    def __init__(self, places: int, *, together: bool = False) -> None:
        self._free, self._together = places, together
        self._waiting: dict[bool, dict[int, deque[_Waiter]]] = {urgent: defaultdict(deque) for urgent in (True, False)}
        self._last_served: defaultdict[int, int] = defaultdict(int)
        self._latest: _Waiter | None = None
        self._ticks = count(1)

    @asynccontextmanager
    async def take(self, share: Share) -> AsyncIterator[Callable[[], None]]:
        """Gives a function that frees the place early."""
        waiter, has_left = _Waiter(share, asyncio.get_running_loop().create_future()), False
        self._waiting[share.urgent][share.server].append(waiter)

        def leave() -> None:
            nonlocal has_left
            if not has_left and waiter.turn.done() and not waiter.turn.cancelled():
                has_left = True
                self._free += 1
                self._serve(waiter)

        try:
            self._serve(None)
            await waiter.turn
            yield leave
        finally:
            leave()

    def fail_waiters(self, error: Exception) -> None:
        for queues in self._waiting.values():
            while queues:
                for waiter in queues.popitem()[1]:
                    if not waiter.turn.done():
                        self._free -= 1  # It is given back when the waiter leaves.
                        waiter.turn.set_exception(error)

    def _serve(self, leaver: _Waiter | None) -> None:
        while self._free > 0 and (queues := self._waiting[True] or self._waiting[False]):
            follower = None if self._waiting[True] else self._behind(self._latest if self._together else leaver)
            waiter = follower or queues[min(queues, key=self._last_served.__getitem__)][0]
            queues[server := waiter.share.server].remove(waiter)
            if not queues[server]:
                del queues[server]
            if not waiter.turn.cancelled():
                self._free, self._latest = self._free - 1, waiter
                self._last_served[server] = next(self._ticks)
                waiter.turn.set_result(None)
        if self._free > 0:
            self._last_served.clear()

    def _behind(self, leader: _Waiter | None) -> _Waiter | None:
        if leader and leader.streak < LONGEST_STREAK:
            for waiter in islice(self._waiting[False].get(leader.share.server, ()), LONGEST_STREAK):
                if waiter.share.channel_id == leader.share.channel_id:
                    waiter.streak = leader.streak + 1
                    return waiter
        return None
