"""Lays out each kind of notification that the outbox sends."""

from bot.chat.campaign import cards
from bot.chat.gm import digest
from bot.chat.gm import layout as gm
from bot.chat.layout import lobby, notes
from bot.chat.layout.parts import fault
from bot.chat.layout.reports import report
from bot.chat.posts import Post
from bot.referee.outbox.notifications import Notification
from bot.store.desk import GM
from bot.store.notices import Topic

_OF_THE_VIEW = {
    Topic.LOBBY: lobby.lobby,
    Topic.SEATS: lobby.seats,
    Topic.FORCES: lobby.force_news,
    Topic.BARRIER: notes.barred,
}


def post_for(notification: Notification) -> Post:
    view, notice = notification.view, notification.notice
    is_interlude = notice.topic is Topic.CAMPAIGN or (notice.topic is Topic.BRIEFING and view.is_refit)
    return cards.interlude(view) if is_interlude else _post_for_game(notification)


def _post_for_game(notification: Notification) -> Post:
    view, notice = notification.view, notification.notice
    match notice.topic:
        case topic if topic in _OF_THE_VIEW:
            return _OF_THE_VIEW[topic](view)
        case Topic.REPORT:
            return report(view, teach=view.step == 1, chronicle=notification.chronicle)
        case Topic.BRIEFING:
            return report(view, teach=True)
        case Topic.REMINDER:
            return (gm.reminder if notice.side == GM else notes.reminder)(view)
        case Topic.NOTE if notice.note:
            return notes.note(view, notice.note, private=notice.side is not None)
        case Topic.RULING if notice.note:
            return notes.ruling(view, notice.note)
        case Topic.REVIEW if notification.gm_view:
            return digest.desk(notification.gm_view)
    return Post(fault(view))


def public_nudge(notification: Notification) -> Post | None:
    """What goes to the channel in place of a DM that the game is waiting on, if that is refused."""
    notice = notification.notice
    if notice.side is None or notice.topic not in (Topic.REMINDER, Topic.REVIEW):
        return None
    return (gm.reminder if notice.side == GM else notes.reminder)(notification.view, notice.destination)
