"""Keeps the token, dice secrets and orders out of the log."""

import logging
import re
import sqlite3
import traceback
from types import TracebackType

import discord

from bot.store.errors import StoreError
from bot.workers import OverBudgetError

_DICE_SECRET = r"[0-9a-f]{64}"
_INTERACTION_TOKEN = r"(?:webhooks|interactions)/\d+/[^/?\s]+"
"""A network error may give its request's address, with which anyone could read a private answer."""
_NEVER_QUOTE_PLAYERS = (sqlite3.Error, StoreError, OSError, discord.ConnectionClosed, OverBudgetError)


class Discreet(logging.Formatter):
    """An exception's text may quote anything, so a traceback gives only its type and where it was raised."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._secrets = re.compile(f"{re.escape(token)}|{_DICE_SECRET}|{_INTERACTION_TOKEN}")

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.name == "asyncio":
            # It goes on to show the failed task, with its exception's text or its arguments.
            text = re.split(r"[\n(]", text)[0]
        copy = logging.makeLogRecord(record.__dict__ | {"msg": text, "args": None, "exc_text": None})
        return self._secrets.sub("[secret]", super().format(copy))

    def formatException(  # noqa: N802
        self, ei: tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]
    ) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nThat led to:\n".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}"
            f"{''.join(getattr(each, '__notes__', ()))}{summary(each)}"
            for each in reversed(chain)
        )


def summary(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, discord.HTTPException):
        return f"{name}: status {error.status}, code {error.code}"
    return f"{name}: {error}" if isinstance(error, _NEVER_QUOTE_PLAYERS) else name


def start_logging(token: str) -> None:
    discord.utils.setup_logging(formatter=Discreet(token))
