"""Puts people's names beside their mentions, which show as bare numbers to a reader who has not met them."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.chat.posts import Action, Post, reworded
from bot.chat.text import plain, shortened
from bot.chat.transport.messages import request_of
from bot.store.errors import StoreError
from bot.store.names import Names

_MENTION = re.compile(r"<@(\d+)>")
_MAY_BE_NAMED = (
    *(f"game {command}" for command in ("new", "join", "start", "replace", "appoint", "assign", "end")),
    *(
        "ready",
        "team",
        "gm view",
        "gm assistant",
        Action.ASSIST,
        Action.JOIN,
        Action.SERVE,
        Action.READY,
        Action.APPROVE,
    ),
    *("challenge", "league new", Action.ACCEPT, Action.LEAGUE),
    *(Action.ENLIST, Action.CAMPAIGN_AGAIN, Action.REMATCH, Action.OPEN_LOBBY, Action.PLAY_COMPUTER),
    Action.OPEN_ENDED,
)
"""Those who only look on are not kept."""


def learning_names(
    interaction: discord.Interaction, names: Names, work: Callable[[], Awaitable[Post]]
) -> Callable[[], Awaitable[Post]]:
    """The work, after keeping the names of the caller and of anyone in the command's options."""

    async def learn_and_work() -> Post:
        options: list[Any] = [value for _, value in interaction.namespace]
        people = [each for each in (interaction.user, *options) if isinstance(each, discord.User | discord.Member)]
        # A nickname would follow them to other servers.
        with suppress(StoreError):
            await names.keep({person.id: person.global_name or person.name for person in people})
        return await work()

    return learn_and_work if request_of(interaction) in _MAY_BE_NAMED else work


def with_names(post: Post, names: Names) -> Post:
    """With no room for both, a name takes the place of a mention that pings nobody."""
    if not (mentioned := _MENTION.findall(" ".join([post.text, post.detail, *(item.text for item in post.items)]))):
        return post
    known: dict[int, str] = {}
    with suppress(StoreError):
        known = {user: plain(name.replace("`", "")) for user, name in names.of(map(int, mentioned)).items()}

    def beside(mention: re.Match[str]) -> str:
        return f"{known[user]} {mention[0]}" if (user := int(mention[1])) in known else mention[0]

    def instead(mention: re.Match[str]) -> str:
        user = int(mention[1])
        return shortened(known[user], len(mention[0])) if user in known and user not in post.pings else mention[0]

    named = reworded(post, partial(_MENTION.sub, beside))
    return named if named.fits else reworded(post, partial(_MENTION.sub, instead))
