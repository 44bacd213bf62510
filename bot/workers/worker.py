"""One worker process. Each has a Pebble pool to itself, so that its death, at any moment, disturbs no other."""

import asyncio
import gc
import multiprocessing
import os
import secrets
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from bot.workers.budgets import MOST_MEGABYTES, OverBudgetError, StoppingError, limit_memory

T = TypeVar("T")

ATTEMPTS = 3
"""A worker may be killed from outside, which is no fault of its job's."""
GRACE = 30


class Worker:
    def __init__(self, modules: tuple[str, ...] = ()) -> None:
        """It imports these modules when it starts, so that no job is charged for that."""
        self._modules = modules
        self._pool: ProcessPool | None = None
        self._result: asyncio.Future[Any] | None = None

    def start(self) -> ProcessPool:
        if self._pool is None or not self._pool.active:
            self.stop()
            self._pool = _launch(self._modules)
        return self._pool

    def stop(self) -> None:
        """Kill the process. The next job starts another."""
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            threading.Thread(target=pool.join).start()

    def drop_job(self) -> None:
        if self._result:
            self._result.cancel()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """Raises OverBudgetError, or StoppingError if the job is dropped."""
        for _ in range(ATTEMPTS):
            if (result := await self._attempt(job, seconds)) is None:
                continue
            if isinstance(error := result.exception(), TimeoutError | MemoryError):
                self.stop()
                cost = f"{seconds:g} seconds" if isinstance(error, TimeoutError) else f"{MOST_MEGABYTES} MB of memory"
                raise OverBudgetError(f"took over {cost}")
            return result.result()
        raise OverBudgetError(f"crashed its worker {ATTEMPTS} times")

    async def _attempt(self, job: Callable[[], T], seconds: float) -> asyncio.Future[T] | None:
        """None if the process died."""
        try:
            self._result = result = asyncio.wrap_future(self.start().schedule(_traced, [job], timeout=seconds))
        except RuntimeError:
            return None
        try:
            # A pool that breaks just as it is given a job never answers.
            await asyncio.wait([result], timeout=seconds + GRACE)
            if result.cancelled():
                raise StoppingError
            return result if _is_answered(result) else None
        finally:
            self._result = None
            if not _is_answered(result):
                result.cancel()
                self.stop()


def _is_answered(result: asyncio.Future[Any]) -> bool:
    is_done = result.done() and not result.cancelled()
    return is_done and not isinstance(result.exception(), ProcessExpired | BrokenProcessPool)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _launch(modules: tuple[str, ...]) -> ProcessPool:
    # With one seed, every worker gives the same bytes for the same job.
    os.environ.setdefault("PYTHONHASHSEED", str(secrets.randbits(32)))
    pool = ProcessPool(1, initializer=_prepare, initargs=[modules], context=multiprocessing.get_context("spawn"))
    # A spawned process runs its parent's main script again. No job needs that, and it might start a second bot.
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        pool.schedule(int)
    finally:
        sys.modules["__main__"] = main
    return pool


def _prepare(modules: tuple[str, ...]) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    for module in modules:
        import_module(module)
    # Each job builds a position and drops it, which would set off a collection every time.
    gc.freeze()
    gc.set_threshold(20_000)
    limit_memory()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _traced(job: Callable[[], T]) -> T:
    """A traceback cannot be sent to another process, so its text goes as a note."""
    try:
        return job()
    except Exception as error:
        error.add_note(f"In a worker:\n{''.join(traceback.format_tb(error.__traceback__))}")
        raise
