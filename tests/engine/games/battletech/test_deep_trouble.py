"""The scenario's checklist, and the rulings on it."""

from statistics import mean

import pytest

from engine import Match
from engine.core.scene.terrain import Cover
from engine.games.battletech.model import river
from engine.games.battletech.model.board import ahead
from engine.games.battletech.model.heat import cooling
from engine.games.battletech.model.mech import Mode, Status
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.turn import phase_of
from engine.games.battletech.rules.victory import result, score_line
from tests.benchmarks.deep_trouble import LATE, waits_before_ambush
from tests.engine.games.battletech.builder import TROUBLE, at, break_item, marched, opening, trouble

MOVE, COMBAT = Step.MOVE, Step.COMBAT


def duel(step=COMBAT, **places):
    return trouble(step, **{"S1": "2008 N", "CR": "2005 S"} | places)


def ending(exited, destroyed=0, *, crusader=Status.ACTIVE):
    game = duel()
    game["CR"].status = crusader
    for number, unit in enumerate(("PA", "S1", "S2", "S3")):
        game[unit].status = Status.DESTROYED if exited <= number < exited + destroyed else Status.EXITED
        if number >= exited:
            break_item(game[unit], "PPC" if unit == "PA" else "Medium Laser", "RA")
    outcome = result(game.state)
    return outcome.winner, outcome.text.splitlines()[0]


def test_line_01_the_map_is_two_sheets_of_flat_shallows():
    board = opening().state.board
    assert (board.grid.columns, board.grid.rows) == (32, 17)
    assert {(cell.level, cell.depth) for cell in board.cells.values()} == {(0, 1)}


def test_line_02_the_crusader_is_fresh():
    mech = opening()["CR"]
    assert (mech.piloting, mech.gunnery, sum(mech.armor.values()), len(mech.guns())) == (4, 3, 192, 8)


def test_line_03_the_defenders_have_their_skills_and_their_damage():
    game = opening()
    skills = [(game[unit].piloting, game[unit].gunnery) for unit in ("PA", "S1", "S2", "S3")]
    assert skills == [(4, 3), (4, 3), (3, 3), (3, 2)]
    assert [game["PA"].armor[plate] for plate in ("CT", "LA", "CTR")] == [10, 5, 7]
    assert [game["S2"].armor[plate] for plate in ("RA", "RT")] == [2, 1]


def test_r23_stinger_2s_torso_damage_is_to_the_front():
    assert [opening()["S2"].armor[plate] for plate in ("RT", "RTR")] == [1, 2]


def test_line_04_the_hex_is_secret_and_in_the_west_area():
    assert "hide 1605" in opening().refusal("CR hide 1705")
    game = opening().play("CR hide 1203")
    assert "1203" in game.log("attacker")
    assert "1203" not in game.log("defender")
    assert game.match.viewpoint("defender").view.mechs["CR"].at == (0, 0)


def test_line_05_the_river_is_a_bank_five_deep_columns_and_a_bank():
    game = opening().play("CR hide 1203")
    assert [game.depth("attacker", f"{x:02}09") for x in range(5, 14)] == [1, 2, 3, 3, 3, 3, 3, 2, 1]
    assert {game.depth(viewer, f"{x:02}09") for x in range(5, 14) for viewer in (None, "defender")} == {1}


def test_line_05_a_winding_river_passes_through_the_hex_and_is_known_to_nobody():
    game = opening(river="winding").play("CR hide 1208", river=[1, 1, 2, 3, 3, 3, 3, 1, 2, 1, 1, 1, 3, 2])
    depths = river.depths(game.state, game.state.east_bank)
    assert depths[12, 8] == 2
    assert len(set(game.state.east_bank)) > 2
    beside = {ahead(place, way) for place, depth in depths.items() if depth == 3 for way in range(6)}
    assert all(place in depths for place in beside if place in game.state.board.cells)
    known = dict(game.match.viewpoint("attacker").view.board.soundings)
    assert known == {place: depths[place] for place in ((12, 7), (12, 8), (12, 9), (11, 8), (11, 9))}
    assert "columns" not in game.log("attacker")


