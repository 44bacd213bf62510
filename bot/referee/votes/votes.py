"""What needs every side's consent. One player speaks for a side, the GM for all, and the computer always agrees."""

import re

from bot.referee.callers import Caller, Power, RefusedError, may, require
from bot.referee.clock.deadlines import duration_text
from bot.referee.gm import appointment
from bot.referee.gm.access import on_record
from bot.referee.lobby import seating
from bot.referee.play import ending
from bot.referee.play.staleness import QUICK_REPEAT, check_step
from bot.referee.referee import Referee
from bot.referee.votes.vote_effects import carry
from bot.store.records import Act, Game, Note, Notice, Proposal, Status, Terms, Vote
from engine import Event
from engine.core.reports.prose import counted

FINAL = (Proposal.END, Proposal.DRAW, Proposal.REWIND, Proposal.APPOINT, Proposal.DISMISS)
"""These need the consent of absent players too."""
MOST_VOTES = 10
_IN_LOBBY_TOO = (Proposal.APPOINT, Proposal.DISMISS)


class SureError(RefusedError):
    """Nobody else need agree, so asking would end the game at once. A button must confirm it."""

    def __init__(self, game: Game, proposal: Proposal) -> None:
        super().__init__("This ends the whole game, for good. To end only your turn, give `/ready`.")
        self.game_id, self.step, self.proposal = game.id, game.step, proposal


async def propose(referee: Referee, caller: Caller, terms: Terms) -> bool:
    """Ask for something, or agree to it if it has been asked already. Returns whether it passed."""
    statuses = [Status.PLAYING, *[Status.LOBBY] * (terms.proposal in _IN_LOBBY_TOO)]
    async with referee.holding(caller, *statuses) as game:
        check_step(game, caller)
        return await put(referee, game, caller, terms)


async def put(referee: Referee, game: Game, caller: Caller, terms: Terms) -> bool:
    """Call it with the game's lock held."""
    sets_up = game.status is Status.LOBBY and may(game, caller, Power.SET_UP)
    if not (
        terms.proposal is Proposal.ADMIT or sets_up or may(game, caller, Power.RULE) or _may_fill(game, caller, terms)
    ):
        require(game, caller, Power.VOTE)
    if (
        game.last_passed
        and game.last_passed.text == repr(terms)
        and referee.now() - game.last_passed.at <= QUICK_REPEAT
    ):
        raise RefusedError("That has just been done.")
    _check(game, terms)
    if vote := next((each for each in game.votes if each.terms == terms), None):
        return await _vote(referee, game, caller, vote)
    if len(game.votes) >= MOST_VOTES:
        raise RefusedError("Too many requests are open in this game. Settle some first.")
    game.serial += 1
    game.votes.append(vote := Vote(game.serial, terms))
    return await _vote(referee, game, caller, vote, new=True)


async def answer(referee: Referee, caller: Caller, vote_id: int, *, agree: bool) -> bool:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        if not (vote := next((each for each in game.votes if each.id == vote_id), None)):
            raise RefusedError("That has already been settled, or has lapsed.")
        side = None if may(game, caller, Power.RULE) else seating.seat_of(game, caller).side
        if vote.terms.proposal is Proposal.ADMIT and side != vote.terms.side:
            raise RefusedError("Only that side's own players decide who joins it.")
        if side is None and not agree and vote.terms.proposal in (Proposal.APPOINT, Proposal.DISMISS):
            raise RefusedError("Who is the GM is for the sides to decide.")
        if agree:
            _check(game, vote.terms)
            return await _vote(referee, game, caller, vote)
        game.votes.remove(vote)
        text, users = _wording(game, vote.terms)
        note = Note(f"{{0}} said no to the request to {text}.", (caller.user_id, *users))
        await referee.commit(game, [Notice.of(game, note)], [] if side else _record(game, "declined", vote.terms))
        return False


async def resume(referee: Referee, caller: Caller) -> None:
    """Any player may end a pause, and one whose seat is on offer takes it back."""
    async with referee.holding(caller, Status.PLAYING) as game:
        seat = None if may(game, caller, Power.RULE) else seating.seat_of(game, caller)
        notices = seating.come_back(game, seat, referee.now()) if seat else []
        if seat and seat.offered_to is not None:
            seat.offered_to = None
            await referee.commit(game, [Notice.of(game, Note("{0} keeps their seat after all.", (caller.user_id,)))])
            return
        if not notices and not game.clock.paused:
            raise RefusedError("The game is not paused.")
        if not any(each.is_present for each in game.seats):
            raise RefusedError("Every player is absent. The game goes on when one comes back or a substitute joins.")
        game.clock.paused = False
        note = Note("{0} has resumed the game.", (caller.user_id,), _awaited(game), shows_clock=True)
        await referee.commit(game, notices or [Notice.of(game, note)], [] if seat else on_record(game, "resumed play."))


