"""Autocomplete, from the caller's own view."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot.chat.commands import play_handlers
from bot.chat.layout.choices import LONGEST, MOST, Choices, matching, order_choices, unit_choices
from bot.chat.text import shortened
from bot.chat.transport.replies import caller_of
from bot.referee.callers import Caller, RefusedError
from bot.referee.clock.deadlines import zones
from bot.referee.play import lookups
from bot.referee.referee import Referee
from bot.referee.views import PlayerView
from bot.review.showcase import catalogue
from bot.workers import pool
from engine import ScenarioError
from engine.core.campaign.catalogue import titles
from engine.core.manual import topics
from engine.core.registry import rules_for


class Completions:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._scenarios = [(scenario.title, name) for name, scenario in catalogue().items()]

    async def scenario(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matches(typed, self._scenarios)

    async def playable(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matches(typed, [*self._scenarios, *((f"{title} (campaign)", name) for name, title in titles().items())])

    async def side(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if named := catalogue().get(interaction.namespace.scenario):
            return matches(typed, ((side.name, side.id) for side in named.sides))
        view = await self._look(interaction)
        return matches(typed, ((side.name, side.id) for side in view.scenario.sides)) if view else []

    async def unit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view = await self._battle(interaction)
        return offered(await pool.tiny(unit_choices, view, typed)) if view else []

    async def order(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view = await self._battle(interaction)
        return offered(await pool.run(order_choices, view, typed)) if view else []

    async def topic(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        with suppress(RefusedError, ScenarioError):
            name = interaction.namespace.scenario
            scenario = await play_handlers.scenario_meant(
                self._referee, caller_typing(self._referee, interaction), name
            )
            return matches(typed, ((topic, topic) for topic in topics(rules_for(scenario.game).manual)))
        return []

    async def zone(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matches(typed.replace(" ", "_"), ((zone, zone) for zone in await asyncio.to_thread(zones)))

    async def game(self, interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
        choices = []
        for view in (await lookups.games_of(self._referee, interaction.user.id))[:MOST]:
            channel = getattr(interaction.client.get_channel(view.channel_id), "name", None)
            name = f"{view.game_id} · {view.scenario.title}" + (f" in #{channel}" if channel else "")
            choices.append(Choice(name=shortened(name, LONGEST), value=view.game_id))
        return choices

    async def _battle(self, interaction: discord.Interaction) -> PlayerView | None:
        """Between a campaign's battles it is the last one, since the units of the next are not yet known."""
        view = await self._look(interaction)
        if view and view.campaign and view.is_refit:
            caller = caller_of(self._referee, interaction, view.campaign.chapters[-1].game_id)
            with suppress(RefusedError):
                return await lookups.look(self._referee, caller)
            return None
        return view

    async def _look(self, interaction: discord.Interaction) -> PlayerView | None:
        with suppress(RefusedError):
            return await lookups.look(self._referee, caller_typing(self._referee, interaction))
        return None


def caller_typing(referee: Referee, interaction: discord.Interaction) -> Caller:
    game = interaction.namespace.game
    return caller_of(referee, interaction, game if isinstance(game, int) else None)


def offered(choices: Choices) -> list[Choice[str]]:
    return [Choice(name=label, value=value) for label, value in choices]


def matches(typed: str, options: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    return offered(matching(typed, options))