def test_an_ambush_from_a_winding_river_steps_out_of_it():
    game = trouble(river="winding", S1="1501 N").play("CR appear")
    assert game["CR"].at[0] > 15
    assert game.needs("to hit", "CR")


def test_only_the_side_that_finds_a_winding_river_is_told():
    game = trouble(river="winding", PA="1711 NW").play("PA walk FF").play()
    assert [game.depth(viewer, "1510") for viewer in ("defender", "attacker", None)] == [2, 1, 1]
    assert ["depth" in game.log(viewer) for viewer in ("defender", "attacker", None)] == [True, False, False]
    assert [game.match.viewpoint(side).is_woken() for side in ("defender", "attacker")] == [True, False]


def test_others_see_the_depth_of_a_winding_river_only_where_a_mech_stands():
    game = trouble(river="winding", S1="1610 NW").play("S1 walk F").play()
    assert [game.depth(viewer, "1510") for viewer in ("defender", "attacker", None)] == [2, 2, 2]
    game.play("S1 walk RF").play()
    assert [game.depth(viewer, "1510") for viewer in ("defender", "attacker", None)] == [2, 1, 1]


def test_a_hex_that_only_the_enemy_has_found_still_ends_a_move():
    game = trouble(MOVE, river="winding", S1="1610 NW", CR="2005 S")
    game.state.board = game.state.board.sounded({at("1510"): 2})
    game.state.secrets["attacker"].soundings = ((at("1510"), 2),)
    assert "6 of 6 MP" in game.effect("S1 walk FFF")
    assert (game.play("S1 walk FFF")["S1"].at, game["S1"].now.mp) == (at("1510"), 4)


def test_the_closing_map_shows_the_river_and_a_crusader_that_never_rose():
    scene = trouble(Step.OVER, river="winding", S1="2005 N").match.true_scene()
    assert sum(tile.cover is Cover.DEEP for tile in scene.terrain.tiles) == 5 * 17
    assert "CR" in {counter.label for counter in scene.counters}


def test_r01_river_columns_beyond_the_edge_are_dropped():
    game = opening().play("CR hide 0203")
    assert {place[0] for place in river.depths(game.state, game.state.east_bank)} == {1, 2}


def test_r02_the_corridor_is_rows_5_to_15_inclusive():
    assert "enter 3205" in opening().refusal("PA enter 3204")
    assert "enter 3215" in opening().refusal("PA enter 3216")


def test_line_06_the_defender_enters_at_the_east_edge_and_pays_for_the_hex():
    game = opening().play("PA enter 3215 facing NW; PA walk F").play()
    assert (game["PA"].at, game["PA"].now.mp) == (at("3115"), 4)


def test_line_07_the_march_keeps_to_its_corridor_until_the_west_area():
    assert "rows 05 to 15" in trouble(S1="2005 N").refusal("S1 walk F")
    assert marched("S1 walk F", S1="1605 N")["S1"].at == at("1604")


@pytest.mark.parametrize(("order", "goes_on"), [("walk F", True), ("jump to 2308", True), ("stay put", False)])
def test_the_march_goes_on_after_an_order_for_one_turn(order, goes_on):
    game = marched(f"S1 {order}", S1="2508 NW")
    paused = game["S1"].at
    assert (game.play().play()["S1"].at != paused) == goes_on


def test_r16_no_step_goes_east_or_in_the_west_area_south():
    assert "east" in trouble(S1="2008 NE").refusal("S1 walk F")
    assert "south" in trouble(S1="1608 S").refusal("S1 walk F")


def test_line_08_the_limits_end_when_the_attacker_appears():
    assert duel(MOVE, S1="2205 N").play("S1 walk F")["S1"].at == at("2204")


def test_line_09_the_defender_is_told_of_entering_depth_2():
    assert "finds depth 2 in 1510" in marched("S1 walk F", S1="1610 NW").log("defender")


def test_r17_a_move_ends_in_the_first_deeper_hex_which_becomes_public():
    game = marched("S1 walk FFF", S1="1610 NW")
    assert (game["S1"].at, game.depth(None, "1510"), game.depth("defender", "1511")) == (at("1510"), 2, 1)
    assert "finds depth 2 in 1510" in game.log()


