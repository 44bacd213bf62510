"""Carries the outbox's letters to channels and DMs."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat.composing import composed
from bot.chat.layout.notifications import post_for, public_nudge
from bot.chat.posts import Post
from bot.chat.transport.errors import NO_ACCESS, Flaw, meaning, mended
from bot.chat.transport.logs import summary
from bot.chat.transport.mentions import illustrated, with_mentions
from bot.chat.transport.messages import send_arguments
from bot.chat.transport.table_links import with_table_link
from bot.referee.outbox.delivery import Delivery, Retry
from bot.referee.outbox.notifications import Notification
from bot.store import Store
from bot.store.direct_channels import DirectChannel
from bot.store.errors import StalledError
from bot.store.notices import Notice
from bot.workers import StoppingError

log = logging.getLogger(__name__)

SHUT = (Delivery.PARK, Delivery.LOCKED, Delivery.DELETED)
STAND_IN = Post("⚠️ The game has moved on, but its report could not be posted. Try `/game status` or `/log`.")


class Courier:
    def __init__(self, client: discord.Client, store: Store, now: Callable[[], float]) -> None:
        self._client, self._store, self._now = client, store, now
        self._opening = asyncio.Lock()
        """Discord stops a bot that opens many DMs at once."""
        self._banned_until = 0.0

    async def __call__(self, notification: Notification) -> Delivery | Retry:
        if (wait := self._banned_until - self._now()) > 0:
            return Retry(wait)
        return await self._attempt(notification, illustrated(await _compose(notification), self._store.illustrations))

    async def _attempt(self, notification: Notification, post: Post) -> Delivery | Retry:
        notice = notification.notice
        try:
            if notice.side:
                await self._send_direct(notice, post, notification.nonce)
            else:
                await self._send(notice.destination, post, notification.nonce)
        except discord.HTTPException as error:
            log.warning("A message of game %d was refused: %s", notice.game_id, summary(error))
            return await self._after_refusal(notification, post, error)
        except (discord.RateLimited, aiohttp.ClientError, OSError) as error:
            log.warning("A message of game %d could not be sent: %s", notice.game_id, summary(error))
            return Retry(error.retry_after if isinstance(error, discord.RateLimited) else 0)
        return Delivery.DONE

    async def _after_refusal(
        self, notification: Notification, post: Post, error: discord.HTTPException
    ) -> Delivery | Retry:
        outcome, view = meaning(error), notification.view
        if isinstance(outcome, Flaw):
            # A message that is refused for itself must not block those behind it.
            again = mended(post, outcome) or STAND_IN
            return Delivery.DONE if post is STAND_IN else await self._attempt(notification, again)
        if isinstance(outcome, Retry) and error.status == HTTPStatus.TOO_MANY_REQUESTS:
            # discord.py deals with a route's own limit. One that it passes on is Cloudflare's, on every request.
            self._banned_until = self._now() + outcome.seconds
        if outcome not in SHUT:
            return outcome
        if notification.notice.side:
            return await self._nudge_in_public(notification)
        is_absent = error.code == NO_ACCESS and view.guild_id and not self._client.get_guild(view.guild_id)
        return Delivery.REMOVED if is_absent else outcome

    async def _nudge_in_public(self, notification: Notification) -> Delivery | Retry:
        """A DM is only a copy, so one that is refused is dropped."""
        if notification.view.barrier or not (nudge := public_nudge(notification)):
            return Delivery.DONE
        public = replace(notification.notice, destination=notification.view.channel_id, side=None)
        outcome = await self._attempt(replace(notification, notice=public), nudge)
        return outcome if isinstance(outcome, Retry) else Delivery.DONE

    async def _send(self, channel_id: int, post: Post, nonce: str) -> None:
        arguments = send_arguments(with_mentions(post, self._client))
        await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **arguments)

    async def _send_direct(self, notice: Notice, post: Post, nonce: str) -> None:
        known = await self._store.direct_channels.of(notice.destination)
        channel_id, closed = known.id, known.closed
        post = await with_table_link(post, self._client, notice.destination, 0)
        try:
            channel_id = channel_id or await self._open_direct(notice.destination)
            await self._send(channel_id, post, nonce)
            closed = False
        except discord.HTTPException as error:
            closed = meaning(error) in SHUT
            channel_id = None if meaning(error) is Delivery.DELETED else channel_id
            raise
        finally:
            if (latest := DirectChannel(channel_id, closed)) != known:
                # On a full disk this must not hide that the message was sent.
                with suppress(StalledError):
                    await self._store.direct_channels.keep(notice, latest)

    async def _open_direct(self, user_id: int) -> int:
        async with self._opening:
            return (await self._client.create_dm(discord.Object(user_id))).id


async def _compose(notification: Notification) -> Post:
    try:
        return await composed(post_for, notification)
    except StoppingError:
        raise
    except Exception:
        log.exception("A report of game %d could not be drawn", notification.notice.game_id)
        return STAND_IN
