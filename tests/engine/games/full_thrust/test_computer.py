import pytest

from engine import load_scenario
from tests.engine.games.full_thrust.builder import TANKERS, deploying, plotting, ship
from tests.playing import wins_over_random


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "side"),
    [("rheiners-raid", "geescp"), ("rheiners-raid", "gsa"), ("patrol-clash", "union"), ("patrol-clash", "league")],
)
def test_the_computer_beats_the_random_player(name, side):
    assert wins_over_random(load_scenario(name), side, range(20)) >= 0.8


def test_the_convoy_deploys_in_a_far_corner_behind_its_escort():
    match = deploying().match
    match.submit("geescp", match.advice("geescp"))
    places = match.viewpoint("geescp").plan.places
    assert all(places[tanker][1] >= 70 and abs(places[tanker][0] - 24) > 20 for tanker in TANKERS)
    assert places["XI"][1] == 60


@pytest.mark.parametrize(
    ("turn", "escort", "waits"),
    [(2, {"XI": ship(24, 50, 6)}, True), (2, {"F1": ship(24, 50, 6)}, False), (24, {"XI": ship(24, 50, 6)}, False)],
)
def test_a_tanker_waits_only_while_it_has_a_strong_escort_and_time_to_spare(turn, escort, waits):
    table = plotting(turn=turn, T1=ship(24, 66, 6, 4), GS=ship(24, 5), **escort)
    assert ("T1 -2" if waits else "T1 +2") in table.match.advice("geescp")
