"""The computer's play: the follies that it must not commit, and its levels."""

import pytest
from msgspec.structs import replace

from engine import Match, OrderError, ScenarioError
from engine.games.battletech.computer.electronics import Support
from engine.games.battletech.computer.heat import heat_costs
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.designs.construction import ArmorType
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.view import Step
from tests.engine.games.battletech.builder import LANCE, TROUBLE, at, break_item, equip, field, fight, trouble

LEVELS = ("regular", "veteran")
POND = dict.fromkeys(("0404", "0504", "0604", "0405", "0505", "0605"), "~1")
RIVER = {f"{x:02}{y:02}": code for x in range(1, 21) for y, code in ((5, "~2"), (6, "~2"), (11, "2"))}


def advice(game, side, level="regular"):
    return Match(game.match.scenario, game.match.dice, game.state).advice(side, level)


def move_again(game, side, level):
    """The side moves by its advice, and nothing else happens in the turn."""
    for mech in game.state.mechs.values():
        mech.now = type(mech.now)(moved=mech.side != side)
    game.state.step, game.state.activation = Step.MOVE, 0
    game.play(*advice(game, side, level))


def bare_legged():
    game = field(terrain=POND, HA="0503 S", WH="0518 N")
    game["HA"].armor |= {"LL": 0, "RL": 0}
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_jumps_on_fouled_jets(level):
    game = trouble(Step.MOVE, S1="1912 NW", S2="2012 NW", CR="1706 SE")
    assert (lines := advice(game, "defender", level))
    assert not any("jump" in line for line in lines)


@pytest.mark.parametrize("level", LEVELS)
def test_a_mech_that_no_longer_counts_turns_to_fight(level):
    game = trouble(Step.MOVE, hideout="0505", S1="1402 S", CR="1410 N")
    assert "S1 exit" in advice(game, "defender", level)
    break_item(game["S1"], "Medium Laser", "RA")
    move_again(game, "defender", level)
    assert game["S1"].is_active
    assert distance(game["S1"].at, game["CR"].at) < 8


