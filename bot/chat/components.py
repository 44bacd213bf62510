"""Routes buttons and forms by their ids, so that they work the same after a restart."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat import handlers
from bot.chat.posts import Action, Post, Signal, send_arguments
from bot.chat.replies import answer, caller_of, refusal
from bot.chat.text import length
from bot.referee import orders
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee

EDITOR_LIMIT = 4000

_Handler = Callable[[Referee, Caller, str], Awaitable[Post]]


def _log(referee: Referee, caller: Caller, argument: str) -> Awaitable[Post]:
    turn, _, page = argument.partition(".")
    return handlers.log(referee, caller, int(turn) if turn else None, int(page or 1))


_HANDLERS: dict[Action, _Handler] = {
    Action.JOIN: handlers.join,
    Action.COMPUTER: handlers.computer,
    Action.START: lambda referee, caller, _: handlers.start(referee, caller),
    Action.ORDERS: lambda referee, caller, _: handlers.panel(referee, caller),
    Action.REWRITE: handlers.rewrite,
    Action.SUGGEST: lambda referee, caller, _: handlers.suggest(referee, caller),
    Action.CLEAR: lambda referee, caller, _: handlers.rewrite(referee, caller),
    Action.READY: lambda referee, caller, _: handlers.ready(referee, caller),
    Action.UNREADY: lambda referee, caller, _: handlers.unready(referee, caller),
    Action.CONFIRM: handlers.confirm,
    Action.MAP: lambda referee, caller, _: handlers.chart(referee, caller),
    Action.LOG: _log,
    Action.EXPORT: lambda referee, caller, _: handlers.export(referee, caller),
    Action.CONCEDE: lambda referee, caller, _: handlers.concede(referee, caller),
    Action.END: lambda referee, caller, _: handlers.end(referee, caller),
}


async def route(referee: Referee, interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    try:
        signal = Signal.parse(data["custom_id"])
    except ValueError:
        await _refuse(interaction, RefusedError("That button is no longer in use. Try `/orders`."))
        return
    caller = caller_of(referee, interaction, signal.game_id, signal.step)
    if signal.action is Action.EDIT:
        await _open_editor(referee, interaction, caller, signal)
        return
    typed = (data["components"][0]["component"].get("value") or "") if signal.action is Action.REWRITE else ""
    await answer(
        interaction,
        lambda: _HANDLERS[signal.action](referee, caller, typed or signal.argument),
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
        await _refuse(interaction, error)
        return
    form = discord.ui.Modal(title="Your orders", custom_id=str(Signal(Action.REWRITE, signal.game_id, signal.step)))
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="orders", style=discord.TextStyle.paragraph, default=text, required=False, max_length=EDITOR_LIMIT
    )
    form.add_item(discord.ui.Label(text="One order a line", component=box))
    form.stop()
    await interaction.response.send_modal(form)


async def _refuse(interaction: discord.Interaction, error: Exception) -> None:
    await interaction.response.send_message(ephemeral=True, **send_arguments(refusal(error)))
