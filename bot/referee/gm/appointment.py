"""A GM comes and goes. The sides' consent is gathered in `motions`."""

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import review
from bot.referee.gm.access import on_record
from bot.referee.play.resolving import call_to_review, hold
from bot.referee.referee import Referee
from bot.store.desk import GM, Desk
from bot.store.records import Game, Note, Notice, Status
from engine.core.registry import rules_for


def check_candidate(game: Game, user_id: int) -> None:
    if game.guild_id is None:
        raise RefusedError("A game in a DM cannot have a GM.")
    if game.seat_of(user_id):
        raise RefusedError("The GM holds no seat, so a player cannot be one.")
    if user_id == game.gm_id:
        raise RefusedError("That is already the GM.")


def invite(game: Game, user_id: int) -> Notice:
    """Nobody is made GM unasked, since the post brings DMs."""
    game.desk.invited = user_id
    text = "The sides ask {0} to be their GM, who sees everything and can never take a seat in this game."
    return Notice.of(game, Note(text, (user_id,), (user_id,), invites_gm=True))


async def accept(referee: Referee, caller: Caller) -> None:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        if caller.user_id != game.desk.invited:
            raise RefusedError(
                "Only the person whom every side has asked can become the GM. A lobby's request lapses at the start."
            )
        check_candidate(game, caller.user_id)
        _retire(game)
        game.gm_id, game.desk.invited = caller.user_id, None
        notices = [Notice.of(game, Note("{0} is now the GM.", (caller.user_id,)))]
        if held := game.desk.review:
            hold(game, structs.replace(held, reminders=0), referee.now())
            notices.append(call_to_review(game))
        await referee.commit(game, notices, on_record(game, "took the post."))


async def dismiss(referee: Referee, game: Game) -> None:
    """Call it with the game's lock held. A held phase is released, and whatever else was on the desk is dropped."""
    _retire(game)
    note, record = Note("{0} is no longer the GM.", (game.gm_id or 0,)), on_record(game, "left the post.")
    game.gm_id, game.desk = None, Desk(review=game.desk.review, serial=game.desk.serial)
    if game.desk.review:
        await review.release(referee, game, [Notice.of(game, note)], record)
    else:
        await referee.commit(game, [Notice.of(game, note)], record)


def _retire(game: Game) -> None:
    """A lobby has no secrets, unless the GM sets the game up or its scenario holds some."""
    rules = rules_for(game.scenario.game)
    if game.gm_id and (game.snapshot or rules.needs_gm or rules.public_part(game.scenario) != game.scenario):
        game.has_seen_secrets[game.gm_id] = GM
