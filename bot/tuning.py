"""Settings of the interpreter, for a process that is the bot and nothing else."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

WORKERS = 16
"""Most are only waiting for their turn to draw, and must leave some free for orders."""


def tune() -> None:
    """Call it from the event loop, once the games' modules are imported."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(WORKERS))
    # A worker that is playing the rules then holds the event loop up for a millisecond at a time, not five.
    sys.setswitchinterval(0.001)
    # Each command builds a position and drops it, which would set off a collection every time.
    gc.freeze()
    gc.set_threshold(20_000)
    tune_pillow()


def tune_pillow() -> None:
    # Pictures of every size, each in one piece, leave holes in the heap that come to more than the pictures do.
    Image.core.set_block_size(256 * 1024)  # type: ignore[attr-defined]
    # glibc keeps twice the largest piece ever freed. With less, it would give each map's pages back to the system,
    # and fault them in again for the next. Pillow's own pool is no cure: it cuts sprites from whole blocks.
    bytes(12 * 2**20)
