"""The base game, and the edge cases that MegaMek's players have met."""

import pytest
from msgspec.structs import replace

from engine.games.battletech.model.combat.melee import MODIFIERS, swings
from engine.games.battletech.model.combat.sight import lines_between
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mode, Status, Twist
from engine.games.battletech.model.plan import Blow
from engine.games.battletech.model.tables import CT, LA, LL, LT, RT
from engine.games.battletech.rules.damage import strike
from engine.games.battletech.rules.heat import heat_and_end
from engine.games.battletech.rules.piloting import settle
from engine.games.battletech.rules.turn import alternate
from tests.engine.games.battletech.builder import LANCE, at, break_item, field, fight, slot_of
from tests.playing import played, wins_over_random

FACING_OFF = {"TH": "0505 S", "CR": "0506 N"}


def test_unequal_sides_alternate_as_on_the_tabletop():
    assert [count for _, count in alternate({"a": 5, "b": 3})] == [1, 1, 2, 1, 2, 1]
    assert alternate({"a": 4, "b": 1}) == [("a", 4), ("b", 1)]


def test_a_game_can_be_played_unit_by_unit():
    match = played(LANCE.with_options({"alternation": "units"}), 0)
    assert match.waits > 4 * match.turn


def test_a_line_crosses_hexes_that_it_touches_at_a_corner():
    crossed = [at(place) for place in ("0201", "0202", "0302", "0303", "0402", "0403")]
    assert [sorted(line) for line in lines_between(at("0101"), at("0504"))] == [crossed]


@pytest.mark.parametrize(("start", "end", "mp"), [(".", "~1", 3), ("~1", "~1", 2), ("~1", "~2", 5), (".", "2F", 5)])
def test_terrain_costs(start, end, mp):
    assert f"{mp} of 6 MP" in field(terrain={"0505": start, "0504": end}, ST="0505 N", CR="1515 N").effect("ST walk F")


def test_leg_damage_and_heat_slow_a_mech():
    mech = field(ST="0505 N", CR="1515 N")["ST"]
    break_item(mech, "Hip", "LL")
    break_item(mech, "Foot", "LL")
    break_item(mech, "Foot", "RL")
    assert (mech.walk_mp, mech.piloting_number) == (2, 8)
    mech.heat = 5
    assert (mech.walk_mp, mech.allowance(Mode.RUN)) == (1, 2)


def test_a_declared_shot_is_made_by_a_mech_that_has_just_died():
    game = fight(TH="0505 S", CR="0508 N", PA="1919 N", ST="1901 N")
    game["TH"].armor["HD"] = game["CR"].armor["HD"] = 0
    game.play("TH fire W1 at CR", "CR fire W2 at TH", hit_location=12)
    assert game["TH"].status is game["CR"].status is Status.DESTROYED


def test_lrms_land_in_fives():
    game = fight(AR="0501 S", CR="0511 N").play("AR fire W3 at CR", "CR hold fire", hit_location=[7, 6, 8])
    assert [game["CR"].armor[plate] for plate in ("CT", "RT", "LT")] == [28, 19, 22]


def test_damage_moves_inward_and_a_torso_takes_its_arm():
    game = fight(ST="0505 N", CR="1515 N")
    strike(game.context(), game["ST"], LT, 13)
    assert (game["ST"].structure[LT], game["ST"].structure[LA], game["ST"].armor["CT"]) == (0, 0, 4)


def test_ammo_explodes_inside_the_armor():
    game = fight(**FACING_OFF)
    mech = game["CR"]
    mech.ammo[next(ammo.index for ammo in mech.bins() if ammo.loc is LT)] = 1
    strike(game.context(critical_check=[8]), mech, LT, 25)
    assert (mech.structure[LT], mech.structure[CT], mech.armor["CT"], mech.pilot_hits) == (0, 20, 33, 2)


def test_a_last_hit_on_the_center_torso_may_still_set_off_its_ammo():
    game = fight(**FACING_OFF)
    strike(game.context(critical_check=8, critical_slot=11), game["CR"], CT, 54)
    assert game["CR"].status is Status.DESTROYED


