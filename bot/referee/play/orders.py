"""Drafting orders and getting ready."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from msgspec import Struct

from bot.referee.callers import Caller, RefusedError
from bot.referee.lobby.seating import come_back, seat_of
from bot.referee.play.computing import fill_with_advice
from bot.referee.play.resolving import resolve
from bot.referee.play.staleness import MOST_HELD, READY, ConfirmError, check_step, is_meant_for_last_phase, token_of
from bot.referee.referee import Referee, expect
from bot.referee.views import PlayerView, match_of, units_of, view_of
from bot.store.records import Act, Game, Notice, Seat, Status
from engine import Match, OrderError
from engine.core.contract import Units
from engine.core.viewpoint import Draft

SMALL_TEXT, SMALL_GAME = 120, 40_000
"""In characters and bytes. Within these an order takes about as long to check as to hand to a thread."""


class Receipt(Struct, frozen=True):
    """The game just after an action, from the actor's side, before anything that it set off."""

    view: PlayerView
    draft: Draft
    resolved: bool = False


class _Turn(Struct):
    game: Game
    seat: Seat
    match: Match
    notices: list[Notice] = []

    @property
    def units(self) -> Units:
        return units_of(self.game, self.match, self.seat)

    async def save(self, referee: Referee, draft: Draft) -> Receipt:
        self.game.snapshot, self.seat.unsaved = self.match.save(), ""
        await referee.commit(self.game, self.notices)
        return Receipt(view_of(self.game, self.match, self.seat), draft)


def _turn_of(game: Game, caller: Caller) -> _Turn:
    seat = seat_of(game, caller)
    check_step(game, caller)
    match = match_of(game)
    if game.desk.review:
        raise RefusedError("Orders are closed: the phase is with the GM for review. `/ask` reaches the GM.")
    if not seat.asked:
        back = (
            " `/game resume` takes your seat back from the computer."
            if seat.autopilot
            else " You will be told when you have."
        )
        raise RefusedError(f"You have nothing to decide in {_phase(match)}.{back}")
    return _Turn(game, seat, match)


async def _peek(referee: Referee, caller: Caller) -> _Turn:
    game = await referee.find(caller, Status.PLAYING)
    expect(game, Status.PLAYING)
    return _turn_of(game, caller)


@asynccontextmanager
async def _acting(referee: Referee, caller: Caller, text: str = "") -> AsyncIterator[_Turn]:
    arrived = caller.arrived or referee.now()
    async with referee.holding(caller, Status.PLAYING) as game:
        turn, act = _turn_of(game, caller), Act(text, game.step, arrived)
        seat = turn.seat
        if caller.step is None and is_meant_for_last_phase(game, seat, act):
            seat.held = [*seat.held, text][-MOST_HELD:]
            await referee.commit(game)
            raise ConfirmError(game, _phase(turn.match), text)
        seat.last_act, seat.held = act, [held for held in seat.held if held != text]
        turn.notices = come_back(game, seat, referee.now())
        yield turn


async def add(referee: Referee, caller: Caller, text: str) -> Receipt:
    async with _acting(referee, caller, text) as turn:
        if text.strip(" /").casefold() in ("ready", "done", "help"):
            raise RefusedError("That is not an order. `/ready` commits your draft, and `/rules` explains the orders.")
        amend = partial(turn.match.amend, turn.seat.side, [text], turn.units)
        is_small = len(text) <= SMALL_TEXT and len(turn.game.snapshot or b"") <= SMALL_GAME
        draft = amend() if is_small else await asyncio.to_thread(amend)
        if not draft.touched:
            raise RefusedError("That holds no order. `/orders` shows what you can give now.")
        return await turn.save(referee, draft)


async def rewrite(referee: Referee, caller: Caller, text: str) -> Receipt:
    """Replace all of the seat's orders. Text that is refused is kept for the editor."""
    async with _acting(referee, caller) as turn:
        try:
            draft = await asyncio.to_thread(turn.match.replace, turn.seat.side, [text], turn.units)
        except OrderError as error:
            turn.seat.unsaved = text
            await referee.commit(turn.game, turn.notices)
            raise OrderError(f"{error}\nYour text is kept: press Edit as text to mend it.") from None
        return await turn.save(referee, draft)


async def look_to_order(referee: Referee, caller: Caller) -> PlayerView:
    turn = await _peek(referee, caller)
    return view_of(turn.game, turn.match, turn.seat)


async def editable_text(referee: Referee, caller: Caller) -> str:
    turn = await _peek(referee, caller)
    entries, units = turn.match.viewpoint(turn.seat.side).entries(), turn.units
    return turn.seat.unsaved or "\n".join(entry.line for entry in entries if entry.is_within(units))


async def suggest(referee: Referee, caller: Caller) -> Receipt:
    """Add the computer's advice for those of the seat's units that have no order yet."""
    async with _acting(referee, caller) as turn:
        return await turn.save(
            referee, await asyncio.to_thread(fill_with_advice, turn.match, turn.seat.side, turn.units)
        )


async def ready(referee: Referee, caller: Caller) -> Receipt:
    async with _acting(referee, caller, READY) as turn:
        if turn.seat.ready and not turn.game.clock.retry_at:
            raise RefusedError("You are already ready. You can still change your orders until the phase resolves.")
        turn.seat.ready = True
        draft = await asyncio.to_thread(turn.match.viewpoint(turn.seat.side).draft)
        if turn.game.awaited:
            return await turn.save(referee, draft)
        view = view_of(turn.game, turn.match, turn.seat)
        resolved = await resolve(referee, turn.game, turn.notices)
        return Receipt(view if resolved else view_of(turn.game, turn.match, turn.seat), draft, resolved)


async def unready(referee: Referee, caller: Caller) -> Receipt:
    async with _acting(referee, caller) as turn:
        if not turn.seat.ready:
            raise RefusedError("You are not marked ready, so nothing was changed.")
        turn.seat.ready = False
        return await turn.save(referee, await asyncio.to_thread(turn.match.viewpoint(turn.seat.side).draft))


async def held_command(referee: Referee, caller: Caller, token: str) -> str:
    """The command that a ConfirmError kept aside: READY, or the text of an order."""
    for text in (await _peek(referee, caller)).seat.held:
        if token_of(text) == token:
            return text
    raise RefusedError("That has already been applied.")


def _phase(match: Match) -> str:
    return f"turn {match.turn}, {match.phase.title}"
