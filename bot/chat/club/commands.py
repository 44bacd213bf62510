"""The club's slash commands."""

from functools import partial

import discord
from discord import Attachment, Interaction, app_commands
from discord.app_commands import AppCommandContext, Choice, Range, allowed_contexts, autocomplete, choices, describe

from bot.chat.club import handlers
from bot.chat.commands import game_handlers
from bot.chat.commands.completions import Completions
from bot.chat.commands.lobby import DEADLINE, fetch, opening_here
from bot.chat.commands.options import Number, Run, Word
from bot.chat.posts import Post
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.store.records import ANYONE, Proposal, Stakes, Terms
from engine.core.registry import GAMES, title_of

Tree = app_commands.CommandTree[discord.Client]
Options = Range[str, 1, 300]
OPTIONS, RATED = "Optional rules, as key=value", "Whether results count on this server's ladder (no unless set)"
in_servers = allowed_contexts(guilds=True, dms=False, private_channels=False)


def add_club_commands(tree: Tree, game: app_commands.Group, run: Run, complete: Completions) -> None:
    _add_game_commands(game, run)
    _add_challenge_command(tree, run, complete)
    _add_standing_commands(tree, run)
    league = app_commands.Group(
        name="league",
        description="A round-robin league in this channel",
        allowed_contexts=AppCommandContext(guild=True),
    )
    _add_new_league_command(league, run, complete)
    _add_league_commands(league, run)
    tree.add_command(league)


def _add_game_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="The lobbies, challenges and leagues on this server that have room for you")
    async def find(interaction: Interaction) -> None:
        await run(interaction, None, partial(handlers.find, interaction))

    @group.command(description="Have this game count on the server's ladder, if every player agrees")
    async def rate(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, game_handlers.propose, Terms(Proposal.RATE))


def _add_challenge_command(tree: Tree, run: Run, complete: Completions) -> None:
    @tree.command(description="Challenge someone, or anyone, to a game. It starts when they accept")
    @describe(scenario="What to play", opponent="Whom to challenge (anyone unless set)", rated=RATED)
    @describe(side="The side that you play (the first unless set)", deadline=DEADLINE, options=OPTIONS)
    @describe(own_forces="Wait in the lobby, so that each of you can bring a force")
    @autocomplete(scenario=complete.scenario, side=complete.side)
    @in_servers
    async def challenge(
        interaction: Interaction,
        scenario: Word,
        opponent: discord.User | None = None,
        rated: bool = False,
        side: Word | None = None,
        deadline: Word | None = None,
        options: Options | None = None,
        own_forces: bool = False,
    ) -> None:
        async def posted(referee: Referee, caller: Caller) -> Post:
            if opponent and opponent.bot:
                raise RefusedError("Challenge a person. `/help` has games against the computer.")
            stakes = Stakes(rated=rated, challenged=opponent.id if opponent else ANYONE, starts_itself=not own_forces)
            asked = handlers.Asked(scenario, deadline, options)
            return await handlers.challenge(interaction, asked, side, stakes, referee, caller)

        await run(interaction, None, partial(opening_here, interaction, posted))


def _add_standing_commands(tree: Tree, run: Run) -> None:
    @tree.command(description="Your results and ratings, or another player's rated games")
    @describe(player="Whose (yours unless set)")
    async def record(interaction: Interaction, player: discord.User | None = None) -> None:
        await run(interaction, None, handlers.record, (player or interaction.user).id)

    @tree.command(description="This server's standings, from its rated games")
    @describe(rules="Which game (the most played unless set)")
    @choices(rules=[Choice(name=title_of(name), value=name) for name in GAMES])
    @in_servers
    async def ladder(interaction: Interaction, rules: str | None = None) -> None:
        await run(interaction, None, handlers.ladder, rules)


def _add_new_league_command(group: app_commands.Group, run: Run, complete: Completions) -> None:
    @group.command(description="Open a league here, in which everyone who enters plays everyone else")
    @describe(scenario="What to play", name="What to call the league", rated=RATED, deadline=DEADLINE, options=OPTIONS)
    @describe(both_sides="Have each pair play twice, swapping sides", file="A scenario of your own (.toml)")
    @autocomplete(scenario=complete.scenario)
    async def new(
        interaction: Interaction,
        scenario: Word | None = None,
        name: Range[str, 1, 40] | None = None,
        rated: bool = False,
        both_sides: bool = False,
        deadline: Word | None = None,
        options: Options | None = None,
        file: Attachment | None = None,
    ) -> None:
        async def opened(referee: Referee, caller: Caller) -> Post:
            asked = handlers.Asked(scenario, deadline, options, await fetch(file) if file else None)
            terms = {"rated": rated, "both_sides": both_sides}
            return await handlers.new_league(interaction, asked, name, terms, referee, caller)

        await run(interaction, None, partial(opening_here, interaction, opened))


def _add_league_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="The league's table and its games, or the button to enter it")
    async def show(interaction: Interaction) -> None:
        await run(interaction, None, partial(handlers.league, interaction), "show")

    @group.command(description="For the organiser: close the entries, and open the first games")
    async def start(interaction: Interaction) -> None:
        await run(interaction, None, partial(handlers.league, interaction), "start")

    @group.command(description="Leave the league. Each game that you have yet to finish goes to your opponent")
    @describe(player="For the organiser: take this player out instead")
    async def withdraw(interaction: Interaction, player: discord.User | None = None) -> None:
        await run(interaction, None, partial(handlers.league, interaction), "withdraw", player.id if player else 0)

    @group.command(description="For the organiser: end the league, with its table as it stands")
    async def end(interaction: Interaction) -> None:
        await run(interaction, None, partial(handlers.league, interaction), "end")
