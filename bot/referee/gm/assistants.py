"""The GM's assistants, who share the desk. The GM asks them in public, and each must accept."""

from bot.referee.authority import Power, require, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.access import changing, on_record
from bot.referee.gm.appointment import has_secrets
from bot.referee.play.resolving import calls_to_review
from bot.referee.referee import Referee
from bot.store.desk import GM, Assistant, signature
from bot.store.notices import Note, Notice, Shortcut
from bot.store.records import Game, Status
from engine.core.commands.words import name_words
from engine.core.reports.prose import listed

MOST_ASSISTANTS = 8
INVITATION = (
    "{1} asks {0} to be an assistant GM. An assistant sees every secret, can change anything, gets DMs about the "
    "game, and can never take a seat in it."
)


async def enlist(referee: Referee, caller: Caller, user_id: int, side_names: str | None = None) -> str:
    """Ask someone to assist, or change which sides an assistant looks after. Returns what was done."""
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        require(game, caller, Power.ENLIST)
        desk, assistant = game.desk, game.desk.assistant(user_id) or _newcomer(game, user_id)
        if side_names is not None:
            assistant.sides = _sides(game, side_names)
        elif assistant.accepted:
            raise RefusedError("That is already an assistant. Give `sides` to change theirs, or `/game dismiss` them.")
        charge = listed(map(game.scenario.side_names.__getitem__, assistant.sides)) or "every side"
        if assistant.accepted:
            await referee.commit(game, events=on_record(game, f"gave {signature(assistant.number)} {charge}."))
            return f"They now look after {charge}."
        desk.assistants = [*(each for each in desk.assistants if each is not assistant), assistant]
        note = Note(INVITATION, (user_id, caller.user_id), (user_id,), shortcut=Shortcut.ASSIST)
        await referee.commit(game, [Notice.of(game, note)], on_record(game, f"asked for an assistant for {charge}."))
        return f"They have been asked, in the game's channel. Once they accept, they look after {charge}."


async def answer(referee: Referee, caller: Caller, *, accept: bool) -> None:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        desk, assistant = game.desk, game.desk.assistant(caller.user_id)
        if not assistant:
            raise RefusedError("Only the person whom the GM has asked can answer that.")
        if assistant.accepted:
            raise RefusedError("You are already an assistant. `/gm view` opens the desk, and `/game dismiss` resigns.")
        if not accept:
            await remove(referee, game, caller.user_id)
            return
        assistant.accepted = True
        assistant.number = desk.assistants_named = desk.assistants_named + 1
        text = f"{{0}} now assists the GM, as {signature(assistant.number)}, and sees every side's secrets."
        calls = [call for call in calls_to_review(game) if desk.review and call.destination == caller.user_id]
        notices = [Notice.of(game, Note(text, (caller.user_id,))), *calls]
        await referee.commit(game, notices, on_record(game, "took the post."))


async def step_down(referee: Referee, caller: Caller) -> None:
    async with using(referee, caller, Power.STEP_DOWN) as game:
        await remove(referee, game, caller.user_id)


async def remove(referee: Referee, game: Game, user_id: int) -> None:
    """Call it with the game's lock held. Their amendments stay, and their sides go back to the GM."""
    assistant = named(game, user_id)
    if assistant.accepted and await has_secrets(game):
        game.has_seen_secrets[user_id] = GM
    act = "left the post." if game.umpire is assistant else f"went on without {signature(assistant.number)}."
    record = on_record(game, act) if assistant.accepted else []
    game.desk.assistants.remove(assistant)
    game.votes = [vote for vote in game.votes if vote.terms.leaver != user_id]
    text = "{0} no longer assists the GM." if assistant.accepted else "{0} will not be an assistant GM."
    await referee.commit(game, [Notice.of(game, Note(text, (user_id,)))], record)


def named(game: Game, user_id: int) -> Assistant:
    if assistant := game.desk.assistant(user_id):
        return assistant
    raise RefusedError("That person is not one of the GM's assistants.")


def _newcomer(game: Game, user_id: int) -> Assistant:
    if user_id == game.gm_id:
        raise RefusedError("You are the GM. Name someone else to assist you.")
    if game.seat_of(user_id):
        raise RefusedError("An assistant holds no seat, so a player cannot be one.")
    if len(game.desk.assistants) >= MOST_ASSISTANTS:
        raise RefusedError(f"A game can have {MOST_ASSISTANTS} assistants. `/game dismiss` makes room.")
    return Assistant(user_id=user_id)


def _sides(game: Game, typed: str) -> list[str]:
    if typed.strip().casefold() in ("all", "none"):
        return []
    armies = {name_words(army): sides for army, sides in game.scenario.armies.items()}
    names = filter(None, map(str.strip, typed.split(",")))
    groups = (armies.get(name_words(name)) or (game.scenario.side(name).id,) for name in names)
    return list(dict.fromkeys(side for group in groups for side in group))
