import pytest

from engine import load_scenario
from tests.playing import wins_over_random


@pytest.mark.parametrize(
    ("name", "side"),
    [("rheiners-raid", "geescp"), ("rheiners-raid", "gsa"), ("patrol-clash", "union"), ("patrol-clash", "league")],
)
def test_the_computer_beats_the_random_player(name, side):
    assert wins_over_random(load_scenario(name), side, range(20)) >= 0.8
