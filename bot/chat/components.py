"""Routes buttons and forms by their ids, so that they work the same after a restart."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat import handlers, table_handlers
from bot.chat.posts import Action, Post, Signal
from bot.chat.replies import answer, caller_of, refuse_at_once
from bot.chat.text import length
from bot.referee import orders
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.store.records import Proposal, Terms

EDITOR_LIMIT = 4000

_Handler = Callable[[Referee, Caller, str], Awaitable[Post]]


def _log(referee: Referee, caller: Caller, argument: str) -> Awaitable[Post]:
    turn, _, page = argument.partition(".")
    return handlers.log(referee, caller, int(turn) if turn else None, int(page) if page else None)


def _plain(handler: Callable[[Referee, Caller], Awaitable[Post]]) -> _Handler:
    return lambda referee, caller, _: handler(referee, caller)


_HANDLERS: dict[Action, _Handler] = {
    Action.JOIN: table_handlers.join,
    Action.COMPUTER: table_handlers.computer,
    Action.START: _plain(table_handlers.start),
    Action.AGREE: table_handlers.agree,
    Action.DECLINE: table_handlers.decline,
    Action.CONCEDE: _plain(table_handlers.concede),
    Action.END: lambda referee, caller, how: table_handlers.propose(referee, caller, Terms(Proposal(how))),
    Action.ORDERS: _plain(handlers.panel),
    Action.PICK: lambda referee, caller, tap: handlers.pick(referee, caller, *tap.split("\n")),
    Action.REWRITE: handlers.rewrite,
    Action.SUGGEST: _plain(handlers.suggest),
    Action.CLEAR: _plain(handlers.rewrite),
    Action.READY: _plain(handlers.ready),
    Action.UNREADY: _plain(handlers.unready),
    Action.CONFIRM: handlers.confirm,
    Action.MAP: _plain(handlers.chart),
    Action.LOG: _log,
    Action.SINCE: lambda referee, caller, place: handlers.log_since(referee, caller, *map(int, place.split("."))),
    Action.REPORT: _plain(handlers.report),
    Action.EXPORT: _plain(handlers.export),
}


async def route(referee: Referee, interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    try:
        signal = Signal.parse(data["custom_id"])
    except ValueError:
        await refuse_at_once(interaction, RefusedError("That button is no longer in use. Try `/orders`."))
        return
    caller = caller_of(referee, interaction, signal.game_id, signal.step)
    if signal.action is Action.EDIT:
        await _open_editor(referee, interaction, caller, signal)
        return
    typed = (data["components"][0]["component"].get("value") or "") if signal.action is Action.REWRITE else ""
    await answer(
        interaction,
        lambda: _HANDLERS[signal.action](
            referee, caller, typed or "\n".join([signal.argument, *data.get("values", ())])
        ),
        in_place=interaction.message is not None and interaction.message.flags.ephemeral,
        typed=typed,
    )


async def _open_editor(referee: Referee, interaction: discord.Interaction, caller: Caller, signal: Signal) -> None:
    """A form must be the first response, so this cannot defer. It takes no lock and draws nothing."""
    try:
        text = await orders.editable_text(referee, caller)
        if length(text) > EDITOR_LIMIT:
            raise RefusedError(
                f"Discord's editor holds {EDITOR_LIMIT} characters, and your draft is longer. Use `/order`."
            )
    except Exception as error:  # noqa: BLE001
        await refuse_at_once(interaction, error)
        return
    form = discord.ui.Modal(title="Your orders", custom_id=str(Signal(Action.REWRITE, signal.game_id, signal.step)))
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="orders", style=discord.TextStyle.paragraph, default=text, required=False, max_length=EDITOR_LIMIT
    )
    form.add_item(discord.ui.Label(text="One order a line", component=box))
    form.stop()
    await interaction.response.send_modal(form)
