"""One function for each thing that a GM asks, by command or by button."""

from msgspec import structs

from bot.chat.campaign import pages as campaign_pages
from bot.chat.composing import composed
from bot.chat.gm import digest, layout, lookups
from bot.chat.gm.sections import SECTIONS
from bot.chat.layout.notes import rolled
from bot.chat.posts import Form, Post
from bot.chat.text import plain
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import lookups as campaigns
from bot.referee.gm import acts, assistants, editing, judging, messages, ordering, review, views
from bot.referee.gm.access import check_phase, game_of_gm
from bot.referee.gm.messages import Address
from bot.referee.gm.scripts import LONGEST_MESSAGE
from bot.referee.play.dice_notation import parse_throw
from bot.referee.referee import Referee
from bot.workers import pool
from engine.core.commands.words import name_words


async def desk(referee: Referee, caller: Caller, page: int = 1, news: list[str] | None = None) -> Post:
    seen = await views.look(referee, caller)
    if seen.view.campaign_id and not seen.view.step and (seen.view.is_refit or seen.view.result):
        view = await campaigns.look(referee, structs.replace(caller, game_id=seen.view.game_id))
        return await composed(campaign_pages.page, view, news, [each.id for each in seen.desk.questions])
    return await composed(digest.desk, seen, page, news)


async def section(referee: Referee, caller: Caller, argument: str) -> Post:
    page, title = argument.split(maxsplit=1)
    if title not in SECTIONS:
        return await log(referee, caller)
    return await composed(lookups.section, await views.look(referee, caller), title, int(page))


async def rule(referee: Referee, caller: Caller, argument: str) -> Post:
    tokens = [word for word in argument.split() if not word.startswith("#")]
    return await desk(referee, caller, news=await judging.rule(referee, caller, tokens))


async def narrate(referee: Referee, caller: Caller, _: str, script: str, basis: str, edits: str = "") -> Post:
    return await desk(referee, caller, news=await judging.narrate(referee, caller, script, basis, edits))


async def view(
    referee: Referee, caller: Caller, side: str | None = None, unit: str | None = None, zoom: str | None = None
) -> Post:
    if zoom:
        return await composed(lookups.close_up, await views.look(referee, caller), zoom)
    if unit:
        return await composed(lookups.sheet, await views.look(referee, caller), unit)
    if not side:
        return await desk(referee, caller)
    sides = (await game_of_gm(referee, caller)).scenario.sides
    public = name_words(side) in ((), ("channel",), ("the", "channel"), ("public",))
    public &= all(name_words(side) != name_words(each.id) for each in sides)
    return await composed(lookups.seen_as, *await views.look_as(referee, caller, None if public else side))


async def log(referee: Referee, caller: Caller, turn: int | None = None, page: int = 1) -> Post:
    turn, view = await views.log(referee, caller, turn)
    return await composed(lookups.log, view, turn, page)


async def switch_review(referee: Referee, caller: Caller, on: bool, approves_quiet: bool = False) -> Post:
    held = await review.switch(referee, caller, on=on, approves_quiet=approves_quiet)
    text = (
        "Review is on. Each resolution comes to you by DM and in `/gm view`, and reaches nobody until you approve it."
        if on
        else "Review is off. Resolutions go straight to the players."
    )
    if approves_quiet:
        text = (
            "Each resolution comes to you by DM. From the next, one that leaves nothing to judge approves itself, "
            "after about as long as your reviews take, so that the players cannot tell."
        )
    return Post(f"{text} One is still waiting for you in `/gm view`." if held else text)


async def set_deadline(referee: Referee, caller: Caller, text: str) -> Post:
    return Post(f"{plain(await acts.set_deadline(referee, caller, text))} The channel is told.")


async def enlist(referee: Referee, caller: Caller, user_id: int, is_bot: bool, sides: str | None = None) -> Post:
    if is_bot:
        raise RefusedError("An assistant must be a person.")
    return Post(plain(await assistants.enlist(referee, caller, user_id, sides)))


async def resolve(referee: Referee, caller: Caller) -> Post:
    if await review.call_time(referee, caller):
        return Post("The phase is resolved, and the reports are on their way.")
    return await desk(referee, caller)


async def approve(referee: Referee, caller: Caller, version: str) -> Post:
    await review.approve(referee, caller, int(version))
    return Post("Approved. The reports are on their way.")


async def undo(referee: Referee, caller: Caller, version: str) -> Post:
    await review.undo(referee, caller, int(version))
    return await desk(referee, caller, news=["Your last amendment is undone."])


