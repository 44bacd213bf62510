"""The `/force` commands. Each one only names its handler."""

from contextlib import suppress

import discord
from discord import Attachment, Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, describe

from bot.chat.commands.completions import Completions, caller_typing, offered
from bot.chat.commands.lobby import fetch
from bot.chat.commands.options import Number, Run, Word
from bot.chat.forces import handlers
from bot.chat.forces.choices import design_choices, map_choices, member_choices
from bot.chat.posts import Post
from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import views
from bot.referee.referee import Referee
from bot.workers import pool
from engine import ScenarioError

Points = Range[int, 0, 10**9]
Year = Range[int, 0, 9999]
Several = Range[int, 1, 100]
WHOSE, SKILLS = "Whose force (yours unless set)", "Such as 3/4, or one by its name"
PILOT, UNIT = "The name of its pilot or leader", "One of your own units"


class _Completions:
    def __init__(self, referee: Referee, shared: Completions) -> None:
        self._referee, self.side = referee, shared.side

    async def design(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        with suppress(RefusedError, ScenarioError):
            caller = caller_typing(self._referee, interaction)
            lobby, named = await views.lobby_of(self._referee, caller), interaction.namespace.side
            own = next((seat.side for seat in lobby.seats if seat.user_id == caller.user_id), "")
            side = lobby.scenario.side(named).id if named else own
            return offered(await pool.tiny(design_choices, lobby.scenario, typed, side))
        return []

    async def board(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        with suppress(RefusedError, ScenarioError):
            lobby = await views.lobby_of(self._referee, caller_typing(self._referee, interaction))
            return offered(await pool.tiny(map_choices, lobby.scenario, typed))
        return []

    async def member(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        with suppress(RefusedError, ScenarioError):
            view = await views.peek(
                self._referee, caller_typing(self._referee, interaction), interaction.namespace.side
            )
            with_all = getattr(interaction.command, "name", "") == "remove"
            return offered(await pool.tiny(member_choices, view, typed, with_all))
        return []


def add_force_commands(
    tree: app_commands.CommandTree[discord.Client], referee: Referee, run: Run, shared: Completions
) -> None:
    group = app_commands.Group(name="force", description="Bring your own units to a lobby, and keep the survivors")
    complete = _Completions(referee, shared)
    for add in (_add_adding_commands, _add_changing_commands, _add_organiser_commands):
        add(group, run, complete)
    tree.add_command(group)


def _add_adding_commands(group: app_commands.Group, run: Run, complete: _Completions) -> None:
    @group.command(description="Add a unit by its name")
    @describe(design="Type part of its name", pilot=PILOT, skills=SKILLS, count="How many (1 unless set)", side=WHOSE)
    @autocomplete(design=complete.design, side=complete.side)
    async def add(
        interaction: Interaction,
        design: Word,
        pilot: Word = "",
        skills: Word = "",
        count: Several = 1,
        side: Word | None = None,
    ) -> None:
        await run(interaction, None, handlers.add, side, [design] * count, pilot, skills)

    @group.command(description="Add units from your own files")
    @describe(file="A unit, a force list or a zip of them", side=WHOSE)
    @describe(file2="Another file", file3="Another file", file4="Another file")
    @autocomplete(side=complete.side)
    async def upload(
        interaction: Interaction,
        file: Attachment,
        file2: Attachment | None = None,
        file3: Attachment | None = None,
        file4: Attachment | None = None,
        side: Word | None = None,
    ) -> None:
        async def fetched(referee: Referee, caller: Caller) -> Post:
            files = [await fetch(each) for each in (file, file2, file3, file4) if each]
            return await handlers.upload(referee, caller, files, side)

        await run(interaction, None, fetched)

    @group.command(description="Draw a force at random, in place of your own units")
    @describe(budget="Points to spend (the lobby's unless set)", era="The latest year for a design")
    @describe(size="How many units", side=WHOSE)
    @autocomplete(side=complete.side)
    async def random(
        interaction: Interaction,
        budget: Points = 0,
        era: Year = 0,
        size: Several | None = None,
        side: Word | None = None,
    ) -> None:
        await run(interaction, None, handlers.draw, side, budget, era, size or 0)


def _add_changing_commands(group: app_commands.Group, run: Run, complete: _Completions) -> None:
    @group.command(name="list", description="Your force with its prices, and buttons to change it")
    @describe(side=WHOSE)
    @autocomplete(side=complete.side)
    async def show(interaction: Interaction, side: Word | None = None) -> None:
        await run(interaction, None, handlers.show, side)

    @group.command(description="Set a unit's pilot or leader, their skills, or its own name")
    @describe(unit=UNIT, name=PILOT, skills=SKILLS, unit_name="What to call the unit", side=WHOSE)
    @autocomplete(unit=complete.member, side=complete.side)
    async def pilot(
        interaction: Interaction,
        unit: Word,
        name: Word = "",
        skills: Word = "",
        unit_name: Word = "",
        side: Word | None = None,
    ) -> None:
        await run(interaction, None, handlers.amend, side, unit, name, skills, unit_name)

    @group.command(description="Take out one of your units, or all")
    @describe(unit=UNIT, side=WHOSE)
    @autocomplete(unit=complete.member, side=complete.side)
    async def remove(interaction: Interaction, unit: Word, side: Word | None = None) -> None:
        await run(interaction, None, handlers.remove, side, unit)

    @group.command(description="Your force as a file; after a battle, its survivors")
    @describe(side=WHOSE)
    @autocomplete(side=complete.side)
    async def save(interaction: Interaction, side: Word | None = None, game: Number | None = None) -> None:
        await run(interaction, game, handlers.save, side)


def _add_organiser_commands(group: app_commands.Group, run: Run, complete: _Completions) -> None:
    @group.command(description="Set the lobby's budget, era, scoring and secrecy")
    @describe(budget="Points for each side; 0 for no limit", era="The latest year for a design; 0 for any")
    @describe(score_by_points="Whoever loses the fewest points wins", secret="Hide forces until the start")
    async def terms(
        interaction: Interaction,
        budget: Points | None = None,
        era: Year | None = None,
        score_by_points: bool | None = None,
        secret: bool | None = None,
    ) -> None:
        given = {"budget": budget, "era": era, "by_points": score_by_points, "secret": secret}
        await run(interaction, None, handlers.set_terms, {key: each for key, each in given.items() if each is not None})

    @group.command(name="map", description="Play on boards from the host's catalogue; with none, on the scenario's own")
    @describe(board="Type part of its name", board2="To join on", board3="To join on", board4="To join on")
    @autocomplete(board=complete.board, board2=complete.board, board3=complete.board, board4=complete.board)
    async def chart(
        interaction: Interaction, board: Word = "", board2: Word = "", board3: Word = "", board4: Word = ""
    ) -> None:
        await run(interaction, None, handlers.set_map, [each for each in (board, board2, board3, board4) if each])
