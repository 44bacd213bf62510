import math
from collections import defaultdict
from random import Random

import pytest

from engine import Match, load_scenario
from engine.core.computer.advice import Tip
from engine.games.full_thrust.computer.firepower import likely_dice
from engine.games.full_thrust.computer.roles import Role, roles_of
from engine.games.full_thrust.model.movement import STEADY, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm, Salvo
from engine.games.full_thrust.veteran.habits import Habit, outlooks
from tests.benchmarks.sparring.bouts import Score, bout
from tests.engine.games.full_thrust.builder import RAID, SUNK, TANKERS, coasting, firing, missile, plotting, ship
from tests.playing import positions, wins_over_random


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "side"),
    [("rheiners-raid", "geescp"), ("rheiners-raid", "gsa"), ("patrol-clash", "union"), ("patrol-clash", "league")],
)
def test_the_computer_beats_the_random_player(name, side):
    assert wins_over_random(load_scenario(name), side, range(20)) >= 0.8


def drafted(table, side, level="regular"):
    table.match.submit(side, table.match.advice(side, level))
    return table.match.viewpoint(side).plan


def test_the_set_ups_vary_and_keep_the_escort_ahead_of_the_convoy():
    shapes = {"geescp": set(), "gsa": set()}
    for seed in range(12):
        match = Match.start(RAID, seed)
        for side, seen in shapes.items():
            seen.add(match.viewpoint(side).tips()[0].why)
        match.resolve(match.sides)
        assert min(match.state.ships[tanker].at[1] for tanker in TANKERS) > match.state.ships["XI"].at[1]
    assert [len(seen) for seen in shapes.values()] == [3, 3]


def test_the_convoy_runs_however_strong_its_escort():
    table = plotting(turn=2, T1=ship(24, 66, 6, 4), GS=ship(24, 5), XI=ship(24, 50, 6))
    assert Tip("T1 +2", "to run for the exit") in table.match.viewpoint("geescp").tips()


@pytest.mark.parametrize(("damage", "breaks_off"), [(0, False), (15, True)])
def test_a_crippled_raider_breaks_off(damage, breaks_off):
    table = plotting(NV=ship(24, 20, 12, 6, damage=damage), XI=ship(24, 52, 6), T1=ship(24, 60, 6))
    assert (drafted(table, "gsa").helm["NV"].change < 0) == breaks_off


def test_a_crippled_ship_that_cannot_get_away_fights_on():
    view = plotting(NV=ship(24, 20, damage=15), XI=ship(24, 30, 6)).match.viewpoint("gsa").view
    assert roles_of(view) == {"NV": Role.FIGHT}


@pytest.mark.parametrize(("place", "dice"), [((0, 6), 10), ((0, 11.5), 6), ((0, 12.5), 4), ((0, -6), 0)])
def test_a_shot_at_the_edge_of_its_range_counts_in_part(place, dice):
    firepower = defaultdict(int, {("F", 0): 10, ("F", 1): 10})
    assert likely_dice("second", firepower, (0, 0), 12, place) == pytest.approx(dice)


@pytest.mark.parametrize(("speed", "launches"), [(0, True), (14, False)])
def test_a_missile_is_kept_while_its_quarry_could_swerve_out_of_reach(speed, launches):
    table = plotting(NV=ship(24, 20), XI=ship(24, 35 + speed, 6, speed, lost=[] if speed else ["DRIVE"]))
    assert bool(drafted(table, "gsa").launches) == launches


def test_a_veteran_expects_a_stranger_to_close_on_either_side():
    view = plotting(NV=ship(24, 10), LA=ship(24, 50, 6, 10)).match.viewpoint("gsa").view
    across = [each.moves["LA"].end[0] - 24 for each in outlooks(view, Random(0))]
    assert min(across) < -2 < 2 < max(across)


def test_a_veteran_does_not_take_a_fleet_that_has_yet_to_move_for_one_that_waits():
    guesses = outlooks(Match.start(load_scenario("patrol-clash"), 1).viewpoint("union").view, Random(0))
    chances = {habit: sum(each.chance for each in guesses if each.habits["SI"] is habit) for habit in Habit}
    assert chances[Habit.WAIT] < 0.1 < 0.4 < chances[Habit.ERRATIC]


def test_a_veteran_does_not_waste_its_guns_on_a_ship_that_its_missiles_will_kill():
    pieces = {"BA": ship(24, 30), "NY": ship(22, 38), "LA": ship(26, 38), "M1": missile(22, 35), "M2": missile(21, 35)}
    table = firing(**pieces)
    assert [set(drafted(table, "gsa", level).fire["BA"].values()) for level in ("regular", "veteran")] == [
        {"NY"},
        {"LA"},
    ]


def test_a_veteran_brings_a_sound_escort_back_to_its_flagship():
    table = plotting(
        turn=3, NV=ship(24, 30, 12, 4), BA=ship(33, 30, 6, 4), LA=coasting(24, 50, 6, 8), QL=coasting(28, 50, 6, 8)
    )
    table.play(gsa=table.match.advice("gsa", "veteran"))
    assert math.dist(table["NV"].at, table["BA"].at) < 12


@pytest.mark.parametrize(("raider", "turn"), [(coasting(10, 24, 3), -1), (coasting(38, 24, 9), 1)])
def test_a_veterans_tanker_turns_away_from_a_raider_beside_its_path(raider, turn):
    table = plotting(turn=3, T1=ship(24 + 4 * turn, 50, 6, 10), NV=raider)
    assert drafted(table, "geescp", "veteran").helm["T1"] == Helm(turn, 1)


def test_raiders_break_off_once_the_convoy_is_wrecked():
    wrecks = dict.fromkeys((*TANKERS, "GF"), SUNK)
    view = plotting(GS=ship(24, 20), XI=ship(24, 50, 6), **wrecks).match.viewpoint("gsa").view
    assert roles_of(view) == {"GS": Role.BREAK_OFF}


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_a_ship_under_fire_keeps_room_to_stop_on_half_its_drive(level):
    table = plotting(GS=ship(24, 24, 12, 14), T1=ship(24, 70, 12))
    helm, view = drafted(table, "gsa", level).helm.get("GS", STEADY), table.match.viewpoint("gsa").view
    halved, spee = Lookout(view, table["GS"], thrust=3), table["GS"]
    assert not halved.is_doomed(move_of(view, spee, helm))
    assert halved.is_doomed(move_of(view, spee, Helm(0, 6)))


def test_a_green_player_wastes_its_missiles_and_shoots_at_the_escort():
    assert drafted(plotting(GS=ship(24, 5), T1=ship(24, 70, 6)), "gsa", "green").launches == {"GS": (Salvo(4),)}
    pieces = {"GS": ship(24, 30), "T1": ship(24, 38), "XI": ship(26, 40)}
    targets = [set(drafted(firing(**pieces), "gsa", level).fire["GS"].values()) for level in ("green", "regular")]
    assert targets == [{"XI"}, {"T1"}]


def test_every_order_of_a_regular_says_why():
    for match in positions(RAID, 3, "regular", most=6):
        assert all(tip.why for side in match.waiting_on for tip in match.viewpoint(side).tips())


@pytest.mark.slow
@pytest.mark.parametrize(("player", "opponent"), [("veteran", "regular"), ("regular", "green")])
def test_each_level_beats_the_one_below(player, opponent):
    games = [
        bout("patrol-clash", {}, side, player, opponent, seed) for side in ("union", "league") for seed in range(4)
    ]
    assert sum(games, Score([])).mean > 0.5
