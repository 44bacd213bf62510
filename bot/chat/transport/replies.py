"""Answers an interaction: at once with a deferral, then in private with the result or the refusal."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus

import aiohttp
import discord
from msgspec import structs

from bot.chat.layout.refusals import refusal
from bot.chat.posts import Post, lightened
from bot.chat.text import CARD_LIMIT
from bot.chat.transport.errors import ALREADY_ACKNOWLEDGED, UNKNOWN_MESSAGE, Flaw, meaning, mended
from bot.chat.transport.logs import summary
from bot.chat.transport.mentions import with_mentions
from bot.chat.transport.messages import send_arguments
from bot.chat.transport.table_links import with_table_link
from bot.referee.callers import Caller
from bot.referee.referee import Referee

log = logging.getLogger(__name__)

DEFER_AFTER, LATE_AFTER = 0.5, 1.5
"""Seconds, of the three that Discord allows."""
UNSHOWN = Post("⚠️ Discord refused the answer to that. `/orders` shows what is saved.")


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
        file_limit=interaction.filesize_limit,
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
    # If the deferral is refused, Discord tells the player that the command failed, so the work is not done.
    with _if_discord_allows():
        await _acknowledge(partial(interaction.response.defer, ephemeral=not public, thinking=not in_place))
        try:
            post, is_extra = await work(), False
        except Exception as error:  # noqa: BLE001
            post, is_extra = refusal(error, typed), in_place
        if in_place and not is_extra and interaction.message and interaction.message.flags.components_v2:
            # A card can only be rewritten as a card, which holds less text.
            is_extra = not post.card and post.size > CARD_LIMIT
            post = structs.replace(post, card=not is_extra)
        if not public:
            post = await with_table_link(post, interaction.client, interaction.user.id, interaction.channel_id or 0)
        await _complete(interaction, with_mentions(post, interaction.client), is_extra=is_extra)


async def answer_promptly(interaction: discord.Interaction, work: Callable[[], Awaitable[Post]], typed: str) -> None:
    """For work that draws nothing. Unless it is held up, the answer needs no deferral, which saves a round trip."""
    if (discord.utils.utcnow() - interaction.created_at).total_seconds() > LATE_AFTER:
        # Discord may have given up on it, which the deferral finds out before anything is done.
        await answer(interaction, work, typed=typed)
        return
    attempt = asyncio.create_task(_attempt(work, typed))
    await asyncio.wait([attempt], timeout=DEFER_AFTER)
    if attempt.done():
        await answer_at_once(interaction, attempt.result())
    else:
        await answer(interaction, lambda: attempt)
        # Though the deferral was refused, a stop must wait for the work.
        await attempt


async def answer_at_once(interaction: discord.Interaction, post: Post) -> None:
    def respond(post: Post) -> Awaitable[object]:
        return interaction.response.send_message(ephemeral=True, **send_arguments(post))

    with _if_discord_allows():
        try:
            await _acknowledge(partial(respond, with_mentions(post, interaction.client)))
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            log.warning("An answer was refused: %s", summary(error))
            await respond(UNSHOWN)


async def answer_message(client: discord.Client, message: discord.Message, post: Post) -> None:
    with _if_discord_allows():
        await message.channel.send(**send_arguments(with_mentions(post, client)))


async def refuse_at_once(interaction: discord.Interaction, error: Exception) -> None:
    await answer_at_once(interaction, refusal(error))


async def _attempt(work: Callable[[], Awaitable[Post]], typed: str) -> Post:
    try:
        return await work()
    except Exception as error:  # noqa: BLE001
        return refusal(error, typed)


async def _acknowledge(respond: Callable[[], Awaitable[object]]) -> None:
    """If the connection drops it is sent again. "Already acknowledged" then means that the first one landed."""
    try:
        try:
            await respond()
        except (aiohttp.ClientError, OSError):
            await respond()
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise


async def _complete(interaction: discord.Interaction, post: Post, *, is_extra: bool) -> None:
    """An extra message leaves the one whose button was pressed as it is."""
    while any(len(upload.data) > interaction.filesize_limit for upload in post.uploads):
        post = lightened(post)
    try:
        if is_extra:
            await interaction.followup.send(ephemeral=True, **send_arguments(post))
        else:
            await interaction.edit_original_response(**send_arguments(post, editing=True))
    except discord.HTTPException as error:
        log.warning("An answer was refused: %s", summary(error))
        if error.code == UNKNOWN_MESSAGE and not is_extra:
            # The message to rewrite has been dismissed.
            await _complete(interaction, post, is_extra=True)
        elif isinstance(flaw := meaning(error), Flaw) and post.text != UNSHOWN.text:
            unshown = structs.replace(UNSHOWN, card=post.card)
            await _complete(interaction, mended(post, flaw) or unshown, is_extra=is_extra)


@contextmanager
def _if_discord_allows() -> Iterator[None]:
    try:
        yield
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        log.warning("A command could not be answered: %s", summary(error))
