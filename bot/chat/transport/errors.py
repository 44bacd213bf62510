"""What each of Discord's refusals of a message means."""

from enum import Enum, auto
from http import HTTPStatus

import discord
from msgspec import structs

from bot.chat.posts import Post, lightened, with_warning
from bot.referee.outbox.delivery import Delivery, Retry

SLOWLY = Retry(300)
"""Discord bans an address that is refused too often."""
UNKNOWN_MESSAGE, ALREADY_ACKNOWLEDGED, NO_ACCESS = 10008, 40060, 50001


class Flaw(Enum):
    """It is this one message that is refused."""

    FILE_TOO_LARGE = auto()
    FILES_BARRED = auto()
    CONTENT = auto()


_BY_CODE: dict[int, Delivery | Retry | Flaw] = {
    10003: Delivery.DELETED,
    UNKNOWN_MESSAGE: Delivery.DONE,  # An earlier attempt arrived, and somebody has deleted it.
    20026: SLOWLY,  # The bot is quarantined.
    40003: Retry(),  # Opening DMs too fast.
    40004: SLOWLY,  # Sending is disabled for now.
    40005: Flaw.FILE_TOO_LARGE,
    40333: SLOWLY,  # Blocked by Cloudflare.
    NO_ACCESS: Delivery.PARK,
    50007: Delivery.PARK,  # DMs are closed.
    50013: Delivery.PARK,  # A permission is missing.
    50083: Delivery.LOCKED,  # Archived, and a send could not reopen it.
    50278: Delivery.PARK,  # No server in common.
    160005: Delivery.LOCKED,
    200000: Flaw.CONTENT,  # AutoMod.
    400001: Flaw.FILES_BARRED,
}
_BY_STATUS: dict[int, Retry | Flaw] = {
    HTTPStatus.UNAUTHORIZED: SLOWLY,
    HTTPStatus.FORBIDDEN: SLOWLY,
    HTTPStatus.NOT_FOUND: SLOWLY,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Flaw.FILE_TOO_LARGE,
}


def meaning(error: discord.HTTPException) -> Delivery | Retry | Flaw:
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return Retry(float(getattr(error.response, "headers", {}).get("Retry-After", 0)))
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Retry()
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Flaw.CONTENT)


def mended(post: Post, flaw: Flaw) -> Post | None:
    """The message without the files that are refused, if it has any."""
    if not post.uploads or flaw is Flaw.CONTENT:
        return None
    if flaw is Flaw.FILE_TOO_LARGE:
        return lightened(post)
    note = "-# Discord is not letting this server have files just now. Try `/map` in a DM with Maproom."
    return structs.replace(with_warning(post, note), uploads=[])
