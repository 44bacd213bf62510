"""Adds Open the table to a person's private messages about a game, if the host serves the table."""

from contextlib import suppress
from typing import cast

import discord
from msgspec import structs

from bot.chat.posts import Action, Post
from bot.chat.transport.server_events import ServerEvents
from bot.referee.callers import Caller, RefusedError
from bot.store.errors import StoreError

_OF_A_TABLE = (Action.ORDERS, Action.READY, Action.UNREADY, Action.RECORD, Action.APPROVE, Action.REMATCH)
"""A message with one of these buttons is a report, a panel or the GM's desk."""


async def with_table_link(post: Post, client: discord.Client, user_id: int, channel_id: int) -> Post:
    """Only for a message that this person alone will see."""
    links = cast("ServerEvents", client).links
    signals = (each.signal for row in post.button_rows for each in row)
    if links and (game_id := next((each.game_id for each in signals if each.action in _OF_A_TABLE), 0)):
        with suppress(RefusedError, StoreError):
            caller = Caller(user_id=user_id, channel_id=channel_id, guild_id=None, game_id=game_id)
            return structs.replace(post, link=await links.for_caller(caller))
    return post