def _may_fill(game: Game, caller: Caller, terms: Terms) -> bool:
    """The organiser needs nobody's consent to fill an abandoned seat."""
    seat = seating.seat_to_replace(game, terms) if terms.proposal is Proposal.REPLACE else None
    return seat is not None and seat.autopilot and may(game, caller, Power.SET_UP)


def _check(game: Game, terms: Terms) -> None:
    match terms.proposal:
        case Proposal.PAUSE if game.clock.paused:
            raise RefusedError("The game is already paused. `/game resume` goes on.")
        case Proposal.EXTEND if game.clock.deadline is None:
            raise RefusedError("This game has no deadline to extend.")
        case Proposal.REWIND:
            ending.check_rewind(game, terms.amount)
        case Proposal.APPOINT:
            appointment.check_candidate(game, terms.newcomer or 0)
        case Proposal.DISMISS if game.gm_id is None:
            raise RefusedError("This game has no GM.")
        case Proposal.RELEASE if game.desk.review is None:
            raise RefusedError("No phase is waiting for the GM.")
        case Proposal.REPLACE if terms.newcomer:
            seating.check_newcomer(game, terms.newcomer, seating.seat_to_replace(game, terms).side)
        case Proposal.ADMIT if terms.newcomer:
            seating.check_newcomer(game, terms.newcomer, terms.side)


def _holdouts(game: Game, vote: Vote) -> list[int]:
    """The players on sides that have yet to agree."""
    terms = vote.terms
    seats = game.seats_on(terms.side) if terms.proposal is Proposal.ADMIT else game.seats
    counts = (seat for seat in seats if seat.is_present or terms.proposal in (*FINAL, Proposal.ADMIT))
    return [seat.user_id for seat in counts if seat.user_id and seat.side not in vote.agreed]


async def _vote(referee: Referee, game: Game, caller: Caller, vote: Vote, *, new: bool = False) -> bool:
    terms, seat = vote.terms, game.seat_of(caller.user_id)
    # Who else sees the sides' secrets is for them alone to say.
    by_gm = may(game, caller, Power.RULE) and terms.proposal is not Proposal.APPOINT
    overruled = by_gm or _may_fill(game, caller, terms)
    repeated = seat is None or seat.side in vote.agreed or caller.user_id == terms.newcomer
    if repeated and not new and not overruled and _holdouts(game, vote):
        raise RefusedError("That has already been asked for. It happens when the others agree.")
    vote.agreed += [seat.side] if seat and caller.user_id != terms.newcomer else []
    if overruled or not (holdouts := _holdouts(game, vote)):
        if new and not overruled and caller.step is None and terms.proposal in (Proposal.END, Proposal.DRAW):
            raise SureError(game, terms.proposal)
        game.votes.remove(vote)
        game.last_passed = Act(repr(terms), game.step, referee.now())
        await carry(referee, game, terms, _record(game, "chose", terms) if by_gm else [])
        return True
    text, users = _wording(game, terms)
    lapse = " This lapses when the phase resolves." * (game.status is Status.PLAYING)
    note = Note(f"{{0}} asks to {text}.{lapse}", (caller.user_id, *users), tuple(holdouts), vote=vote.id)
    await referee.commit(game, [Notice.of(game, note)] if new else [])
    return False


def _record(game: Game, verb: str, terms: Terms) -> list[Event]:
    return on_record(game, f"{verb} to {re.sub(r'[{].[}]', 'a player', _wording(game, terms)[0])}.")


def _wording(game: Game, terms: Terms) -> tuple[str, tuple[int, ...]]:
    """What is asked, where `{1}` and `{2}` stand for the users returned."""
    side = game.scenario.side(terms.side).name if terms.side else ""
    leaver = "{1}" if terms.leaver else f"the computer on {side}"
    users = tuple(user for user in (terms.leaver, terms.newcomer) if user)
    return {
        Proposal.END: "end the game with no result",
        Proposal.DRAW: "agree a draw",
        Proposal.APPOINT: "make {1} the GM, who sees every secret and can change anything",
        Proposal.DISMISS: "go on without the GM",
        Proposal.RELEASE: "publish the held phase without the GM's review",
        Proposal.PAUSE: "pause the clock",
        Proposal.EXTEND: f"extend the deadline by {duration_text(terms.amount)}",
        Proposal.REWIND: f"go back {counted(terms.amount, 'phase')} and play on with fresh dice",
        Proposal.REPLACE: f"replace {leaver} with {f'{{{len(users)}}}' if terms.newcomer else 'a substitute'}",
        Proposal.ADMIT: f"join {side} as a teammate, sharing its secrets and its draft",
    }[terms.proposal], users


def _awaited(game: Game) -> tuple[int, ...]:
    return tuple(seat.user_id for seat in game.awaited if seat.user_id)