def test_r17_a_move_ends_before_a_deeper_hex_if_the_mp_fall_short():
    game = marched("PA walk FF", PA="1711 NW")
    assert (game["PA"].at, game.depth(None, "1510")) == (at("1610"), 2)


def test_r17_previews_are_the_same_wherever_the_river_is():
    effects = {trouble(hideout=hideout, S1="1710 NW").effect("S1 walk to 0903") for hideout in ("1605", "1409", "0101")}
    assert len(effects) == 1


def test_line_10_shallows_cost_2_a_bank_4_and_the_bottom_is_one_hex_a_turn():
    assert "2 of 4 MP" in duel(MOVE, PA="1710 NW").effect("PA walk F")
    assert "4 of 4 MP" in duel(MOVE, PA="1510 N").effect("PA walk F")
    assert "costs 8" in duel(MOVE, S1="1310 N").refusal("S1 walk FF")


def test_r03_a_change_of_depth_costs_nothing_more():
    assert "4 of 4 MP" in duel(MOVE, PA="1610 NW").effect("PA walk F")
    assert "2 of 4 MP" in duel(MOVE, PA="1510 NE").effect("PA walk F")


def test_r04_a_slowed_mech_still_walks_one_hex_of_the_bottom():
    game = duel(MOVE, PA="1310 N")
    game["PA"].heat = 10
    assert (game.play("PA walk F")["PA"].at, game["PA"].now.mode) == (at("1309"), Mode.WALK)


def test_r05_nobody_runs_in_water():
    assert "cannot run" in duel(MOVE, S1="2210 N").refusal("S1 run FF")


@pytest.mark.parametrize(
    ("order", "rolls", "place", "is_prone"),
    [
        ("S1 walk to 2209 drop", [12], "2209", True),
        ("S1 walk to 2209 drop", [2], "2210", True),
        ("S1 walk to 2209 drop", [12, 2], "2209", True),
        ("S1 walk to 2209", [2], "2209", False),
    ],
)
def test_a_mech_that_is_to_end_prone_does_not_rise_from_a_fall_with_no_mp_to_lie_down(order, rolls, place, is_prone):
    game = duel(MOVE, S1="2210 N")
    game["S1"].prone = True
    mech = game.play(order, piloting=rolls)["S1"]
    assert (mech.at, mech.prone) == (at(place), is_prone)


def test_r06_every_hex_of_water_takes_a_piloting_roll():
    game = duel(MOVE, S1="2210 N", S2="2410 N").play("S1 walk FFF", "S2 walk FFF")
    assert (game.needs("piloting", "S1"), game.needs("piloting", "S2")) == (["3+"] * 3, [])


def test_r07_hulls_do_not_flood():
    game = duel(MOVE, S1="2210 N").play("S1 walk F", piloting=[2], hull_breach=12)
    assert (game.hurt("S1"), game["S1"].flooded) == (1, [])


def test_r08_depth_1_is_partial_cover():
    game = duel().play("CR fire W2 at S1", "S1 hold fire", hit_location=5)
    assert (game.needs("to hit", "CR"), game.hurt("S1")) == (["4+"], 0)


def test_line_15_the_defender_fires_from_depth_1_and_nobody_from_deeper():
    assert all(name in duel(PA="2008 N", S1="2210 N").effect("PA fire all at CR") for name in ("PPC", "SRM 4"))
    assert "submerged" in duel(PA="1505 SE").refusal("PA fire CR")
    assert not phase_of(duel(CR="1505 SE").state).asked


def test_r09_a_submerged_mech_neither_fires_nor_is_fired_on_but_can_be_kicked():
    game = duel(S1="1505 SE", CR="1605 NW", S2="1705 SW")
    assert "submerged" in game.refusal("S1 fire CR")
    assert "submerged" in game.refusal("CR fire S1")
    assert "kick for 7" in game.effect("CR kick S1")
    assert "Medium Laser" in game.effect("S2 fire CR")


@pytest.mark.parametrize(("roll", "place"), [(7, "2206"), (8, "2210"), (10, "2210")])
def test_line_11_a_jump_works_on_7_or_less(roll, place):
    game = duel(MOVE, PA="2210 N").play("PA jump to 2206", jump_jets=roll, jet_explosion=2)
    assert game["PA"].at == at(place)


