"""Carries the outbox's letters to channels and DMs."""

import asyncio
import logging
from http import HTTPStatus

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat.letters import post_for, public_nudge
from bot.chat.posts import Post, send_arguments
from bot.referee.dispatch import Delivery, Letter
from bot.store.direct_channels import DirectChannel, DirectChannels

log = logging.getLogger(__name__)

OPENING_DMS_TOO_FAST = 40003
SHUT = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
PASSING = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.UNAUTHORIZED)
STAND_IN = Post("⚠️ The game has moved on, but its report could not be posted. Try `/game status` or `/log`.")


class Courier:
    def __init__(self, client: discord.Client, direct_channels: DirectChannels) -> None:
        self._client = client
        self._direct_channels = direct_channels

    async def __call__(self, letter: Letter) -> Delivery:
        return await self._attempt(letter, await asyncio.to_thread(_compose, letter))

    async def _attempt(self, letter: Letter, post: Post) -> Delivery:
        notice = letter.notice
        try:
            await (self._send_direct if notice.side else self._send)(notice.destination, post, letter.nonce)
        except discord.HTTPException as error:
            log.warning("A message of game %d was refused: %d (code %d)", notice.game_id, error.status, error.code)
            if error.status >= 500 or error.status in PASSING or error.code == OPENING_DMS_TOO_FAST:
                return Delivery.RETRY
            if error.status in SHUT and (nudge := public_nudge(letter)):
                public = replace(notice, destination=letter.sight.channel_id, side=None)
                delivery = await self._attempt(replace(letter, notice=public), nudge)
                return Delivery.DONE if delivery is Delivery.PARK else delivery
            if error.status in SHUT:
                return Delivery.DONE if notice.side else Delivery.PARK  # A DM is only a copy.
            # A message that is refused for itself must not block those behind it.
            return Delivery.DONE if post is STAND_IN else await self._attempt(letter, STAND_IN)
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
        return post_for(letter)
    except Exception:
        log.exception("A report of game %d could not be drawn", letter.notice.game_id)
        return STAND_IN
