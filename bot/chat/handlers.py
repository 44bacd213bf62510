"""One function for each thing that a person can ask, whether by command or by button."""

from asyncio import to_thread

from bot.chat.layout import drafts, lobby, lookups, reports
from bot.chat.posts import Post
from bot.chat.text import plain
from bot.referee import ending, orders, uploads
from bot.referee import lobby as lobbies
from bot.referee import lookups as records
from bot.referee.callers import Caller, RefusedError
from bot.referee.periods import DEFAULT_PERIOD, parse_period
from bot.referee.referee import Referee, WhichGameError
from bot.referee.staleness import READY
from bot.store.records import Status
from engine import Scenario, load_scenario
from engine.core.catalogue import SHOWCASE, parse_options
from engine.core.contract import File


async def new(
    referee: Referee, caller: Caller, name: str, deadline: str | None, gm_id: int | None, options: str
) -> Post:
    scenario = await to_thread(load_scenario, name, parse_options(options))
    period = parse_period(deadline) if deadline else DEFAULT_PERIOD
    await lobbies.open_game(referee, caller, scenario, period, gm_id)
    return Post(f"The lobby for **{plain(scenario.title)}** is open. Take a side with its Join button.")


async def join(referee: Referee, caller: Caller, side: str) -> Post:
    return lobby.joined(await lobbies.join(referee, caller, side), side)


async def computer(referee: Referee, caller: Caller, side: str) -> Post:
    sight = await lobbies.seat_computer(referee, caller, side)
    return Post(f"The computer plays **{plain(sight.scenario.side(side).name)}**.")


async def upload(referee: Referee, caller: Caller, files: list[File], side: str | None) -> Post:
    return lobby.uploaded(await uploads.upload(referee, caller, files, side))


async def start(referee: Referee, caller: Caller, roll_for_sides: bool = False) -> Post:
    await lobbies.start(referee, caller, roll_for_sides=roll_for_sides)
    return Post("The game has started.")


async def status(referee: Referee, caller: Caller) -> Post:
    sight = await records.look(referee, caller)
    await referee.retry_parked(sight.game_id)
    return await to_thread(reports.status, sight)


async def offer_to_concede(referee: Referee, caller: Caller) -> Post:
    return drafts.concession(await ending.offer_to_concede(referee, caller))


async def concede(referee: Referee, caller: Caller) -> Post:
    await ending.concede(referee, caller)
    return Post("You have conceded.")


async def end(referee: Referee, caller: Caller, alone: bool = False) -> Post:
    ended = await ending.end(referee, caller, alone=alone)
    return Post("The game is ended." if ended else "You have asked to end the game. It ends if every player agrees.")


async def export(referee: Referee, caller: Caller) -> Post:
    return await to_thread(lookups.export, *await records.export(referee, caller))


async def order(referee: Referee, caller: Caller, text: str) -> Post:
    return drafts.saved(await orders.add(referee, caller, text))


async def panel(referee: Referee, caller: Caller) -> Post:
    sight = await records.look(referee, caller)
    if sight.status is not Status.PLAYING:
        return await to_thread(reports.status, sight)
    if sight.viewpoint.side is None:
        raise RefusedError("You have no seat in this game. `/map` and `/log` show what everyone can see.")
    direct = await referee.store.direct_channels.of(caller.user_id)
    return await to_thread(drafts.panel, sight, dms_closed=direct.closed)


async def rewrite(referee: Referee, caller: Caller, text: str = "") -> Post:
    return await to_thread(drafts.panel, (await orders.rewrite(referee, caller, text)).sight)


async def suggest(referee: Referee, caller: Caller) -> Post:
    return await to_thread(drafts.panel, (await orders.suggest(referee, caller)).sight)


async def ready(referee: Referee, caller: Caller) -> Post:
    return drafts.readied(await orders.ready(referee, caller))


async def unready(referee: Referee, caller: Caller) -> Post:
    return await to_thread(drafts.panel, (await orders.unready(referee, caller)).sight)


async def confirm(referee: Referee, caller: Caller, token: str) -> Post:
    held = await orders.held_command(referee, caller, token)
    return await (ready(referee, caller) if held == READY else order(referee, caller, held))


async def chart(referee: Referee, caller: Caller, zoom: str | None = None) -> Post:
    return await to_thread(lookups.chart, await records.look(referee, caller), zoom)


async def unit(referee: Referee, caller: Caller, name: str) -> Post:
    return await to_thread(lookups.sheet, await records.look(referee, caller), name)


async def odds(referee: Referee, caller: Caller, text: str) -> Post:
    return drafts.odds(await to_thread((await records.look(referee, caller)).viewpoint.odds, text))


async def log(referee: Referee, caller: Caller, turn: int | None = None, page: int = 1) -> Post:
    turn, sight = await records.log_of_turn(referee, caller, turn)
    return await to_thread(lookups.log, sight, turn, page)


async def rules(referee: Referee, caller: Caller, topic: str | None = None, name: str | None = None) -> Post:
    return await to_thread(lookups.rules, await scenario_meant(referee, caller, name), topic)


async def scenario_meant(referee: Referee, caller: Caller, name: str | None) -> Scenario:
    """With no game to go by, the rules are those of the showcase scenario."""
    if name:
        return await to_thread(load_scenario, name)
    try:
        return (await records.look(referee, caller)).scenario
    except RefusedError as error:
        if caller.game_id is not None or isinstance(error, WhichGameError):
            raise
        return await to_thread(load_scenario, SHOWCASE)
