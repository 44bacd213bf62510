"""One function for each thing that a report's or a lobby's buttons show."""

from bot.chat.composing import composed
from bot.chat.layout import behind_reports, lobby
from bot.chat.posts import Post
from bot.referee.callers import Caller
from bot.referee.play import lookups, reporting
from bot.referee.referee import Referee


async def forces(referee: Referee, caller: Caller, page: str = "") -> Post:
    return await composed(behind_reports.forces, await reporting.whole_game(referee, caller), int(page or 1))


async def replay(referee: Referee, caller: Caller) -> Post:
    return await composed(behind_reports.replay, await reporting.turn_so_far(referee, caller))


async def details(referee: Referee, caller: Caller) -> Post:
    return lobby.details(await lookups.look(referee, caller))
