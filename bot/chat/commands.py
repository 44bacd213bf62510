"""The slash commands. Each one only names its handler."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat import handlers
from bot.chat.completions import Completions
from bot.chat.layout.lookups import HELP
from bot.chat.posts import Post
from bot.chat.replies import answer, caller_of
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from engine.core.prose import listed

Word = Range[str, 1, 100]
Number = Range[int, 1, 10**12]
Run = Callable[..., Awaitable[None]]
WHICH_GAME = "Which game, in a DM, if you are in several"


def build_tree(client: discord.Client, referee: Referee) -> app_commands.CommandTree[discord.Client]:
    tree = app_commands.CommandTree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    complete = Completions(referee)

    async def run(
        interaction: Interaction,
        game: int | None,
        handler: Callable[..., Awaitable[Post]],
        *given: Any,
        typed: str = "",
    ) -> None:
        await answer(interaction, lambda: handler(referee, caller_of(interaction, game), *given), typed=typed)

    group = app_commands.Group(name="game", description="Open, join and end games")
    _add_lobby_commands(group, run, complete)
    _add_game_commands(group, run)
    tree.add_command(group)
    _add_order_commands(tree, run)
    _add_lookup_commands(tree, run, complete)
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.get_parameter("game"):
            describe(game=WHICH_GAME)(autocomplete(game=complete.game)(command))
    return tree


def _add_lobby_commands(group: app_commands.Group, run: Run, complete: Completions) -> None:
    @group.command(description="Open a game in this channel")
    @describe(
        scenario="What to play",
        deadline="The time allowed for each phase, such as 36h, 2 days or none (48h unless set)",
        gm="A game master, who holds no seat",
        options="Optional rules, as key=value",
    )
    @autocomplete(scenario=complete.scenario)
    async def new(
        interaction: Interaction,
        scenario: Word,
        deadline: Word | None = None,
        gm: discord.User | None = None,
        options: Range[str, 1, 300] | None = None,
    ) -> None:
        async def checked(referee: Referee, caller: Caller) -> Post:
            _check_permissions(interaction)
            if gm and gm.bot:
                raise RefusedError("The GM must be a person.")
            return await handlers.new(referee, caller, scenario, deadline, gm.id if gm else None, options or "")

        await run(interaction, None, checked)

    @group.command(description="Take a side")
    @describe(side="The side to play")
    @autocomplete(side=complete.side)
    async def join(interaction: Interaction, side: Word) -> None:
        await run(interaction, None, handlers.join, side)

    @group.command(description="Give a side to the computer")
    @describe(side="The side for the computer")
    @autocomplete(side=complete.side)
    async def computer(interaction: Interaction, side: Word) -> None:
        await run(interaction, None, handlers.computer, side)

    @group.command(description="Start the game once every side is taken")
    async def start(interaction: Interaction) -> None:
        await run(interaction, None, handlers.start)


def _add_game_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="Your latest report, who is awaited, and the deadline")
    async def status(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.status)

    @group.command(description="Give up the game")
    async def concede(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.offer_to_concede)

    @group.command(description="End the game with no result, if every player agrees")
    @describe(force="For a moderator who is playing: end it without asking the others")
    async def end(interaction: Interaction, force: bool = False, game: Number | None = None) -> None:
        await run(interaction, game, handlers.end, force)

    @group.command(description="The game's record as a file: what you may know, or at the end everything")
    async def export(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.export)


def _add_order_commands(tree: app_commands.CommandTree[discord.Client], run: Run) -> None:
    @tree.command(description="Add or replace orders, in secret")
    @describe(text="One order, or several parted by ;")
    async def order(interaction: Interaction, text: str, game: Number | None = None) -> None:
        await run(interaction, game, handlers.order, text, typed=text)

    @tree.command(description="Your draft on a map, with Suggest, Edit as text and Ready")
    async def orders(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.panel)

    @tree.command(description="Commit your orders; the phase resolves when everyone has")
    async def ready(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.ready)


def _add_lookup_commands(tree: app_commands.CommandTree[discord.Client], run: Run, complete: Completions) -> None:
    @tree.command(name="map", description="The whole table as you know it, or a zoom on one unit")
    @describe(zoom="A unit to zoom in on, with its arcs and ranges")
    @autocomplete(zoom=complete.unit)
    async def chart(interaction: Interaction, zoom: Word | None = None, game: Number | None = None) -> None:
        await run(interaction, game, handlers.chart, zoom)

    @tree.command(description="A unit's record sheet")
    @describe(name="Its id, its name or part of its name")
    @autocomplete(name=complete.unit)
    async def unit(interaction: Interaction, name: Word, game: Number | None = None) -> None:
        await run(interaction, game, handlers.unit, name)

    @tree.command(description="All that you know of a turn, with the dice")
    @describe(turn="Which turn (the latest unless set)")
    async def log(interaction: Interaction, turn: Number | None = None, game: Number | None = None) -> None:
        await run(interaction, game, handlers.log, turn)

    @tree.command(description="The rules of this game, and how to write its orders")
    @describe(topic="A topic, or a word to look for")
    @autocomplete(topic=complete.topic)
    async def rules(interaction: Interaction, topic: Word | None = None, game: Number | None = None) -> None:
        await run(interaction, game, handlers.rules, topic)

    @tree.command(name="help", description="How to use Maproom")
    async def show_help(interaction: Interaction) -> None:
        await interaction.response.send_message(HELP, ephemeral=True)


def _check_permissions(interaction: Interaction) -> None:
    """Reports are ordinary messages, which need permissions that the answers to commands do not."""
    if interaction.guild_id is None:
        return
    has, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    needed = {"View Channel": has.view_channel, "Attach Files": has.attach_files}
    needed |= (
        {"Send Messages in Threads": has.send_messages_in_threads}
        if in_thread
        else {"Send Messages": has.send_messages}
    )
    if missing := [name for name, granted in needed.items() if not granted]:
        raise RefusedError(f"Maproom could not post reports here. Give it {listed(missing)} in this channel first.")
