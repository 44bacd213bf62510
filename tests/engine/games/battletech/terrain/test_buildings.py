"""Buildings and bridges. The Thunderbolt weighs 65 tons and the Stinger 20."""

import pytest

from engine import Match
from engine.games.battletech.model.terrain.cells import Ground
from engine.games.battletech.model.terrain.structures import cf_of
from tests.engine.games.battletech.builder import at, field, fight
from tests.engine.games.battletech.terrain.test_ground import FAR, ahead_is, is_hidden, lost

RIVER = {f"{column:02}06": "~2" for column in range(1, 21)}


def cf(game, place):
    return cf_of(game.state, at(place))


def river(bridge, unit="TH"):
    return field(terrain=RIVER | {"0506": bridge}, **{unit: "0505 S"}, CR=FAR)


@pytest.mark.parametrize(
    ("kind", "mp", "needs", "left"),
    [("light", 2, 5, 13), ("medium", 3, 6, 38), ("heavy", 4, 7, 88), ("hardened", 5, 10, 118)],
)
def test_entering_a_building_costs_mp_and_a_roll_and_wears_it_down(kind, mp, needs, left):
    game = ahead_is(f"{kind}-building", "ST").play("ST walk F")
    assert (game["ST"].now.mp, game.needs("piloting", "ST"), cf(game, "0506")) == (mp, [f"{needs}+"], left)
    assert "inside the building" in game.story()


def test_a_failed_entry_is_a_hit_of_a_tenth_of_the_cf_and_no_fall_and_speed_makes_it_harder():
    game = field(terrain={"0506": "building:2:45"}, ST="0502 S", CR=FAR).play("ST walk FFFF", piloting=6)
    assert (game.needs("piloting", "ST"), lost(game["ST"]), game["ST"].prone) == (["7+"], 5, False)


@pytest.mark.parametrize("code", ["wall", "tank"])
def test_walls_and_fuel_tanks_cannot_be_entered(code):
    game = ahead_is(code, "ST")
    assert all("cannot be entered" in game.refusal(f"ST {order}") for order in ("walk F", "jump to 0506"))


def test_a_route_goes_round_buildings_unless_it_ends_in_one_or_names_it():
    game = ahead_is("light-building", "ST")
    assert "0506" not in game.effect("ST go to 0507")
    assert all("risk of damage from the walls" in game.effect(f"ST go to {end}") for end in ("0506", "0507 via 0506"))


@pytest.mark.parametrize("order", ["jump to 0506", "walk to 0506 on roof", "walk F onto the roof"])
def test_a_roof_is_reached_by_a_jump_or_a_climb_with_no_roll(order):
    game = ahead_is("building:2", "ST").play(f"ST {order}")
    assert (game["ST"].aloft, game.needs("piloting", "ST"), cf(game, "0506")) == (True, [], 40)
    assert Match.load(game.match.save()).state.mechs["ST"].aloft


def test_a_roof_too_high_is_refused_and_a_walk_from_a_roof_stays_on_the_roofs():
    assert "roof of 0506 is more than 2 levels" in ahead_is("building:3").refusal("TH walk F on roof")
    assert "higher" in ahead_is("building:7", "ST").refusal("ST jump to 0506")
    game = field(terrain={"0505": "building:3", "0506": "building:4"}, ST="0505 S", CR=FAR)
    game["ST"].aloft = True
    assert "on the roof, facing S: 2 of 6 MP" in game.effect("ST walk F")


def test_a_building_blocks_sight_and_gives_partial_cover_as_ground_of_its_height():
    assert is_hidden({"0507": "building:2"})
    for place in ("0508", "0509"):
        assert "cover +1" in fight({place: "building:1"}, TH="0505 S", CR="0509 N").effect("TH fire CR")


def test_a_building_absorbs_a_tenth_of_its_opening_cf_from_each_hit():
    game = fight({"0508": "building:2:41"}, WH="0502 S", TH="0508 N")
    game.play("WH fire PPCs at TH", "TH hold fire")
    assert (lost(game["TH"]), cf(game, "0508")) == (2 * (10 - 5), 41 - 2 * 5)


def test_a_building_absorbs_part_of_a_kick_too():
    game = fight({"0506": "building:2:40"}, TH="0505 S", CR="0506 N").play("TH hold fire, kick CR", "CR hold fire")
    assert lost(game["CR"]) == 13 - 4


def test_a_building_is_an_immobile_target_and_from_the_next_hex_every_missile_hits():
    assert "target immobile −4" in fight({"0512": "building"}, TH="0505 S", CR=FAR).effect("TH fire at 0512")
    game = fight({"0506": "heavy-building"}, AR="0505 S", CR=FAR).play("AR demolish 0506 with all", to_hit=2)
    assert cf(game, "0506") == 90 - 2 * 20 - 2 * 5
    assert "hits the heavy building in 0506 for 50" in game.story()


