"""Answers an interaction: at once with a deferral, then in private with the result or the refusal."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.chat.layout.drafts import confirmation, ending
from bot.chat.posts import Post, send_arguments
from bot.chat.text import CONTENT_LIMIT, as_code, fitted, plain, plain_lines
from bot.referee.callers import Caller, RefusedError
from bot.referee.motions import SureError
from bot.referee.referee import Referee, WhichGameError
from bot.referee.staleness import ConfirmError
from engine import EngineError, OrderError

log = logging.getLogger(__name__)


def caller_of(
    referee: Referee, interaction: discord.Interaction, game_id: int | None, step: int | None = None
) -> Caller:
    """Call it before deferring, so that the time of arrival does not include that round trip."""
    return Caller(
        user_id=interaction.user.id,
        channel_id=interaction.channel_id or 0,
        guild_id=interaction.guild_id,
        request_id=interaction.id,
        arrived=referee.now(),
        moderator=interaction.guild_id is not None and interaction.permissions.manage_channels,
        game_id=game_id,
        step=step,
    )


async def answer(
    interaction: discord.Interaction,
    work: Callable[[], Awaitable[Post]],
    *,
    in_place: bool = False,
    typed: str = "",
    public: bool = False,
) -> None:
    """`in_place` rewrites the private message whose button was pressed. `typed` is handed back with a refusal."""
    await interaction.response.defer(ephemeral=not public, thinking=not in_place)
    try:
        post = await work()
    except Exception as error:  # noqa: BLE001
        post, in_place = refusal(error, typed), False
    if in_place:
        await interaction.edit_original_response(**send_arguments(post, editing=True))
    else:
        await interaction.followup.send(ephemeral=not public, **send_arguments(post))


async def refuse_at_once(interaction: discord.Interaction, error: Exception) -> None:
    await interaction.response.send_message(ephemeral=True, **send_arguments(refusal(error)))


def refusal(error: Exception, typed: str = "") -> Post:
    if isinstance(error, ConfirmError):
        return confirmation(error)
    if isinstance(error, SureError):
        return ending(error)
    if isinstance(error, WhichGameError):
        games = [f"`game: {number}` {plain(title)} in <#{channel}>" for number, title, channel in error.games]
        lines = [
            f"{plain(str(error))} Give the command again with its `game` option, or in the game's channel.",
            *games,
        ]
    elif isinstance(error, RefusedError | EngineError):
        lines = plain_lines(f"❌ {error}")
    else:
        log.error("A command failed", exc_info=error)
        lines = [
            "❌ Something went wrong inside Maproom. `/orders` shows what is saved. Please tell whoever hosts the bot."
        ]
    if typed.strip() and isinstance(error, OrderError):
        lines.append("-# Nothing was saved, and your draft is as it was.")
    if typed.strip() and (not isinstance(error, OrderError) or ";" in typed):
        lines.append(f"You sent: {as_code(typed)}")
    return Post(fitted(lines, CONTENT_LIMIT))
