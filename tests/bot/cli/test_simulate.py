import multiprocessing
import threading
import time
from collections import Counter

import pytest

from bot.cli.results import describe, summarise, wilson
from bot.cli.simulate import simulate_games
from engine import load_scenario
from engine.core.simulation import Ending


@pytest.mark.parametrize(
    ("count", "games", "interval"), [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))]
)
def test_the_interval_is_wilsons(count, games, interval):
    assert wilson(count, games) == interval


def test_levels_are_counted_by_winner_and_lengths_over_all_games():
    endings = {
        Ending("red", "rout", 2, 2): 1,
        Ending("red", "narrow win", 4, 8): 2,
        Ending(None, "stalemate", 6, 6): 1,
    }
    results = summarise(Counter(endings), ["red", "blue"], ["computer", "random"], 7)
    assert (results.wins, results.draws) == ({"red": 3, "blue": 0}, 1)
    assert results.levels == {"red": {"narrow win": 2, "rout": 1}, "blue": {}}
    assert results.draw_levels == {"stalemate": 1}
    assert (results.turns_mean, results.turns_sd, results.turns_min, results.turns_max) == (4, 1.414, 2, 6)
    assert results.waits_per_turn == 1.5
    rows = [" ".join(line.split()) for line in describe(results).splitlines()]
    assert rows[1:4] == ["red (computer) 3 75% 30% to 95%", "narrow win 2 50%", "rout 1 25%"]


def test_a_seed_gives_the_same_results_with_any_number_of_jobs():
    scenario = load_scenario("hill-defence")
    assert simulate_games(scenario, 5, 4, "", jobs=2) == simulate_games(scenario, 5, 4, "", jobs=1)


@pytest.mark.slow
def test_a_worker_that_is_killed_changes_no_result(real_workers):
    def kill_a_worker():
        while not (workers := set(multiprocessing.active_children()) - others):
            time.sleep(0.01)
        time.sleep(0.5)
        killed.append(workers.pop())
        killed[0].kill()

    scenario, others, killed = load_scenario("patrol-clash"), set(multiprocessing.active_children()), []
    threading.Thread(target=kill_a_worker, daemon=True).start()
    disturbed = simulate_games(scenario, 30, 4, "", jobs=2)
    assert killed
    assert disturbed == simulate_games(scenario, 30, 4, "", jobs=1)
