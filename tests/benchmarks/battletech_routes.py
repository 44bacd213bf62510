"""Times a typed `walk to` across a 32 by 34 map: `python -m tests.benchmarks.battletech_routes`."""

import time
from contextlib import suppress
from random import Random
from statistics import median

from engine import Match, OrderError
from tests.engine.games.battletech.builder import LANCE, with_setup

CODES = [*"." * 8, "f", "F", "1", "1", "r", "~1", "2", "x"]


def timings():
    """In milliseconds of CPU, corner to corner, each to a hex not tried before."""
    random = Random(1)
    rows = (" ".join(random.choices(CODES, k=32)) for _ in range(34))
    match = Match.start(with_setup(LANCE, uploaded_map="\n".join(rows)), 1)
    side = match.waiting_on[0]
    mech = match.state.active(side)[0]
    mech.at = (1, 1)
    saved = match.save()
    for goal in (f"{column}{row}" for column in range(27, 33) for row in range(29, 35)):
        viewpoint, start = Match.load(saved).viewpoint(side), time.process_time()
        with suppress(OrderError):
            viewpoint.amended([f"{mech.id} walk to {goal} facing N"])
        yield (time.process_time() - start) * 1e3


if __name__ == "__main__":
    times = list(timings())
    print(f"first {times[0]:.1f} ms, median {median(times):.1f}, worst {max(times):.1f}")
