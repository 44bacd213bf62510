"""Times the worst cases, with cold caches: `python -m tests.benchmarks.battletech_limits [TURNS] [CASE ...]`."""

import resource
import sys
import time
from collections import defaultdict

from engine import Match
from engine.games.battletech.model.cache import cached
from tests.engine.games.battletech.worst_cases import CASES


def slowest_calls(scenario, turns):
    slowest = defaultdict(float)

    def timed(name, call, *arguments):
        cached.clear()
        start = time.process_time()
        result = call(*arguments)
        slowest[name] = max(slowest[name], time.process_time() - start)
        return result

    match = timed("start", Match.start, scenario, 1)
    while match.outcome is None and match.turn <= turns:
        for side in match.waiting_on:
            timed("submit", match.submit, side, timed("advice", match.advice, side))
            timed("scene", match.scene, side)
            timed("prompt", match.viewpoint(side).prompt)
        timed("resolve", match.resolve)
    return slowest


def megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


if __name__ == "__main__":
    turns, *names = sys.argv[1:] or ["3"]
    before = megabytes()
    for name in names or CASES:
        figures = ", ".join(f"{call} {took:.2f}" for call, took in slowest_calls(CASES[name](), int(turns)).items())
        print(f"{name}: {figures} s; the process has grown by {megabytes() - before:.0f} MB")
