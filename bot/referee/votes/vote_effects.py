"""Checks that what a request asks for can be done, and does it once it has passed."""

from bot.referee.callers import RefusedError
from bot.referee.clock.deadlines import duration_text
from bot.referee.club import stakes
from bot.referee.gm import appointment, assistants, review
from bot.referee.lobby import assigning, seating, starting
from bot.referee.play import ending
from bot.referee.referee import Referee
from bot.referee.votes.consent import seat_to_replace
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Proposal, Terms, Vote
from engine import Event


def check(game: Game, terms: Terms) -> None:
    _check_people(game, terms)
    match terms.proposal:
        case Proposal.PAUSE if game.clock.paused:
            raise RefusedError("The game is already paused. `/game resume` goes on.")
        case Proposal.EXTEND if game.clock.deadline is None:
            raise RefusedError("This game has no deadline to extend.")
        case Proposal.REWIND:
            ending.check_rewind(game, terms.amount)
        case Proposal.ROLL_FOR_SIDES:
            starting.check(game, roll_for_sides=True)
        case Proposal.RATE:
            stakes.check(game)


def _check_people(game: Game, terms: Terms) -> None:
    match terms.proposal:
        case Proposal.APPOINT:
            appointment.check_candidate(game, terms.newcomer or 0)
        case Proposal.DISMISS if game.gm_id is None:
            raise RefusedError("This game has no GM.")
        case Proposal.DISMISS if terms.leaver:
            assistants.named(game, terms.leaver)
        case Proposal.REPLACE if terms.newcomer:
            seating.check_newcomer(game, terms.newcomer, seat_to_replace(game, terms).side)
        case Proposal.ADMIT if terms.newcomer:
            seating.check_newcomer(game, terms.newcomer, terms.side)


async def carry_out(referee: Referee, game: Game, vote: Vote, last_voter: int, acts: list[Event]) -> None:
    """`acts` is the record of it, if the GM passed it alone."""
    terms = vote.terms
    match terms.proposal:
        case Proposal.END | Proposal.DRAW | Proposal.CONCEDE:
            game.winners = ending.agreed_winners(game, terms)
            await ending.finish(referee, game, ending.agreed_result(game, terms, by_gm=bool(acts)), acts)
        case Proposal.REWIND:
            await ending.rewind(referee, game, terms.amount, acts)
        case Proposal.APPOINT if vote.accepted:
            await appointment.install(referee, game, terms.newcomer or 0)
        case Proposal.DISMISS if terms.leaver:
            await assistants.remove(referee, game, terms.leaver)
        case Proposal.DISMISS:
            await appointment.dismiss(referee, game)
        case Proposal.RELEASE:
            await review.release(referee, game, acts=acts)
        case Proposal.ROLL_FOR_SIDES:
            await starting.begin(referee, game, roll_for_sides=True)
        case Proposal.ASSIGN:
            copies, events = assigning.hand_over(game, terms, last_voter)
            await referee.commit(game, copies, [*acts, *events])
        case _:
            await referee.commit(game, _change(game, vote, referee.now()), acts)


def _change(game: Game, vote: Vote, now: float) -> list[Notice]:
    """Do one of the things that leave the position as it is."""
    terms = vote.terms
    match terms.proposal:
        case Proposal.PAUSE:
            game.clock.paused = True
            return [Notice.of(game, Note("The clock has stopped.", shows_clock=True))]
        case Proposal.RATE:
            return [stakes.agree(game)]
        case Proposal.EXTEND:
            game.clock.deadline = (game.clock.deadline or 0) + terms.amount
            note = Note(f"The deadline is extended by {duration_text(terms.amount)}.", shows_clock=True)
            return [Notice.of(game, note)]
        case Proposal.APPOINT:
            return [appointment.invite(game, terms.newcomer or 0, vote.agreed)]
        case Proposal.REPLACE:
            return [seating.offer_seat(game, seat_to_replace(game, terms), terms.newcomer)]
        case Proposal.ADMIT if game.is_gathering:
            seating.sit_in_lobby(game, terms.newcomer or 0, terms.side, "")
            return [Notice(topic=Topic.SEATS, destination=game.channel_id)]
    return seating.take_seat(game, terms.newcomer or 0, terms.side, now)
