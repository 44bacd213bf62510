"""Drafting orders and getting ready."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import Struct

from bot.referee.callers import Caller, Power, RefusedError, require
from bot.referee.referee import Referee, expect
from bot.referee.resolving import resolve
from bot.referee.sight import Sight, awaited_seats, match_of, sight_of
from bot.referee.staleness import MOST_HELD, READY, ConfirmError, check_step, is_meant_for_last_phase, token_of
from bot.store.records import Act, Game, Seat, Status
from engine import Match, OrderError
from engine.core.viewpoint import Draft


class Receipt(Struct, frozen=True):
    """The game just after an action, from the actor's side, before anything that it set off."""

    sight: Sight
    draft: Draft
    resolved: bool = False


class _Turn(Struct):
    game: Game
    seat: Seat
    match: Match

    async def save(self, referee: Referee, draft: Draft) -> Receipt:
        self.game.snapshot, self.seat.unsaved = self.match.save(), ""
        await referee.commit(self.game)
        return Receipt(sight_of(self.game, self.match, self.seat), draft)


def _turn_of(game: Game, caller: Caller) -> _Turn:
    require(game, caller, Power.COMMAND)
    check_step(game, caller)
    seat, match = next(seat for seat in game.seats if seat.user_id == caller.user_id), match_of(game)
    if seat.side not in match.phase.asked:
        raise RefusedError(f"Your side has nothing to decide in {_phase(match)}. You will be told when it has.")
    return _Turn(game, seat, match)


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
        yield turn


async def add(referee: Referee, caller: Caller, text: str) -> Receipt:
    async with _acting(referee, caller, text) as turn:
        if text.strip(" /").casefold() in ("ready", "done", "help"):
            raise RefusedError("That is not an order. `/ready` commits your draft, and `/rules` explains the orders.")
        draft = await asyncio.to_thread(turn.match.amend, turn.seat.side, [text], turn.seat.units)
        if not draft.touched:
            raise RefusedError("That holds no order. `/orders` shows what you can give now.")
        return await turn.save(referee, draft)


async def rewrite(referee: Referee, caller: Caller, text: str) -> Receipt:
    """Replace all of the seat's orders. Text that is refused is kept for the editor."""
    async with _acting(referee, caller) as turn:
        try:
            draft = await asyncio.to_thread(turn.match.replace, turn.seat.side, [text], turn.seat.units)
        except OrderError as error:
            turn.seat.unsaved = text
            await referee.commit(turn.game)
            raise OrderError(f"{error}\nYour text is kept: press Edit as text to mend it.") from None
        return await turn.save(referee, draft)


async def editable_text(referee: Referee, caller: Caller) -> str:
    game = await referee.find(caller, Status.PLAYING)
    expect(game, Status.PLAYING)
    turn = _turn_of(game, caller)
    entries, units = turn.match.viewpoint(turn.seat.side).entries(), turn.seat.units
    return turn.seat.unsaved or "\n".join(entry.line for entry in entries if entry.is_within(units))


async def suggest(referee: Referee, caller: Caller) -> Receipt:
    """Add the computer's advice for those of the seat's units that have no order yet."""
    async with _acting(referee, caller) as turn:
        return await turn.save(referee, await asyncio.to_thread(_suggest, turn.match, turn.seat))


def _suggest(match: Match, seat: Seat) -> Draft:
    viewpoint = match.viewpoint(seat.side)
    ordered = {entry.unit for entry in viewpoint.entries()}
    advice = viewpoint.replaced(viewpoint.advice()).entries
    lines = [entry.line for entry in advice if entry.unit not in ordered and entry.is_within(seat.units)]
    return match.amend(seat.side, lines, seat.units)


async def ready(referee: Referee, caller: Caller) -> Receipt:
    async with _acting(referee, caller, READY) as turn:
        if turn.seat.ready and not turn.game.faulted:
            raise RefusedError("You are already ready. You can still change your orders until the phase resolves.")
        turn.seat.ready = True
        draft = await asyncio.to_thread(turn.match.viewpoint(turn.seat.side).draft)
        if awaited_seats(turn.game, turn.match):
            return await turn.save(referee, draft)
        sight = sight_of(turn.game, turn.match, turn.seat)
        if not await resolve(referee, turn.game):
            sight = sight_of(turn.game, turn.match, turn.seat)
        return Receipt(sight, draft, resolved=not turn.game.faulted)


async def unready(referee: Referee, caller: Caller) -> Receipt:
    async with _acting(referee, caller) as turn:
        if not turn.seat.ready:
            raise RefusedError("You are not marked ready, so nothing was changed.")
        # A failed resolution is no longer owed, so only the deadline can bring it on.
        turn.seat.ready, turn.game.wake_at = False, turn.game.deadline
        return await turn.save(referee, await asyncio.to_thread(turn.match.viewpoint(turn.seat.side).draft))


async def held_command(referee: Referee, caller: Caller, token: str) -> str:
    """The command that a ConfirmError kept aside: READY, or the text of an order."""
    game = await referee.find(caller, Status.PLAYING)
    expect(game, Status.PLAYING)
    for text in _turn_of(game, caller).seat.held:
        if token_of(text) == token:
            return text
    raise RefusedError("That has already been applied.")


def _phase(match: Match) -> str:
    return f"turn {match.turn}, {match.phase.title}"
