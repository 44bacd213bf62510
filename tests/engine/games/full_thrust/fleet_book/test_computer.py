from random import Random

import pytest

from engine import Match, load_scenario
from engine.core.computer.advice import LEVELS
from engine.games.full_thrust.computer.forecast import Forecast, Guess
from engine.games.full_thrust.computer.movement import CLOSING, stance_for
from engine.games.full_thrust.computer.player import launches
from engine.games.full_thrust.computer.roles import Role
from engine.games.full_thrust.model.plan import Duty, Mission
from engine.games.full_thrust.model.units import Fate
from engine.games.full_thrust.veteran.habits import Habit, outlooks
from tests.engine.games.full_thrust.designs import beam
from tests.engine.games.full_thrust.fleet_book.builder import THEM, US, carrier, flying, plotting, ship

LAUNCHER = {"launchers": [{"count": 2}], "magazines": [{"salvoes": 6}]}


def drafted(table, level="regular"):
    table.match.submit(US, table.match.advice(US, level))
    return table.match.viewpoint(US).plan


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_standard_fighters_meet_bombers_instead_of_attacking_ships(level):
    table = plotting(
        U1=carrier(30, 10, "standard"), T1=carrier(30, 60, "torpedo", pds=2), W1=flying(30, 30), W2=flying(30, 40)
    )
    assert drafted(table, level).missions["W1"] in (Mission(Duty.INTERCEPT, "W2"), Mission(Duty.SCREEN, "U1"))


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_bombers_stay_aboard_while_enemy_fighters_could_catch_them_on_a_long_flight(level):
    table = plotting(U1=carrier(30, 10, "torpedo"), T1=carrier(30, 60, "standard"), W2=flying(30, 50))
    assert "W1" not in drafted(table, level).missions


@pytest.mark.parametrize(("row", "strength"), [(35, 6), (60, 2)])
def test_bombers_launch_at_a_near_target_or_into_a_clear_sky(row, strength):
    guard = flying(30, row - 5, strength=strength)
    table = plotting(U1=carrier(30, 10, "torpedo"), T1=carrier(30, row, "standard"), W2=guard)
    assert drafted(table).missions["W1"] == Mission(Duty.ATTACK, "T1")


@pytest.mark.parametrize(("speed", "closes"), [(0, True), (8, False)])
def test_a_carrier_closes_with_its_escorts_on_a_fleet_that_lies_still(speed, closes):
    view = plotting(U1=carrier(30, 10, "standard"), T1=ship(30, 60, 6, speed)).match.viewpoint(US).view
    assert (stance_for(view, Role.CARRY) is CLOSING) == closes


def test_a_strike_masses_on_the_ship_that_no_adfc_covers():
    groups = {f"W{number}": flying(30, 40) for number in (1, 2, 3)}
    enemies = {"T1": ship(20, 55), "T2": ship(22, 55, pds=6, adfc=1), "T3": ship(40, 55)}
    table = plotting(U1=carrier(30, 10, *["standard"] * 3), **enemies, **groups)
    assert set(drafted(table).missions.values()) == {Mission(Duty.ATTACK, "T3")}


def test_standard_groups_past_the_three_that_may_attack_a_ship_are_sent_at_another():
    groups = {f"W{number}": flying(30, 40) for number in range(1, 7)}
    table = plotting(U1=carrier(30, 10, *["standard"] * 6), T1=ship(20, 55), T2=ship(40, 55, pds=2), **groups)
    assert sorted(mission.target for mission in drafted(table).missions.values()) == ["T1"] * 3 + ["T2"] * 3


def test_a_weak_group_does_not_feed_point_defence():
    table = plotting(U1=carrier(30, 10, "standard"), T1=ship(30, 50, pds=6), W1=flying(30, 40, strength=2))
    assert drafted(table).missions["W1"] == Mission(Duty.SCREEN, "U1")


def test_a_salvo_is_aimed_short_to_catch_a_ship_just_out_of_range():
    (salvo,) = drafted(plotting(U1=ship(30, 10, **LAUNCHER), T1=ship(30, 37, thrust=0))).launches["U1"]
    assert (salvo.count, salvo.point) == (2, (30, 33.5))


def test_a_salvo_leads_a_ship_that_is_expected_to_swerve():
    table = plotting(U1=ship(30, 10, **LAUNCHER), T1=ship(30, 42, 6, 14))
    forecast = Forecast(table.match.viewpoint(US).view)
    forecast.guesses = [Guess(1, {"T1": (40, 30)})]
    assert launches(forecast).launches["U1"][0].point == (40, 30)


@pytest.mark.parametrize(("order", "habit"), [("T1 steady", Habit.DRIFT), ("T1 withdraw", Habit.LEAVE)])
def test_a_veteran_reads_a_habit_from_the_last_move(order, habit):
    table = plotting(U1=ship(10, 10, beams=[beam(1)]), T1=ship(30, 30, 4, 8, beams=[beam(1)], thrust=6))
    table.finish_turn(them=order)
    assert outlooks(table.match.viewpoint(US).view, Random(0))[0].habits == {"T1": habit}


@pytest.mark.parametrize("level", LEVELS)
def test_a_fleet_whose_enemy_is_leaving_the_table_still_has_legal_orders(level):
    table = plotting(U1=carrier(30, 50, "standard", **LAUNCHER), T1=ship(30, 70, 12, 12), W1=flying(30, 60))
    table.match.submit(US, table.match.advice(US, level))
    table.match.submit(THEM, [])
    table.match.resolve()
    assert table.match.outcome.winner == US


@pytest.mark.slow
@pytest.mark.parametrize("movement", ["cinematic", "vector"])
def test_four_sides_of_every_level_all_fight_and_no_sound_ship_leaves_the_table(movement):
    match = Match.start(load_scenario("fleet-action", {"movement": movement}), 1)
    levels = dict(zip(match.sides, ("veteran", "regular", "green", "regular"), strict=True))
    while match.outcome is None:
        for side in match.waiting_on:
            match.submit(side, match.advice(side, levels[side]))
        match.resolve()
    ships = match.state.ships.values()
    assert {side for each in ships for side, damage in each.harmed_by.items() if damage} == set(match.sides)
    assert not [each.id for each in ships if each.fate is Fate.LOST and not each.damage]
