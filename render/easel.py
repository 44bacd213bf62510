"""One thread draws every picture, while those who asked wait their turn.

A map needs some 20 MB while it is drawn, and the allocator keeps that much for each thread that has ever drawn one.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial, wraps
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_Job = tuple[Callable[[], Any], Future[Any]]

_STARTING = threading.Lock()


def at_easel(draw: Callable[P, T]) -> Callable[P, T]:
    """A decorator. Such functions must not call each other."""

    @wraps(draw)
    def in_turn(*args: P.args, **named: P.kwargs) -> T:
        drawn: Future[T] = Future()
        with _STARTING:
            _jobs(os.getpid()).put((partial(draw, *args, **named), drawn))
        return drawn.result()

    return in_turn


@cache
def _jobs(process: int) -> SimpleQueue[_Job]:
    """A forked process has none of its parent's threads, and so starts its own."""
    jobs: SimpleQueue[_Job] = SimpleQueue()
    threading.Thread(target=_work, args=(jobs,), name="easel", daemon=True).start()
    return jobs


def _work(jobs: SimpleQueue[_Job]) -> None:
    while True:
        _do(*jobs.get())


def _do(draw: Callable[[], T], drawn: Future[T]) -> None:
    try:
        drawn.set_result(draw())
    except BaseException as error:  # noqa: BLE001 - it is raised again for whoever asked
        drawn.set_exception(error)
