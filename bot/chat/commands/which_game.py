"""In a DM, asks which of a person's games a command is for, with a button for each.

The command's options are shown in the question, and are read back from it when a button is pressed.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import AppCommandOptionType
from discord.app_commands import Command, CommandTree

from bot.chat.layout.parts import button, where
from bot.chat.posts import Action, Post, Signal
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, length, plain, shortened
from bot.chat.transport.replies import caller_of, refuse_at_once
from bot.referee.callers import RefusedError
from bot.referee.play.staleness import check_step
from bot.referee.referee import Referee, WhichGameError
from bot.referee.views import PlayerView

MOST_GAMES, LABEL_LIMIT = 25, 80
_READERS: dict[AppCommandOptionType, Callable[[str], Any]] = {
    AppCommandOptionType.string: str,
    AppCommandOptionType.integer: int,
    AppCommandOptionType.boolean: "True".__eq__,
}
_STAND_INS = {"`": "\u02cb", "\n": "\u2424", "@": "@\u200b"}
"""For what would not stay as it is between backticks."""


async def asking_which(interaction: discord.Interaction, work: Callable[[], Awaitable[Post]]) -> Post:
    """A command that cannot be kept in the question is refused, with the games' numbers."""
    try:
        return await work()
    except WhichGameError as error:
        command, given = interaction.command, dict(iter(interaction.namespace))
        if not isinstance(command, Command) or not command.get_parameter("game") or len(error.games) > MOST_GAMES:
            raise
        kept = "\n".join(f"`{name}: {_hidden(str(value))}`" for name, value in given.items())
        if length(kept) > EMBED_LIMIT or not all(isinstance(value, str | int) for value in given.values()):
            raise
        name = command.qualified_name
        lines = [f"**{plain(view.scenario.title)}** in {where(view)} (game {view.game_id})" for view in error.games]
        buttons = [button(view, _label(interaction, view), Action.WHICH_GAME, name) for view in error.games]
        return Post(fitted([f"Which game is this `/{name}` for?", *lines], CONTENT_LIMIT), kept, buttons=buttons)


async def give_again(referee: Referee, interaction: discord.Interaction, signal: Signal) -> None:
    """Runs the command as if it had been typed with its `game`, unless that has moved on since the question."""
    bot: Any = interaction.client
    caller = caller_of(referee, interaction, signal.game_id, signal.step)
    try:
        check_step(await referee.find(caller), caller)
        command, options = _read_back(bot.tree, signal.argument, interaction.message)
    except Exception as error:  # noqa: BLE001
        await refuse_at_once(interaction, error)
        return
    await command.callback(interaction, **options, game=signal.game_id)


def _read_back(tree: CommandTree[Any], name: str, question: discord.Message | None) -> tuple[Any, dict[str, Any]]:
    lines = (question.embeds[0].description or "").split("\n") if question and question.embeds else []
    kept = {key: _restored(value) for key, _, value in (line.strip("`").partition(": ") for line in lines)}
    for command in tree.walk_commands():
        if isinstance(command, Command) and command.qualified_name == name:
            wanted = [each for each in command.parameters if each.required or each.name in kept]
            if {each.name for each in wanted} == kept.keys():
                return command, {each.name: _READERS[each.type](kept[each.name]) for each in wanted}
    raise RefusedError("That command has changed since. Give it again.")


def _label(interaction: discord.Interaction, view: PlayerView) -> str:
    channel = getattr(interaction.client.get_channel(view.channel_id), "name", None) if view.guild_id else None
    return shortened(f"{view.scenario.title} · " + (f"#{channel}" if channel else f"game {view.game_id}"), LABEL_LIMIT)


def _hidden(text: str) -> str:
    return text.translate(str.maketrans(_STAND_INS))


def _restored(text: str) -> str:
    for original, stand_in in _STAND_INS.items():
        text = text.replace(stand_in, original)
    return text
