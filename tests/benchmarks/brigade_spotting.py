"""How Brigade's spotting scales: `python -m tests.benchmarks.brigade_spotting`."""

import time
from copy import copy
from random import Random
from statistics import median

from engine import Match, load_scenario
from engine.core.simulation import PLAYERS, play
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.table.grid import kept_inside
from engine.games.brigade.rules.spotting import spot

SCATTER = 8
TURN = 4


def crowded(seed, times):
    """A battle in full swing, with this many stands scattered about the place of each. The table is no larger."""
    match, random = Match.start(load_scenario("brigade-attack"), seed), Random(seed)
    for _ in play(match, [PLAYERS["computer"]] * 2):
        if match.turn == TURN:
            break
    state = Match.load(match.save()).state
    for side, force in state.forces.items():
        originals, force.stands, state.contacts[side] = force.on_table(), {}, {}
        for number, stand in enumerate(map(copy, originals * times)):
            stand.id = f"{side}{number}"
            place = (stand.at[0] + random.uniform(-SCATTER, SCATTER), stand.at[1] + random.uniform(-SCATTER, SCATTER))
            put(state.battle, stand, kept_inside(state.battle.table, place))
            force.stands[stand.id] = stand
    return state


def milliseconds(state):
    """Both sides look once, with no sight line remembered."""
    start = time.process_time()
    for side in state.forces:
        spot(state, side)
    return (time.process_time() - start) * 1e3


def main():
    spent = {}
    for times in (1, 10):
        runs = []
        for seed in range(1000, 1020):
            state = crowded(seed, times)
            runs.append((sum(len(force.stands) for force in state.forces.values()), milliseconds(state)))
        stands, spent[times] = map(median, zip(*runs, strict=True))
        print(f"{stands:>5.0f} stands on the table: {spent[times]:.2f} ms")
    print(f"Ten times the stands take {spent[10] / spent[1]:.1f} times as long.")


if __name__ == "__main__":
    main()