def test_r10_leg_jets_fire_in_full_from_depth_1_and_no_jet_from_deeper():
    game = duel(MOVE, PA="2210 N").play("PA jump to 2206")
    assert (game["PA"].at, game.needs("piloting", "PA")) == (at("2206"), ["3+"])
    assert "cannot jump" in duel(MOVE, S1="1510 N").refusal("S1 jump to 1608")


def test_r11_an_aborted_jump_is_standing_still():
    now = duel(MOVE).play("S1 jump to 2210", jump_jets=9)["S1"].now
    assert (now.moved, now.mode, now.heat) == (True, Mode.STAND, 0)


def test_r12_better_pilots_explode_more_and_the_odds_are_shown():
    game = duel(MOVE, S2="2410 N")
    assert "2.8%" in game.effect("S1 jump to 2210")
    assert "4.6%" in game.effect("S2 jump to 2408")


def test_line_12_jets_explode_on_6_more_than_piloting():
    game = duel(MOVE, S2="2410 N")
    game.play("S1 jump to 2210", "S2 jump to 2408", jump_jets=10, jet_explosion=9)
    assert (game.hurt("S1"), game.hurt("S2")) == (0, 6)


@pytest.mark.parametrize(("roll", "arms", "status"), [(6, 2, "active"), (7, 0, "active"), (8, 0, "destroyed")])
def test_r13_the_blast_strikes_each_rear_torso(roll, arms, status):
    mech = duel(MOVE).play("S1 jump to 2210", jump_jets=10, jet_damage=roll)["S1"]
    assert (mech.limbs(("LA", "RA")), mech.status, mech.pilot_hits) == (arms, status, 0)


def test_line_13_the_attacker_steps_out_and_fires_with_no_reply():
    game = trouble(S1="1805 NW").play("CR walk to 1605 facing SE; CR fire W2 at S1", "S1 walk F")
    assert (game["S1"].at, game.hurt("S1"), game.hurt("CR")) == (at("1805"), 5, 0)


def test_r22_normal_turns_follow_the_ambush():
    game = trouble(S1="1805 NW").play("CR appear")
    assert (game.state.turn, game.match.phase.id, game.match.phase.asked) == (2, "move-1", ("defender",))
    assert game.play().match.phase.asked == ("attacker",)
    assert game.play().match.phase.asked == ("attacker", "defender")


def test_r14_the_free_attack_is_a_walk_and_any_weapons_with_their_heat_and_rolls():
    game = trouble(S1="2305 NW").play("CR walk to 1605 facing NE; CR fire lrms at S1")
    assert (game["CR"].heat, game.needs("piloting", "CR")) == (1, ["3+"])
    assert "only walk" in trouble(S1="2305 NW").refusal("CR run to 1605")
    assert "no part of an ambush" in trouble(S1="1605 NW").refusal("CR kick S1")


def test_r14_a_trigger_springs_the_ambush_unless_overridden():
    assert trouble(S1="2005 NW").play("CR spring within 5")["CR"].is_active
    assert not trouble(S1="2005 NW").play("CR spring within 4")["CR"].is_active
    assert not trouble(S1="2005 NW").play("CR spring within 5; CR stay hidden")["CR"].is_active


@pytest.mark.parametrize(("die", "shots", "ammo"), [(2, 2, 13), (3, 0, 15)])
def test_line_14_one_die_decides_both_leg_racks(die, shots, ammo):
    game = duel().play("CR fire srms at S1", "S1 hold fire", leg_weapons=die, to_hit=2)
    assert (len(game.needs("leg weapons", "CR")), len(game.needs("to hit", "CR"))) == (1, shots)
    assert game["CR"].shots_left(game["CR"].guns()[-1].weapon) == ammo


def test_r18_an_odd_die_spends_no_heat_and_changes_no_other_shot():
    game = duel()
    game["CR"].heat = 10
    game.play("CR fire W2 srms at S1", "S1 hold fire", leg_weapons=3, to_hit=2)
    assert (game["CR"].heat, len(game.needs("to hit", "CR"))) == (3, 1)


