"""Between our Posts and Signals, and what discord.py sends and receives."""

from contextlib import suppress
from io import BytesIO
from typing import Any

import discord

from bot.chat.posts import Action, Post, Signal
from bot.chat.text import shortened

OPTION_LIMIT = 100
EMBED_COLOUR = 0x2E3A5A


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a reference cycle, which would keep each map until the next collection."""
        super().close()
        self.fp.close()


def send_arguments(post: Post, *, editing: bool = False) -> dict[str, Any]:
    """For an edit, what the post lacks is named too, so that it is taken off the old message."""
    files = [_File(BytesIO(upload.data), upload.name, description=upload.alt_text) for upload in post.uploads]
    arguments = {
        "content": post.text,
        "embeds": [discord.Embed(description=post.detail, colour=EMBED_COLOUR)] if post.detail else [],
        "attachments" if editing else "files": files,
        "view": _view(post) if post.buttons else None,
    }
    pinged = [discord.Object(user_id) for user_id in post.pings]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=pinged)
    return {name: value for name, value in arguments.items() if value or editing} | {"allowed_mentions": mentions}


def _view(post: Post) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for menu in post.menus:
        options = [
            discord.SelectOption(
                label=shortened(" ".join(option.label.split()), OPTION_LIMIT),
                value=option.value,
                description=shortened(option.description.replace("`", ""), OPTION_LIMIT) or None,
                default=option.value == menu.selected,
            )
            for option in menu.options
        ]
        view.add_item(discord.ui.Select(custom_id=str(menu.signal), placeholder=menu.prompt, options=options))
    for button in post.buttons:
        view.add_item(
            discord.ui.Button(
                label=button.label, custom_id=str(button.signal), style=discord.ButtonStyle[button.style.value]
            )
        )
    # A stopped view is not kept in memory. Clicks are routed by their ids alone.
    view.stop()
    return view


def request_of(interaction: discord.Interaction) -> str | Action:
    """The name of its command, or the action of its button."""
    if interaction.command:
        return interaction.command.qualified_name
    data: Any = interaction.data
    with suppress(ValueError):
        return Signal.parse(data.get("custom_id", "")).action
    return ""
