"""Autocomplete for the GM. Anyone else gets nothing."""

from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot.chat.commands.completions import caller_typing, matches, offered
from bot.chat.layout.choices import edit_choices, true_unit_choices
from bot.referee.callers import RefusedError
from bot.referee.gm import views
from bot.referee.gm.views import GmView
from bot.referee.referee import Referee
from bot.workers import pool
from engine.core.registry import rules_for


class DeskCompletions:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    async def side(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        return matches(typed, [*((army, army) for army in seen.view.scenario.armies), *_sides(seen)]) if seen else []

    async def viewer(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        return matches(typed, [*_sides(seen), ("The channel", "channel")]) if seen else []

    async def force(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not (seen := await self._look(interaction)):
            return []
        force = rules_for(seen.view.scenario.game).referee_force
        return matches(typed, [*_sides(seen), *([(force.capitalize(), force)] if force else [])])

    async def unit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        return offered(await pool.run(true_unit_choices, seen, typed)) if seen else []

    async def edit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        return offered(await pool.run(edit_choices, seen, typed)) if seen else []

    async def _look(self, interaction: discord.Interaction) -> GmView | None:
        with suppress(RefusedError):
            return await views.look(self._referee, caller_typing(self._referee, interaction))
        return None


def _sides(seen: GmView) -> list[tuple[str, str]]:
    return [(side.name, side.id) for side in seen.view.scenario.sides]
