"""Leaving the map, ejection and forced withdrawal."""

import pytest
from msgspec.structs import replace

from engine import Match, ScenarioError
from engine.games.battletech.model.battle import Edge
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.movement.withdrawal import why_crippled
from engine.games.battletech.model.plan import Ejection
from engine.games.battletech.rules.damage import explode
from engine.games.battletech.rules.victory import result, score
from tests.engine.games.battletech.builder import LANCE, TROUBLE, at, equip, field, with_setup
from tests.engine.games.battletech.terrain.test_ground import FAR, next_turn


def crippled(place="0508 S"):
    game = field(TH=place, ST="1002 S", CR="0519 N")
    game.state.battle = replace(game.state.battle, options=replace(game.state.battle.options, withdrawal="forced"))
    game.edit("damage TH 4 pilot")
    return next_turn(game)


def test_a_sides_home_edge_is_behind_it_unless_the_scenario_says():
    assert Match.start(LANCE, 1).state.battle.home_edges == {"steiner": Edge.NORTH, "kurita": Edge.SOUTH}
    assert Match.start(with_setup(LANCE, home_edges={"Kurita": "east"}), 1).state.battle.home_edges["kurita"] == "east"
    with pytest.raises(ScenarioError, match="no home edges"):
        Match.start(TROUBLE.with_options({"withdrawal": "forced"}), 1)


@pytest.mark.parametrize(
    ("edge", "place"), [("north", "0502 N"), ("south", "0519 S"), ("west", "0205 SW"), ("east", "1905 SE")]
)
@pytest.mark.parametrize("order", ["exit", "jump exit"])
def test_a_mech_leaves_by_its_home_edge_and_scores_half(edge, place, order):
    game = field(ST=place, TH="1010 N", CR="1015 N")
    game.state.battle.home_edges["steiner"] = Edge(edge)
    game.play(f"ST {order}")
    assert (game["ST"].status, score(game.state, "steiner")) == (Status.EXITED, 65 + 10)
    assert f"leaves the battle by the {edge} edge" in game.story()


def test_only_the_order_to_exit_leaves_and_a_side_that_has_left_loses():
    game = field(TH="0501 N", CR=FAR)
    assert "may not leave the map" in game.refusal("TH walk F")
    assert "only by the north edge" in game.refusal("TH exit south")
    assert "Kurita by driving" in result(game.play("TH exit").state).text.replace("House ", "")


@pytest.mark.parametrize(
    ("behind", "flag", "needs"),
    [
        (".", "", 3),
        ("~1", "", 4),
        ("r", "", 5),
        ("F", "", 8),
        ("F+jungle", "", 10),
        ("building:4", "", 9),
        (".", "prone", 8),
    ],
)
def test_an_ejecting_pilot_rolls_for_the_hex_behind_and_takes_half_the_margin(behind, flag, needs):
    game = field(terrain={"0504": behind}, TH=f"0505 S {flag}", ST="1002 S", CR=FAR).play("TH eject", ejection=2)
    mech = game["TH"]
    assert (game.needs("ejection", "TH"), mech.pilot_hits) == ([f"{needs}+"], (needs - 2) // 2)
    assert (mech.status, mech.ejected, mech.working(Part.COCKPIT)) == (Status.DESTROYED, True, [])
    assert "its pilot ejects" in game.story()


@pytest.mark.parametrize(
    ("policy", "blast", "ejects"),
    [("never", 200, False), ("fatal", 200, True), ("fatal", 2, False), ("always", 2, True)],
)
def test_a_pilot_ejects_from_an_explosion_by_standing_policy_after_his_two_hits(policy, blast, ejects):
    game = field(TH="0505 S", CR=FAR).play(f"TH auto eject {policy}")
    assert game.match.viewpoint("kurita").view.own.ejection == {}
    explode(game.context(), mech := game["TH"], mech.bins()[0], blast)
    assert (mech.ejected, mech.is_active) == (ejects, blast == 2 and not ejects)
    assert mech.pilot_hits == 2 or not ejects


def test_a_force_lists_auto_eject_is_fatal_until_an_order_says_otherwise():
    for ordered in (None, Ejection.NEVER):
        game = field(TH="0505 S", CR=FAR)
        game["TH"].auto_eject, game.state.secrets["steiner"].ejection = True, {"TH": ordered} if ordered else {}
        explode(game.context(), game["TH"], game["TH"].bins()[0], 200)
        assert game["TH"].ejected == (not ordered)


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ("damage TH LT", "side torso"),
        ("damage TH 21 LA; damage TH 21 RA; damage TH 30 LL", "three limbs"),
        ("damage TH 21 LA; damage TH 21 RA; damage TH engine; damage TH 3 pilot", ""),
        ("damage TH 25 LT; damage TH 25 RT", "two torsos"),
        ("damage TH engine; damage TH engine", "engine is hit twice"),
        ("damage TH engine; damage TH gyro", "engine and its gyro"),
        ("damage TH sensors; damage TH sensors", "sensors"),
        ("damage TH 4 pilot", "four hits"),
        ("damage TH gyro; damage TH gyro", "cannot get up"),
    ],
)
def test_what_cripples_a_mech(edits, cause):
    game = field(TH="0505 S", CR=FAR)
    game.edit(edits)
    assert cause in why_crippled(game["TH"])
    assert bool(cause) == bool(why_crippled(game["TH"]))


@pytest.mark.parametrize(
    ("arms", "is_crippled"),
    [("Small Laser", True), ("Small Laser, Flamer", False), ("AC/2, AC/2 ammo", False), ("AC/2", True)],
)
def test_a_mech_with_under_five_damage_and_no_reach_is_crippled(arms, is_crippled):
    equip(mech := field(TH="0505 S", CR=FAR)["TH"], RT=arms)
    assert bool(why_crippled(mech)) == is_crippled


def test_withdrawal_is_announced_only_under_the_option_and_is_never_lifted():
    game = crippled()
    assert "must withdraw to the north edge (its pilot has four hits)" in game.story()
    game.edit("repair TH pilot")
    assert next_turn(game)["TH"].withdrawing
    (free := field(TH="0505 S", CR=FAR)).edit("damage TH 4 pilot")
    assert not next_turn(free)["TH"].withdrawing


def test_a_withdrawing_mech_must_end_nearer_home_and_walks_there_with_no_order():
    game = crippled()
    assert all("must end nearer the north edge" in game.refusal(f"TH {order}") for order in ("stay put", "walk F"))
    assert "0507" in game.effect("TH walk B")
    for _ in range(3):
        next_turn(game.play())
    assert game["TH"].status is Status.EXITED


def test_a_withdrawing_mech_may_not_charge_and_one_that_cannot_move_may_stay():
    game = crippled("0508 N")
    game["CR"].at, game["CR"].now.moved = at("0505"), True
    assert "may not charge" in game.refusal("TH charge CR")
    game.edit("damage TH left hip; damage TH right hip")
    assert "stays in 0508" in game.effect("TH stay put")


@pytest.mark.parametrize("level", ["green", "regular", "veteran"])
def test_the_computer_obeys_forced_withdrawal(level):
    assert "TH exit" in crippled().match.advice("steiner", level=level)
