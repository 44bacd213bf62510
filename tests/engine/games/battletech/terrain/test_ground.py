"""Ground, roads, skids and ice. Every pilot here has piloting 5, and the Thunderbolt weighs 65 tons."""

import pytest

from engine.games.battletech.model.combat.sight import Stance, sight
from engine.games.battletech.model.mech import Stuck
from engine.games.battletech.model.view import Step
from tests.engine.games.battletech.builder import at, field, fight

FAR = "1818 N"
YARD = {f"{column:02}{row:02}": "pavement" for column in range(3, 9) for row in range(1, 14)}


def ahead_is(code, unit="TH"):
    return field(terrain={"0506": code}, **{unit: "0505 S"}, CR=FAR)


def is_hidden(terrain):
    """Whether 0509 is out of sight from 0505."""
    board = fight(terrain, TH="0505 S").state.board
    return sight(board, *(Stance.at_hex(board, at(place)) for place in ("0505", "0509"))) is None


def lost(mech):
    return sum(mech.design.armor) - sum(mech.armor.values())


def next_turn(game, **dice):
    """Through the combat phase, to the first side's next move. Every shot misses."""
    game.state.step = Step.COMBAT
    game.play(to_hit=2, **dice)
    game.state.activations, game.state.activation = [("steiner", 4), ("kurita", 4)], 0
    return game


@pytest.mark.parametrize(
    ("code", "mp", "modifier"),
    [
        ("jungle", 3, 1),
        ("F+jungle", 4, 2),
        ("swamp", 2, 1),
        ("mud", 2, 1),
        ("sand", 1, 1),
        ("snow", 1, 0),
        ("deep-snow", 2, 1),
        ("tundra", 1, 1),
        ("ice", 2, 4),
        ("fields", 1, 0),
        ("ultra-rough", 3, 0),
        ("ultra-rubble", 3, 1),
        ("industry", 2, 1),
        ("~1+rapids", 4, 2),
        ("~1+torrent", 5, 3),
        ("f+mud", 3, 1),
    ],
)
def test_each_ground_has_its_cost_and_its_modifier_to_piloting_rolls(code, mp, modifier):
    assert f": {mp} of 6 MP" in ahead_is(code, "ST").effect("ST walk F")
    game = field(terrain={"0505": code}, TH="0505 S prone", CR=FAR).play("TH get up")
    assert game.needs("piloting", "TH") == [f"{5 + modifier}+"]


def test_ultra_heavy_woods_are_entered_only_by_road_and_one_hex_blocks_sight():
    assert "cannot be entered" in ahead_is("ultra-woods").refusal("TH walk F")
    by_road = field(terrain={"0505": "road", "0506": "ultra-woods+road"}, TH="0505 S", CR=FAR)
    assert "1 of 4 MP" in by_road.effect("TH walk F")
    assert is_hidden({"0507": "ultra-woods"})


def test_jungle_hides_as_woods_do_and_industry_blocks_at_three_hexes():
    jungle = fight({"0507": "jungle", "0509": "F+jungle"}, TH="0505 S", CR="0509 N").effect("TH fire CR")
    assert "target in woods +2" in jungle
    assert "woods between +1" in jungle
    works = dict.fromkeys(("0506", "0507", "0509"), "industry")
    assert "target in industry +1, industry between +2" in fight(works, TH="0505 S", CR="0509 N").effect("TH fire CR")
    assert is_hidden(works | {"0508": "industry"})


@pytest.mark.parametrize(("code", "needs"), [("swamp", ["6+"]), ("tundra", ["5+"]), ("deep-snow", ["5+"]), ("mud", [])])
def test_a_failed_roll_in_a_bog_ends_the_move_with_no_fall(code, needs):
    game = ahead_is(code).play("TH walk FF", piloting=2)
    assert game.needs("piloting", "TH") == needs
    assert (game["TH"].at, game["TH"].prone) == (at("0506" if needs else "0507"), False)
    assert ("bogs down in 0506" in game.story()) == bool(needs)


def test_a_stuck_mech_is_easier_to_hit_and_rolls_unasked_each_turn_and_keeps_its_route():
    bog = {f"{column:02}06": "swamp" for column in range(1, 21)}
    game = field(terrain=bog, TH="0505 S", CR="0512 N").play("TH go to 0510", piloting=5)
    game.state.step = Step.COMBAT
    assert "target stuck −2" in game.effect("CR fire TH")
    assert "is stuck in 0506" in next_turn(game, piloting=5).refusal("TH face N")
    assert next_turn(game.play(), piloting=6).play()["TH"].at == at("0510")


