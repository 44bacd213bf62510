"""A Fleet Book battle of forty ships and twenty fighter groups a side: `python -m tests.benchmarks.fleets`."""

import time
from collections import defaultdict
from statistics import median

from msgspec.structs import replace

from engine import Match, load_scenario
from tests.benchmarks.figures import show

FLEET = {
    "Fleet carrier": 2,
    "Light carrier": 2,
    "Battlecruiser": 3,
    "Heavy cruiser": 4,
    "Missile cruiser": 4,
    "Escort cruiser": 4,
    "Destroyer": 7,
    "Torpedo destroyer": 4,
    "Missile frigate": 4,
    "Frigate": 6,
}
TURNS = 6
"""After these, too many ships are gone for it to count as a battle of this size."""


def great_battle(movement="cinematic"):
    scenario = load_scenario("carrier-strike", {"movement": movement})
    designs = [name for name, count in FLEET.items() for _ in range(count)]
    fleets = {}
    for side, letter, course, back, way in zip(scenario.sides, "DE", (12, 6), (5, 75), (1, -1), strict=True):
        ships = [
            {"id": f"{letter}{n + 1}", "name": f"{side.name} {n + 1}", "design": design}
            | {"at": [23 + n % 10 * 6, back + way * (n // 10) * 4]}
            for n, design in enumerate(designs)
        ]
        fleets[side.id] = {"course": course, "velocity": 6, "ships": ships}
    sides = tuple(replace(side, first_orders=()) for side in scenario.sides)
    return replace(scenario, sides=sides, setup=scenario.setup | {"width": 100, "length": 80, "fleets": fleets})


def by_intent(viewpoint):
    """As a person might command so many: a few standing orders, and fire left to the gunners."""
    flagship = viewpoint.view.enemies(viewpoint.side)[0].id
    first = [f"all chase {flagship}", "all launch auto", "fighters intercept", "bombers attack nearest"]
    return first if (viewpoint.phase.turn, viewpoint.phase.title) == (1, "Movement") else []


def timings(movement, player, seeds=range(3)):
    """CPU milliseconds for each wait, by its title. Each is resolved from a freshly loaded save, drafts and all."""
    times = defaultdict(list)
    for seed in seeds:
        match = Match.start(great_battle(movement), seed)
        assert (len(match.state.ships), len(match.state.fighters)) == (80, 40)
        while match.turn <= TURNS and not match.outcome:
            for side in match.waiting_on:
                match.submit(side, player(match.viewpoint(side)))
            match = Match.load(match.save())
            title, start = match.phase.title, time.process_time()
            match.resolve()
            times[title].append((time.process_time() - start) * 1e3)
    return times


def main():
    print("Forty ships and twenty fighter groups a side, in CPU time")
    for movement in ("cinematic", "vector"):
        for how, player in {"an order a unit": lambda viewpoint: viewpoint.advice(), "by intent": by_intent}.items():
            for title, times in timings(movement, player).items():
                show(f"{movement}, {how}: {title}", median(times), "ms", most=25)
                show("the slowest of those", max(times), "ms")


if __name__ == "__main__":
    main()
