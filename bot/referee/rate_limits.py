"""How many games a server may have, and how often one person may ask for costly things."""

from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum

from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee

MOST_IN_SERVER, MOST_BY_ORGANISER = 500, 100
MOST_REMEMBERED = 20_000


class RateLimit(Enum):
    """What it is called, how many may be had at once, and the seconds in which one more is earned."""

    PICTURES = ("pictures", 300, 2)
    RECORDS = ("exports and reports", 30, 60)
    REPLAYS = ("replays", 60, 10)
    UPLOADS = ("uploads", 100, 30)
    GAMES = ("new games", 100, 60)
    TALK = ("messages to your team", 30, 20)
    POINTERS = ("answers to plain messages", 1, 600)
    LOOKS = ("views of the table", 1000, 0.1)
    TAPS = ("changes at the table", 500, 0.5)
    ENTRIES = ("sign-ins", 60, 30)
    ERASURES = ("erasures", 5, 600)


class TooOftenError(RefusedError):
    def __init__(self, things: str, again_at: float) -> None:
        super().__init__(f"You have asked for too many {things} in a short time, so nothing was done.")
        self.again_at = again_at


class RateLimits:
    def __init__(self) -> None:
        self._full_at: OrderedDict[tuple[int, RateLimit], float] = OrderedDict()
        """When each person will have earned back all that they took. Those who asked last are at the end."""

    def take(self, user_id: int, limit: RateLimit, now: float) -> None:
        key, (things, at_once, seconds) = (user_id, limit), limit.value
        full_at = max(now, self._full_at.get(key, now))
        if (again_at := full_at - (at_once - 1) * seconds) > now:
            raise TooOftenError(things, again_at)
        self._full_at[key] = full_at + seconds
        self._full_at.move_to_end(key)
        if len(self._full_at) > MOST_REMEMBERED:
            self._full_at.popitem(last=False)


@asynccontextmanager
async def room_for_game(referee: Referee, caller: Caller) -> AsyncIterator[None]:
    """Open the game inside it. A DM needs no limit, since it is one channel and so holds one game."""
    if caller.guild_id is None:
        yield
        return
    async with referee.lock(("server", caller.guild_id)):
        in_all, own = await referee.store.games.count_open(caller.guild_id, caller.user_id)
        if in_all >= MOST_IN_SERVER:
            raise RefusedError(f"This server has {in_all} open games, which is the limit. End one with `/game end`.")
        if own >= MOST_BY_ORGANISER:
            raise RefusedError(f"You organise {own} open games here, which is the limit. End one with `/game end`.")
        yield
