"""Between our Posts and Signals, and what discord.py sends and receives."""

from contextlib import suppress
from io import BytesIO
from typing import Any

import discord

from bot.chat.posts import Action, Post, Signal
from bot.chat.transport.components import view_of

ACCENT = 0x2E3A5A


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a reference cycle, which would keep each map until the next collection."""
        super().close()
        self.fp.close()


def send_arguments(post: Post, *, editing: bool = False) -> dict[str, Any]:
    """For an edit, what the post lacks is named too, so that it is taken off the old message."""
    files = [_File(BytesIO(upload.data), upload.name, description=upload.alt_text) for upload in post.uploads]
    has_embed = post.detail and not post.card
    arguments = {
        "content": None if post.card else post.text,
        "embeds": [discord.Embed(description=post.detail, colour=ACCENT)] if has_embed else [],
        "attachments" if editing else "files": files,
        "view": view_of(post),
    }
    pinged = [discord.Object(user_id) for user_id in post.pings]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=pinged)
    return {name: value for name, value in arguments.items() if value or editing} | {"allowed_mentions": mentions}


def request_of(interaction: discord.Interaction) -> str | Action:
    """The name of its command, or the action of its button."""
    if interaction.command:
        return interaction.command.qualified_name
    data: Any = interaction.data
    with suppress(ValueError):
        signal = Signal.parse(data.get("custom_id", ""))
        return signal.argument if signal.action is Action.WHICH_GAME else signal.action
    return ""
