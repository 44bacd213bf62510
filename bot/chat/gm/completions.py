"""Autocomplete for the GM. Anyone else gets nothing."""

import asyncio
from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot.chat.commands.completions import LONGEST, MOST, caller_typing, matching
from bot.chat.text import length
from bot.referee.callers import RefusedError
from bot.referee.gm import views
from bot.referee.gm.views import GmView
from bot.referee.referee import Referee
from bot.store.records import Status
from engine.core.commands.words import fold


class DeskCompletions:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    async def side(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        return matching(typed, _sides(seen)) if seen else []

    async def viewer(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        return matching(typed, [*_sides(seen), ("The channel", "channel")]) if seen else []

    async def force(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not (seen := await self._look(interaction)):
            return []
        force = seen.overview.rules.referee_force
        return matching(typed, [*_sides(seen), *[(force.capitalize(), force)] * bool(force)])

    async def unit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        seen = await self._look(interaction)
        units = await asyncio.to_thread(seen.overview.units) if seen else []
        return matching(typed, ((f"{unit.id} · {unit.name}", unit.id) for unit in units))

    async def edit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """What was typed comes first, so that Enter never changes it."""
        if not (seen := await self._look(interaction)):
            return []
        examples = await asyncio.to_thread(seen.overview.edit_examples) if seen.view.status is Status.PLAYING else []
        texts = dict.fromkeys(
            [typed.strip(), *(line for line in examples if fold(line).startswith(fold(typed).strip()))]
        )
        return [Choice(name=text, value=text) for text in texts if 0 < length(text) <= LONGEST][:MOST]

    async def _look(self, interaction: discord.Interaction) -> GmView | None:
        with suppress(RefusedError):
            return await views.look(self._referee, caller_typing(self._referee, interaction))
        return None


def _sides(seen: GmView) -> list[tuple[str, str]]:
    return [(side.name, side.id) for side in seen.view.scenario.sides]
