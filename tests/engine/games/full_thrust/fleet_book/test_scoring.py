"""Scoring by points, with two sides and with four."""

import pytest

from engine import Match, load_scenario
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.points import points
from engine.games.full_thrust.model.units import Fate
from engine.games.full_thrust.rules.victory import victory_points
from tests.engine.games.full_thrust.builder import ScriptedDice
from tests.engine.games.full_thrust.designs import beam, fleet_book
from tests.engine.games.full_thrust.fleet_book.builder import US, carrier, flying, plotting, ship

ARMED = {"beams": [beam(2)], "submunitions": [{}]}


@pytest.mark.parametrize(
    ("condition", "halves"),
    [
        ({"damage": 9}, 0),
        ({"damage": 10}, 1),
        ({"lost": ["DRIVE"]}, 0),
        ({"lost": ["BRIDGE"]}, 0),
        ({"lost": ["DRIVE", "DRIVE"]}, 1),
        ({"lost": ["FC1"]}, 1),
        ({"lost": ["B21"]}, 1),
        ({"fate": Fate.LOST}, 2),
        ({"fate": Fate.DESTROYED}, 2),
    ],
)
def test_f16_a_lost_ship_gives_its_points_and_a_crippled_one_half(condition, halves):
    table = plotting(U1=ship(30, 10), T1=ship(30, 60, state=condition, **ARMED))
    assert table.points(US) == points(table["T1"].design) * halves // 2


def test_f16_a_ship_that_never_had_a_weapon_or_fire_control_is_not_crippled():
    assert plotting(U1=ship(30, 10), T1=ship(30, 60, fire_controls=0)).points(US) == 0


def test_f16_the_cpv_option_scores_by_that_price():
    table = plotting({"points": "cpv"}, U1=ship(30, 10), T1=ship(30, 60, state={"fate": Fate.LOST}))
    assert table.points(US) == points(table["T1"].design) - 60 + 36


def test_f16_a_side_with_only_fighters_left_is_out():
    table = plotting(U1=ship(30, 10, racks=[{}]), T1=carrier(30, 30, "standard", hull=1), W1=flying(5, 5))
    assert table.finish_turn("Foch launch 1 at Volga").match.outcome.winner == US


def free_for_all():
    """The first ship of each of four sides. The last has two boxes left, and only the first two can reach it."""
    match = Match.start(load_scenario("fleet-action"), 1)
    state, places = match.state, [(30, 20), (34, 20), (5, 70), (32, 25)]
    ships = [state.afloat(side)[0] for side in match.sides]
    for each, at, design in zip(
        ships, places, ({"beams": [beam(1, "FP F FS")]}, {"beams": [beam(2, "FP F")]}, {}, {"hull": 3}), strict=True
    ):
        each.at, each.course, each.velocity, each.design = at, 12, 0, fleet_book(**design)
    state.ships, state.fighters, state.step = {each.id: each for each in ships}, {}, Step.FIRE
    match = Match(match.scenario, ScriptedDice("", script={"B11": 4, "B21": 4}), state)
    for each in ships[:2]:
        match.submit(each.side, f"{each.id} fire {ships[3].id}")
    match.resolve()
    return match, points(ships[3].design)


def test_several_enemies_divide_a_ships_points_by_the_damage_that_each_did():
    match, price = free_for_all()
    assert [victory_points(match.state, side) for side in match.sides] == [price // 3, price * 2 // 3, 0, 0]


def test_the_others_fight_on_without_a_side_that_is_out_and_the_best_two_scores_decide():
    match, _ = free_for_all()
    assert match.waiting_on == match.sides[:3]
    while not match.outcome:
        match.dice.script.clear()
        match.resolve()
    assert (match.outcome.winner, match.outcome.level) == (
        match.sides[1],
        "operational victory",
    )  # From 2, in this scenario.
