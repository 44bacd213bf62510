"""Drafting orders and getting ready."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from msgspec import Struct, structs

from bot.referee.authority import Power, seat_for
from bot.referee.callers import Caller, RefusedError
from bot.referee.lobby.seating import come_back
from bot.referee.play import teamwork
from bot.referee.play.computer_sides import fill_with_advice
from bot.referee.play.resolving import is_left_to_scheduler, resolve
from bot.referee.play.staleness import (
    MOST_HELD,
    READY,
    ConfirmError,
    DraftChangedError,
    UnreadError,
    check_step,
    is_meant_for_last_phase,
    token_of,
)
from bot.referee.referee import Referee, expect
from bot.referee.views import PlayerView, match_of, units_of, view_of
from bot.store.notices import Notice
from bot.store.records import Act, Game, Seat, Status
from bot.workers import Size, pool
from engine import Event, Match, OrderError
from engine.core.contract import Phase, Units
from engine.core.viewpoint import Draft


class Receipt(Struct, frozen=True):
    """The game just after an action, from the actor's side, before anything that it set off."""

    view: PlayerView
    draft: Draft
    resolved: bool = False


class _Turn(Struct):
    game: Game
    seat: Seat
    notices: list[Notice] = []
    events: list[Event] = []
    phase: Phase | None = None

    async def change(self, change: Callable[..., Draft], *given: str, size: Size = Size.TINY) -> Draft:
        game, seat = self.game, self.seat
        if len(game.seats_on(seat.side)) == 1:
            # A whole game costs as much to send to a worker as an order does to read.
            job = partial(_changed_alone, change, game.snapshot or b"", seat.side, seat.units, *given)
            game.snapshot, self.phase, draft = await pool.run_as(size, job)
        else:
            for_team = partial(_changed_in_team, change, structs.replace(game, picture=None), seat, *given)
            game.snapshot, self.phase, draft, before = await pool.run_as(size, for_team)
            notices, self.events = teamwork.record(game, seat, before, draft.lines)
            self.notices += notices
        return draft

    async def save(self, referee: Referee, draft: Draft) -> Receipt:
        self.seat.unsaved = ""
        await referee.commit(self.game, self.notices, self.events)
        view = view_of(self.game, self.seat)
        if self.phase:
            # The answer to an order then need not open the position again.
            view.position.phase = self.phase
        return Receipt(view, draft)


def _changed_alone(
    change: Callable[..., Draft], snapshot: bytes, side: str, units: Units, *given: str
) -> tuple[bytes, Phase, Draft]:
    draft = change(match := Match.load(snapshot), side, units, *given)
    return match.save(), match.phase, draft


def _changed_in_team(
    change: Callable[..., Draft], game: Game, seat: Seat, *given: str
) -> tuple[bytes, Phase, Draft, list[str]]:
    """The new position and draft, and the lines that the draft had."""
    match = match_of(game)
    before = match.viewpoint(seat.side).entries()
    draft = change(match, seat.side, units_of(game, match, seat), *given)
    draft = teamwork.respecting_teammates(match, game, seat, before, draft)
    return match.save(), match.phase, draft, [entry.line for entry in before]


def _amended(match: Match, side: str, units: Units, text: str) -> Draft:
    return match.amend(side, [text], units)


def _replaced(match: Match, side: str, units: Units, text: str) -> Draft:
    return match.replace(side, [text], units)


def _delegated(match: Match, side: str, units: Units) -> Draft:
    if not (choice := match.viewpoint(side).delegation()):
        raise OrderError("That is in your draft already, so nothing was changed.")
    return match.amend(side, [choice.line], units)


def _unchanged(match: Match, side: str, _: Units) -> Draft:
    return match.viewpoint(side).draft()


def _turn_of(game: Game, caller: Caller) -> _Turn:
    seat = seat_for(game, caller, Power.ORDER)
    check_step(game, caller)
    if not seat.asked:
        back = (
            " `/game resume` takes your seat back from the computer."
            if seat.autopilot
            else " You will be told when you have."
        )
        raise RefusedError(f"You have nothing to decide in {_phase(game)}.{back}")
    return _Turn(game, seat)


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
            raise ConfirmError(game, _phase(game), text)
        seat.last_act, seat.held = act, [held for held in seat.held if held != text]
        turn.notices = come_back(game, seat, referee.now())
        yield turn


