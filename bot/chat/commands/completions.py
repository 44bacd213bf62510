"""Autocomplete, from the caller's own view."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot.chat.commands import play_handlers
from bot.chat.text import length, shortened
from bot.chat.transport.replies import caller_of
from bot.referee.callers import Caller, RefusedError
from bot.referee.clock.deadlines import zones
from bot.referee.play import lookups
from bot.referee.referee import Referee
from bot.referee.views import PlayerView
from engine import OrderError, ScenarioError, Viewpoint, load_scenario, scenario_names
from engine.core.commands.words import fold
from engine.core.manual import topics
from engine.core.registry import rules_for

MOST, LONGEST = 25, 100


class Completions:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._scenarios = [(load_scenario(name).title, name) for name in scenario_names()]

    async def scenario(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matching(typed, self._scenarios)

    async def side(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view = await self._look(interaction)
        return matching(typed, ((side.name, side.id) for side in view.scenario.sides)) if view else []

    async def unit(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view = await self._look(interaction)
        return unit_choices(view, typed) if view else []

    async def order(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view = await self._look(interaction)
        return await asyncio.to_thread(order_choices, view, typed) if view else []

    async def topic(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        with suppress(RefusedError, ScenarioError):
            name = interaction.namespace.scenario
            scenario = await play_handlers.scenario_meant(
                self._referee, caller_typing(self._referee, interaction), name
            )
            return matching(typed, ((topic, topic) for topic in topics(rules_for(scenario.game).manual)))
        return []

    async def zone(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matching(typed.replace(" ", "_"), ((zone, zone) for zone in await asyncio.to_thread(zones)))

    async def game(self, interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
        choices = []
        for view in (await lookups.games_of(self._referee, interaction.user.id))[:MOST]:
            channel = getattr(interaction.client.get_channel(view.channel_id), "name", None)
            name = f"{view.game_id} · {view.scenario.title}" + (f" in #{channel}" if channel else "")
            choices.append(Choice(name=shortened(name, LONGEST), value=view.game_id))
        return choices

    async def _look(self, interaction: discord.Interaction) -> PlayerView | None:
        with suppress(RefusedError):
            return await lookups.look(self._referee, caller_typing(self._referee, interaction))
        return None


def caller_typing(referee: Referee, interaction: discord.Interaction) -> Caller:
    game = interaction.namespace.game
    return caller_of(referee, interaction, game if isinstance(game, int) else None)


def unit_choices(view: PlayerView, typed: str) -> list[Choice[str]]:
    units = sorted(view.viewpoint.units(), key=lambda unit: unit.side != view.viewpoint.side)
    return matching(typed, ((f"{unit.id} · {unit.name}", unit.id) for unit in units))


def order_choices(view: PlayerView, typed: str) -> list[Choice[str]]:
    """Completes the last order in the text. What was typed comes first, so that Enter never changes it."""
    before, last = typed[: typed.rfind(";") + 1], typed[typed.rfind(";") + 1 :]
    endings = _endings(view.viewpoint, last.split()) if view.may_order and len(typed) <= LONGEST else []
    texts = dict.fromkeys([typed.strip(), *(f"{before} {ending}".strip() for ending in endings)])
    return [Choice(name=text, value=text) for text in texts if 0 < length(text) <= LONGEST][:MOST]


def _endings(viewpoint: Viewpoint, words: list[str]) -> list[str]:
    """The legal orders of the unit that the words begin with, or else the units that they might name."""
    units = viewpoint.own_units()
    for cut in range(min(len(words), 4), 0, -1):
        with suppress(OrderError):
            name, rest = " ".join(words[:cut]), fold("".join(words[cut:]))
            if (unit := viewpoint.find(name)) in {each.id for each in units}:
                return [
                    # An order for the whole side is listed under a unit, but does not begin with it.
                    f"{name} {order}" if order != choice.line else order
                    for choice in viewpoint.choices(unit)
                    if fold(order := choice.line.removeprefix(f"{unit} ")).replace(" ", "").startswith(rest)
                ]
    wanted = fold(" ".join(words))
    return [unit.id for unit in units if wanted in fold(unit.name) or fold(unit.id).startswith(wanted)]


def matching(typed: str, options: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    wanted = fold(typed).strip()
    found = [(name, value) for name, value in options if wanted in fold(name) or wanted in fold(value)]
    return [Choice(name=shortened(name, LONGEST), value=value) for name, value in found[:MOST]]
