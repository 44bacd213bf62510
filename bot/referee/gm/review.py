"""A resolution that is held for the GM: amending it, approving it, sending it back and releasing it."""

from collections.abc import Sequence

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import quiet_turns, rechecking
from bot.referee.gm.access import RESOLVE, changing, on_record
from bot.referee.gm.scripts import narration_in
from bot.referee.play.computing import Played, amended, compute, kept_orders, reviewed
from bot.referee.play.publishing import publish, said
from bot.referee.play.resolving import conclude, hold, resolve
from bot.referee.referee import Referee
from bot.store.desk import WORDS, Amendment, Change, Review
from bot.store.notices import Note, Notice
from bot.store.records import Game, Status
from bot.workers import pool
from engine import Event, Match
from engine.core.registry import rules_for

MOST_AMENDMENTS = 100


async def switch(referee: Referee, caller: Caller, *, on: bool, approves_quiet: bool = False) -> bool:
    """Returns whether a resolution is still held. One that was to approve itself now waits, unless they all may."""
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        if rules_for(game.scenario.game).needs_gm and not on:
            raise RefusedError("In this game you do the judging, so every turn comes to you first.")
        game.desk.reviewing, game.desk.approves_quiet = on, approves_quiet
        if game.desk.review and not approves_quiet:
            game.desk.review.publish_at = None
        mode = "on, with quiet turns approving themselves" if approves_quiet else "on" if on else "off"
        await referee.commit(game, events=on_record(game, f"turned review {mode}."))
        return game.desk.review is not None


async def call_time(referee: Referee, caller: Caller) -> bool:
    """Resolve the phase with the drafts as they stand. Returns whether it was published."""
    async with changing(referee, caller, command=RESOLVE) as game:
        if game.desk.review:
            raise RefusedError("The phase is resolved, and waits for your approval. `/gm view` shows it.")
        rechecking.check_resolve(game)
        return await resolve(referee, game, acts=on_record(game, "resolved the phase without waiting."), by_gm=True)


async def amend(referee: Referee, game: Game, amendment: Amendment, act: str) -> Review:
    """Add an amendment to the held resolution. Call it with the game's lock held."""
    review = await work_out(referee, game, [*held(game).amendments, signed(game, amendment)])
    await referee.commit(game, events=on_record(game, act))
    return review


def signed(game: Game, amendment: Amendment) -> Amendment:
    return structs.replace(amendment, by=game.umpire.number)


async def work_out(referee: Referee, game: Game, amendments: list[Amendment]) -> Review:
    """Hold the resolution afresh with these amendments. It is not committed."""
    if len(amendments) > MOST_AMENDMENTS:
        raise RefusedError(f"A review can have {MOST_AMENDMENTS} amendments. Approve it, or undo some.")
    review = await pool.run(reviewed, game, structs.replace(held(game), amendments=amendments))
    hold(game, review, referee.now())
    return review


async def undo(referee: Referee, caller: Caller, version: int) -> None:
    """Take back the caller's own last amendment. The GM's own include those of assistants who have gone."""
    async with changing(referee, caller) as game:
        amendments = list(held(game, version).amendments)
        if not (own := own_amendments(game)):
            raise RefusedError("There is no amendment of yours to undo.")
        undone = amendments.pop(own[-1])
        await work_out(referee, game, amendments)
        await referee.commit(game, events=on_record(game, f"undid an amendment: {undone.text}"))


def own_script(game: Game) -> Amendment | None:
    """The last that the acting umpire has written for the held resolution."""
    amendments = game.desk.review.amendments if game.desk.review else []
    return next(
        (each for each in amendments[::-1] if (each.change, each.by) == (Change.SCRIPT, game.umpire.number)), None
    )


def own_amendments(game: Game) -> list[int]:
    """The places in the list of those that the acting umpire can take back."""
    at_desk = {each.number for each in game.assistants}
    authors = (each.by if each.by in at_desk else 0 for each in held(game).amendments)
    return [at for at, author in enumerate(authors) if author == game.umpire.number]


async def approve(referee: Referee, caller: Caller, version: int) -> None:
    async with changing(referee, caller) as game:
        review = held(game, version)
        rechecking.check_approval(game, review)
        (match, events), game.desk.kept = outcome_of(review), review.kept
        quiet_turns.note_approval(game, review, referee.now())
        game.umpire.last_step += 1
        await conclude(referee, game, match, review.call, [*on_record(game, "approved the resolution."), *events])


async def send_back(referee: Referee, caller: Caller, version: int) -> bool:
    """Ask the players again, from the amended position. They have seen no die, so the dice stay as they are.

    Narration tells of a result that they must not know, so it is not sent. Returns whether there was any.
    """
    async with changing(referee, caller) as game:
        review = held(game, version)
        if any(each.change is Change.RESULT for each in review.amendments):
            raise RefusedError("You have edited the result, which would be lost. Undo that first.")
        played = await pool.run(_amended, game, review.amendments)
        if (match := played.match()).outcome:
            raise RefusedError("You have ended the game with `result`. Approve that, or undo it first.")
        text = "↩️ The GM has sent this phase back. Your draft is kept: look it over, and get ready again."
        events = [*played.events, Event(match.turn, match.phase.id, text, None, headline=True)]
        events += on_record(game, "sent the phase back to the players.")
        game.umpire.last_step += 1
        game.desk.kept = kept_orders(game, review)
        await publish(referee, game, match, events, same_phase=True)
        return any(each.change in WORDS for each in review.amendments)


async def release(referee: Referee, game: Game, notes: Sequence[Notice] = (), acts: Sequence[Event] = ()) -> None:
    """Publish the resolution as the players' own orders made it, since no amendment has been approved."""
    call = held(game).call
    played = await pool.run(compute, game, call)
    game.desk.kept = played.kept
    note = Notice.of(game, Note("The phase is released as the players ordered it, without the GM's review."))
    await conclude(referee, game, played.match(), call, [*acts, *played.events], [*notes, note])


def outcome_of(review: Review) -> tuple[Match, list[Event]]:
    match = Match.load(review.result)
    turn = review.events[-1].turn if review.events else match.turn
    return match, [
        *review.events,
        *(said(match.scenario, turn, each) for each in narration_in(match, review.amendments)),
    ]


def _amended(game: Game, amendments: list[Amendment]) -> Played:
    return Played.of(amended(game, amendments)[0])


def held(game: Game, version: int | None = None) -> Review:
    if not (review := game.desk.review):
        raise RefusedError("No resolution is waiting for review.")
    if version not in (None, review.version):
        who = "An umpire has" if game.assistants else "You have"
        raise RefusedError(f"{who} amended the resolution since that message. `/gm view` shows it as it is now.")
    return review