async def add(referee: Referee, caller: Caller, text: str) -> Receipt:
    async with _acting(referee, caller, text) as turn:
        if text.strip(" /").casefold() in ("ready", "done", "help"):
            raise RefusedError("That is not an order. `/ready` commits your draft, and `/rules` explains the orders.")
        try:
            draft = await turn.change(_amended, text)
        except OrderError as error:
            if not error.suggestions:
                raise
            meant = [text.replace(error.line or text, line, 1) for line in error.suggestions]
            turn.seat.held = [*turn.seat.held, *meant][-MOST_HELD:]
            await referee.commit(turn.game, turn.notices)
            raise UnreadError(turn.game, error, meant) from None
        if not draft.touched:
            raise RefusedError("That holds no order. `/orders` shows what you can give now.")
        return await turn.save(referee, draft)


async def rewrite(referee: Referee, caller: Caller, text: str, basis: str = "") -> Receipt:
    """Replace all of the seat's orders, if they are still those that `basis` names. Refused text is kept."""
    async with _acting(referee, caller) as turn:
        draft_now = await pool.tiny(own_lines, view_of(turn.game, turn.seat))
        turn.seat.held = [held for held in turn.seat.held if held != text]
        if basis not in ("", token_of(draft_now)):
            turn.seat.held = [*turn.seat.held, text][-MOST_HELD:]
            await referee.commit(turn.game, turn.notices)
            raise DraftChangedError(turn.game, text, draft_now)
        try:
            draft = await turn.change(_replaced, text)
        except OrderError as error:
            turn.seat.unsaved, turn.seat.unsaved_basis = text, basis
            await referee.commit(turn.game, turn.notices)
            raise OrderError(f"{error}\nYour text is kept: press Edit as text to mend it.") from None
        return await turn.save(referee, draft)


async def undo(referee: Referee, caller: Caller, basis: str) -> Receipt:
    """Take back the seat's last order, if its orders are still those that `basis` names."""
    async with _acting(referee, caller) as turn:
        if basis != await pool.tiny(basis_of, view_of(turn.game, turn.seat)):
            raise RefusedError("Your draft has changed since that panel was shown, so nothing was undone.")
        return await turn.save(referee, await turn.change(_amended, "undo"))


async def delegate(referee: Referee, caller: Caller) -> Receipt:
    """Leave phases like this one to the side's standing orders."""
    async with _acting(referee, caller) as turn:
        return await turn.save(referee, await turn.change(_delegated))


async def look_to_order(referee: Referee, caller: Caller) -> PlayerView:
    turn = await _peek(referee, caller)
    return view_of(turn.game, turn.seat)


async def editable_text(referee: Referee, caller: Caller) -> tuple[str, str]:
    """The text for the editor, and a token of the draft that it was written from."""
    turn = await _peek(referee, caller)
    if turn.seat.unsaved:
        return turn.seat.unsaved, turn.seat.unsaved_basis
    text = await pool.tiny(own_lines, view_of(turn.game, turn.seat))
    return text, token_of(text)


def basis_of(view: PlayerView) -> str:
    """A token of the seat's orders as they stand."""
    return token_of(own_lines(view))


def own_lines(view: PlayerView) -> str:
    return "\n".join(entry.line for entry in view.viewpoint.entries() if entry.is_within(view.units))


async def suggest(referee: Referee, caller: Caller) -> Receipt:
    """Add the computer's advice for those of the seat's units that have no order yet."""
    async with _acting(referee, caller) as turn:
        draft = await turn.change(fill_with_advice, size=Size.QUICK)
        turn.seat.reasons |= draft.reasons
        return await turn.save(referee, draft)


async def ready(referee: Referee, caller: Caller) -> Receipt:
    async with _acting(referee, caller, READY) as turn:
        if turn.seat.ready and not (turn.seat.rechecking or turn.game.clock.retry_at):
            raise RefusedError("You are already ready. You can still change your orders until the phase resolves.")
        turn.seat.ready, turn.seat.rechecking = True, False
        draft = await turn.change(_unchanged)
        if turn.game.is_waiting or is_left_to_scheduler(turn.game):
            return await turn.save(referee, draft)
        view = view_of(turn.game, turn.seat)
        resolved = await resolve(referee, turn.game, turn.notices)
        return Receipt(view if resolved else view_of(turn.game, turn.seat), draft, resolved)


async def unready(referee: Referee, caller: Caller) -> Receipt:
    async with _acting(referee, caller) as turn:
        if not turn.seat.ready:
            raise RefusedError("You are not marked ready, so nothing was changed.")
        turn.seat.ready = False
        return await turn.save(referee, await turn.change(_unchanged))


async def held_command(referee: Referee, caller: Caller, token: str) -> str:
    """The command that a ConfirmError kept aside: READY, or the text of an order."""
    for text in (await _peek(referee, caller)).seat.held:
        if token_of(text) == token:
            return text
    raise RefusedError("That has been applied already, or is too old. `/orders` shows your draft.")


def _phase(game: Game) -> str:
    phase = match_of(game).phase
    return f"turn {phase.turn}, {phase.title}"
