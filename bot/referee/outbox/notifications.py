"""Turns a notice into all that its reader may know, as things stand when it is sent."""

import hashlib

from msgspec import Struct

from bot.referee.campaign import lookups as campaigns
from bot.referee.clock import settings
from bot.referee.clock.clocks import quiet_until
from bot.referee.gm.views import GmView
from bot.referee.play.chronicle import Chronicle, chronicle_of
from bot.referee.play.reporting import events_to_report
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.store.desk import GM
from bot.store.notices import Notice, Topic
from bot.store.records import ORGANISER, Game, GameClock, Status


class Notification(Struct, frozen=True):
    notice: Notice
    view: PlayerView
    nonce: str
    """The same at every attempt, so that the receiver can drop a repeat."""
    chronicle: Chronicle | None
    """The whole game, with the report that closes it."""
    gm_view: GmView | None = None
    """The desk, with a resolution for the GM to review."""


async def notification_for(referee: Referee, game: Game, notice: Notice) -> Notification | None:
    """What to send for a notice, or None if it is no longer owed."""
    if notice.side == ORGANISER:
        is_current = notice.topic is Topic.NOTE or game.clock.barrier is not None
        is_owed = is_current and notice.destination == game.organiser_id
        return Notification(notice, view_of(game, None), _nonce(game, notice), None) if is_owed else None
    if notice.topic is Topic.CAMPAIGN:
        return Notification(notice, await campaigns.after(referee, game), _nonce(game, notice), None)
    if notice.side == GM:
        return _notification_for_gm(game, notice)
    seat = game.seat_of(notice.destination) if notice.side else None
    if notice.side and (seat is None or seat.side != notice.side):
        return None
    outdated = notice.step < game.step
    # A lobby is sent however late, since it fixes the dice.
    if outdated and notice.topic not in (Topic.LOBBY, Topic.REPORT, Topic.NOTE, Topic.BRIEFING, Topic.RULING):
        return None
    if notice.topic is Topic.REMINDER and not (seat in game.awaited and await _may_remind(referee, notice)):
        return None
    history = referee.store.history
    step = notice.step if notice.topic is Topic.REPORT else game.step
    if notice.topic is Topic.REPORT:
        game.snapshot = await history.position(game.id, step)
    if notice.topic is Topic.REPORT and outdated:
        # It is late, so it asks for nothing; the report behind it will.
        game.step, game.status, game.result, game.clock = (
            step,
            Status.PLAYING,
            None,
            GameClock(time_limit=game.clock.time_limit),
        )
        game.desk.review, game.desk.awaited = None, []
        for each in game.seats:
            each.asked = False
    events = await events_to_report(referee, game, seat, step) if notice.topic in (Topic.REPORT, Topic.BRIEFING) else []
    finale = (
        notice.topic is Topic.REPORT and game.status is Status.OVER and notice.destination == _public_destination(game)
    )
    view = view_of(game, seat, events)
    return Notification(
        notice, view, _nonce(game, notice), await chronicle_of(referee, game) if finale and view.secret else None
    )


def _notification_for_gm(game: Game, notice: Notice) -> Notification | None:
    is_held = game.desk.review is not None and notice.step == game.step
    if notice.destination not in game.umpires or not (is_held or notice.topic is Topic.NOTE):
        return None
    game.actor_id = notice.destination
    gm_view = GmView(game) if notice.topic is Topic.REVIEW else None
    return Notification(notice, view_of(game, None), _nonce(game, notice), None, gm_view)


def _nonce(game: Game, notice: Notice) -> str:
    return hashlib.sha256(f"{game.secret} {notice.id}".encode()).hexdigest()[:24]


def _public_destination(game: Game) -> int:
    """Where the report for everyone goes: the channel, or in a DM the one player."""
    players = [seat.user_id for seat in game.seats if seat.user_id]
    return players[0] if game.guild_id is None and players else game.channel_id


async def _may_remind(referee: Referee, notice: Notice) -> bool:
    """A reminder that was delayed into quiet hours is dropped."""
    return quiet_until(await settings.of(referee, notice.destination), referee.now()) is None
