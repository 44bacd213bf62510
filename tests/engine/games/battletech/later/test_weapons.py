"""The special rule of each later weapon."""

import pytest

from engine.games.battletech.model.mech import Mode
from tests.engine.games.battletech.builder import break_item
from tests.engine.games.battletech.later.duels import duel, gun_of, heat_made, hits_taken, lost, shots_in

FIRE = "WH fire W1 at TH"
LBX = "LB 10-X AC, LB 10-X AC ammo, LB 10-X AC cluster ammo"
ULTRA, ROTARY = "Ultra AC/5, Ultra AC/5 ammo", "Rotary AC/5, Rotary AC/5 ammo"
ATM = "ATM 6, ATM 6 ammo, ATM 6 ER ammo, ATM 6 HE ammo"
MML = "MML 7, MML 7 LRM ammo, MML 7 SRM ammo"
ARRAY = "MG Array, Machine Gun, Machine Gun, Machine Gun, Machine Gun, Machine Gun ammo"


@pytest.mark.parametrize(
    ("guns", "gap", "needs", "hits"),
    [
        ("Clan ER PPC", 15, 8, [15]),
        ("Medium Pulse Laser", 2, 2, [6]),
        ("Clan ER Large Pulse Laser", 7, 3, [10]),
        ("Heavy Medium Laser", 3, 5, [10]),
        ("Clan LRM 10, Clan LRM 10 ammo", 1, 4, [5, 1]),
        ("Snub-Nose PPC", 9, 4, [10]),
        ("Snub-Nose PPC", 10, 6, [8]),
        ("Snub-Nose PPC", 14, 8, [5]),
        ("Large VSP Laser", 4, 1, [11]),
        ("Large VSP Laser", 5, 4, [9]),
        ("Large VSP Laser", 9, 7, [7]),
        ("Heavy Gauss Rifle, Heavy Gauss Rifle ammo", 7, 6, [20]),
        ("HAG/20, HAG/20 ammo", 8, 4, [5, 5, 5, 1]),
        ("HAG/20, HAG/20 ammo", 9, 6, [5, 5, 2]),
        ("Silver Bullet Gauss, Silver Bullet Gauss ammo", 7, 3, [1] * 9),
        ("MRM 10, MRM 10 ammo", 3, 5, [5, 1]),
        ("Thunderbolt 15, Thunderbolt 15 ammo", 6, 4, [15]),
        ("Thunderbolt 15, Thunderbolt 15 ammo", 5, 5, [7]),
        ("Extended LRM 15, Extended LRM 15 ammo", 11, 4, [5, 4]),
        ("Extended LRM 15, Extended LRM 15 ammo", 10, 5, [5]),
        ("Streak SRM 4, Streak SRM 4 ammo", 3, 4, [2] * 4),
        ("Streak LRM 10, Streak LRM 10 ammo", 3, 4, [5, 5]),
        ("Rocket Launcher 10", 5, 5, [5, 1]),
        (ATM, 3, 4, [5, 5, 5]),
        (ATM, 6, 6, [5, 5, 5]),
        (ATM, 10, 6, [5, 5]),
        (ATM, 16, 6, [5]),
        (MML, 3, 4, [2] * 4),
        (MML, 10, 6, [4]),
        (LBX, 6, 4, [10]),
        (ULTRA, 6, 4, [5]),
        (ROTARY, 5, 4, [5] * 3),
    ],
)
def test_the_number_and_the_hits_on_a_cluster_roll_of_seven(guns, gap, needs, hits):
    game = duel(gap, guns)
    assert f"on {needs}+" in game.effect(FIRE)
    assert hits_taken(game.play(FIRE)) == hits


def test_a_hag_at_long_range_takes_two_off_its_cluster_roll():
    assert lost(duel(17, "HAG/20, HAG/20 ammo").play(FIRE, cluster=6)["TH"]) == 9


def test_an_apollo_cancels_the_mrms_penalty_and_takes_one_off_its_cluster_roll():
    game = duel(3, "MRM 10, MRM 10 ammo, Apollo").play(FIRE, missiles=5)
    assert (game.needs("to hit", "WH"), lost(game["TH"])) == (["4+"], 4)


def test_cluster_ammo_is_one_easier_and_lands_in_single_points():
    game = duel(6, LBX).play("WH fire W1 cluster at TH")
    assert (game.needs("to hit", "WH"), hits_taken(game)) == (["3+"], [1] * 6)
    assert shots_in(game["WH"], "LB 10-X AC ammo") + shots_in(game["WH"], "LB 10-X AC cluster ammo") == [10, 9]


