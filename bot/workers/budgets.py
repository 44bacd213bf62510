"""What one job may cost, and how a job that turns out to be long is interrupted."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from typing import NoReturn, TypeVar

T = TypeVar("T")

MOST_SECONDS = 30
MOST_MEGABYTES = 512
"""For a worker in all, its caches included."""


class OverBudgetError(Exception):
    """A job was stopped. The message ends a sentence, as in "it took over 30 seconds"."""


class StoppingError(Exception):
    """A job was dropped because the bot is stopping."""


class Interrupted(BaseException):
    """A job used up its slice of CPU time. It is no Exception, so that no handler in the job catches it."""


def can_interrupt() -> bool:
    return sys.platform != "win32" and threading.current_thread() is threading.main_thread()


def within(seconds: float, job: Callable[[], T]) -> T:
    """Run a job, and interrupt it after so much CPU time. It may be run again, so it must change nothing."""
    # An interruption inside one of the collector's callbacks would be lost.
    gc.disable()
    signal.signal(signal.SIGVTALRM, _interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        return job()
    finally:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            # Another thread may have taken the signal, and not yet have passed it on.
            signal.signal(signal.SIGVTALRM, _ignore)
        finally:
            gc.enable()


def limit_memory() -> None:
    """Past the limit, this process gets MemoryError. Only Linux enforces it."""
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling == resource.RLIM_INFINITY or ceiling > MOST_MEGABYTES << 20:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEGABYTES << 20, ceiling))


def _interrupt(*_: object) -> NoReturn:
    raise Interrupted


def _ignore(*_: object) -> None:
    pass
