"""What the modules of commands share."""

from collections.abc import Awaitable, Callable

from discord.app_commands import Range

Word = Range[str, 1, 100]
Number = Range[int, 1, 10**12]

Run = Callable[..., Awaitable[None]]
"""Answers an interaction with a handler: the interaction, the `game` option, the handler, then its arguments."""
