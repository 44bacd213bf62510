"""Lays a message out and draws its pictures, in a worker."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from msgspec import structs

from bot.chat.posts import Post, Upload, with_warning
from bot.workers import OverBudgetError, pool

P = ParamSpec("P")


async def composed(layout: Callable[P, Post], /, *args: P.args, **named: P.kwargs) -> Post:
    """If its pictures overrun their budget, it says so and goes without them."""
    try:
        return await pool.run(_drawn, partial(layout, *args, **named))
    except OverBudgetError as error:
        post = await pool.run(_undrawn, partial(layout, *args, **named))
        return with_warning(post, f"⚠️ This game's picture is left out, because drawing it {error}.")


def _drawn(layout: Callable[[], Post]) -> Post:
    post = layout()
    pictures = [Upload(each.name, each.draw(), each.alt_text) for each in post.drawings]
    return structs.replace(post, drawings=[], uploads=[*pictures, *post.uploads])


def _undrawn(layout: Callable[[], Post]) -> Post:
    return structs.replace(layout(), drawings=[])
