"""Carries the outbox's letters to channels and DMs."""

import asyncio
import logging
from contextlib import suppress
from http import HTTPStatus

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat.composing import composed
from bot.chat.layout.notifications import post_for, public_nudge
from bot.chat.posts import Post, lightened
from bot.chat.transport.logs import summary
from bot.chat.transport.messages import send_arguments
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.notifications import Notification
from bot.store.direct_channels import DirectChannel, DirectChannels
from bot.store.errors import StalledError
from bot.store.records import Notice
from bot.workers import StoppingError

log = logging.getLogger(__name__)

SHUT = (Delivery.PARK, Delivery.LOCKED, Delivery.DELETED)
_BY_CODE: dict[int, Delivery | None] = {
    10003: Delivery.DELETED,
    10008: Delivery.DONE,  # An earlier attempt arrived, and somebody has deleted it.
    40003: Delivery.RETRY,  # Opening DMs too fast.
    50007: Delivery.PARK,  # DMs are closed.
    50278: Delivery.PARK,  # No server in common.
    50083: Delivery.LOCKED,  # Archived, and a send could not reopen it.
    160005: Delivery.LOCKED,
    200000: None,  # AutoMod.
}
_BY_STATUS: dict[int, Delivery] = {
    HTTPStatus.UNAUTHORIZED: Delivery.RETRY,
    HTTPStatus.FORBIDDEN: Delivery.PARK,
    HTTPStatus.NOT_FOUND: Delivery.PARK,
    HTTPStatus.TOO_MANY_REQUESTS: Delivery.RETRY,
}
TOO_LARGE = 40005
STAND_IN = Post("⚠️ The game has moved on, but its report could not be posted. Try `/game status` or `/log`.")


class Courier:
    def __init__(self, client: discord.Client, direct_channels: DirectChannels) -> None:
        self._client = client
        self._direct_channels = direct_channels
        self._opening = asyncio.Lock()
        """Discord stops a bot that opens many DMs at once."""

    async def __call__(self, notification: Notification) -> Delivery:
        return await self._attempt(notification, await _compose(notification))

    async def _attempt(self, notification: Notification, post: Post) -> Delivery:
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
            return Delivery.RETRY
        return Delivery.DONE

    async def _after_refusal(self, notification: Notification, post: Post, error: discord.HTTPException) -> Delivery:
        delivery = _meaning(error)
        if delivery is None:
            # A message that is refused for itself must not block those behind it.
            if post.uploads and (error.code == TOO_LARGE or error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
                return await self._attempt(notification, lightened(post))
            return Delivery.DONE if post is STAND_IN else await self._attempt(notification, STAND_IN)
        if delivery not in SHUT or not notification.notice.side:
            return delivery
        # A DM is only a copy.
        if not notification.view.barrier and (nudge := public_nudge(notification)):
            public = replace(notification.notice, destination=notification.view.channel_id, side=None)
            delivery = await self._attempt(replace(notification, notice=public), nudge)
        return Delivery.RETRY if delivery is Delivery.RETRY else Delivery.DONE

    async def _send(self, channel_id: int, post: Post, nonce: str) -> None:
        await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **send_arguments(post))

    async def _send_direct(self, notice: Notice, post: Post, nonce: str) -> None:
        known = await self._direct_channels.of(notice.destination)
        channel_id, closed = known.id, known.closed
        try:
            channel_id = channel_id or await self._open_direct(notice.destination)
            await self._send(channel_id, post, nonce)
            closed = False
        except discord.HTTPException as error:
            closed = _meaning(error) in SHUT
            channel_id = None if _meaning(error) is Delivery.DELETED else channel_id
            raise
        finally:
            if (latest := DirectChannel(channel_id, closed)) != known:
                # On a full disk this must not hide that the message was sent.
                with suppress(StalledError):
                    await self._direct_channels.keep(notice, latest)

    async def _open_direct(self, user_id: int) -> int:
        # Client.create_dm would answer from its cache, which may hold a channel that is gone.
        async with self._opening:
            return int((await self._client.http.start_private_message(user_id))["id"])


def _meaning(error: discord.HTTPException) -> Delivery | None:
    """None if it is this one message that is refused."""
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Delivery.RETRY
    return _BY_CODE.get(error.code, _BY_STATUS.get(error.status))


async def _compose(notification: Notification) -> Post:
    try:
        return await composed(post_for, notification)
    except StoppingError:
        raise
    except Exception:
        log.exception("A report of game %d could not be drawn", notification.notice.game_id)
        return STAND_IN