def test_a_jumper_sinks_with_no_roll_and_only_one_that_walked_in_can_jump_out():
    game = ahead_is("swamp", "ST").play("ST jump to 0506")
    assert (game["ST"].stuck, game.needs("piloting", "ST")) == (Stuck.SANK, [])
    assert "too deep to jump" in next_turn(game, piloting=2).refusal("ST jump to 0509")
    game = next_turn(ahead_is("swamp", "ST").play("ST walk F", piloting=2), piloting=2).play("ST jump to 0509")
    assert (game["ST"].at, game["ST"].stuck) == (at("0509"), None)


def test_a_route_goes_round_a_bog_and_steps_into_one_are_warned_of():
    assert "0506" not in ahead_is("swamp", "ST").effect("ST go to 0507")
    draft = ahead_is("swamp").draft("TH walk F")
    assert "28% risk of bogging down" in draft.entries[0].effect
    assert "risks bogging down in 0506" in draft.warnings[0]


def test_a_paved_step_costs_one_and_the_climb_and_calls_for_no_roll():
    road = {"0505": "road", "0506": "F+road", "0507": "1u+road", "0508": "1+swamp+road"}
    game = field(terrain=road, TH="0505 S", CR=FAR).play("TH walk FFF")
    assert (game["TH"].now.mp, game.needs("piloting", "TH")) == (4, [])


def test_a_road_eases_only_a_step_along_its_exits():
    assert "3 of 4 MP" in field(terrain={"0505": "road:9", "0506": "F+road:36"}, TH="0505 S", CR=FAR).effect(
        "TH walk F"
    )


@pytest.mark.parametrize(
    ("order", "needs"),
    [("run FFLF", ["4+"]), ("run FFFLF", ["5+"]), ("run FFFFFLF", ["6+"]), ("run LF", ["4+"])]
    + [(order, []) for order in ("walk FFLF", "run FFFL", "run FFLRF", "jump to 0706")],
)
def test_only_a_run_that_turns_on_pavement_and_goes_on_rolls_against_a_skid(order, needs):
    assert field(terrain=YARD, ST="0502 S", CR=FAR).play(f"ST {order}").needs("piloting", "ST") == needs


def test_a_skid_is_a_fall_and_a_slide_of_half_the_hexes_moved():
    game = field(terrain=YARD, TH="0502 S", CR="0514 N").play("TH run FFFLF", piloting=4)
    assert (game["TH"].at, game["TH"].prone, lost(game["TH"])) == (at("0507"), True, 7 + 2 * 4)
    game.state.step = Step.COMBAT
    assert "target skidded +2" in game.effect("CR fire TH")
    assert "ran +2, skidded +1" in game.effect("TH fire CR").replace("target's move +1, ", "")


@pytest.mark.parametrize(
    ("code", "end"), [("building", "0505"), ("1", "0505"), ("~1", "0506"), ("swamp", "0506"), ("-2", "0506")]
)
def test_a_slide_stops_at_what_is_in_its_way(code, end):
    game = field(terrain=YARD | {"0506": code}, TH="0502 S", CR=FAR).play("TH run FFFLF", piloting=4)
    assert game["TH"].at == at(end)


def test_a_route_risks_a_skid_only_when_told_to_run():
    street = dict.fromkeys(("0502", "0503", "0504", "0505", "0605", "0706"), "F+road")
    walls = {f"{column:02}{row:02}": "x" for column in range(3, 9) for row in range(1, 9)}
    game = field(terrain=walls | street, TH="0502 S", CR=FAR)
    assert "skid" not in game.effect("TH go to 0706")
    assert "17% risk of a skid" in game.effect("TH run to 0706")
    assert "may skid as it turns in 0505" in game.draft("TH run to 0706").warnings[0]


def test_on_ice_a_walk_can_skid_too():
    game = field(terrain={"0505": "ice"}, TH="0505 S", CR=FAR).play("TH walk LF")
    assert game.needs("piloting", "TH") == ["8+"]


@pytest.mark.parametrize(
    ("order", "die", "breaks"),
    [("walk F", 5, False), ("walk F", 6, True), ("jump to 0506", 3, False), ("jump to 0506", 4, True)],
)
def test_ice_on_water_breaks_on_six_or_under_a_jump_on_four(order, die, breaks):
    game = ahead_is("~2+ice", "ST").play(f"ST {order}", ice=die)
    assert (game.depth(None, "0506"), game["ST"].prone, lost(game["ST"])) == (2 * breaks, breaks, 3 * breaks)


def test_ice_that_holds_a_jumper_calls_for_a_roll_and_may_break_after_a_fall():
    game = ahead_is("~1+ice", "ST").play("ST jump to 0506", ice=[3, 6], piloting=8)
    assert (game.needs("piloting", "ST"), game.depth(None, "0506")) == (["9+"], 1)


def test_a_mech_in_the_water_cannot_climb_onto_ice():
    game = field(terrain={"0505": "~1", "0506": "~1+ice"}, TH="0505 S", CR=FAR)
    assert "cannot climb onto the ice" in game.refusal("TH walk F")
