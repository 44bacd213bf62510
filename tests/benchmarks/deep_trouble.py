"""The figures in docs/studies/deep-trouble.md: `python -m tests.benchmarks.deep_trouble GAMES`."""

import sys
from collections import Counter
from statistics import mean

from engine import Match, OrderError, load_scenario
from engine.games.battletech.model.view import Step
from tests.playing import played

LATE = (("hide 1502", "spring within 2"), ("S1 walk to 1707", "S2 walk to 1708", "S3 walk to 1709"))
"""The Stingers wait for the Panther, and the Crusader lets it come close."""


def waits_before_ambush(scenario, seed, orders=("spring within 6",), marching=()):
    """With both sides running on. Also the turn in which the Crusader appears."""
    match = Match.start(scenario, seed)
    while match.state.ambusher and not match.outcome:
        match.submit("attacker", [*orders, "run on"])
        match.submit("defender", [*marching, "run on"])
        match.resolve()
        orders = marching = ()
    return match.waits, match.turn - 1


def hiding_in(column):
    """The computer, but for its choice of hex."""
    return lambda seen: [f"hide {column:02}03"] if seen.view.step is Step.PREPARE else seen.advice()


def taking_the_bank(column):
    """The computer, but that once the Crusader is up each 'Mech makes for the bank and follows it north."""

    def orders(seen):
        view = seen.view
        if view.step is not Step.MOVE:
            return seen.advice()
        lines = []
        for mech in view.unmoved(view.side):
            x, y = mech.at
            routes = [f"walk to {column:02}{row:02}" for row in range(min(y - (x == column), 8), 0, -1)]
            for line in (f"{mech.id} {route}" for route in (*routes, "walk exit")):
                try:
                    seen.replaced([line])
                except OrderError:
                    continue
                lines.append(line)
                break
        return lines

    return orders


def tally(scenario, games, players):
    matches = [played(scenario, seed, players) for seed in range(games)]
    levels = Counter(match.outcome.text.splitlines()[0] for match in matches)
    return f"{dict(levels.most_common())}, {mean(match.turn for match in matches):.1f} turns"


def report(games):
    scenario = load_scenario("deep-trouble")
    yield f"computer: {tally(scenario, games, 'computer')}"
    yield f"winding river: {tally(scenario.with_options({'river': 'winding'}), games, 'computer')}"
    for name, orders in (("early", ()), ("late", LATE)):
        runs = [waits_before_ambush(scenario, seed, *orders) for seed in range(games)]
        yield f"{name} ambush: {mean(run[0] for run in runs):.2f} waits, in turn {mean(run[1] for run in runs):.1f}"
    for column in (16, 15, 13):
        for name, defender in (("computer", "computer"), ("bank", taking_the_bank(column))):
            yield f"column {column}, {name}: {tally(scenario, games // 4, [hiding_in(column), defender])}"


if __name__ == "__main__":
    for line in report(int(sys.argv[1])):
        print(line, flush=True)
