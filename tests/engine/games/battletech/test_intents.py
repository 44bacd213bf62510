"""Standing moves: waypoints, patrols, and keeping a distance from another 'Mech."""

import pytest

from engine.core.scene.maps import Stroke
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.view import Step
from tests.engine.games.battletech.builder import at, equip, field, trouble


def unarmed(**places):
    game = field(**places)
    for mech in game.state.mechs.values():
        mech.out = [gun.index for gun in mech.guns()]
    return game


def turns(game, count, unit="TH"):
    """Where the 'Mech ends each of this many turns."""
    places = []
    for _ in range(count):
        turn = game.state.turn
        while game.state.turn == turn:
            game.play()
        places.append(game[unit].at)
    return places


def gap(game, one, other):
    return distance(game[one].at, game[other].at)


def test_a_route_passes_its_waypoints_and_then_ends():
    game = unarmed(TH="0505 S", CR="2020 N").play("TH walk to 0505 via 0511")
    # 4 MP a turn: 6 hexes out, 3 to turn round, and 6 back.
    assert turns(game, 5) == [at("0509"), at("0511"), at("0508"), at("0505"), at("0505")]
    assert game.state.secrets["steiner"].moves == {}


def test_a_patrol_goes_on_round():
    game = unarmed(TH="0505 S", CR="2020 N").play("TH patrol 0510")
    assert turns(game, 6) == [at(place) for place in ("0509", "0510", "0506", "0505", "0509", "0510")]


def test_closing_goes_round_a_wall_and_ends_next_to_the_enemy():
    wall = {f"{column:02}08": "x" for column in range(1, 9)}
    game = unarmed(terrain=wall, TH="0505 S", CR="0511 N").play("TH close with CR")
    *_, before, last = turns(game, 5)
    assert (gap(game, "TH", "CR"), last) == (1, before)


@pytest.mark.parametrize(
    ("order", "enemy", "hexes"),
    [
        ("keep 7 from CR", "1014 N", 7),
        ("keep 7 from CR", "1020 N", 7),
        ("keep at least 7 from CR", "1020 N", 10),
        ("keep within 6 of CR", "1020 N", 6),
        ("walk withdraw", "1014 N", 8),
    ],
)
def test_a_range_is_kept_facing_the_enemy(order, enemy, hexes):
    game = unarmed(TH="1010 S", CR=enemy).play(f"TH {order}")
    assert (gap(game, "TH", "CR"), game["TH"].facing) == (hexes, 3)


@pytest.mark.parametrize(
    ("typed", "line"), [("TH withdraw next turn", "TH withdraw"), ("TH take cover", "TH go to 0502 next turn")]
)
def test_a_standing_move_that_is_given_in_combat_begins_next_turn(typed, line):
    game = unarmed(step=Step.COMBAT, terrain={"0502": "f"}, TH="0505 S", CR="0506 N")
    assert game.draft(typed).lines == game.draft(line).lines == [line]
    assert game.play(line)["TH"].at == at("0505")
    turns(game, 1)
    assert gap(game, "TH", "CR") >= 4


@pytest.mark.parametrize(("gun", "moves"), [("LRM 20", False), ("Extended LRM 20", True)])
def test_a_mech_withdraws_beyond_25_hexes_only_from_a_gun_that_reaches_there(gun, moves):
    game = field(TH="0303 SE", CR="2020 NW")
    equip(game["CR"], RT=f"{gun}, {gun} ammo")
    assert (before := gap(game, "TH", "CR")) >= 25
    assert (gap(game.play("TH withdraw"), "TH", "CR") > before) == moves


def test_a_follower_moves_after_its_leader():
    game = unarmed(ST="0605 S", TH="0505 S", CR="2020 N").play("ST follow TH", "TH walk to 0515")
    turns(game, 2)
    assert (game["TH"].at, gap(game, "ST", "TH")) == (at("0513"), 1)


@pytest.mark.parametrize("edit", ["remove CR", "damage CR head"])
def test_an_order_ends_when_its_enemy_is_gone(edit):
    game = unarmed(TH="0505 S", CR="0520 N", PA="2020 N").play("TH close with CR")
    game.edit(edit)
    first, second = turns(game, 2)
    assert (second, game.state.secrets["steiner"].moves) == (first, {})


def test_each_mech_takes_cover_in_woods_of_its_own():
    game = field(terrain={"0507": "f", "0509": "F"}, TH="0505 S", ST="0605 S", CR="2020 N")
    assert game.draft("all take cover").lines == ["TH go to 0507", "ST go to 0509"]
    assert "no way to any free woods" in field(TH="0505 S", CR="2020 N").refusal("TH take cover")


@pytest.mark.parametrize("mode", ["", "walk ", "run ", "jump "])
@pytest.mark.parametrize(
    "order",
    [
        "close with CR",
        "close with the enemy",
        "keep within 3 of CR",
        "keep 7 from CR",
        "keep at least 7 from the enemy",
        "withdraw",
        "withdraw from CR",
        "follow TH",
        "keep within 2 of TH",
    ],
)
def test_each_standing_order_reads_back_as_it_is_written(mode, order):
    assert field(ST="0605 S", TH="0505 S", CR="0511 N").draft(f"ST {mode}{order}").lines == [f"ST {mode}{order}"]


def test_only_its_own_side_sees_an_order_on_the_sheet_and_the_map():
    game = unarmed(TH="0505 S", CR="0520 N").play("TH close with CR")
    turns(game, 1)
    own, enemy = map(game.match.viewpoint, game.match.sides)
    assert ["close with CR" in each.sheet("TH")[1] for each in (own, enemy)] == [True, False]
    game = unarmed(TH="0505 S", CR="0520 N")
    game.match.amend("steiner", ["TH close with CR"])
    strokes = [{line.stroke for line in game.match.scene(side).lines} for side in game.match.sides]
    assert strokes == [{Stroke.PLAN, Stroke.FORECAST}, set()]


def test_an_ambusher_keeps_a_standing_order_after_it_appears():
    game = trouble(PA="2206 NW").play("CR close with PA")
    assert game.state.secrets["attacker"].moves["CR"].station.unit == "PA"


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ("ST keep 12 from CR", "beyond the reach of its own weapons, which is 9"),
        ("ST walk to 0605", "already"),
        ("ST jump to 0603", "its back to Crusader"),
    ],
)
def test_an_order_that_is_surely_unmeant_brings_a_warning(order, says):
    assert says in field(ST="0605 S", CR="0611 N").draft(order).warnings[0]


def test_an_unarmed_mech_is_warned_against_closing():
    assert "no working weapon" in unarmed(TH="0505 S", CR="0511 N").draft("TH close with CR").warnings[0]
