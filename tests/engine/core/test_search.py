from collections import Counter
from random import Random

import pytest

from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search


class Bets(Portfolio):
    """Each unit scores its number, on top of luck that is far larger."""

    styles = ("bold", "shy")

    def __init__(self, **settings):
        self.candidates, self.met = {"A": [1, 3, 2], "B": [5, 4], "C": [0]}, []
        vars(self).update(settings)

    def imagine(self, random):
        return [random.uniform(0, 500)]

    def play(self, state, chosen, style, umpire):
        self.met.append(style)
        state.append(sum(chosen.values()) + 100 * sum(umpire.roll("luck", "A", 3)))

    def evaluate(self, state):
        return sum(state)


@pytest.mark.parametrize("seed", range(5))
def test_shared_luck_lets_a_few_games_find_a_small_gain(seed):
    bets = Bets()
    assert search(bets, Random(seed)) == {"A": 3, "B": 5, "C": 0}
    assert set(bets.met) == {"bold", "shy"}


@pytest.mark.parametrize("rollouts", [0, 11, 12, 20])
def test_it_keeps_to_its_budget(rollouts):
    bets = Bets(rollouts=rollouts)
    assert search(bets, Random(1))["A"] == (3 if rollouts >= 12 else 1)
    assert len(bets.met) <= rollouts


def test_a_gain_within_the_margin_is_not_taken():
    assert search(Bets(margin=2.5), Random(1))["A"] == 1


def test_an_opening_finds_what_no_unit_gains_by_alone():
    class Together(Bets):
        def play(self, state, chosen, style, umpire):
            state.append({(0, 0): 1, (1, 1): 2}.get((chosen["A"], chosen["B"]), 0))

    candidates = {"A": [0, 1], "B": [0, 1]}
    assert search(Together(candidates=candidates), Random(1)) == {"A": 0, "B": 0}
    assert search(Together(candidates=candidates, openings=[{"A": 1, "B": 1}]), Random(1)) == {"A": 1, "B": 1}


def test_rehearsal_dice_are_fair_and_no_roll_shifts_another():
    pairs = Counter(
        (Rehearsal(seed).roll("fire", "A")[0], Rehearsal(seed).roll("fire", "B", 2)[1]) for seed in range(3600)
    )
    assert len(pairs) == 36
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6  # Chi-squared at 0.1%.
    one, other = Rehearsal(7), Rehearsal(7)
    first = one.roll("fire", "A", 9)
    assert one.roll("fire", "B", 9) == other.roll("fire", "B", 9)
    one.next_phase(), other.next_phase()
    assert one.roll("fire", "A", 9) == other.roll("fire", "A", 9) != first