def test_twenty_damage_calls_for_a_roll_and_a_fall_hurts():
    game = fight(**FACING_OFF)
    strike(context := game.context(piloting=5, fall=4), game["CR"], RT, 20)
    settle(context, game["CR"])
    assert (game["CR"].prone, game["CR"].facing, game["CR"].armor["CTR"]) == (True, 3, 1)


@pytest.mark.parametrize(("heat", "roll", "is_down"), [(24, 4, False), (24, 3, True), (40, 12, True), (23, 2, False)])
def test_shutdown(heat, roll, is_down):
    game = fight(**FACING_OFF)
    game["CR"].heat = heat
    heat_and_end(game.context(shutdown=roll))
    assert (game["CR"].heat, game["CR"].shut_down) == (heat - 10, is_down)


def test_punches_kicks_and_hatchets():
    game = fight(HA="0505 S", CR="0506 N")
    assert game.effect("CR punch HA").count("punch for 7 on 5+") == 2
    assert "kick for 13 on 3+" in game.effect("CR kick HA")
    assert "hatchet for 9 on 4+" in game.effect("HA hatchet CR")
    assert "fires a weapon" in game.refusal("HA fire ml at CR; HA hatchet CR")


def test_an_arm_built_with_no_lower_arm_or_hand_punches_at_three_more_for_half_damage():
    game = fight(WH="0505 S", TH="0506 N")
    assert game.effect("WH punch left TH").startswith("LA punch for 7 on 6+")
    game["WH"].design = replace(game["WH"].design, tons=60, fittings=((),) * 8)
    game["WH"].ammo = {}
    assert game.effect("WH punch TH").count("punch for 3 on 8+") == 2


@pytest.mark.parametrize(("level", "blows"), [("-1", []), (".", ["kick"]), ("1", ["punch", "club", "hatchet"])])
def test_which_blows_reach_a_prone_target(level, blows):
    game = fight({"0506": level}, HA="0505 S", CR="0506 N prone")
    game["HA"].club = True
    found = {kind: swings(game.state, game["HA"], Blow(kind, "CR"), Twist.NONE, ()) for kind in MODIFIERS}
    assert [kind for kind, each in found.items() if not isinstance(each, str)] == blows


@pytest.mark.parametrize(("auto_fire", "kicks"), [([], 0), (["steiner"], 1)])
def test_a_blow_takes_an_order_unless_fire_is_left_to_the_pilots(auto_fire, kicks):
    game = fight(**FACING_OFF)
    game.state.auto_fire = auto_fire
    assert len(game.play("CR hold fire", to_hit=2).needs("kick", "TH")) == kicks


def test_a_landing_on_a_damaged_leg_falls_the_depth_of_the_water():
    game = field(terrain={"0503": "~2"}, ST="0505 N", CR="1515 N")
    break_item(game["ST"], "Foot", "LL")
    assert game.play("ST jump to 0503", piloting=[2]).hurt("ST") == 3


def test_criticals_move_inward_past_a_lost_torso():
    game = fight(**FACING_OFF)
    mech = game["CR"]
    strike(game.context(), mech, LT, 39)
    mech.struck += [slot for slot, (loc, _) in enumerate(mech.design.layout.slots) if loc is LL]
    strike(game.context(critical_check=8), mech, LL, 22)
    assert mech.hits(Part.ENGINE) == 1


def test_rolls_count_towards_the_luck_of_the_side_that_they_help_or_harm():
    game = fight(TH="0505 S", CR="0508 N").play("TH fire W1 at CR", "CR hold fire", hit_location=2)
    luck = {roll.purpose: (roll.favours, roll.hurts) for event in game.match.events for roll in event.rolls}
    assert (luck["to hit"], luck["critical check"], luck["hit location"]) == (("steiner", ""), ("", "kurita"), ("", ""))


