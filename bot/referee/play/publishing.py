"""Makes a position the game's own. Until that commit, nothing has happened."""

from collections.abc import Collection, Sequence

from bot.referee.campaign import advancing
from bot.referee.clock import clocks
from bot.referee.lobby import vacancies
from bot.referee.referee import Referee
from bot.referee.views import units_of
from bot.store.desk import GM, Message
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Status
from bot.workers import pool
from engine import Event, Match, Scenario

SAID = "the GM says"
"""The phase of an event that holds the GM's own words."""
ALTERED = "the GM alters the result"
"""The phase of an event that tells how the GM changed a resolution's result."""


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
    is_divided = len(match.sides) == 1 and any(seat.units is not None for seat in game.seats)
    idle = await pool.tiny(idle_players, game, match) if is_divided else []
    events = [*events, *advance(game, match, result, now, idle)]
    game.lineage += [] if same_phase else [[]]
    game.lineage[-1].append(game.step)
    # An absent player has been told so once, and hears no more until the end.
    readers = [seat for seat in game.seats if result or not seat.autopilot or game.guild_id is None]
    for seat in readers:
        seat.reported = (seat.reported[1] + 1 if seat.reported else game.step, game.step)
    copies = [Notice(topic=Topic.REPORT, destination=seat.user_id, side=seat.side) for seat in readers if seat.user_id]
    # In a DM, the player's own report is the channel's.
    public = [] if game.guild_id is None and copies else [Notice(topic=Topic.REPORT, destination=game.channel_id)]
    notices = [*notes, *public, *copies, *_calls_to_gm(game, match), *await advancing.follow(referee, game)]
    await referee.commit(game, notices, events, new_step=True, now=now)


def advance(game: Game, match: Match, result: str | None, now: float, idle: Collection[int]) -> list[Event]:
    """Move the game on to this position, in memory. Returns the GM's messages that fall due with it."""
    game.step, game.snapshot, game.votes, game.desk.review = game.step + 1, match.save(), [], None
    vacancies.follow(game, match)
    game.clock.opened_at, game.clock.retry_at, game.clock.overran = now, None, ""
    game.clock.recheck_announced = False
    clocks.restart(game, now)
    for seat in game.seats:
        seat.asked = not result and seat.side in match.phase.asked and seat.user_id not in idle
        seat.ready, seat.reminded, seat.unsaved, seat.held = False, False, "", []
        seat.rechecking, seat.reasons = False, {}
        if seat.asked and seat.is_present:
            seat.first_asked.setdefault(match.phase.title, game.step)
    desk, asked = game.desk, () if result else match.phase.asked
    stops = {*desk.commanded, *(each.side for each in desk.kept)}
    desk.awaited, desk.spoiled = [side for side in asked if side in stops and game.is_unattended(side)], []
    if result:
        game.status, game.result, game.clock.deadline, game.clock.paused = Status.OVER, result, None, False
    if result and match.outcome:
        game.winners = [match.outcome.winner] if match.outcome.winner else []
    due = [message for message in game.desk.later if message.turn <= match.turn]
    game.desk.later = [message for message in game.desk.later if message not in due]
    return [said(match.scenario, match.turn, message) for message in due]


def said(scenario: Scenario, turn: int, message: Message) -> Event:
    is_commander = any(side.id == message.side and side.army for side in scenario.sides)
    whom = (
        " to you alone" if message.mailbox else " to you" if is_commander else " to your side" if message.side else ""
    )
    audience = message.mailbox or message.side
    return Event(
        turn, SAID, f"📣 The GM{whom}: {message.text}", (audience,) if audience else None, picture=message.picture
    )


def idle_players(game: Game, match: Match) -> list[int]:
    """The co-operative players with nothing left to command. Against people, skipping one would betray losses."""
    if len(match.sides) > 1:
        return []
    left = {unit.id for unit in match.viewpoint(match.sides[0]).own_units()}
    holdings = ((seat.user_id, units_of(game, match, seat)) for seat in game.seats)
    return [user_id for user_id, units in holdings if user_id and units is not None and left.isdisjoint(units)]


def _calls_to_gm(game: Game, match: Match) -> list[Notice]:
    """Ask the GM for each awaited side's orders. Any that were kept for it did not fit, and are handed back."""
    desk, notices = game.desk, []
    for side in desk.awaited:
        unfit = [each for each in desk.kept if each.side == side]
        text = (
            f"The game waits for your orders for {game.scenario.side(side).name}: turn {match.turn}, "
            f"{match.phase.title}. The computer gives any that you leave out."
        )
        quote = [unfit[0].refusal, *(f"Not given: `{each.text}`" for each in unfit)] if unfit else []
        note = Note(text, shows_clock=True, quote="\n".join(quote), commands=side)
        notices += [Notice(topic=Topic.NOTE, destination=user, side=GM, note=note) for user in game.umpires_of(side)]
    desk.kept = [each for each in desk.kept if each.side not in desk.awaited]
    return notices
