"""The last change to every message: people are named, pictures are attached, and commands become tappable."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import cast

import discord
from msgspec import structs

from bot.chat.posts import Post, Upload, reworded
from bot.chat.text import NOT_A_COMMAND
from bot.chat.transport.names import with_names
from bot.chat.transport.server_events import ServerEvents
from bot.store.errors import StoreError
from bot.store.illustrations import Illustrations

MOST_ILLUSTRATIONS = 3
_COMMAND = re.compile(r"`/([a-z][a-z -]*)`")


def with_mentions(post: Post, client: discord.Client) -> Post:
    bot = cast("ServerEvents", client)
    store = bot.referee.store
    return tappable(with_names(illustrated(post, store.illustrations), store.names), bot.command_ids)


def illustrated(post: Post, illustrations: Illustrations) -> Post:
    """With the latest few, since one request can carry only so much."""
    kept: dict[str, bytes | None] = {}
    with suppress(StoreError):
        kept = {name: illustrations.named(name) for name in post.illustrations[-MOST_ILLUSTRATIONS:]}
    pictures = [Upload(name, data, "A picture from the GM.") for name, data in kept.items() if data]
    return structs.replace(post, uploads=[*post.uploads, *pictures], illustrations=[])


def tappable(post: Post, command_ids: Mapping[str, int]) -> Post:
    """A mention is longer than the command's name, so a full message goes without."""

    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]}:{command_ids[found[1]]}>" if found[1] in command_ids else found[0]

    linked = reworded(post, partial(_COMMAND.sub, mention))
    return reworded(linked if linked.fits else post, lambda text: text.replace(NOT_A_COMMAND, "`/"))
