"""Runs whatever is due: deadlines and deliveries. All its timers are rows in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from functools import partial

from bot.referee.dispatch import Carrier, deliver
from bot.referee.referee import Referee
from bot.referee.resolving import attend
from bot.store.database import StoreError

log = logging.getLogger(__name__)

PAUSE_AFTER_FAILURE = 60


class Scheduler:
    def __init__(self, referee: Referee, carrier: Carrier) -> None:
        self._referee = referee
        self._carrier = carrier
        self._tasks: set[asyncio.Task[None]] = set()
        self._busy: set[Hashable] = set()
        self._finished: set[Hashable] = set()
        self._alarm: asyncio.Task[None] | None = None
        self._polling = self._poll_again = self._stopped = False
        self._cut_off = True
        """Until it is first connected, too."""

    def wake(self) -> None:
        """Look for due work now. Wakes that come while it is looking are rolled into one."""
        self._poll_again = True
        if not (self._polling or self._stopped or self._cut_off):
            self._polling = True
            self._spawn(self._poll_until_quiet())

    async def cut_off(self) -> None:
        """While players cannot reach the bot, no deadline passes."""
        self._cut_off = True
        await self._referee.outages.going_down(self._referee.now())

    def reconnect(self) -> None:
        self._cut_off = False
        self.wake()

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _poll_until_quiet(self) -> None:
        try:
            while self._poll_again and not self._cut_off:
                self._poll_again = False
                await self._patiently(self._poll)
        finally:
            self._polling = False

    async def _poll(self) -> None:
        # A job is freed only before the queries, whose rows could otherwise name work that it has since done.
        self._busy -= self._finished
        self._finished.clear()
        referee, now = self._referee, self._referee.now()
        next_beat = await referee.outages.beat(now)
        notices, next_retry = await referee.store.outbox.due(now)
        for notice in notices:
            self._begin((notice.game_id, notice.destination), partial(deliver, referee, notice, self._carrier))
        games, next_deadline = await referee.store.games.due(now)
        for game_id in games:
            self._begin(game_id, partial(attend, referee, game_id))
        if self._alarm:
            self._alarm.cancel()
        soonest = min(moment for moment in (next_beat, next_retry, next_deadline) if moment is not None)
        self._alarm = self._spawn(self._wake_after(soonest - referee.now()))

    def _begin(self, key: Hashable, job: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            await self._patiently(job)
            self._finished.add(key)
            self.wake()

        if key not in self._busy:
            self._busy.add(key)
            self._spawn(run())

    async def _patiently(self, job: Callable[[], Awaitable[None]]) -> None:
        """What failed is still due, so pause before it is found again."""
        try:
            await job()
        except Exception:
            log.exception("Scheduled work failed, and will be tried again")
            await asyncio.sleep(PAUSE_AFTER_FAILURE)
            self._poll_again = True

    async def _wake_after(self, seconds: float) -> None:
        try:
            await asyncio.sleep(seconds + 0.001)
        except asyncio.CancelledError:
            # Cancelled with no new alarm set, however that came about, means that the bot is stopping.
            if self._alarm is asyncio.current_task():
                with suppress(StoreError):
                    await self.cut_off()
            raise
        self.wake()

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
