"""The engine, through the library."""

import time
from statistics import median, quantiles

from engine import Match, load_scenario
from engine.core.simulation import PLAYERS, play

FIRST_SEED = 1000


def timings(source, games):
    """Each phase is resolved from a freshly loaded save, as the bot does it, so reading the drafts counts."""
    scenario, resolving, advising = load_scenario(source), [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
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


def finished(source, games, players):
    scenario = load_scenario(source)
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        match = Match.start(scenario, seed)
        list(play(match, players))
        yield match


def waits_per_turn(source, standing=()):
    matches = list(finished(source, 30, [lambda viewpoint: [*viewpoint.advice(), *standing]] * 2))
    return sum(match.waits for match in matches) / sum(match.turn for match in matches)


def wins_over_random(source, games):
    sides = [side.id for side in load_scenario(source).sides]
    shares = {}
    for computer in sides:
        players = [PLAYERS["computer" if side == computer else "random"] for side in sides]
        shares[computer] = sum(match.outcome.winner == computer for match in finished(source, games, players)) / games
    return shares
