"""A helmsman steers for a goal turn after turn, with legal orders, and keeps the ship on the table."""

import math
from itertools import groupby
from random import Random

import pytest

from engine import Match
from engine.core.scene.maps import Stroke
from engine.games.full_thrust.model.arcs import points_between
from engine.games.full_thrust.model.units import Fate
from tests.engine.games.full_thrust.builder import plotting, ship


def fleet(**changes):
    """Nothing in it can fire, so the ships last."""
    ships = {"GS": ship(24, 10, 12, 6), "NV": ship(40, 4, 12, 0), "T1": ship(24, 60), "T2": ship(4, 70)} | changes
    return plotting(
        **{name: each | {"lost": ["FC1", "FC2", "FC3", "DCP1", "DCP2", "DCP3"]} for name, each in ships.items()}
    )


def track(table, unit, turns, gsa=None, geescp=None):
    """Where the ship ends each turn. The game is saved and loaded in between, and every move must be legal."""
    places = []
    for _ in range(turns):
        before = table[unit]
        table.finish_turn(gsa, geescp)
        turn, change = abs(points_between(before.course, table[unit].course)), table[unit].velocity - before.velocity
        assert turn <= math.ceil(before.thrust / 2)
        assert turn + abs(change) <= before.thrust
        assert table[unit].fate is not Fate.LOST
        table.match.state = Match.load(table.match.save()).state
        places.append(table[unit].at)
        gsa = geescp = None
    return places


@pytest.mark.parametrize("seed", range(6))
def test_a_ship_goes_to_a_place_and_stops_there(seed):
    random = Random(seed)
    table, x, y = fleet(GS=ship(24, 30, random.randint(1, 12), 9)), random.randint(0, 48), random.randint(0, 72)
    assert math.dist(track(table, "GS", 10, f"Spee go to {x},{y}")[-1], (x, y)) <= 2
    assert (table["GS"].velocity, table.match.state.secrets["gsa"].steering) == (0, {})


def test_waypoints_are_passed_in_order_at_no_more_than_the_speed_given():
    places = track(fleet(), "GS", 14, "Spee go to 40,40 via 10,30 at speed 6")
    assert min(math.dist(at, (10, 30)) for at in places) <= 4
    assert math.dist(places[-1], (40, 40)) <= 2
    assert max(map(math.dist, places, places[1:])) <= 6 + 1e-6


def test_a_patrol_goes_to_and_fro():
    ends = {(10, 20): "west", (38, 20): "east"}
    places = track(fleet(), "GS", 16, "Spee patrol between 10,20 and 38,20")
    visits = [name for at in places for end, name in ends.items() if math.dist(at, end) <= 4]
    assert [name for name, _ in groupby(visits)][:3] == ["west", "east", "west"]


@pytest.mark.parametrize(("order", "inches"), [("Spee keep 18 from Ngu", 18), ("Spee chase Ngu", 5)])
def test_a_range_is_kept_from_a_moving_enemy(order, inches):
    table = fleet(T1=ship(6, 50, 3, 3))
    assert math.dist(track(table, "GS", 8, order)[-1], table["T1"].at) == pytest.approx(inches, abs=1.5)


def test_a_follower_keeps_station_through_its_leaders_turns():
    table = fleet(NV=ship(28, 10, 12, 6))
    for order in ("Navare follow Spee", "Spee P1", "Spee S2+1", "Spee -3", "Spee P1"):
        assert math.dist(track(table, "NV", 1, order)[0], table["GS"].at) <= 6


def test_a_withdrawal_opens_the_range_and_never_takes_the_exit():
    table = fleet(GS=ship(24, 40), T1=ship(24, 30, 6, 4))
    assert math.dist(track(table, "T1", 10, geescp="Ngu withdraw")[-1], (24, 40)) > 30
    assert table["T1"].fate is None


def test_an_escort_follows_its_convoy_out_by_the_exit():
    table = fleet(T1=ship(10, 20, 6, 6), XI=ship(10, 34, 6, 6))
    track(table, "XI", 5, geescp="Ngu escape; Xinang follow Ngu at 12")
    assert (table["T1"].fate, table["XI"].fate) == (Fate.ESCAPED, Fate.ESCAPED)


def test_a_ship_turns_to_face_an_enemy():
    table = fleet(GS=ship(24, 30, 6, 0))
    track(table, "GS", 2, "Spee turn toward Ngu")
    assert (table["GS"].course, table["GS"].velocity) == (12, 0)


def test_the_echo_gives_the_order_that_is_then_carried_out():
    table = fleet(GS=ship(24, 10, 12, 0))
    (entry,) = table.draft("Spee chase Ngu").entries
    assert entry.effect == (
        "EUS Graff Spee steers to be about 5″ from Ngu. This turn it plots +6, and ends at 24, 16 on course 12, speed 6"
    )
    assert "EUS Graff Spee (+6) ends at 24, 16 on course 12, speed 6." in table.play("Spee chase Ngu").heard_by(None)


def test_a_standing_order_is_on_the_sheet_and_the_map_of_its_own_side_alone():
    table = fleet().finish_turn("Spee go to 5,60")
    for viewer, is_shown in (("gsa", True), ("geescp", False)):
        viewpoint = table.match.viewpoint(viewer)
        assert ("Standing order: `go to 5,60`" in viewpoint.sheet("Spee")) == is_shown
        assert (
            any(line.stroke is Stroke.GUIDE and (5, 60) in line.points for line in viewpoint.scene().lines) == is_shown
        )


def test_the_order_ends_and_its_owner_is_told_when_the_other_ship_is_lost():
    table = fleet(T1=ship(24, 70, 12, 9)).finish_turn("Spee chase Ngu")
    assert "EUS Graff Spee needs a new order, now that Ngu is gone." in set(table.heard_by("gsa")) - set(
        table.heard_by("geescp")
    )
    assert table.match.state.secrets["gsa"].steering == {}


@pytest.mark.parametrize("edit", ["remove Ngu", "hide Ngu", "damage Ngu 99"])
def test_the_order_ends_when_a_gm_takes_the_other_ship_away(edit):
    table = fleet().finish_turn("Spee chase Ngu")
    table.match.edit(edit)
    assert table.match.state.secrets["gsa"].steering == {}


def test_cancel_says_how_to_end_a_standing_order():
    assert "`GS steady` ends that" in fleet().finish_turn("Spee chase Ngu").refusal("Spee cancel")


@pytest.mark.parametrize(
    ("orders", "warning"),
    [
        ("Spee follow Navare; Navare follow Spee", "follow each other"),
        ("Navare launch 1", "off the table"),
        ("Spee launch 1 at Tui", "run out of fuel"),
    ],
)
def test_an_order_that_is_surely_unmeant_brings_a_warning(orders, warning):
    (given,) = fleet(NV=ship(40, 4, 6, 0)).draft(orders).warnings
    assert warning in given
