"""`make bench`: measures speed and play, and fails if a target is missed.

The arguments are the peer's script and, to measure only some, the names of scenarios.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine import load_scenario, scenario_names
from tests.benchmarks import interfaces, rules
from tests.benchmarks.armada import write_armada
from tests.benchmarks.figures import missed, show
from tests.benchmarks.targets import TARGETS
from tests.playing import played, wins_over_random

ROUNDS = 3


def run_json(*arguments):
    return json.loads(subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True).stdout)


def maps(source, peer, targets):
    """Each game is drawn in a new process, so every cache starts empty. The peer runs between games."""
    games, peers = [], []
    for seed in range(ROUNDS if targets else 1):
        games.append(run_json("-m", "tests.benchmarks.maps", source, 500 + seed))
        if peer:
            result = run_json(peer, 3)
            peers.append(result["render_png_ms"] / result["megapixels"])
    show("map, CPU time a megapixel", median(game["ms_per_megapixel"] for game in games), "ms")
    show("map, CPU time each", median(game["ms_each"] for game in games), "ms")
    show("heaviest map", max(game["heaviest"] for game in games) / 1000, "KB", most=300 if targets else None)
    if peer:
        show("peer, CPU time a megapixel", median(peers), "ms")
        ratio = median(theirs / game["ms_per_megapixel"] for game, theirs in zip(games, peers, strict=True))
        show("peer's time over ours", ratio, "times", least=10 if targets else None)


def measure(source, peer, *, targets):
    print(getattr(source, "name", source))
    timings = rules.timings(source, games=20 if targets else 2)
    show("resolve a phase, median", timings["resolve"], "ms", most=targets and targets.resolve_ms)
    show("resolve a phase, 95th percentile", timings["resolve 95"], "ms")
    show("computer's orders for a side, median", timings["advice"], "ms")
    maps(source, peer, targets)
    discord = interfaces.on_discord(source)
    for name, value in discord.items():
        show(name, value, "ms")
    show("maproom demo", interfaces.command_seconds("demo", source, repeats=3 if targets else 1), "s")
    if targets:
        playing(source, targets)


def playing(name, targets):
    for label, standing in {"nothing delegated": (), "standing orders": targets.delegating}.items():
        if standing or label == "nothing delegated":
            per_turn, per_game = rules.pace(name, standing)
            show(f"waits a turn, {label}", per_turn, "")
            show(f"waits a game, {label}", per_game, "")
    scenario = load_scenario(name)
    if len(scenario.sides) == 1:
        for player, (least, most) in {"computer": (35, 70), "random": (None, 10)}.items():
            wins = sum(bool(played(scenario, seed, player).outcome.winner) for seed in rules.SEEDS)
            show(f"{player} wins", wins / len(rules.SEEDS) * 100, "%", least=least, most=most)
        return
    for side in scenario.sides:
        share = wins_over_random(scenario, side.id, rules.SEEDS) * 100
        show(f"computer beats random as {side.id}", share, "%", least=targets.beats_random)


def main():
    peer = Path(sys.argv[1]) if len(sys.argv) > 1 and Path(sys.argv[1]).is_file() else None
    if peer is None:
        print("No peer script was found, so the map target is not checked. Name one with PEER=...")
    for name in sys.argv[2:] or scenario_names():
        measure(name, peer, targets=TARGETS[name])
    if not sys.argv[2:]:
        with TemporaryDirectory() as folder:
            measure(write_armada(Path(folder)), peer, targets=None)
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


main()
