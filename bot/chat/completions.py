"""Autocomplete, from the caller's own view."""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot.chat import handlers
from bot.chat.replies import caller_of
from bot.chat.text import shortened
from bot.referee import lookups
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.referee.sight import Sight
from engine import load_scenario, scenario_names
from engine.core.manual import topics
from engine.core.registry import rules_for
from engine.core.words import fold

MOST, LONGEST = 25, 100


class Completions:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._scenarios = [(load_scenario(name).title, name) for name in scenario_names()]

    async def scenario(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _matching(typed, self._scenarios)

    async def side(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        sight = await self._look(interaction)
        return _matching(typed, ((side.name, side.id) for side in sight.scenario.sides)) if sight else []

    async def unit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        sight = await self._look(interaction)
        return unit_choices(sight, typed) if sight else []

    async def topic(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        with suppress(RefusedError):
            scenario = await handlers.scenario_meant(self._referee, _caller(interaction))
            return _matching(typed, ((topic, topic) for topic in topics(rules_for(scenario.game).manual)))
        return []

    async def game(self, interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
        choices = []
        for sight in (await lookups.games_of(self._referee, interaction.user.id))[:MOST]:
            channel = getattr(interaction.client.get_channel(sight.channel_id), "name", None)
            name = f"{sight.game_id} · {sight.scenario.title}" + (f" in #{channel}" if channel else "")
            choices.append(Choice(name=shortened(name, LONGEST), value=sight.game_id))
        return choices

    async def _look(self, interaction: discord.Interaction) -> Sight | None:
        with suppress(RefusedError):
            return await lookups.look(self._referee, _caller(interaction))
        return None


def unit_choices(sight: Sight, typed: str) -> list[Choice[str]]:
    units = sorted(sight.viewpoint.units(), key=lambda unit: unit.side != sight.viewpoint.side)
    return _matching(typed, ((f"{unit.id} · {unit.name}", unit.id) for unit in units))


def _caller(interaction: discord.Interaction) -> Caller:
    game = interaction.namespace.game
    return caller_of(interaction, game if isinstance(game, int) else None)


def _matching(typed: str, options: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    wanted = fold(typed).strip()
    found = [(name, value) for name, value in options if wanted in fold(name) or wanted in fold(value)]
    return [Choice(name=shortened(name, LONGEST), value=value) for name, value in found[:MOST]]