def test_a_disarmed_mech_leaves_once_it_is_alone():
    game = trouble(Step.MOVE, hideout="0505", S1="1402 S", CR="1410 N")
    break_item(game["S1"], "Medium Laser", "RA")
    game["PA"].status = game["S2"].status = game["S3"].status = Status.EXITED
    assert advice(game, "defender") == ["S1 exit"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_keeps_bare_legs_out_of_water(level):
    game = bare_legged()
    for _ in range(3):
        move_again(game, "steiner", level)
    assert game["HA"].at != at("0503")
    assert not game["HA"].flooded


def test_a_route_goes_round_water_that_would_flood_it():
    game = bare_legged().play("HA go to 0508")
    assert game["HA"].at != at("0503")
    assert not game["HA"].flooded


def test_an_order_that_floods_is_warned_of():
    assert "no armor on its left leg and right leg" in " ".join(bare_legged().draft("HA walk to 0504").warnings)


@pytest.mark.parametrize("level", LEVELS)
def test_it_crosses_deep_water_to_an_enemy_that_it_cannot_see(level):
    game = field(terrain=RIVER, TH="0504 S", WH="0513 N")
    for _ in range(5):
        move_again(game, "steiner", level)
    assert game["TH"].at[1] > 6


@pytest.mark.parametrize("level", LEVELS)
def test_when_behind_it_goes_in_after_a_submerged_mech(level):
    lake = {f"{x:02}{y:02}": "~2" for x in range(3, 8) for y in range(6, 11)}
    game = field(terrain=lake, TH="0505 S", WH="0508 N")
    for _ in range(6):
        move_again(game, "steiner", level)
    assert distance(game["TH"].at, game["WH"].at) == 1


def test_it_hunts_the_mech_that_it_can_shoot():
    game = field(terrain={"0506": "~2"}, HA="0504 S", WH="0506 N", PA="2020 N")
    assert [tip.why for tip in game.match.viewpoint("steiner").tips()] == ["to close with PA"]


@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_its_set_ups_vary(side):
    assert len({tuple(Match.start(TROUBLE, seed).advice(side)) for seed in range(8)}) > 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_mech_with_no_guns_charges(level):
    game = field(TH="0503 S", PA="0509 N moved")
    equip(game["TH"])
    assert advice(game, "steiner", level) == ["TH charge PA"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_mech_that_cannot_kick_or_shoot_looks_for_a_club(level):
    game = fight({"0505": "f"}, TH="0505 S", AR="0502 S", PA="0510 N")
    equip(game["TH"])
    assert "TH find club" not in advice(game, "steiner", level)
    break_item(game["TH"], "Hip", "LL")
    assert "TH find club" in advice(game, "steiner", level)


@pytest.mark.parametrize("level", ["green", *LEVELS])
@pytest.mark.parametrize(("enemy", "is_off"), [("0508 N", True), ("0518 N", False)])
def test_stealth_armor_goes_off_at_close_quarters(level, enemy, is_off):
    game = field(TH="0505 S", PA=enemy)
    equip(game["TH"], RT="Guardian ECM, PPC", armor_type=ArmorType.STEALTH)
    assert ("TH stealth off" in advice(game, "steiner", level)) == is_off


def test_a_c3_spotter_is_worth_more_near_the_enemy_unless_it_is_jammed():
    game = field(TH="0502 S", ST="0604 S", PA="0518 N")
    equip(game["TH"], RT="C3 Master", LT="PPC").network = "A"
    equip(game["ST"], RT="C3 Slave").network = "A"
    support = Support(game.match.viewpoint("steiner").view, game["ST"])
    assert support.at(at("0513")) > support.at(at("0604")) == 0
    equip(game["PA"], RT="Guardian ECM")
    assert Support(game.match.viewpoint("steiner").view, game["ST"]).at(at("0513")) == 0


def test_triple_strength_myomer_makes_heat_9_the_best_to_end_on():
    game = fight(TH="0505 S", PA="0506 N")
    costs = heat_costs(game.state, equip(game["TH"], RT="PPC", tsm=True))
    assert costs.index(min(costs)) == 9


@pytest.mark.parametrize("level", LEVELS)
def test_it_runs_hotter_in_the_last_turn(level):
    game = fight(WH="0505 S", TH="0508 N")
    usual = advice(game, "kurita", level)[0]
    game.state.turn = game.state.battle.turn_limit
    assert advice(game, "kurita", level)[0].count(" W") > usual.count(" W")


@pytest.mark.parametrize("level", LEVELS)
def test_a_lance_turns_on_an_ambusher_that_bars_its_way(level):
    game = trouble(Step.MOVE, S1="1906 NW", CR="1605 SE moved")
    assert "CR" in next(tip.why for tip in game.match.viewpoint("defender").tips(level) if tip.line.startswith("S1"))


def test_a_veteran_fires_at_the_mech_whose_ammo_is_bare():
    game = fight(TH="0505 S", WH="0408 N", CR="0608 N")
    game["WH"].armor |= {"LA": 0, "RA": 0}
    game["CR"].armor |= {"LT": 0}
    assert advice(game, "steiner", "veteran")[0].endswith("at CR")


def test_a_veteran_does_not_send_its_stinger_alone_at_a_lance():
    game = field(ST="0505 S", TH="0501 S", WH="0516 N", CR="0616 N", PA="0416 N", JA="0716 N")
    game.play(*advice(game, "steiner", "veteran"))
    assert min(distance(game["ST"].at, enemy.at) for enemy in game.state.enemies("steiner")) > 6


def test_a_veteran_wades_up_to_an_ambusher_under_water():
    game = trouble(Step.MOVE, S1="2606 NW", CR="1704 SE moved")
    game.play(*advice(game, "defender", "veteran"))
    assert game["S1"].prone
    assert distance(game["S1"].at, game["CR"].at) < 9


def test_a_veteran_does_not_lie_down_in_water_that_can_flood_it():
    game = trouble(Step.MOVE, S1="2606 NW", CR="1704 SE moved")
    game.state.battle = replace(game.state.battle, specials=replace(game.state.battle.specials, no_hull_breaches=False))
    assert not any("drop" in line for line in advice(game, "defender", "veteran"))


@pytest.mark.parametrize(("disarmed", "dives"), [(["S1"], False), (["S1", "S2"], True)])
def test_a_veteran_ambusher_dives_once_the_breakthrough_has_failed(disarmed, dives):
    game = trouble(Step.MOVE, CR="1705 SE", S1="1906 NW", S2="1904 SW", S3="2005 NW")
    for unit in disarmed:
        break_item(game[unit], "Medium Laser", "RA")
    for _ in range(2):
        move_again(game, "attacker", "veteran")
    assert (game.state.board.under(game["CR"]).depth > 1) == dives


def test_a_veteran_kicks_the_mech_whose_legs_are_bare():
    game = fight(TH="0505 S", WH="0405 N", CR="0605 N")
    game["CR"].armor |= {"LL": 0, "RL": 0}
    assert "TH kick CR" in advice(game, "steiner", "veteran")


def test_green_fires_everything_at_the_nearest():
    game = field(Step.COMBAT, WH="0505 S", TH="0508 N", ST="0509 N")
    assert advice(game, "kurita", "green") == ["WH fire all at TH"]


def test_the_blank_map_is_divided_27_hexes_from_its_east_edge_and_the_ambush_lies_within_20_of_the_west():
    match = Match.start(TROUBLE.with_options({"map": "blank"}), 0)
    assert match.state.board.grid.columns - match.state.battle.ambush.west_area == 27
    assert (match.state.battle.breakthrough.columns, match.state.mechs["PA"].at) == ((1, 27), at("5406"))
    match.submit("attacker", ["hide 2004"])
    with pytest.raises(OrderError, match="columns 01 to 20"):
        match.submit("attacker", ["hide 2104"])
    with pytest.raises(ScenarioError, match="no `map` option"):
        Match.start(LANCE.with_options({"map": "blank"}), 0)


def test_a_pilot_is_named_on_the_sheet_and_answers_to_his_name():
    game = trouble(Step.COMBAT, CR="1706 SE", PA="1907 NW")
    assert "Sergeant Sinclair MacCray" in str(game.match.viewpoint(None).sheet("CR"))
    assert game.draft("MacCray fire Manurhin", "attacker").entries[0].line == "CR fire PA"
