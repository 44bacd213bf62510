"""Does what a vote asked for, once it has passed."""

from bot.referee.clock.deadlines import duration_text
from bot.referee.gm import appointment, review
from bot.referee.lobby import seating
from bot.referee.play import ending
from bot.referee.referee import Referee
from bot.store.records import Game, Note, Notice, Proposal, Status, Terms, Topic
from engine import Event


async def carry(referee: Referee, game: Game, terms: Terms, acts: list[Event]) -> None:
    """`acts` is the record of it, if the GM passed it alone."""
    match terms.proposal:
        case Proposal.END:
            await ending.finish(referee, game, "The game was ended by agreement, with no result.", acts)
        case Proposal.DRAW:
            await ending.finish(referee, game, "A draw, by the GM's ruling." if acts else "A draw, by agreement.", acts)
        case Proposal.REWIND:
            await ending.rewind(referee, game, terms.amount, acts)
        case Proposal.DISMISS:
            await appointment.dismiss(referee, game)
        case Proposal.RELEASE:
            await review.release(referee, game, acts=acts)
        case _:
            await referee.commit(game, _change(game, terms, referee.now()), acts)


def _change(game: Game, terms: Terms, now: float) -> list[Notice]:
    """What leaves the position as it is."""
    match terms.proposal:
        case Proposal.PAUSE:
            game.clock.paused = True
            return [Notice.of(game, Note("The clock has stopped.", shows_clock=True))]
        case Proposal.EXTEND:
            game.clock.deadline = (game.clock.deadline or 0) + terms.amount
            note = Note(f"The deadline is extended by {duration_text(terms.amount)}.", shows_clock=True)
            return [Notice.of(game, note)]
        case Proposal.APPOINT:
            return [appointment.invite(game, terms.newcomer or 0)]
        case Proposal.REPLACE:
            return [seating.offer_seat(game, seating.seat_to_replace(game, terms), terms.newcomer)]
        case Proposal.ADMIT if game.status is Status.LOBBY:
            seating.sit_in_lobby(game, terms.newcomer or 0, terms.side, "")
            return [Notice(topic=Topic.SEATS, destination=game.channel_id)]
    return seating.take_seat(game, terms.newcomer or 0, terms.side, now)
