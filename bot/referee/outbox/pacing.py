"""Spreads a large game's DMs over a few seconds. Their times are kept in the outbox, so a restart keeps the pace."""

from collections.abc import Sequence

from msgspec import structs

from bot.store.direct_channels import DirectChannels
from bot.store.notices import Notice

DMS_A_SECOND = 10
"""Discord allows a bot 50 requests a second in all."""
OPENINGS_A_SECOND = 2
"""Of DMs to people who have had none yet, after the first second. Discord limits those, and does not say to what."""


async def paced(notices: Sequence[Notice], channels: DirectChannels, now: float) -> list[Notice]:
    if sum(notice.side is not None for notice in notices) <= DMS_A_SECOND:
        return list(notices)
    timed, second, sent, opened = [], 0, 0, 0
    for notice in notices:
        if notice.side:
            opens = (await channels.of(notice.destination)).id is None
            if sent == DMS_A_SECOND or (second and opens and opened == OPENINGS_A_SECOND):
                second, sent, opened = second + 1, 0, 0
            sent, opened = sent + 1, opened + opens
        timed.append(structs.replace(notice, due_at=now + second) if notice.side and second else notice)
    return timed
