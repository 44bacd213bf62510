"""The engine, through the library."""

import time
from statistics import median, quantiles

from engine import Match, load_scenario
from tests.playing import played

SEEDS = range(1000, 1200)


def timings(source, games):
    """Each phase is resolved from a freshly loaded save, as the bot does it, so reading the drafts counts."""
    scenario, resolving, advising = load_scenario(source), [], []
    for seed in SEEDS[:games]:
        match = Match.start(scenario, seed)
        while not match.outcome:
            for side in match.waiting_on:
                start = time.perf_counter()
                orders = match.advice(side)
                advising.append((time.perf_counter() - start) * 1e3)
                match.submit(side, orders)
            match = Match.load(match.save())
            start = time.perf_counter()
            match.resolve()
            resolving.append((time.perf_counter() - start) * 1e3)
    return {"resolve": median(resolving), "resolve 95": quantiles(resolving, n=20)[-1], "advice": median(advising)}


def pace(source, standing=()):
    """Waits a turn and a game, between computers that also give these orders."""
    scenario = load_scenario(source)
    matches = [played(scenario, seed, lambda viewpoint: [*viewpoint.advice(), *standing]) for seed in SEEDS[:30]]
    waits = sum(match.waits for match in matches)
    return waits / sum(match.turn for match in matches), waits / len(matches)
