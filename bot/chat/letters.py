"""Lays out each kind of letter that the outbox sends."""

from bot.chat.gm import layout as gm
from bot.chat.layout import lobby, notes
from bot.chat.layout.parts import FAULT
from bot.chat.layout.reports import report
from bot.chat.posts import Post
from bot.referee.letters import Letter
from bot.store.desk import GM
from bot.store.records import Topic


def post_for(letter: Letter) -> Post:
    sight, notice = letter.sight, letter.notice
    match notice.topic:
        case Topic.LOBBY:
            return lobby.lobby(sight)
        case Topic.SEATS:
            return lobby.seats(sight)
        case Topic.REPORT:
            return report(sight, teach=sight.step == 1, chronicle=letter.chronicle)
        case Topic.BRIEFING:
            return report(sight, teach=True)
        case Topic.REMINDER:
            return (gm.reminder if notice.side == GM else notes.reminder)(sight)
        case Topic.NOTE if notice.note:
            return notes.note(sight, notice.note, private=notice.side is not None)
        case Topic.RULING if notice.note:
            return notes.ruling(sight, notice.note)
        case Topic.BARRIER:
            return notes.barred(sight)
        case Topic.REVIEW if letter.oversight:
            return gm.desk(letter.oversight)
    return Post(FAULT)


def public_nudge(letter: Letter) -> Post | None:
    """What goes to the channel in place of a DM that the game is waiting on, if that is refused."""
    notice = letter.notice
    if notice.side is None or notice.topic not in (Topic.REMINDER, Topic.REVIEW):
        return None
    return (gm.reminder if notice.side == GM else notes.reminder)(letter.sight, notice.destination)
