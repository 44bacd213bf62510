"""Every command, button and form comes in here. It is turned away if the bot is stopping or a limit is used up."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import (
    AppCommandContext,
    AppInstallationType,
    CommandNotFound,
    CommandSignatureMismatch,
    CommandTree,
)

from bot.chat.layout.refusals import RESTARTING
from bot.chat.posts import Action
from bot.chat.transport.messages import request_of
from bot.chat.transport.replies import refuse_at_once
from bot.referee.callers import RefusedError
from bot.referee.rate_limits import RateLimit, RateLimits
from bot.workers import Share, working_for

log = logging.getLogger(__name__)

# Orders, Ready and the editor's text are never limited, so that no limit can make a player miss a deadline.
_COSTLY: dict[RateLimit, tuple[str | Action, ...]] = {
    RateLimit.PICTURES: (
        *("map", "unit", "orders", "game status", "gm view"),
        *(Action.MAP, Action.ORDERS, Action.PICK, Action.SUGGEST, Action.CLEAR, Action.DESK, Action.SEE_AS),
        *(Action.STATUS, Action.FORCES, Action.BROWSE, Action.SCENARIO, Action.CHAPTER, Action.FIRST_ORDER),
        *("force add", "force random", "force remove", "force pilot", "force terms", Action.FORCE, Action.FORCE_TEXT),
        *("odds", "gm say", "game find", Action.TAKE_BACK, Action.FIND),
    ),
    RateLimit.RECORDS: ("game export", Action.EXPORT, Action.REPORT, "force save", Action.SURVIVORS, Action.ROSTER),
    RateLimit.TALK: ("team", Action.TALKED),
    RateLimit.REPLAYS: (Action.REPLAY,),
    RateLimit.ERASURES: (Action.FORGET,),
    RateLimit.UPLOADS: ("game upload", "force upload", "force map", "campaign"),
    RateLimit.GAMES: (
        "game new",
        "challenge",
        "league new",
        Action.PLAY_NOW,
        Action.OPEN_LOBBY,
        Action.PLAY_COMPUTER,
        Action.CAMPAIGN_AGAIN,
        Action.REMATCH,
    ),
}
LIMIT_OF = {request: limit for limit, requests in _COSTLY.items() for request in requests}


class Gate(CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        super().__init__(
            client,
            allowed_contexts=AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=AppInstallationType(guild=True),
        )
        self._now = now
        self._rate_limits = RateLimits()
        self._inside: set[asyncio.Task[Any]] = set()
        self._is_shut = False

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Call it from the task that will answer."""
        working_for.set(Share(interaction.channel_id or 0, interaction.guild_id, urgent=True))
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._is_shut
        if task := asyncio.current_task():
            self._inside.add(task)
            task.add_done_callback(self._inside.discard)
        try:
            if self._is_shut:
                raise RefusedError(RESTARTING)
            if limit := LIMIT_OF.get(request_of(interaction)):
                self._rate_limits.take(interaction.user.id, limit, self._now())
        except RefusedError as error:
            await refuse_at_once(interaction, error)
            return False
        return True

    def may_point(self, user_id: int) -> bool:
        """Whether to answer this person's plain message."""
        with suppress(RefusedError):
            self._rate_limits.take(user_id, RateLimit.POINTERS, self._now())
            return not self._is_shut
        return False

    async def on_error(self, interaction: discord.Interaction, error: discord.app_commands.AppCommandError, /) -> None:
        """For what goes wrong outside `answer`, such as a command from before an upgrade."""
        if isinstance(error, CommandNotFound | CommandSignatureMismatch):
            await refuse_at_once(
                interaction, RefusedError("That command has changed. Reload Discord, and give it again.")
            )
        elif interaction.response.is_done():
            log.error("A command failed", exc_info=error)
        else:
            await refuse_at_once(interaction, error)

    async def shut(self, seconds: float) -> None:
        """Let nobody else in, and wait so long for those inside to be answered."""
        self._is_shut = True
        if self._inside:
            await asyncio.wait(self._inside, timeout=seconds)
