"""The last change to every message: people are named, and commands become mentions that can be tapped."""

import re
from collections.abc import Mapping
from functools import partial
from typing import cast

import discord

from bot.chat.posts import Post, reworded
from bot.chat.text import NOT_A_COMMAND
from bot.chat.transport.names import with_names
from bot.chat.transport.server_events import ServerEvents

_COMMAND = re.compile(r"`/([a-z][a-z -]*)`")


def with_mentions(post: Post, client: discord.Client) -> Post:
    bot = cast("ServerEvents", client)
    return tappable(with_names(post, bot.referee.store.names), bot.command_ids)


def tappable(post: Post, command_ids: Mapping[str, int]) -> Post:
    """A mention is longer than the command's name, so a full message goes without."""

    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]}:{command_ids[found[1]]}>" if found[1] in command_ids else found[0]

    linked = reworded(post, partial(_COMMAND.sub, mention))
    return reworded(linked if linked.fits else post, lambda text: text.replace(NOT_A_COMMAND, "`/"))
