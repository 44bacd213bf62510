"""What the fake answers in place of success: injected errors and rate limits."""

import time
from collections import Counter
from math import inf

import msgspec
from aiohttp import web

GLOBAL_LIMIT, CHANNEL_LIMIT = (50, 1), (5, 5)
"""So many requests in so many seconds."""


def reply(data, status=200, headers=None):
    # discord.py reads JSON only under this bare type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "loopback", **(headers or {})}
    return web.Response(body=msgspec.json.encode(data), status=status, headers=headers)


def error(status, code=0, retry_after=0.01, is_global=False):
    return reply({"code": code, "message": "Refused", "retry_after": retry_after, "global": is_global}, status)


class Fault(msgspec.Struct):
    path: str
    """Any part of the request's path."""
    status: int
    code: int = 0
    times: float = inf
    retry_after: float = 0.01
    headers: dict | None = None
    """With these it comes from Cloudflare, and has no Via."""
    after: bool = False
    """Whether the request takes effect all the same, and only its answer is lost."""


class RateLimits:
    def __init__(self):
        self._used, self._ends = Counter(), {}

    def refusal(self, channel_id):
        if (wait := self._take(None, *GLOBAL_LIMIT)) is not None:
            return error(429, retry_after=wait, is_global=True)
        if (wait := self._take(channel_id, *CHANNEL_LIMIT)) is not None:
            return error(429, retry_after=wait)
        return None

    def headers(self, channel_id):
        left, wait = CHANNEL_LIMIT[0] - self._used[channel_id], max(0, self._ends[channel_id] - time.monotonic())
        facts = {"Bucket": "messages", "Limit": CHANNEL_LIMIT[0], "Remaining": max(0, left), "Reset-After": wait}
        return {f"X-RateLimit-{name}": str(value) for name, value in facts.items()}

    def _take(self, bucket, most, seconds):
        now = time.monotonic()
        if self._ends.get(bucket, 0) <= now:
            self._used[bucket], self._ends[bucket] = 0, now + seconds
        self._used[bucket] += 1
        return self._ends[bucket] - now if self._used[bucket] > most else None
