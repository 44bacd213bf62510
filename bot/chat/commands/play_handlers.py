"""One function for each thing that a player asks in play: orders and look-ups, by command or by button."""

from functools import partial

from msgspec import structs

from bot.chat.composing import composed
from bot.chat.layout import drafts, lookups, reports
from bot.chat.panel import layout
from bot.chat.panel.picks import Pick, Screen
from bot.chat.panel.screens import chosen
from bot.chat.posts import Form, Post
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign.lookups import about_last_battle
from bot.referee.play import lookups as records
from bot.referee.play import orders, reporting
from bot.referee.play.chronicle import chronicle_for
from bot.referee.play.lookups import Bookmark
from bot.referee.play.staleness import READY
from bot.referee.referee import Referee, WhichGameError
from bot.store.records import Status
from bot.workers import Size, pool
from engine import Scenario, load_scenario
from engine.core.scenario.catalogue import SHOWCASE


async def status(referee: Referee, caller: Caller) -> Post:
    view = await reporting.latest(referee, caller)
    await referee.retry_parked(view.game_id)
    return await composed(reports.status, view)


async def report(referee: Referee, caller: Caller) -> Post:
    caller = await about_last_battle(referee, caller)
    return await pool.run_as(
        Size.SLOW, partial(lookups.report, await chronicle_for(referee, caller), caller.file_limit)
    )


async def export(referee: Referee, caller: Caller) -> Post:
    caller = await about_last_battle(referee, caller)
    return await composed(lookups.export, *await records.export(referee, caller))


async def order(referee: Referee, caller: Caller, text: str) -> Post:
    return drafts.saved(await orders.add(referee, caller, text), text)


async def panel(referee: Referee, caller: Caller) -> Post:
    view = await records.look(referee, caller)
    if view.status is not Status.PLAYING:
        return await composed(reports.status, view)
    if view.side is None:
        raise RefusedError("You have no seat in this game. `/map` and `/log` show what everyone can see.")
    direct = await referee.store.direct_channels.of(caller.user_id)
    picked = layout.WHOLE_DRAFT if view.ready else layout.FIRST_UNORDERED
    return await composed(layout.panel, view, picked, dms_closed=direct.closed)


async def pick(referee: Referee, caller: Caller, argument: str, *values: str) -> Post:
    """A tap in the panel. One that gives an order does so as a line like any other."""
    picked, view = Pick.parse(*values or [argument]), await orders.look_to_order(referee, caller)
    if not picked.order:
        return await composed(layout.panel, view, picked)
    choice = await pool.run(chosen, view, picked)
    staying = Pick(picked.who) if picked.screen is Screen.MORE else structs.replace(picked, order="")
    after = staying if choice.adds else Pick(picked.who, Screen.NEXT)
    return await _panel_after(await orders.add(referee, caller, choice.line), after)


async def undo(referee: Referee, caller: Caller, basis: str) -> Post:
    receipt = await orders.undo(referee, caller, basis)
    unit, *others = receipt.draft.touched
    return await _panel_after(receipt, layout.FIRST_UNORDERED if others else Pick(unit))


async def delegate(referee: Referee, caller: Caller) -> Post:
    return await _panel_after(await orders.delegate(referee, caller))


async def _panel_after(receipt: orders.Receipt, picked: Pick = layout.WHOLE_DRAFT) -> Post:
    return await composed(layout.panel, receipt.view, picked, draft=receipt.draft)


async def rewrite(referee: Referee, caller: Caller, text: str = "", basis: str = "") -> Post:
    receipt = await orders.rewrite(referee, caller, text, basis)
    return await _panel_after(receipt, layout.WHOLE_DRAFT if text else layout.FIRST_UNORDERED)


async def overwrite(referee: Referee, caller: Caller, tokens: str) -> Post:
    text, basis = tokens.split(".")
    return await rewrite(referee, caller, await orders.held_command(referee, caller, text), basis)


async def orders_form(referee: Referee, caller: Caller, _: str) -> Form:
    text, basis = await orders.editable_text(referee, caller)
    return Form("Your orders", "One order a line", text, basis=basis)


async def suggest(referee: Referee, caller: Caller) -> Post:
    return await _panel_after(await orders.suggest(referee, caller))


async def ready(referee: Referee, caller: Caller) -> Post:
    receipt = await orders.ready(referee, caller)
    if receipt.resolved and receipt.view.is_private:
        return await status(referee, structs.replace(caller, game_id=receipt.view.game_id))
    return drafts.readied(receipt)


async def unready(referee: Referee, caller: Caller) -> Post:
    return await _panel_after(await orders.unready(referee, caller))


async def confirm(referee: Referee, caller: Caller, token: str) -> Post:
    held = await orders.held_command(referee, caller, token)
    return await (ready(referee, caller) if held == READY else order(referee, caller, held))


async def chart(referee: Referee, caller: Caller, zoom: str | None = None) -> Post:
    return await composed(lookups.chart, await records.look(referee, await about_last_battle(referee, caller)), zoom)


async def unit(referee: Referee, caller: Caller, name: str) -> Post:
    return await composed(lookups.sheet, await records.look(referee, await about_last_battle(referee, caller)), name)


async def odds(referee: Referee, caller: Caller, text: str) -> Post:
    return await composed(drafts.odds, await records.look(referee, await about_last_battle(referee, caller)), text)


async def log(referee: Referee, caller: Caller, turn: int | None = None, page: int | None = None) -> Post:
    """With no page it has just been opened, which counts as having looked."""
    caller = await about_last_battle(referee, caller)
    turn, view = await records.log_of_turn(referee, caller, turn)
    mark = None if page else await records.mark_log_seen(referee, caller)
    return await composed(lookups.log, view, turn, page or 1, mark)


async def log_since(referee: Referee, caller: Caller, mark: Bookmark | None = None, page: int = 1) -> Post:
    if mark is None and (mark := await records.mark_log_seen(referee, caller)) is None:
        raise RefusedError("Maproom remembers when you last looked only if you are playing. Try `/log`.")
    return await composed(lookups.log_since, await records.log_since(referee, caller, mark), mark, page)


async def rules(referee: Referee, caller: Caller, topic: str | None = None, name: str | None = None) -> Post:
    return await composed(lookups.rules, await scenario_meant(referee, caller, name), topic)


async def scenario_meant(referee: Referee, caller: Caller, name: str | None) -> Scenario:
    """With no game to go by, the rules are those of the showcase scenario."""
    if name:
        return await pool.run(load_scenario, name)
    try:
        return (await records.look(referee, caller)).scenario
    except RefusedError as error:
        if caller.game_id is not None or isinstance(error, WhichGameError):
            raise
        return await pool.run(load_scenario, SHOWCASE)