def test_r15_a_jump_that_is_cut_short_counts_the_hexes_that_it_made():
    assert marched("S1 jump to 1505", S1="1806 NW")["S1"].now.hexes == 2


@pytest.mark.parametrize(("order", "start"), [("S1 walk FF", "1706 NW"), ("S1 jump to 1505", "1706 NW")])
def test_r15_walking_into_the_crusader_reveals_it_and_spoils_the_ambush(order, start):
    game = marched(order, S1=start)
    assert (game["S1"].at[0], game["CR"].at) == (16, at("1505"))
    assert (game.match.phase.asked, game.match.phase.checkpoint) == (("attacker",), True)


def test_line_16_a_mech_that_leaves_without_a_weapon_does_not_count():
    game = duel(MOVE, S1="1601 N", S2="1401 N")
    break_item(game["S1"], "Medium Laser", "RA")
    game.play("S1 walk F", "S2 walk F")
    assert game["S1"].status is game["S2"].status is Status.EXITED
    assert "1 of 4 out fully armed" in score_line(game.state)


def test_r19_only_machine_guns_and_ammo_may_be_lost():
    game = opening()
    break_item(game["S1"], "Machine Gun", "LA")
    break_item(game["S1"], "Machine Gun ammo", "CT")
    break_item(game["PA"], "SRM 4", "CT")
    assert (game["S1"].is_fully_armed, game["PA"].is_fully_armed) == (True, False)


def test_line_17_the_defenders_levels():
    assert ending(4) == ("defender", "A major victory for Kurita.")
    assert ending(3, crusader=Status.DESTROYED) == ("defender", "A decisive victory for Kurita.")
    assert "minor victory for Kurita" in ending(3)[1]


def test_r21_three_out_is_a_split_that_counts_as_a_draw():
    assert ending(3) == (None, "A split result: a minor victory for Kurita, and a major victory for Davion.")


def test_line_18_the_attackers_levels():
    assert ending(2, 2) == ("attacker", "A decisive victory for Davion.")
    assert ending(1, 3, crusader=Status.DESTROYED) == ("attacker", "A spectacular victory for Davion.")


def test_line_19_anything_else_is_a_draw():
    assert ending(1, crusader=Status.DESTROYED) == (None, "A draw.")


def test_r20_the_exit_is_the_north_edge_of_the_west_area():
    assert "2 of 6 MP" in duel(MOVE, S1="1601 N").effect("S1 walk F")
    assert duel(MOVE, S1="1606 N").play("S1 jump exit")["S1"].status is Status.EXITED
    assert "may not leave" in duel(MOVE, S1="1701 N").refusal("S1 walk F")


def test_r20_the_game_ends_after_turn_40_or_with_the_crusader():
    game = duel()
    game.state.turn = 40
    assert game.play("CR hold fire").match.outcome.winner == "attacker"
    game = duel()
    game["CR"].armor["HD"] = 0
    assert "decisive victory for Kurita" in game.play("CR hold fire", hit_location=12).match.outcome.text


def test_r23_only_a_submerged_mech_cools_faster():
    game = duel(PA="1510 N")
    assert (cooling(game.state, game["CR"]), cooling(game.state, game["PA"])) == (10, 19)


def test_the_march_costs_four_waits_or_fewer_on_average():
    waits, turns = zip(*(waits_before_ambush(TROUBLE, seed, *LATE) for seed in range(15)), strict=True)
    assert mean(turns) >= 9
    assert mean(waits) <= 4


def test_a_run_stops_in_the_same_turns_wherever_the_river_is():
    def stops(hideout, seed):
        match, turns = Match.start(TROUBLE, seed), []
        match.submit("attacker", [f"hide {hideout}", "spring within 1"])
        while match.turn < 5:
            for side in match.sides:
                match.amend(side, ["run on"])
            match.resolve()
            turns.append((match.turn, match.phase.asked))
        return [stop for stop in turns if stop[0] < 5]

    near, far = ([stops(hideout, seed) for seed in range(6)] for hideout in ("1505", "0216"))
    assert near == far
    assert any(near)
