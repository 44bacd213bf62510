"""Carries the outbox's letters to channels and DMs."""

import asyncio
import logging
from http import HTTPStatus

import aiohttp
import discord

from bot.chat.layout.reports import post_for
from bot.chat.posts import Post, send_arguments
from bot.referee.dispatch import Delivery, Letter
from bot.store.direct_channels import DirectChannel, DirectChannels

log = logging.getLogger(__name__)

OPENING_DMS_TOO_FAST = 40003
SHUT = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
UNDRAWABLE = "⚠️ The game has moved on, but a fault stopped its report from being drawn. `/log` says what happened."


class Courier:
    def __init__(self, client: discord.Client, direct_channels: DirectChannels) -> None:
        self._client = client
        self._direct_channels = direct_channels

    async def __call__(self, letter: Letter) -> Delivery:
        notice = letter.notice
        post = await asyncio.to_thread(_compose, letter)
        try:
            if notice.side:
                await self._send_direct(notice.destination, post, letter.nonce)
            else:
                await self._send(notice.destination, post, letter.nonce)
        except discord.HTTPException as error:
            log.warning("A message of game %d was refused: %d (code %d)", notice.game_id, error.status, error.code)
            if (
                error.status >= 500
                or error.status == HTTPStatus.TOO_MANY_REQUESTS
                or error.code == OPENING_DMS_TOO_FAST
            ):
                return Delivery.RETRY
            # A DM is only a copy, and a message that is refused for itself must not block the ones behind it.
            return Delivery.PARK if error.status in SHUT and not notice.side else Delivery.DONE
        except (aiohttp.ClientError, OSError) as error:
            log.warning("A message of game %d could not be sent: %r", notice.game_id, error)
            return Delivery.RETRY
        return Delivery.DONE

    async def _send(self, channel_id: int, post: Post, nonce: str) -> None:
        await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **send_arguments(post))

    async def _send_direct(self, user_id: int, post: Post, nonce: str) -> None:
        known = await self._direct_channels.of(user_id)
        channel_id, closed = known.id, known.closed
        try:
            channel_id = channel_id or (await self._client.create_dm(discord.Object(user_id))).id
            await self._send(channel_id, post, nonce)
            closed = False
        except discord.HTTPException as error:
            closed = error.status in SHUT
            raise
        finally:
            if (latest := DirectChannel(channel_id, closed)) != known:
                await self._direct_channels.keep(user_id, latest)


def _compose(letter: Letter) -> Post:
    try:
        return post_for(letter.notice.topic, letter.sight)
    except Exception:
        log.exception("A report of game %d could not be drawn", letter.notice.game_id)
        return Post(UNDRAWABLE)
