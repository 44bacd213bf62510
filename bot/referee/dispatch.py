"""Sends what the outbox owes, through whatever carries messages."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto

from msgspec import Struct

from bot.referee.referee import Referee
from bot.referee.sight import Sight, match_of, sight_of
from bot.store.records import Game, Notice, Status, Topic

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 15, 3600


class Delivery(Enum):
    DONE = auto()
    """Sent, or never to be sent."""
    RETRY = auto()
    PARK = auto()
    """The destination is shut. Try again only when someone next acts in the game."""


class Letter(Struct, frozen=True):
    notice: Notice
    sight: Sight
    nonce: str
    """The same at every attempt, so that the receiver can drop a repeat."""


Carrier = Callable[[Letter], Awaitable[Delivery]]


async def deliver(referee: Referee, notice: Notice, carrier: Carrier) -> None:
    game = await referee.load(notice.game_id)
    try:
        sight = await _sight_for(referee, game, notice)
    except Exception:
        log.exception("A report of game %d will not open, and is parked", game.id)
        await referee.store.outbox.postpone(notice, None)
        return
    nonce = hashlib.sha256(f"{game.secret} {notice.id}".encode()).hexdigest()[:24]
    match await carrier(Letter(notice, sight, nonce)) if sight else Delivery.DONE:
        case Delivery.DONE:
            await referee.store.outbox.remove(notice)
        case Delivery.RETRY:
            pause = min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(notice.attempts, 10))
            await referee.store.outbox.postpone(notice, referee.now() + pause)
        case Delivery.PARK:
            await referee.store.outbox.postpone(notice, None)


async def _sight_for(referee: Referee, game: Game, notice: Notice) -> Sight | None:
    """None if the notice is no longer owed."""
    seat = game.seat_of(notice.destination) if notice.side else None
    if notice.side and (seat is None or seat.side != notice.side):
        return None
    if notice.topic is not Topic.REPORT:
        return sight_of(game, match_of(game), None) if notice.step == game.step else None
    game.snapshot, game.deadline = await referee.store.history.position(game.id, notice.step)
    if notice.step < game.step:
        game.step, game.status, game.result, game.faulted = notice.step, Status.PLAYING, None, False
    for each in game.seats:
        each.ready = False
    return sight_of(game, match_of(game), seat, await referee.store.history.events_of_step(game.id, notice.step))
