"""Makes a position the game's own. Until that commit, nothing has happened."""

from collections.abc import Sequence

from bot.referee.clock import clocks
from bot.referee.referee import Referee
from bot.referee.views import units_of
from bot.store.desk import Message
from bot.store.records import Game, Notice, Seat, Status, Topic
from engine import Event, Match

SAID = "the GM says"
"""The phase of an event that holds the GM's own words."""
ALTERED = "the GM alters the result"
"""And of one that tells how the GM changed a resolution's result."""


async def publish(
    referee: Referee,
    game: Game,
    match: Match,
    events: list[Event],
    result: str | None = None,
    notes: Sequence[Notice] = (),
    *,
    same_phase: bool = False,
) -> None:
    """Commit the new position, its events, the next deadline and the reports together."""
    now = referee.now()
    events = [*events, *advance(game, match, result, now)]
    game.lineage += [] if same_phase else [[]]
    game.lineage[-1].append(game.step)
    copies = [
        Notice(topic=Topic.REPORT, destination=seat.user_id, side=seat.side)
        for seat in game.seats
        # An absent player has been told so once, and hears no more until the end.
        if seat.user_id and (result or not seat.autopilot or game.guild_id is None)
    ]
    # In a DM, the player's own report is the channel's.
    public = [] if game.guild_id is None and copies else [Notice(topic=Topic.REPORT, destination=game.channel_id)]
    await referee.commit(game, [*notes, *public, *copies], events, new_step=True, now=now)


def advance(game: Game, match: Match, result: str | None, now: float) -> list[Event]:
    """Move the game on to this position, in memory. Returns the GM's messages that fall due with it."""
    game.step, game.snapshot, game.votes, game.desk.review = game.step + 1, match.save(), [], None
    game.clock.opened_at, game.clock.retry_at, game.clock.overran = now, None, ""
    clocks.restart(game, now)
    for seat in game.seats:
        seat.asked = not result and seat.side in match.phase.asked and not _is_out(game, match, seat)
        seat.ready, seat.reminded, seat.unsaved, seat.held = False, False, "", []
    if result:
        game.status, game.result, game.clock.deadline, game.clock.paused = Status.OVER, result, None, False
    due = [message for message in game.desk.later if message.turn <= match.turn]
    game.desk.later = [message for message in game.desk.later if message not in due]
    return [said(match.turn, message) for message in due]


def said(turn: int, message: Message) -> Event:
    whom = " to you alone" if message.mailbox else " to your side" if message.side else ""
    audience = message.mailbox or message.side
    return Event(turn, SAID, f"📣 The GM{whom}: {message.text}", (audience,) if audience else None)


def _is_out(game: Game, match: Match, seat: Seat) -> bool:
    """A co-operative player with nothing left to command. Against people, not waiting for one would betray losses."""
    if len(match.sides) > 1 or (units := units_of(game, match, seat)) is None:
        return False
    return not any(unit.id in units for unit in match.viewpoint(seat.side).own_units())