def test_cluster_is_picked_when_the_shot_is_long_odds():
    game = duel(18, LBX)
    game["WH"].gunnery = 7
    assert "(cluster) on 10+" in game.effect(FIRE)


def test_a_second_gun_falls_back_when_the_first_takes_the_last_round():
    game = duel(6, LBX, LT="LB 10-X AC")
    game["WH"].ammo[game["WH"].bins()[0].index] = 1
    assert hits_taken(game.play("WH fire W1 W2 at TH")) == [10, *[1] * 6]


def test_an_ultras_double_shot_costs_double_and_rolls_each_location():
    game = duel(6, ULTRA)
    assert heat_made(game, FIRE, cluster=8, hit_location=[6, 8]) == 2
    assert (shots_in(game["WH"], "Ultra AC/5 ammo"), game["TH"].armor["RT"], game["TH"].armor["LT"]) == ([18], 19, 19)


@pytest.mark.parametrize(
    ("guns", "rate", "worst_safe"), [(ULTRA, 1, 2), (ULTRA, 2, 3), (ROTARY, 3, 3), (ROTARY, 5, 4), (ROTARY, 6, 5)]
)
def test_a_gun_jams_by_its_rate_of_fire(guns, rate, worst_safe):
    for roll in range(max(2, worst_safe - 1), worst_safe + 1):
        game = duel(5, guns).play(f"WH fire W1 rate {rate} at TH", to_hit=roll)
        assert bool(game["WH"].jammed) == (roll < worst_safe)


def test_the_shot_that_jams_is_still_resolved_and_told():
    game = duel(5, ULTRA)
    game["WH"].gunnery = 2
    game.play(FIRE, to_hit=2)
    assert (lost(game["TH"]), "jams its Ultra AC/5 for good" in game.story()) == (5, True)


def test_the_rate_is_cut_to_the_ammo_left():
    game = duel(5, ROTARY)
    game["WH"].ammo[game["WH"].bins()[0].index] = 3
    assert heat_made(game, FIRE) == 3


def test_a_pilot_fires_more_slowly_to_keep_his_heat_limit():
    game = duel(3, "Ultra AC/20, Ultra AC/20 ammo", heat_sinks=10)
    assert "(rate 1)" in game.effect("WH fire TH")
    assert "WH set W1 to rate 1 this turn" in duel(3, "Ultra AC/20, Ultra AC/20 ammo", heat_sinks=6).match.advice(
        "kurita"
    )


def jammed(guns):
    game = duel(3, guns, LT="Medium Laser")
    game["WH"].jammed = [game["WH"].design.layout.guns[1].index]
    return game


@pytest.mark.parametrize(("roll", "is_cleared"), [(7, True), (6, False)])
def test_a_rotary_clears_on_gunnery_plus_three_for_the_turns_attacks(roll, is_cleared):
    game = jammed(ROTARY).play("WH unjam", unjamming=roll)
    assert (not game["WH"].jammed, lost(game["TH"])) == (is_cleared, 0)


def test_a_jam_is_left_alone_unless_ordered_and_needs_a_walk_at_most():
    assert jammed(ROTARY).play()["WH"].jammed
    assert "it is jammed" in jammed(ROTARY).refusal("WH fire W2 at TH")
    assert "stays so for the battle" in jammed(ULTRA).refusal("WH unjam")
    game = jammed(ROTARY)
    game["WH"].now.mode = Mode.RUN
    assert "stands or walks" in game.refusal("WH unjam")


def test_under_fire_auto_and_for_the_computer_a_rotary_is_worth_clearing():
    game = jammed(ROTARY)
    assert game.match.advice("kurita") == ["WH unjam"]
    game.state.auto_fire = ["kurita"]
    assert not game.play()["WH"].jammed


@pytest.mark.parametrize(("roll", "heat", "left"), [(3, 0, 25), (4, 3, 24)])
def test_a_streak_spends_heat_and_ammo_only_on_a_hit(roll, heat, left):
    game = duel(3, "Streak SRM 4, Streak SRM 4 ammo")
    assert (heat_made(game, FIRE, to_hit=roll), shots_in(game["WH"], "Streak SRM 4 ammo")) == (heat, [left])


