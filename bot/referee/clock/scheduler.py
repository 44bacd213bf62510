"""Runs whatever is due: deadlines and deliveries. All its timers are rows in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from functools import partial

from bot.referee.clock.deadlines import HOUR
from bot.referee.outbox.blocked_channels import purge
from bot.referee.outbox.delivery import Carrier, deliver
from bot.referee.play.resolving import attend
from bot.referee.referee import NoSuchGameError, Referee
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

PAUSE_AFTER_FAILURE = 60
PURGE_EVERY = 6 * HOUR
MOST_SENDING = 12
"""When Discord's global limit is reached, no more than this many requests are refused before all wait."""
MOST_RESOLVING = 4
"""So that a crowd of deadlines leaves worker threads for commands."""
BACKLOG, BACKLOG_PAUSE = 200, 0.5
"""With so many jobs in hand, new ones would only queue, so the search for them rests for these seconds."""


class Scheduler:
    def __init__(self, referee: Referee, carrier: Carrier) -> None:
        self._referee = referee
        self._carrier = carrier
        self._tasks: set[asyncio.Task[None]] = set()
        self._working: set[asyncio.Future[None]] = set()
        self._sending, self._resolving = asyncio.Semaphore(MOST_SENDING), asyncio.Semaphore(MOST_RESOLVING)
        self._busy: set[Hashable] = set()
        self._finished: set[Hashable] = set()
        self._alarm: asyncio.Task[None] | None = None
        self._purge_at = 0.0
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
        # If it cannot be written, the outage counts from the last heartbeat.
        with suppress(StoreError):
            await self._referee.outages.going_down(self._referee.now())

    def reconnect(self) -> None:
        self._cut_off = False
        self.wake()

    async def stop(self, seconds: float = 0) -> None:
        """Work in hand gets so long to finish, since a message that is sent but not struck off would be sent again."""
        self._stopped = True
        if self._working and seconds:
            await asyncio.wait(self._working, timeout=seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.cut_off()

    async def _poll_until_quiet(self) -> None:
        try:
            while self._poll_again and not self._cut_off:
                self._poll_again = False
                await self._poll()
                if len(self._busy) > BACKLOG:
                    await asyncio.sleep(BACKLOG_PAUSE)
        except Exception:
            log.exception("The search for due work failed, and will be tried again")
            self._set_alarm(PAUSE_AFTER_FAILURE)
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
            job = partial(deliver, referee, notice, self._carrier)
            self._begin((notice.game_id, notice.destination), self._sending, job)
        games, next_deadline = await referee.store.games.due(now)
        for game_id in games:
            self._begin(game_id, self._resolving, partial(attend, referee, game_id))
        if self._purge_at <= now:
            self._purge_at = now + PURGE_EVERY
            self._begin(purge, self._resolving, partial(purge, referee))
        soonest = min(moment for moment in (next_beat, next_retry, next_deadline) if moment is not None)
        self._set_alarm(soonest - referee.now())

    def _set_alarm(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._spawn(self._wake_after(seconds))

    def _begin(self, key: Hashable, room: asyncio.Semaphore, job: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                async with room:
                    await self._work(job)
            except Exception:
                # What failed is still due, so pause before it is found again.
                log.exception("Scheduled work failed, and will be tried again")
                await asyncio.sleep(PAUSE_AFTER_FAILURE)
            self._finished.add(key)
            self.wake()

        if key not in self._busy:
            self._busy.add(key)
            self._spawn(run())

    async def _work(self, job: Callable[[], Awaitable[None]]) -> None:
        if self._cut_off or self._stopped:
            return
        self._working.add(done := asyncio.get_running_loop().create_future())
        try:
            # Its game may have been deleted while it waited.
            with suppress(NoSuchGameError):
                await job()
        finally:
            self._working.remove(done)
            done.set_result(None)

    async def _wake_after(self, seconds: float) -> None:
        try:
            await asyncio.sleep(seconds + 0.001)
        except asyncio.CancelledError:
            # Cancelled with no new alarm set, however that came about, means that the bot is stopping.
            if self._alarm is asyncio.current_task():
                await self.cut_off()
            raise
        self.wake()

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
