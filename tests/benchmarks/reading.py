"""The time that it takes to read orders: `python -m tests.benchmarks.reading`."""

import time
from collections import defaultdict
from contextlib import suppress
from statistics import median

from engine import Match, OrderError
from engine.core.drafts.drafter import Drafter
from tests.benchmarks.figures import show
from tests.phrases import score


def milliseconds(work, *arguments):
    """Of processor time, the least of three goes."""
    times = []
    for _ in range(3):
        start = time.process_time()
        with suppress(OrderError):
            work(*arguments)
        times.append((time.process_time() - start) * 1e3)
    return min(times)


def read(viewpoint, line):
    Drafter(viewpoint.rules, viewpoint.view).read(line, None)


def main():
    """Reading an order includes checking that it is legal. A refusal includes finding its suggestions."""
    print("Reading orders")
    accepted, refused, batches = defaultdict(list), [], {}
    for row in score.read_rows(score.HERE / "phrases.tsv"):
        viewpoint = Match.load(score.saved(row.position)).viewpoint(row.side)
        if row.kind == "refuse":
            refused.append(milliseconds(viewpoint.amended, [row.phrase]))
        else:
            accepted[viewpoint.scenario.game].append(milliseconds(read, viewpoint, row.phrase))
            if row.kind == "same" and viewpoint.phase.id != "forces":
                batches.setdefault(viewpoint.scenario.game, (viewpoint, row.phrase))
    for game, times in accepted.items():
        show(f"{game}: an order in plain words, median", median(times), "ms", most=2)
        viewpoint, line = batches[game]
        hundred, thousand = (milliseconds(viewpoint.replaced, [line] * count) for count in (100, 1000))
        show(f"{game}: 1,000 orders", thousand, "ms", most=2000)
        show(f"{game}: 1,000 orders against 100", thousand / hundred, "times", most=13)
    show("a refusal with its suggestions, median", median(refused), "ms")


if __name__ == "__main__":
    main()