async def send_back(referee: Referee, caller: Caller, version: str) -> Post:
    had_narration = await review.send_back(referee, caller, int(version))
    text = "The phase is back with the players, with your edits and orders made."
    if had_narration:
        text += " Your narration was not sent, since it tells of the result. `/gm log` has it."
    return Post(text)


async def edit(referee: Referee, caller: Caller, text: str | None = None, after: bool | None = None) -> Post:
    if text is None:
        return await composed(lookups.how_to_edit, await views.look(referee, caller))
    return await desk(referee, caller, news=await editing.edit(referee, caller, text, after=after))


async def paste(referee: Referee, caller: Caller, after: str, text: str) -> Post:
    return await desk(referee, caller, news=await editing.paste(referee, caller, text, after=bool(after)))


async def order(
    referee: Referee,
    caller: Caller,
    side: str,
    text: str,
    replace: bool = False,
    ready: bool = False,
    command: bool | None = None,
) -> Post:
    if command is None:
        news = await ordering.order(referee, caller, side, text, replace=replace, ready=ready)
    elif text or replace or ready:
        raise RefusedError("Give `command` by itself first, and then the orders.")
    else:
        news = [await ordering.command(referee, caller, side, on=command)]
    return await desk(referee, caller, news=news)


async def replace_orders(referee: Referee, caller: Caller, side: str, text: str, basis: str) -> Post:
    news = await ordering.order(referee, caller, side, text, replace=True, basis=basis)
    return await desk(referee, caller, news=news)


async def rewind(referee: Referee, caller: Caller, phases: int | None) -> Post:
    await acts.rewind(referee, caller, phases)
    return Post("The game is back at the start of that phase, without any edits made since, and everyone is told.")


async def roll(referee: Referee, caller: Caller, dice: str, reason: str, secret: bool) -> Post:
    await game_of_gm(referee, caller)
    result = await acts.roll(referee, caller, parse_throw(dice), reason, secret=secret)
    where = "Only you see it until the game ends." if secret else "It is posted in the game's channel."
    return rolled(result, where)


async def say(
    referee: Referee,
    caller: Caller,
    text: str,
    to: Address,
    turn: int | None = None,
    now: bool = False,
    picture: bytes | None = None,
) -> Post:
    done = await messages.say(referee, caller, text, to, turn, now=now, picture=picture)
    is_held = (await game_of_gm(referee, caller)).desk.review is not None
    return await desk(referee, caller, news=[done]) if is_held else Post(plain(done))


async def cancel(referee: Referee, caller: Caller, number: str) -> Post:
    await messages.cancel(referee, structs.replace(caller, step=None), int(number))
    return await desk(referee, caller, news=["That message is cancelled."])


async def answer(referee: Referee, caller: Caller, number: str, text: str) -> Post:
    """A question stays open from phase to phase, so its button does too."""
    return Post(await messages.answer(referee, structs.replace(caller, step=None), int(number), text))


async def ask(referee: Referee, caller: Caller, text: str) -> Post:
    await messages.ask(referee, caller, text)
    return Post("Sent to the GM. The answer will come by DM, and be in your `/log`. Nobody else sees either.")


async def edits_form(referee: Referee, caller: Caller, after: str) -> Form:
    game = await game_of_gm(referee, caller)
    check_phase(game, caller)
    title = "Edit the result" if after else "Edit the starting position" if game.desk.review else "Edits"
    return Form(title, "One edit a line", game.umpire.unsaved)


async def narration_form(referee: Referee, caller: Caller, side: str) -> Form:
    game = await game_of_gm(referee, caller)
    check_phase(game, caller)
    return Form("From the GM", f"To {game.scenario.side(side).name if side else 'everyone'}", limit=LONGEST_MESSAGE)


async def script_form(referee: Referee, caller: Caller, _: str) -> Form:
    check_phase(await game_of_gm(referee, caller), caller)
    return await pool.run(layout.script_form, await views.look(referee, caller))


async def orders_form(referee: Referee, caller: Caller, side: str) -> Form:
    check_phase(await game_of_gm(referee, caller), caller)
    return await pool.run(layout.orders_form, await views.look(referee, caller), side)


async def answer_form(referee: Referee, caller: Caller, number: str) -> Form:
    question = messages.question_of(await game_of_gm(referee, caller), int(number))
    return Form("Your answer", "Leave it empty to send none", hint=question.text, limit=LONGEST_MESSAGE)
