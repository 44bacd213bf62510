"""Sends what the outbox owes, through whatever carries messages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto

from msgspec import Struct, structs

from bot.referee.outbox import blocked_channels
from bot.referee.outbox.notifications import Notification, notification_for
from bot.referee.referee import Referee
from bot.store.errors import StalledError
from bot.store.notices import Notice, Topic
from bot.store.outbox import Queue
from bot.store.records import Barrier, Game

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 15, 3600


class Delivery(Enum):
    DONE = auto()
    """Sent, or never to be sent."""
    PARK = auto()
    """The bot may not post there. Try again only when something has changed."""
    LOCKED = auto()
    DELETED = auto()
    REMOVED = auto()


class Retry(Struct, frozen=True):
    seconds: float = 0
    """The least to wait. It waits longer after each attempt."""


_BARRIERS = {
    Delivery.PARK: Barrier.PERMISSIONS,
    Delivery.LOCKED: Barrier.LOCKED,
    Delivery.DELETED: Barrier.DELETED,
    Delivery.REMOVED: Barrier.REMOVED,
}


Carrier = Callable[[Notification], Awaitable[Delivery | Retry]]


async def deliver_next(referee: Referee, queue: Queue, carrier: Carrier) -> None:
    if notice := referee.store.outbox.head(queue, referee.now()):
        await deliver(referee, notice, carrier)


async def deliver(referee: Referee, notice: Notice, carrier: Carrier) -> None:
    game, outbox = await referee.load(notice.game_id), referee.store.outbox
    barrier = None if notice.side else game.clock.barrier
    if barrier in blocked_channels.GONE:
        await outbox.postpone(notice, None)
        return
    try:
        notification = await (_notification_past_barrier if barrier else notification_for)(referee, game, notice)
    except Exception:
        log.exception("A report of game %d will not open, and is parked", game.id)
        await outbox.postpone(notice, None)
        return
    delivery = await carrier(notification) if notification else Delivery.DONE
    if delivery is Delivery.DONE:
        if barrier:
            await blocked_channels.lift(referee, game.id, [Barrier.PERMISSIONS, Barrier.LOCKED])
        await _strike_off(referee, notice)
    elif isinstance(delivery, Retry):
        pause = max(delivery.seconds, min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(notice.attempts, 10)))
        await outbox.postpone(notice, referee.now() + pause)
    else:
        await _park(referee, game, notice, _BARRIERS[delivery])


async def _notification_past_barrier(referee: Referee, game: Game, notice: Notice) -> Notification | None:
    """If it arrives the clock runs again, so it shows that. Something must be sent, to find out."""
    game.clock.barrier = None
    await referee.reset_clock(game)
    probe = structs.replace(notice, topic=Topic.NOTE, note=blocked_channels.BACK)
    return await notification_for(referee, game, notice) or await notification_for(referee, game, probe)


async def _park(referee: Referee, game: Game, notice: Notice, barrier: Barrier) -> None:
    if barrier in blocked_channels.GONE:
        place = game.channel_id if barrier is Barrier.DELETED else game.guild_id
        await blocked_channels.depart(referee, barrier, place or 0)
    if not notice.side:
        await blocked_channels.bar(referee, game.id, barrier)
    # This comes last, because any commit unparks.
    await referee.store.outbox.postpone(notice, None)


async def _strike_off(referee: Referee, notice: Notice) -> None:
    """It outlasts a full disk, or the message would be sent again when its nonce has been forgotten."""
    while True:
        with suppress(StalledError):
            return await referee.store.outbox.remove(notice)
        await asyncio.sleep(FIRST_RETRY)
