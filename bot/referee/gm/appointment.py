"""Invites, installs and dismisses a game's GM, once the sides have agreed."""

from msgspec import structs

from bot.referee.callers import RefusedError
from bot.referee.gm import opposition, review
from bot.referee.gm.access import on_record
from bot.referee.play.resolving import calls_to_review, hold
from bot.referee.referee import Referee
from bot.store.desk import GM, Desk
from bot.store.notices import Note, Notice
from bot.store.records import Game, Proposal
from bot.workers import pool
from engine import Scenario
from engine.core.forces.fielding import public_forces
from engine.core.registry import rules_for


def check_candidate(game: Game, user_id: int) -> None:
    if game.guild_id is None:
        raise RefusedError("A game in a DM cannot have a GM.")
    if user_id == game.gm_id:
        raise RefusedError("That is already the GM.")
    if game.seat_of(user_id):
        raise RefusedError("The GM sees every side's secrets, so a player cannot be one.")


def invite(game: Game, user_id: int, agreed: list[str] | None = None) -> Notice:
    """Nobody is made GM unasked, since the post brings DMs. With no vote behind it, the lobby names them."""
    game.desk.invited, game.desk.invited_by, game.desk.named_in_lobby = user_id, agreed or [], agreed is None
    text = (
        f"{{0}}, will you be the GM of {game.scenario.title}? The GM sees everything, gets players' questions by DM, "
        "and can play only the opposition in this game."
    )
    return Notice.of(game, Note(text, (user_id,), (user_id,), invites_gm=True))


async def install(referee: Referee, game: Game, user_id: int) -> None:
    """Call it with the game's lock held. The new GM takes over the desk as it is."""
    notices = await _retire(game, game.umpires[:1])
    game.desk.assistants = [each for each in game.desk.assistants if each.user_id != user_id]
    game.desk.unsaved, game.actor_id = "", None
    game.gm_id, game.desk.invited, game.desk.named_in_lobby = user_id, None, False
    notices.append(Notice.of(game, Note("{0} is now the GM.", (user_id,))))
    if held := game.desk.review:
        hold(game, structs.replace(held, reminders=0), referee.now())
        notices += calls_to_review(game)[:1]
    await referee.commit(game, notices, on_record(game, "took the post."))


async def dismiss(referee: Referee, game: Game) -> None:
    """Call it with the game's lock held. A held phase is released, the assistants go, and the desk is cleared."""
    notices = await _retire(game, game.umpires)
    text = "{0} is no longer the GM" + (", and the assistants go too." if game.assistants else ".")
    note, record, desk = Note(text, (game.gm_id or 0,)), on_record(game, "left the post."), game.desk
    game.gm_id, game.desk = None, Desk(review=desk.review, serial=desk.serial, assistants_named=desk.assistants_named)
    if game.desk.review:
        await review.release(referee, game, [Notice.of(game, note), *notices], record)
    else:
        await referee.commit(game, [Notice.of(game, note), *notices], record)


async def has_secrets(game: Game) -> bool:
    """Whether the game has a GM who knows what the players do not. A lobby's GM may well not."""
    if game.gm_id is None:
        return False
    return bool(game.snapshot or game.desk.later or game.is_refit) or await pool.tiny(_is_secret, game.scenario)


def _is_secret(scenario: Scenario) -> bool:
    rules = rules_for(scenario.game)
    return rules.needs_gm or rules.public_part(public_forces(scenario)) != scenario


async def _retire(game: Game, leavers: list[int]) -> list[Notice]:
    """Requests to change the GM were about this one, so they lapse. Any seat goes with the post."""
    if await has_secrets(game):
        game.has_seen_secrets |= dict.fromkeys(leavers, GM)
    game.votes = [vote for vote in game.votes if vote.terms.proposal not in (Proposal.APPOINT, Proposal.DISMISS)]
    return opposition.stand_up(game)
