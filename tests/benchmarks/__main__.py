"""`make bench`: measures speed and play, and fails if a target is missed.

The arguments are the peer's script and, to measure only some, the names of scenarios, `large`, `pictures`,
`armies`, `companies`, `fleet-balance`, `reading`, `sparring`, `catalogue`, `club`, `table`, `load` or `release`.
"""

import asyncio
import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine import load_scenario, scenario_names
from tests.benchmarks import (
    against_release,
    armies,
    battletech_companies,
    catalogue,
    club,
    fleet_balance,
    fleets,
    history,
    interfaces,
    load,
    reading,
    rules,
    storage,
    table,
)
from tests.benchmarks.figures import missed, show
from tests.benchmarks.large import write_armada, write_campaign
from tests.benchmarks.sample_maps import photo
from tests.benchmarks.sparring import __main__ as sparring
from tests.benchmarks.targets import TARGETS
from tests.playing import played, wins_over_random

ROUNDS = 3


def run_json(*arguments):
    return json.loads(subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True).stdout)


def maps(source, peer, targets):
    """Each game is drawn in a new process, so every cache starts empty. The peer's faster rasteriser runs between."""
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
        show("peer's time over ours", ratio, "times", least=15 if targets else None)


def measure(source, peer, *, targets):
    print(getattr(source, "name", source))
    timings = rules.timings(source, games=20 if targets else 2)
    show("resolve a phase, median", timings["resolve"], "ms", most=targets and targets.resolve_ms)
    show("resolve a phase, 95th percentile", timings["resolve 95"], "ms")
    show("computer's orders for a side, median", timings["advice"], "ms")
    maps(source, peer, targets)
    if len(load_scenario(source).sides) <= 3:  # The offline server has three people.
        commands(interfaces.on_discord(source), targets)
    show("maproom demo", interfaces.command_seconds("demo", source, repeats=3 if targets else 1), "s")
    if targets:
        playing(source, targets)
        size, phases, messages = storage.whole_games(source)
        show("a finished game on disk", size / 1000, "KB")
        show("messages a phase", messages / phases, "")


def commands(times, targets=None):
    for name, value in times.items():
        show(name, value, "ms", most=150 if targets and name == interfaces.TO_THE_MAP else None)


def large_games(folder, peer):
    measure(write_armada(folder), peer, targets=None)
    measure(campaign := write_campaign(folder, counters=150, turns=20), peer, targets=None)
    print("The same on a 12-megapixel photograph")
    commands(interfaces.on_discord(campaign, picture=photo()))
    print(f"CPU time after {history.OLD} turns of Three Banners, over that after {history.YOUNG}")
    for name, ratio in history.ratios().items():
        show(name, ratio, "times", most=1.25)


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


def pictures():
    for module in ("pictures", "map_memory"):
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{module}"], check=True)


def large(peer):
    with TemporaryDirectory() as folder:
        large_games(Path(folder), peer)


def main():
    peer = Path(sys.argv[1]) if len(sys.argv) > 1 and Path(sys.argv[1]).is_file() else None
    if peer is None:
        print("No peer script was found, so the map target is not checked. Name one with PEER=...")
    # The blank freeform game has nothing to measure.
    parts = {
        name: partial(measure, name, peer, targets=TARGETS[name]) for name in scenario_names() if name != "freeform"
    }
    parts |= {
        "large": partial(large, peer),
        "pictures": pictures,
        "armies": armies.measure,
        "companies": battletech_companies.measure,
        "fleets": fleets.main,
        "fleet-balance": fleet_balance.measure,
        "reading": reading.main,
        "sparring": lambda: sparring.measure(scenario_names()),
        "catalogue": catalogue.measure,
        "club": lambda: asyncio.run(club.measure()),
        "table": lambda: asyncio.run(table.measure()),
        "load": lambda: asyncio.run(load.measure(load.PARTS)),
        "release": against_release.measure,
    }
    for name in sys.argv[2:] or parts:
        parts[name]()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
