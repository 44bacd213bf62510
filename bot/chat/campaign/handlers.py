"""One function for each thing that people ask of a campaign, by command or by button."""

from collections.abc import Awaitable, Callable

from msgspec import structs

from bot.chat.campaign import cards, pages, panel
from bot.chat.commands import play_handlers
from bot.chat.composing import composed
from bot.chat.layout import notes
from bot.chat.posts import Action, Post
from bot.chat.text import plain
from bot.chat.welcome import browsing
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import lookups, opening, refitting, umpiring
from bot.referee.clock.deadlines import DEFAULT_TIME_LIMIT
from bot.referee.lobby.opening import join
from bot.referee.referee import Referee, WhichGameError
from bot.store.records import Status, TimeLimit
from bot.workers import pool
from engine.core.campaign.plan import Plan
from engine.core.registry import rules_for


async def page(referee: Referee, caller: Caller, _: str = "") -> Post:
    """Where there is no campaign, those that can be played."""
    try:
        view = await lookups.look(referee, caller)
        if cards.campaign_in(view).chapters or not view.result:
            return await composed(pages.page, view)
    except RefusedError as error:
        if caller.game_id is not None or isinstance(error, WhichGameError):
            raise
    return await on_offer(referee, caller)


async def on_offer(referee: Referee, caller: Caller, _: str = "") -> Post:
    return await composed(browsing.campaigns_page)


async def open_ended(referee: Referee, caller: Caller, name: str) -> Post:
    return await new(referee, caller, await pool.run(opening.open_plan, name.strip(), None), DEFAULT_TIME_LIMIT)


async def name_battle(referee: Referee, caller: Caller, name: str) -> Post:
    news = await umpiring.name_battle(referee, caller, name.strip())
    return await composed(pages.page, await lookups.look(referee, caller), news)


async def new(referee: Referee, caller: Caller, plan: Plan, time_limit: TimeLimit, gm_id: int | None = None) -> Post:
    gm_id = gm_id or (caller.user_id if rules_for(plan.game).needs_gm else None)
    await opening.open_campaign(referee, caller, plan, time_limit, gm_id)
    return _opened(plan, gm_id if gm_id != caller.user_id else None)


async def again(referee: Referee, caller: Caller, _: str) -> Post:
    return _opened(await opening.again(referee, caller))


def _opened(plan: Plan, invited: int | None = None) -> Post:
    text = f"The lobby for **{plain(plan.title)}** is open. Join it, and press Start when everyone has."
    return Post(text + (f" <@{invited}> has been asked to be its GM." if invited else ""))


async def refit(referee: Referee, caller: Caller, number: str = "") -> Post:
    """The campaign's page, for someone who has no refit to make."""
    view = await lookups.look(referee, caller)
    if view.is_refit and cards.campaign_in(view).own:
        return await composed(panel.panel, view, int(number or 0))
    return await composed(pages.page, view)


async def orders(referee: Referee, caller: Caller) -> Post:
    """Between battles, the refit is what a player has to decide."""
    if (game := await referee.find(caller, Status.PLAYING)).is_refit:
        return await refit(referee, structs.replace(caller, game_id=game.id))
    return await play_handlers.panel(referee, caller)


async def buy(referee: Referee, caller: Caller, tap: str) -> Post:
    place, token = tap.split("\n")
    await refitting.buy(referee, caller, token)
    return await refit(referee, caller, place.partition(".")[0])


async def give(referee: Referee, caller: Caller, tap: str) -> Post:
    await refitting.give_rest(referee, caller, tap.partition("\n")[2])
    return await refit(referee, caller)


async def take_back(referee: Referee, caller: Caller, _: str) -> Post:
    await refitting.take_back(referee, caller)
    return await refit(referee, caller)


async def usual(referee: Referee, caller: Caller, _: str) -> Post:
    await refitting.usual(referee, caller)
    return await refit(referee, caller)


async def ready(referee: Referee, caller: Caller, answer: str) -> Post:
    await refitting.set_ready(referee, caller, ready=answer == "yes")
    return await refit(referee, caller)


async def story(referee: Referee, caller: Caller, number: str) -> Post:
    return await composed(pages.story, await lookups.look(referee, caller), int(number))


async def chapter(referee: Referee, caller: Caller, game_id: str) -> Post:
    return await play_handlers.status(referee, structs.replace(caller, game_id=int(game_id), step=None))


async def roster(referee: Referee, caller: Caller, _: str) -> Post:
    return await composed(panel.roster_files, await lookups.look(referee, caller))


async def enlist(referee: Referee, caller: Caller, side: str) -> Post:
    """As `/game join` does, it asks the team where no seat is on offer."""
    view, seated = await join(referee, structs.replace(caller, step=None), side)
    return notes.joined(view, side, seated, caller.user_id)


BUTTONS: dict[Action, Callable[[Referee, Caller, str], Awaitable[Post]]] = {
    Action.CAMPAIGN: page,
    Action.CAMPAIGNS: on_offer,
    Action.OPEN_ENDED: open_ended,
    Action.NEXT_BATTLE: name_battle,
    Action.CAMPAIGN_AGAIN: again,
    Action.REFIT: refit,
    Action.BUY: buy,
    Action.GIVE: give,
    Action.UNDO_REFIT: take_back,
    Action.USUAL_REFIT: usual,
    Action.REFITTED: ready,
    Action.STORY: story,
    Action.CHAPTER: chapter,
    Action.ROSTER: roster,
    Action.ENLIST: enlist,
}
