"""Indexes the host's catalogue in the workers, while games go on."""

import asyncio
import logging
from functools import partial

from bot.catalogue import CatalogueError, refresh
from bot.workers import OverBudgetError, Size, StoppingError, pool

log = logging.getLogger(__name__)


def start_indexing() -> asyncio.Task[None]:
    return asyncio.create_task(_index())


async def _index() -> None:
    try:
        await refresh(partial(pool.run_as, Size.SLOW))
    except (CatalogueError, OverBudgetError, OSError) as error:
        log.error("The catalogue could not be indexed: %s", error)
    except StoppingError:
        pass