def test_a_push_off_a_cliff_is_a_fall():
    game = fight({"0505": "2", "0506": "2"}, **FACING_OFF).play("TH hold fire push CR", "CR hold fire")
    assert (game["TH"].at, game["CR"].at, game["CR"].prone, game.hurt("CR")) == (at("0506"), at("0507"), True, 21)


def test_a_club_takes_a_turn_to_find():
    game = fight({"0505": "f"}, **FACING_OFF)
    assert "no club" in game.refusal("TH club CR")
    game.play("TH find club", "CR hold fire")
    assert (game["TH"].club, game.hurt("CR")) == (True, 0)


def test_a_charge_hurts_both_and_takes_the_hex():
    game = field(TH="0502 S", CR="0506 N moved").play("TH charge CR").play().play("CR hold fire")
    assert (game["TH"].at, game["CR"].at, game.hurt("TH"), game.hurt("CR")) == (at("0506"), at("0507"), 7, 20)


def test_8810_water_is_cover_even_from_above():
    game = fight({"0505": "3", "0508": "~1"}, TH="0505 S", CR="0508 N")
    game.play("TH fire W1 at CR", "CR hold fire", hit_location=5)
    assert (game.needs("to hit", "TH"), game.hurt("CR")) == (["5+"], 0)


def test_7172_criticals_in_a_destroyed_location_count_only_on_ammo():
    game = fight(**FACING_OFF)
    mech = game["TH"]
    strike(game.context(critical_check=8, critical_slot=slot_of(mech, "Hand", LA)), mech, LA, 30)
    assert (mech.is_active, mech.structure[LT], mech.armor["LT"], len(mech.struck)) == (True, 15, 24, 1)
    mech = (game := fight(**FACING_OFF))["TH"]
    strike(game.context(critical_check=[8], critical_slot=slot_of(mech, "Machine Gun ammo", LA)), mech, LA, 30)
    assert mech.status is Status.DESTROYED


def test_3858_a_fall_on_the_dry_bank_rolls_no_breach():
    game = field(terrain={"0505": "~1", "0504": "u"}, TH="0505 N", CR="1515 N")
    game.play("TH walk F", piloting=2, hit_location=5)
    assert (game["TH"].prone, game.needs("hull breach", "TH")) == (True, [])


def test_5187_a_dfa_into_deep_water_ends_on_the_bottom():
    game = field(terrain={"0506": "~2"}, HA="0503 S", CR="0506 N moved").play("HA dfa CR").play().play()
    assert game["HA"].at == at("0506")
    assert "cannot jump" in game.refusal("HA jump to 0503")


def test_7996_damage_in_a_move_is_rolled_for_at_once():
    game = field(terrain={"0504": "~1"}, ST="0505 N", CR="1515 N")
    game["ST"].armor[LL] = 0
    game.play("ST walk FF", piloting=2)
    assert (game["ST"].at, game["ST"].prone) == (at("0504"), True)
    assert "fails the piloting roll for a flooded leg" in game.log()


def test_6413_a_mech_may_stand_and_charge():
    game = field(TH="0503 N prone", CR="0506 N moved").play("TH charge CR")
    assert (game["TH"].at, game["TH"].now.ramming) == (at("0505"), "CR")


def test_3924_a_failed_try_at_standing_stays_spent():
    mech = field(TH="0505 N prone", CR="1515 N").play("TH walk to 0503", piloting=[2])["TH"]
    assert (mech.at, mech.prone, mech.now.mp, mech.now.mode, mech.now.heat) == (at("0505"), False, 4, Mode.WALK, 3)


def test_599_a_gyro_hit_is_rolled_for_in_the_same_phase():
    game = fight(TH="0505 S", CR="0508 N")
    game.play("TH fire W1 at CR", "CR hold fire", hit_location=2, critical_check=8, critical_slot=7)
    assert game.needs("piloting", "CR") == ["8+"]


@pytest.mark.parametrize("side", ["steiner", "kurita"])
@pytest.mark.slow
def test_the_computer_beats_the_random_player(side):
    assert wins_over_random(LANCE, side, range(5)) >= 0.8
