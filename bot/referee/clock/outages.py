"""Notices when the bot has been down, so that every deadline can be given the lost time back."""

import asyncio

from bot.referee.clock.deadlines import DAY, HOUR, MINUTE, duration_text
from bot.store.notices import Note
from bot.store.uptime import Uptime

HEARTBEAT = 30 * MINUTE
"""After a crash the bot counts as down since its last heartbeat, so players gain up to this much."""
OVERSLEPT = HEARTBEAT + 2 * MINUTE
TOO_SHORT = MINUTE
WORTH_A_NOTE = HOUR


def pause_before_login(logins_today: int) -> float:
    """Discord resets the token at 1000 logins in a day. This is unnoticed at ten, and allows about 600."""
    return (logins_today / 30) ** 2


class Outages:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._alive_at: float | None = None
        self._writing = asyncio.Lock()
        self.is_down = True
        self.lost = 0.0
        """All the time ever lost. Each game keeps how much of it has been added to its deadlines."""

    async def load(self) -> None:
        self._alive_at, self.lost = await self._uptime.read()

    async def count_login(self, now: float) -> float:
        """Returns how long to wait before it."""
        return pause_before_login(await self._uptime.count_login(now, now - DAY))

    async def beat(self, now: float) -> float:
        """Call it before any deadline is acted on. Returns when to call it again."""
        async with self._writing:
            return await self._beat(now)

    async def _beat(self, now: float) -> float:
        gap = 0 if self._alive_at is None else now - self._alive_at
        # A gap with no warning means that the machine slept.
        lost = gap if gap >= (TOO_SHORT if self.is_down else OVERSLEPT) else 0
        if self._alive_at is None or self.is_down or gap >= HEARTBEAT:
            text = f"Maproom was down for {duration_text(lost)}, and that time has been added to the deadline."
            await self._uptime.mark(
                now, self.lost + lost, Note(text, shows_clock=True) if lost >= WORTH_A_NOTE else None
            )
            self._alive_at, self.is_down, self.lost = now, False, self.lost + lost
        return (self._alive_at or now) + HEARTBEAT

    async def going_down(self, now: float) -> None:
        async with self._writing:
            if self.stall(now):
                await self._uptime.mark(now, self.lost)

    def stall(self, now: float) -> bool:
        """Count as down until the next heartbeat is written. Returns whether the bot was up until now."""
        was_down, self.is_down = self.is_down, True
        # After a sleep the bot has been down since its last heartbeat, not since now.
        if was_up := not was_down and now - (self._alive_at or now) < OVERSLEPT:
            self._alive_at = now
        return was_up