def test_a_building_at_cf_0_falls_on_the_mech_inside_at_the_end_of_the_phase():
    game = fight({"0506": "building:3:20"}, AR="0505 S", CR="0506 S")
    game.play("AR fire all at the building in 0506", "CR hold fire", punch_location=3)
    assert (game.state.board.cells[at("0506")].ground, lost(game["CR"])) == (Ground.RUBBLE, 20 * 3 // 10)
    assert "The medium building in 0506 collapses." in game.story()


def test_a_roof_collapses_at_once_under_more_tons_than_its_cf():
    game = ahead_is("light-building:2:15", "ST")
    assert (
        "0506 will collapse: Stinger weighs 20 tons, and the CF there is 15"
        in game.draft("ST jump to 0506").warnings[0]
    )
    game.play("ST jump to 0506", hit_location=[7, 6, 8])
    assert (game["ST"].aloft, game["ST"].prone, lost(game["ST"])) == (False, True, 2 + 2 * 3)
    assert not ahead_is("light-building:2:20", "ST").play("ST jump to 0506")["ST"].prone


def test_a_bridge_is_a_road_at_its_height_out_of_the_water():
    game = river("~2+bridge:1:90:9").play("TH run FF")
    assert (game["TH"].at, game["TH"].now.mp, game.needs("piloting", "TH")) == (at("0507"), 4, [])


def test_a_mech_goes_beneath_a_bridge_that_it_does_not_meet_along_an_exit_if_there_is_room():
    assert "under the bridge" in river("~2+bridge:0:90:36", "ST").effect("ST walk F")
    assert "too low to pass beneath" in river("~1+bridge:0:90:36").refusal("TH walk F")
    assert "on the bridge" in river("~1+bridge:0:90:36", "ST").effect("ST jump to 0506")


def test_a_bridge_never_blocks_sight():
    assert "cover" not in fight({"0507": "bridge:3:90:36"}, TH="0505 S", CR="0508 N").effect("TH fire CR")


def test_a_weak_bridge_drops_a_mech_into_the_water_and_routes_avoid_it():
    assert "0506" not in river("~2+bridge:1:40:9").effect("TH go to 0509")
    assert "0506" in river("~2+bridge:1:40:9", "ST").effect("ST go to 0509")
    game = river("~2+bridge:1:40:9").play("TH walk FF")
    assert (game["TH"].at, game["TH"].prone, game.state.board.structures) == (at("0506"), True, {})
    assert lost(game["TH"]) == 4 + 7 * 2 // 2 + 7 * 3 // 2


def test_a_mech_pushed_off_a_bridge_falls_to_the_bed():
    game = fight(RIVER | {"0506": "~2+bridge:0:90:9", "0406": "~2+bridge", "0605": "~2"}, TH="0406 NE", CR="0506 N")
    game["TH"].aloft = game["CR"].aloft = True
    game.play("TH hold fire, push CR", "CR hold fire")
    assert (game["CR"].at, game["CR"].aloft, game["CR"].prone, game["TH"].aloft) == (at("0605"), False, True, True)


def test_the_gm_lays_any_terrain_and_sets_heights_and_cf():
    game = field(TH="0505 S", CR=FAR)
    game.edit("terrain 0506 water 2; terrain 0506 bridge height 1 cf 70; terrain 0507 heavy jungle; terrain 0507 road")
    assert "4 of 4 MP" in game.effect("TH walk FF")
    assert "heavy building (height 3, CF 90)" in game.edit("terrain 0808 heavy building height 3").done[0]
    assert "(height 3, CF 12)" in game.edit("terrain 0808 cf 12").done[0]
    assert "ice, depth 1 water" in game.edit("terrain 0909 water; terrain 0909 ice").done[-1]
    assert "has no building or bridge" in game.refused_edit("terrain 1010 cf 12")


def test_taps_offer_the_roof_and_fire_on_a_building():
    lines = [each.line for each in ahead_is("building:2").match.viewpoint("steiner").orders_at("TH", "0506")]
    assert any("on roof" in line for line in lines)
    game = fight({"0507": "building"}, TH="0505 S", CR="0707 N")
    assert "TH demolish 0507" in [each.line for each in game.match.viewpoint("steiner").orders_at("TH", "0507")]


def test_fire_on_a_building_is_kept_from_the_move_even_with_no_enemy_in_sight():
    game = field(terrain={"0506": "building:4"}, ST="0505 S", JA="1818 N")
    game.match.submit("steiner", ["ST stay put", "ST demolish 0506"])
    while game.state.turn == 1:
        for side in game.match.waiting_on:
            game.match.submit(side, game.match.viewpoint(side).lines)
        game.match.resolve()
    assert cf(game, "0506") < 40