@pytest.mark.parametrize(("launcher", "left"), [("SRM 2 (OS)", 0), ("Streak SRM 2 (OS)", 1)])
def test_a_one_shot_launcher_that_misses_is_spent_unless_it_is_a_streak(launcher, left):
    assert shots_in(duel(3, launcher).play(FIRE, to_hit=2)["WH"], launcher) == [left]


def test_a_pilot_keeps_his_rockets_for_a_fair_shot():
    assert [lost(duel(gap, "Rocket Launcher 10").play()["TH"]) for gap in (11, 12)] == [6, 0]


@pytest.mark.parametrize(("gun", "damage", "heat"), [("Plasma Rifle", 10, 4), ("Plasma Cannon", 0, 8)])
def test_plasma_heats_its_target(gun, damage, heat):
    game = duel(3, f"{gun}, {gun} ammo")
    assert (heat_made(game, FIRE, unit="TH", plasma_heat=4), lost(game["TH"])) == (heat, damage)
    assert f"gains {heat} heat" in game.story()


def test_plasma_adds_fifteen_heat_at_most_and_none_through_cover():
    guns = "Plasma Cannon, Plasma Cannon, Plasma Cannon ammo"
    assert heat_made(duel(3, guns), "WH fire all at TH", unit="TH", plasma_heat=6) == 15
    assert heat_made(duel(3, guns, {"0503": "1"}), FIRE, unit="TH", hit_location=5) == 0


def test_an_array_rolls_once_for_its_guns_and_strikes_one_location():
    game = duel(1, ARRAY).play("WH fire machine guns at TH", hit_location=[6, 8, 8])
    assert (hits_taken(game), game["TH"].armor["RT"], game.needs("to hit", "WH")) == ([2, 2, 2], 18, ["4+"])
    assert shots_in(game["WH"], "Machine Gun ammo") == [196]


def test_the_guns_of_a_broken_array_fire_singly():
    game = duel(1, ARRAY)
    break_item(game["WH"], "MG Array", "RT")
    assert len(game.play("WH fire TH").needs("to hit", "WH")) == 4


@pytest.mark.parametrize(("tons", "needs"), [(35, "7+"), (55, "6+"), (75, "5+"), (80, "4+")])
def test_a_heavy_gauss_fired_on_the_move_takes_a_piloting_roll(tons, needs):
    for mode, rolls in ((Mode.STAND, []), (Mode.WALK, [needs])):
        game = duel(7, "Heavy Gauss Rifle, Heavy Gauss Rifle ammo", tons=tons)
        game["WH"].now.mode = mode
        assert game.play(FIRE, to_hit=2).needs("piloting", "WH") == rolls


def charged():
    game = duel(6, "PPC, PPC Capacitor")
    game["WH"].charged = [gun_of(game["WH"], "PPC").index]
    return game


def test_a_capacitor_makes_five_heat_to_charge_or_hold_and_its_ppc_does_not_fire():
    game = duel(6, "PPC, PPC Capacitor")
    assert (heat_made(game, "WH charge capacitor"), lost(game["TH"]), len(game["WH"].charged)) == (5, 0, 1)
    assert heat_made(charged(), "WH hold fire") == 5


def test_a_charged_ppc_does_five_more_for_five_more_heat():
    game = charged()
    assert (heat_made(game, FIRE), lost(game["TH"]), game["WH"].charged) == (15, 15, [])


def test_a_charged_ppc_burns_out_on_a_natural_two():
    game = charged()
    game["WH"].gunnery = 0
    game.play(FIRE, to_hit=2)
    assert (game["WH"].guns(), lost(game["TH"]), lost(game["WH"])) == ([], 0, 0)


def test_rounds_come_from_a_bin_without_case_first():
    game = duel(3, "AC/10, AC/10 ammo", LT="AC/10 ammo, CASE")
    assert shots_in(game.play(FIRE)["WH"], "AC/10 ammo") == [10, 9]


def test_rounds_come_from_the_emptiest_bin():
    game = duel(3, "AC/10, AC/10 ammo", LT="AC/10 ammo")
    game["WH"].ammo[game["WH"].bins()[1].index] = 4
    assert shots_in(game.play(FIRE)["WH"], "AC/10 ammo") == [10, 3]


def test_a_kill_is_credited():
    game = duel(3, "Clan ER PPC")
    assert game.play(FIRE, hit_location=12)["TH"].killed_by == "WH"
