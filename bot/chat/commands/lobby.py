"""The commands that set a game up."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import Attachment, Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, choices, describe

from bot.chat.commands import game_handlers as handlers
from bot.chat.commands.completions import Completions
from bot.chat.commands.options import Run, Word
from bot.chat.posts import Post
from bot.chat.transport.permissions import how_to_let_in, is_bot_absent, missing_permissions
from bot.referee.callers import Caller, RefusedError
from bot.referee.lobby.uploads import check_upload
from bot.referee.referee import Referee
from engine.core.computer.advice import LEVELS, REGULAR
from engine.core.contract import File

LOOKS_FOR_LOBBY = 100
DEADLINE = "Such as 36h, 2 days, daily 20:00 Europe/Berlin, fixed 24h or none (48h a phase unless set)"


def add_lobby_commands(group: app_commands.Group, run: Run, complete: Completions) -> None:
    @group.command(description="Open a game in this channel")
    @describe(
        scenario="What to play: one battle, or a campaign",
        deadline=DEADLINE,
        gm="A game master, who sees everything and may play the opposition",
        options="Optional rules, as key=value",
        file="A scenario or campaign of your own (.toml), or a picture for the map of a game that takes one",
    )
    @autocomplete(scenario=complete.playable)
    async def new(
        interaction: Interaction,
        scenario: Word | None = None,
        deadline: Word | None = None,
        gm: discord.User | None = None,
        options: Range[str, 1, 300] | None = None,
        file: Attachment | None = None,
    ) -> None:
        async def opened(referee: Referee, caller: Caller) -> Post:
            if gm and gm.bot:
                raise RefusedError("The GM must be a person.")
            given = await fetch(file) if file else None
            return await handlers.new(referee, caller, scenario, deadline, gm.id if gm else None, options or "", given)

        await run(interaction, None, partial(opening_here, interaction, opened))

    @group.command(description="Take a side or an open seat, or ask to join a team")
    @describe(side="The side to play")
    @autocomplete(side=complete.side)
    async def join(interaction: Interaction, side: Word) -> None:
        await run(interaction, None, handlers.join, side)

    @group.command(description="Give a side to the computer")
    @describe(side="The side for the computer", level="How well it plays (regular unless set)")
    @choices(level=[Choice(name=f"{level}: {manner}", value=level) for level, manner in LEVELS.items()])
    @autocomplete(side=complete.side)
    async def computer(interaction: Interaction, side: Word, level: str = REGULAR) -> None:
        await run(interaction, None, handlers.computer, side, level)

    @group.command(description="Start the game once every side is taken")
    @describe(roll_for_sides="Let the dice decide who plays which side")
    async def start(interaction: Interaction, roll_for_sides: bool = False) -> None:
        await run(interaction, None, handlers.start, roll_for_sides)

    _add_upload_command(group, run, complete)


def _add_upload_command(group: app_commands.Group, run: Run, complete: Completions) -> None:
    @group.command(description="Put your own units or map into the lobby; with no file, take them out again")
    @describe(file="A unit, a map or a picture of a map", side="Whose units they are (yours unless set)")
    @describe(file2="Another file", file3="Another file", file4="Another file")
    @autocomplete(side=complete.side)
    async def upload(
        interaction: Interaction,
        file: Attachment | None = None,
        side: Word | None = None,
        file2: Attachment | None = None,
        file3: Attachment | None = None,
        file4: Attachment | None = None,
    ) -> None:
        async def fetched(referee: Referee, caller: Caller) -> Post:
            files = [await fetch(each) for each in (file, file2, file3, file4) if each]
            return await handlers.upload(referee, caller, files, side)

        await run(interaction, None, fetched)


async def fetch(attachment: Attachment) -> File:
    check_upload(attachment.filename, attachment.size)
    return File(attachment.filename, await attachment.read())


async def opening_here(
    interaction: Interaction, handler: Callable[..., Awaitable[Post]], referee: Referee, caller: Caller, *given: str
) -> Post:
    """Runs a handler that opens a game in the interaction's channel, if the bot can post there."""
    if (missing := missing_permissions(interaction)) and not is_bot_absent(interaction):
        raise RefusedError(f"Maproom could not post reports here. Give it {missing} in this channel first.")
    return await _unless_shut_out(referee, caller, interaction, await handler(referee, caller, *given))


async def _unless_shut_out(referee: Referee, caller: Caller, interaction: Interaction, opened: Post) -> Post:
    """Only trying shows whether the bot can post in a private thread, or in a server that it does not know."""
    if advice := how_to_let_in(interaction):
        game = await referee.find(caller)
        for _ in range(LOOKS_FOR_LOBBY):
            if not referee.store.outbox.due_in(game.id, referee.now()):
                break
            await asyncio.sleep(0.05)
        if (await referee.load(game.id)).clock.barrier:
            return Post(f"⚠️ Maproom cannot post here yet. {advice} The game is kept, and its lobby will then appear.")
    return opened
