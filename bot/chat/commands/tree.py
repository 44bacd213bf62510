"""The slash commands. Each one only names its handler."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.campaign import handlers as campaign_handlers
from bot.chat.campaign.command import add_campaign_command
from bot.chat.club.commands import add_club_commands
from bot.chat.commands import play_handlers
from bot.chat.commands.completions import Completions
from bot.chat.commands.lobby import add_lobby_commands
from bot.chat.commands.options import Number, Run, Word
from bot.chat.commands.personal import add_personal_commands
from bot.chat.commands.seats import add_clock_commands, add_ending_commands, add_gm_post_commands, add_seat_commands
from bot.chat.commands.table import add_table_command
from bot.chat.commands.team import add_team_command
from bot.chat.commands.which_game import asking_which
from bot.chat.forces.commands import add_force_commands
from bot.chat.gm.commands import add_gm_commands
from bot.chat.posts import Post
from bot.chat.transport.names import learning_names
from bot.chat.transport.replies import answer, answer_promptly, caller_of
from bot.referee.referee import Referee

WHICH_GAME = "Which game, in a DM, if you are in several"


def add_commands(tree: app_commands.CommandTree[discord.Client], referee: Referee) -> None:
    complete = Completions(referee)

    async def run(
        interaction: Interaction,
        game: int | None,
        handler: Callable[..., Awaitable[Post]],
        *given: Any,
        typed: str = "",
        prompt: bool = False,
    ) -> None:
        work = partial(
            asking_which, interaction, partial(handler, referee, caller_of(referee, interaction, game), *given)
        )
        if prompt:
            await answer_promptly(interaction, work, typed)
        else:
            await answer(interaction, learning_names(interaction, referee.store.names, work), typed=typed)

    group = app_commands.Group(name="game", description="Open, join and end games")
    add_lobby_commands(group, run, complete)
    _add_game_commands(group, run)
    add_clock_commands(group, run)
    add_seat_commands(group, run, complete)
    add_gm_post_commands(group, run)
    add_ending_commands(group, run)
    add_club_commands(tree, group, run, complete)
    tree.add_command(group)
    _add_order_commands(tree, run, complete)
    _add_lookup_commands(tree, run, complete)
    add_personal_commands(tree, referee, run, complete)
    add_table_command(tree, run)
    add_team_command(tree, run)
    add_force_commands(tree, referee, run, complete)
    add_campaign_command(tree, referee, run)
    add_gm_commands(tree, referee, run)
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.get_parameter("game"):
            # `describe` forgets whatever it is not told again.
            described = {each.name: each.description for each in command.parameters} | {"game": WHICH_GAME}
            describe(**described)(autocomplete(game=complete.game)(command))


def _add_game_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="Your latest report, who is awaited, and the deadline")
    async def status(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.status)

    @group.command(description="The game's record as a file: what you may know, or at the end everything")
    @describe(report="For a finished game: a page to browse, in place of the data")
    async def export(interaction: Interaction, report: bool = False, game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.report if report else play_handlers.export)


def _add_order_commands(tree: app_commands.CommandTree[discord.Client], run: Run, complete: Completions) -> None:
    @tree.command(description="Add or replace orders, in secret")
    @describe(text="One order, or several separated by ;")
    @autocomplete(text=complete.order)
    async def order(interaction: Interaction, text: str, game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.order, text, typed=text, prompt=True)

    @tree.command(description="Your draft on a map, with Suggest, Edit as text and Ready")
    async def orders(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, campaign_handlers.orders)

    @tree.command(description="Commit your orders; the phase resolves when everyone has")
    async def ready(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.ready)


def _add_lookup_commands(tree: app_commands.CommandTree[discord.Client], run: Run, complete: Completions) -> None:
    @tree.command(name="map", description="The whole table as you know it, or a zoom on a unit or a place")
    @describe(zoom="A unit, with its reach and arcs; or a place, such as 0907, C4 or 24,30")
    @autocomplete(zoom=complete.unit)
    async def chart(interaction: Interaction, zoom: Word | None = None, game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.chart, zoom)

    @tree.command(description="A unit's record sheet")
    @describe(name="Its id, its name or part of its name")
    @autocomplete(name=complete.unit)
    async def unit(interaction: Interaction, name: Word, game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.unit, name)

    @tree.command(description="The chances of an attack, or a range and line of sight, without ordering anything")
    @describe(text="An attack, such as TH fire CR from 0907; or two places or units, such as range TH to 1105")
    async def odds(interaction: Interaction, text: Range[str, 1, 500], game: Number | None = None) -> None:
        await run(interaction, game, play_handlers.odds, text)

    @tree.command(description="All that you know of a turn, with the dice")
    @describe(turn="Which turn (the latest unless set)", since="Everything since you last opened the log")
    async def log(
        interaction: Interaction, turn: Number | None = None, since: bool = False, game: Number | None = None
    ) -> None:
        await (
            run(interaction, game, play_handlers.log_since)
            if since
            else run(interaction, game, play_handlers.log, turn)
        )

    @tree.command(description="The rules of this game, and how to write its orders")
    @describe(topic="A topic, or a word to look for", scenario="Another scenario than the one being played")
    @autocomplete(topic=complete.topic, scenario=complete.scenario)
    async def rules(
        interaction: Interaction, topic: Word | None = None, scenario: Word | None = None, game: Number | None = None
    ) -> None:
        await run(interaction, game, play_handlers.rules, topic, scenario)
