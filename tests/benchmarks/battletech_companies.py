"""Times twelve 'Mechs a side on four joined boards: `python -m tests.benchmarks.battletech_companies [GAMES]`."""

import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles

from msgspec.structs import replace

from engine import Match, OrderError
from engine.core.contract import File
from engine.games.battletech import RULES
from engine.games.battletech.model.board import label
from tests.benchmarks.figures import show
from tests.engine.games.battletech.builder import LANCE
from tests.engine.games.battletech.worst_cases import force

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "megamek"
BOARDS = (
    "boards-later/16x17 River CommCenter",
    "boards/16x17 BattleTech",
    "boards/16x17 Lakes",
    "boards-later/16x17 City (Residential)",
)
DESIGNS = ("Thunderbolt", "Archer", "Hatchetman", "Stinger", "Warhammer", "Crusader", "Panther", "Javelin")
MOST_MS = {"resolve": 5, "route": 20}


def companies():
    forces = {
        side: [entry | {"design": DESIGNS[number % len(DESIGNS)]} for number, entry in enumerate(force(letter))]
        for side, letter in (("steiner", "X"), ("kurita", "Z"))
    }
    files = [File(f"{name}.board", (SAMPLES / f"{name}.board").read_bytes()) for name in BOARDS]
    return RULES.with_files(replace(LANCE, turn_limit=10, setup=LANCE.setup | {"forces": forces}), None, files)[0]


def timings(games):
    """In milliseconds of CPU. Each phase is resolved from a freshly loaded save, so reading the drafts counts."""
    scenario, times = companies(), defaultdict(list)

    def timed(name, call, *arguments):
        start = time.process_time()
        try:
            return call(*arguments)
        finally:
            times[name].append((time.process_time() - start) * 1e3)

    for seed in range(games):
        match, random = Match.start(scenario, seed), Random(seed)
        while not match.outcome:
            kind = match.phase.id.partition("-")[0]
            for side in match.waiting_on:
                for mech in match.state.active(side)[:2] if kind == "move" else ():
                    goal = label((random.randint(1, 32), random.randint(1, 34)))
                    with suppress(OrderError):
                        timed("route", Match.load(match.save()).viewpoint(side).amended, [f"{mech.id} go to {goal}"])
                match.submit(side, timed(f"advice, {kind}", match.advice, side))
            match = Match.load(match.save())
            timed(f"resolve, {kind}", match.resolve)
    return times | {"resolve": times["resolve, move"] + times["resolve, combat"]}


def measure(games=3):
    print("Twelve 'Mechs a side on four joined boards, CPU time")
    if not SAMPLES.is_dir():
        print("  MegaMek's samples are not at hand.")
        return
    for name, each in sorted(timings(games).items()):
        show(f"{name}, median", median(each), "ms", most=MOST_MS.get(name))
        show(f"{name}, 95th percentile", quantiles(each, n=20)[-1], "ms")


if __name__ == "__main__":
    measure(*map(int, sys.argv[1:]))
