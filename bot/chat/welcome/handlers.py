"""One function for each of the buttons that lead from `/help` to a game, and from one game to the next."""

from msgspec import structs

from bot.chat.commands import game_handlers, play_handlers
from bot.chat.composing import composed
from bot.chat.layout import lobby
from bot.chat.posts import Post
from bot.chat.text import plain
from bot.chat.welcome import browsing
from bot.chat.welcome.help import COMMANDS, HELP
from bot.referee.callers import Caller, RefusedError
from bot.referee.lobby import quick_starts
from bot.referee.play import orders
from bot.referee.referee import Referee
from bot.review.showcase import catalogue
from engine import Scenario
from engine.core.computer.advice import REGULAR


async def show_help(referee: Referee, caller: Caller) -> Post:
    return HELP


async def commands(referee: Referee, caller: Caller) -> Post:
    return COMMANDS


async def play_now(referee: Referee, caller: Caller) -> Post:
    easiest = next(iter(catalogue().values()))
    game_id = await quick_starts.in_private(referee, caller, easiest)
    return await play_handlers.status(referee, structs.replace(caller, game_id=game_id))


async def first_order(referee: Referee, caller: Caller, number: str) -> Post:
    view = await orders.look_to_order(referee, caller)
    await orders.add(referee, caller, view.scenario.side(view.side or "").first_orders[int(number)].order)
    return await play_handlers.panel(referee, caller)


async def friends(referee: Referee, caller: Caller) -> Post:
    return browsing.friends(catalogue(), in_dm=caller.guild_id is None)


async def browse(referee: Referee, caller: Caller, page: str) -> Post:
    return await composed(browsing.page, catalogue(), int(page))


async def scenario(referee: Referee, caller: Caller, name: str) -> Post:
    return await composed(browsing.one, name.strip(), _built_in(name), in_dm=caller.guild_id is None)


async def open_lobby(referee: Referee, caller: Caller, name: str) -> Post:
    return await game_handlers.new(referee, caller, name.strip(), None, None, "")


async def play_computer(referee: Referee, caller: Caller, name: str, level: str = REGULAR) -> Post:
    chosen = _built_in(name)
    await quick_starts.against_computer(referee, caller, chosen, level)
    against = f" against the {level} computer" if len(chosen.sides) > 1 else ""
    return Post(
        f"**{plain(chosen.title)}** has begun here, with no deadline. "
        f"You play **{plain(chosen.sides[0].name)}**{against}."
    )


async def rematch(referee: Referee, caller: Caller) -> Post:
    view = await quick_starts.rematch(referee, caller)
    if view.is_private:
        return await play_handlers.status(referee, structs.replace(caller, game_id=view.game_id))
    return lobby.rematch(view, caller.user_id)


def _built_in(name: str) -> Scenario:
    if found := catalogue().get(name.strip()):
        return found
    raise RefusedError("That scenario is no longer built in. `/help` lists those that are.")
