"""The costliest battles that the limits allow still play, and anything larger is refused."""

import pytest
from msgspec.structs import replace

from engine import Match, OrderError, ScenarioError
from tests.engine.games.brigade.builder import ATTACK, ONE_HIT, Table, company, field, land
from tests.engine.games.brigade.largest import largest
from tests.playing import played


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["melee", "wall", "thicket", "spread"])
def test_the_largest_battles_play_and_draw(kind):
    match = played(replace(largest(kind), turn_limit=2), 1)
    assert match.outcome
    assert match.scene("us").counters


def test_a_long_game_of_many_stands_is_refused():
    with pytest.raises(ScenarioError, match="with 400 stands the limit is 40 turns"):
        Match.start(replace(largest("spread"), turn_limit=41), 1)


def test_a_gm_keeps_to_the_same_limits():
    with pytest.raises(OrderError, match="Stands times turns"):
        Table(replace(ATTACK, turn_limit=200)).edit("add us M1 at A1;" * 17)
    with pytest.raises(OrderError, match="the limit is 20"):
        field(*[land("woods", 50, 50)] * 20, AL=company("M1", 5, 5), TK=company("T-64", 9, 9)).edit("terrain E5 hill")


def test_a_square_takes_only_so_many_of_one_sides_barrages(monkeypatch):
    monkeypatch.setattr("engine.games.brigade.rules.artillery.MOST_ON_A_SQUARE", 1)
    table = field(blue={"fires": 1}, brigade={"fires": 1}, AL=company("M1", 5, 5), TK=company("T-64", 95, 95))
    table.play("all shell J10", fires=[ONE_HIT] * 2)
    assert (table.dice("fires"), "TF does not fire" in table.log("us")) == ([1], True)


def test_a_very_large_force_is_asked_every_turn(monkeypatch):
    monkeypatch.setattr("engine.games.brigade.game.MOST_STANDS_TO_RUN_ON", 1)
    assert field(AL=company("M1", 5, 5, 2), TK=company("T-64", 95, 95)).play("run on", "run on").match.turn == 2


def test_a_turns_routes_are_limited(monkeypatch):
    monkeypatch.setattr("engine.games.brigade.orders.verbs.MOST_PLACES", 3)
    assert "3 places in all" in Table(ATTACK).refusal("RA move C7 C6; RB move B7 B6")
