"""`/table`: a link to the game in a browser, and a way to revoke it."""

from typing import cast

import discord
from discord import Interaction, app_commands

from bot.chat.commands.options import Number, Run
from bot.chat.posts import Action, Button, ButtonStyle, Post, Signal
from bot.chat.transport.server_events import ServerEvents
from bot.referee import passes
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.store.records import Status

OWN_LINK = (
    "The table shows this game in your browser, where you can point at the map. "
    "**The link is yours alone:** whoever has it sees what you see, and can give your orders."
)


def add_table_command(tree: app_commands.CommandTree[discord.Client], run: Run) -> None:
    @tree.command(description="Open the game in your browser, or revoke your links to it")
    async def table(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, _link, cast("ServerEvents", interaction.client).links)


async def _link(referee: Referee, caller: Caller, links: passes.Links | None) -> Post:
    if not links:
        raise RefusedError("This bot's host does not serve the table. `/orders` gives every order by taps.")
    signal = Signal(Action.REVOKE, (await referee.find(caller, Status.PLAYING)).id, 0)
    return Post(
        OWN_LINK, buttons=[Button("Revoke my links", signal, ButtonStyle.DANGER)], link=await links.for_caller(caller)
    )


async def revoke(referee: Referee, caller: Caller) -> Post:
    await passes.revoke(referee, caller)
    return Post("Your links to this game no longer work, and every browser is signed out. `/table` gives a new one.")
