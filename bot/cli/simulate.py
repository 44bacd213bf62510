"""Plays many games, on every core."""

import multiprocessing
import os
import secrets
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

from rich.console import Console
from rich.progress import track

from bot.cli.results import Results, summarise
from engine import EngineError, Scenario
from engine.core.reports.prose import listed
from engine.core.simulation import PLAYERS, Ending, play_out

Mapper = Callable[[Callable[[int], Ending], Iterable[int]], Iterable[Ending]]


def simulate_games(scenario: Scenario, games: int, seed: int | None, players: str, jobs: int | None) -> Results:
    """Each game's seed is drawn here, so the results do not depend on `jobs`."""
    sides = [side.id for side in scenario.sides]
    names = players.casefold().replace(",", " ").split() or ["computer"] * len(sides)
    if len(names) != len(sides) or set(names) - set(PLAYERS):
        raise EngineError(f"--players needs {listed(PLAYERS, 'or')} for each of {listed(sides)}, in that order.")
    seed = secrets.randbelow(10**6) if seed is None else seed
    seeds, console = Random(seed), Console(stderr=True)
    with _workers(min(games, jobs or _cores())) as run:
        played = run(partial(play_out, scenario, names), (seeds.getrandbits(64) for _ in range(games)))
        endings = Counter(
            track(played, "Playing", total=games, console=console, transient=True, disable=not sys.stderr.isatty())
        )
    return summarise(endings, sides, names, seed)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _workers(jobs: int) -> Iterator[Mapper]:
    if jobs == 1:
        yield map
        return
    # Ctrl-C reaches every process. The workers ignore it from birth, and leaving the pool ends them.
    deafness = (signal.SIGINT, signal.SIG_IGN)
    handler = signal.signal(*deafness)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deafness)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield pool.imap_unordered
