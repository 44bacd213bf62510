"""Plays many games, on every core."""

import asyncio
import secrets
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from rich.console import Console
from rich.progress import Progress

from bot.cli.results import Results, summarise
from bot.workers.budgets import MOST_SECONDS, OverBudgetError
from bot.workers.worker import Worker, cores
from engine import EngineError, Scenario
from engine.core.campaign.plan import MOST_FOUGHT, Plan
from engine.core.campaign.simulation import play_campaign
from engine.core.forces.terms import ready_to_start
from engine.core.reports.prose import listed
from engine.core.scenario.schema import MOST_TURNS
from engine.core.simulation import PLAYERS, Ending, play_out


def simulate_games(played: Scenario | Plan, games: int, seed: int | None, players: str, jobs: int | None) -> Results:
    """Each game's seed is drawn here, so the results do not depend on `jobs`."""
    scenario = played.first if isinstance(played, Plan) else played
    names = players.casefold().replace(",", " ").split() or ["computer"] * len(scenario.sides)
    if played is scenario and (absent := scenario.sides[len(names) :]) and all(side.optional for side in absent):
        played = scenario = ready_to_start(scenario, [side.id for side in absent])
    sides = [side.id for side in scenario.sides]
    if len(names) != len(sides) or set(names) - set(PLAYERS):
        raise EngineError(f"--players needs {listed(PLAYERS, 'or')} for each of {listed(sides)}, in that order.")
    seed = secrets.randbelow(10**6) if seed is None else seed
    random = Random(seed)
    play = partial(play_campaign, played) if isinstance(played, Plan) else partial(play_out, played)
    plays = (partial(play, names, random.getrandbits(64)) for _ in range(games))
    turns = MOST_FOUGHT * MOST_TURNS if isinstance(played, Plan) else scenario.turn_limit
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        tracked = progress.track(plays, games, description="Playing")
        workers = min(games, jobs or cores())
        endings = asyncio.run(_play_all(iter(tracked), workers, turns * MOST_SECONDS))
    return summarise(endings, sides, names, seed)


async def _play_all(plays: Iterator[Callable[[], Ending]], workers: int, seconds: float) -> Counter[Ending]:
    endings: Counter[Ending] = Counter()

    async def play_some(worker: Worker) -> None:
        try:
            for play in plays:
                endings.update([await worker.run(play, seconds)])
        except OverBudgetError as error:
            raise EngineError(f"A game {error}, so the run was stopped.") from None
        finally:
            worker.stop()

    await asyncio.gather(*(play_some(Worker()) for _ in range(workers)))
    return endings
