"""Runs whatever is due: deadlines and deliveries. All its timers are rows in the database."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial

from bot.referee.clock.deadlines import HOUR
from bot.referee.clock.jobs import PAUSE_AFTER_FAILURE, Job, Jobs
from bot.referee.club import fixtures, ladders
from bot.referee.outbox.delivery import Carrier, deliver_next
from bot.referee.outbox.purging import purge
from bot.referee.play.resolving import attend
from bot.referee.referee import Referee
from bot.store.errors import StoreError
from bot.store.outbox import Queue
from bot.workers import Share, pool, working_for
from bot.workers.turns import Turns

log = logging.getLogger(__name__)

PURGE_EVERY = 6 * HOUR
MOST_SENDING = 12
"""When Discord's global limit is reached, no more than this many requests are refused before all wait."""
BEFORE_ALL = -1.0


class Scheduler:
    def __init__(self, referee: Referee, carrier: Carrier, venue: fixtures.Venue | None = None) -> None:
        self._referee = referee
        self._carrier = carrier
        self._venue = venue
        self._tasks: set[asyncio.Task[None]] = set()
        self._jobs = Jobs(lambda job: self._look_at(job.game_id, urgent=job.share.urgent))
        self._sending, self._resolving = Turns(MOST_SENDING, together=True), Turns(2 * pool.size)
        self._changed: dict[int, bool] = {}
        """The games to look at, and whether a person is waiting for their messages."""
        self._searched_to = BEFORE_ALL
        self._alarm: asyncio.Task[None] | None = None
        self._purge_at = self._beat_at = 0.0
        self._polling = self._poll_again = self._stopped = False

    @property
    def is_idle(self) -> bool:
        return not (self._polling or self._jobs)

    def wake(self, game_id: int | None = None) -> None:
        """Look now for due work, in one game or in all."""
        if game_id is None:
            self._searched_to = BEFORE_ALL
            self._look()
        else:
            self._look_at(game_id, urgent=working_for.get().urgent)

    async def cut_off(self) -> None:
        """While players cannot reach the bot, no deadline passes."""
        self._jobs.is_held = True
        # If it cannot be written, the outage counts from the last heartbeat.
        with suppress(StoreError):
            await self._referee.outages.going_down(self._referee.now())

    def reconnect(self) -> None:
        self._jobs.is_held = self._stopped
        self.wake()

    async def stop(self, seconds: float = 0) -> None:
        """Work in hand gets so long to finish."""
        self._stopped = True
        await self._jobs.stop(seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.cut_off()

    def _look_at(self, game_id: int, *, urgent: bool) -> None:
        self._changed[game_id] = urgent or self._changed.get(game_id, False)
        self._look()

    def _look(self) -> None:
        """Calls that come while it is looking are rolled into one."""
        self._poll_again = True
        if not (self._polling or self._jobs.is_held):
            self._polling = True
            self._spawn(self._poll_until_quiet())

    async def _poll_until_quiet(self) -> None:
        try:
            while self._poll_again and not self._jobs.is_held:
                self._poll_again = False
                now = self._referee.now()
                self._poll(now, await self._referee.outages.beat(now))
        except Exception:
            log.exception("The search for due work failed, and will be tried again")
            self._searched_to = BEFORE_ALL
            self._set_alarm(PAUSE_AFTER_FAILURE)
        finally:
            self._polling = False

    def _poll(self, now: float, next_beat: float) -> None:
        """It reads only what is new since the last search, so that a crowd of work makes no search slower."""
        games, outbox = self._referee.store.games, self._referee.store.outbox
        after = BEFORE_ALL if next_beat != self._beat_at or now < self._searched_to else self._searched_to
        changed, self._changed, self._searched_to, self._beat_at = self._changed, {}, now, next_beat
        due, later = games.due(now, after), self._referee.now()
        for game_id, is_urgent in changed.items():
            due += games.due_one(game_id, later)
            for queue in outbox.due_in(game_id, later):
                self._send(queue, urgent=is_urgent)
        for queue in outbox.due(now, after):
            self._send(queue)
        for game_id, channel_id, guild_id in due:
            work = partial(attend, self._referee, game_id)
            self._jobs.add(game_id, Job(game_id, Share(channel_id, guild_id), self._resolving, work))
        self._poll_club(now)
        if self._purge_at <= now:
            self._purge_at = now + PURGE_EVERY
            self._jobs.add(purge, Job(0, Share(), self._resolving, partial(purge, self._referee)))
        moments = (next_beat, outbox.next_retry(now), games.next_due(now))
        self._set_alarm(min(moment for moment in moments if moment is not None) - later)

    def _poll_club(self, now: float) -> None:
        referee = self._referee
        if referee.store.results.uncounted():
            self._jobs.add(ladders, Job(0, Share(), self._resolving, partial(ladders.catch_up, referee)))
        for channel_id, guild_id, changes in referee.store.leagues.due(now):
            if self._venue:
                work = partial(fixtures.attend, referee, self._venue, channel_id, changes)
                self._jobs.add((fixtures, channel_id), Job(0, Share(channel_id, guild_id), self._sending, work))

    def _send(self, queue: Queue, *, urgent: bool = False) -> None:
        if self._referee.store.outbox.head(queue, self._referee.now()):
            work = partial(deliver_next, self._referee, queue, self._carrier)
            self._jobs.add(
                queue, Job(queue.game_id, Share(queue.channel_id, queue.guild_id, urgent), self._sending, work)
            )

    def _set_alarm(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._spawn(self._wake_after(seconds))

    async def _wake_after(self, seconds: float) -> None:
        try:
            await asyncio.sleep(seconds + 0.001)
        except asyncio.CancelledError:
            # Cancelled with no new alarm set, however that came about, means that the bot is stopping.
            if self._alarm is asyncio.current_task():
                await self.cut_off()
            raise
        self._look()

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
