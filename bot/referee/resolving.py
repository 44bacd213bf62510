"""Resolves a phase, then publishes it. Until the commit that publishes it, nothing has happened."""

import asyncio
import logging
from collections.abc import Sequence

from bot.referee import clocks
from bot.referee.referee import Referee
from bot.referee.sight import match_of, units_of
from bot.store.records import ANYONE, Game, Note, Notice, Seat, Status, Topic
from engine import Event, Match
from engine.core.contract import Units
from engine.core.viewpoint import Draft

log = logging.getLogger(__name__)

RETRY_FAULT_AFTER = 3600
MISSES_BEFORE_MINDING = 2


async def attend(referee: Referee, game_id: int) -> None:
    """Do what a game's clock calls for. At the deadline the phase is played with the drafts and the defaults."""
    async with referee.lock((await referee.load(game_id)).channel_id):
        game = await referee.load(game_id)
        if game.wake_at is not None and game.wake_at <= referee.now():
            notices = await referee.reset_clock(game)
            if clocks.is_due(game, referee.now()):
                await resolve(referee, game)
            else:
                await referee.commit(game, notices)


async def resolve(referee: Referee, game: Game, notes: Sequence[Notice] = ()) -> bool:
    """Call it with the game's lock held. Returns whether the phase resolved."""
    try:
        match = await asyncio.to_thread(_compute, game)
    except Exception:
        log.exception("The rules failed in game %d, which is rolled back", game.id)
        notices = [] if game.clock.retry_at else [Notice(topic=Topic.FAULT, destination=game.channel_id)]
        game.clock.retry_at = referee.now() + RETRY_FAULT_AFTER
        await referee.commit(game, [*notes, *notices])
        return False
    notices = [] if match.outcome else _count_absences(game)
    await publish(referee, game, match, match.events, match.outcome.text if match.outcome else None, [*notes, *notices])
    return True


def fill_with_advice(match: Match, side: str, units: Units) -> Draft:
    """Add the computer's advice for those of these units that have no order yet."""
    viewpoint = match.viewpoint(side)
    ordered = {entry.unit for entry in viewpoint.entries()}
    advice = viewpoint.replaced(viewpoint.advice()).entries
    lines = [entry.line for entry in advice if entry.unit not in ordered and entry.is_within(units)]
    return match.amend(side, lines, units)


def _compute(game: Game) -> Match:
    match = match_of(game)
    for side in dict.fromkeys(seat.side for seat in game.awaited):
        text = f"⏰ The deadline passed for {game.scenario.side(side).name}, so its draft and the defaults were played."
        match.events.append(Event(match.turn, match.phase.id, text, None, headline=True))
    computers = {side for side in match.sides if not any(seat.is_present for seat in game.seats_on(side))}
    for seat in game.seats:
        if seat.asked and not seat.is_present:
            _mind(game, match, seat, alone=seat.side in computers)
    match.resolve(computers)
    return match


def _mind(game: Game, match: Match, seat: Seat, *, alone: bool) -> None:
    """The computer keeps what orders an absent player left, and leaves shared units to those who are present."""
    shared = seat.units is None and any(other.is_present and other.units is None for other in game.seats_on(seat.side))
    if alone and match.viewpoint(seat.side).lines:
        match.submit(seat.side, fill_with_advice(match, seat.side, None).lines)
    elif not alone and not shared:
        fill_with_advice(match, seat.side, units_of(game, match, seat))


def _count_absences(game: Game) -> list[Notice]:
    absent = []
    for seat in game.seats:
        seat.late = seat.is_awaited
        if seat.late and not (seat.last_act and seat.last_act.step == game.step):
            seat.missed += 1
            if seat.missed >= MISSES_BEFORE_MINDING:
                seat.minded = True
                absent.append(seat)
    if absent and not any(seat.is_present for seat in game.seats):
        game.clock.paused = True
    return [_offer(game, seat) for seat in absent]


def _offer(game: Game, seat: Seat) -> Notice:
    """While a side still has a player, it is for them to say who sees its secrets."""
    user = seat.user_id or 0
    is_open = game.guild_id is not None and not any(other.is_present for other in game.seats_on(seat.side))
    seat.offered_to = ANYONE if is_open else None
    text = (
        f"{{0}} has missed {MISSES_BEFORE_MINDING} deadlines in a row, so the computer minds their seat until they "
        "give an order or `/game resume`."
    )
    if game.guild_id is not None:
        text += (
            " Meanwhile a substitute may take it." if is_open else " A substitute can ask the team with `/game join`."
        )
    return Notice.of(game, Note(text, (user,), (user,), offer=seat.side if is_open else None))


def _is_out(game: Game, match: Match, seat: Seat) -> bool:
    """A co-operative player with nothing left to command. Against people, not waiting for one would betray losses."""
    if len(match.sides) > 1 or (units := units_of(game, match, seat)) is None:
        return False
    return not any(unit.id in units for unit in match.viewpoint(seat.side).own_units())


async def publish(
    referee: Referee,
    game: Game,
    match: Match,
    events: list[Event],
    result: str | None = None,
    notes: Sequence[Notice] = (),
    *,
    rewound: bool = False,
) -> None:
    """Commit the new position, its events, the next deadline and the reports together."""
    now = referee.now()
    game.step, game.snapshot, game.motions = game.step + 1, match.save(), []
    game.lineage += [] if rewound else [[]]
    game.lineage[-1].append(game.step)
    game.clock.opened_at, game.clock.retry_at = now, None
    clocks.restart(game, now)
    for seat in game.seats:
        seat.asked = not result and seat.side in match.phase.asked and not _is_out(game, match, seat)
        seat.ready, seat.reminded, seat.unsaved, seat.held = False, False, "", []
    if result:
        game.status, game.result, game.clock.deadline, game.clock.paused = Status.OVER, result, None, False
    copies = [
        Notice(topic=Topic.REPORT, destination=seat.user_id, side=seat.side)
        for seat in game.seats
        # An absent player has been told so once, and hears no more until the end.
        if seat.user_id and (result or not seat.minded or game.guild_id is None)
    ]
    # In a DM, the player's own report is the channel's.
    public = [] if game.guild_id is None and copies else [Notice(topic=Topic.REPORT, destination=game.channel_id)]
    await referee.commit(game, [*notes, *public, *copies], events, new_step=True, now=now)
