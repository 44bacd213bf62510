"""Rules that meet, and previews that must agree with what is then rolled."""

import pytest

from engine.games.battletech.model.combat.gunnery import Solution
from engine.games.battletech.model.designs import Engine
from engine.games.battletech.model.mech import Mode
from engine.games.battletech.rules.damage import explode, strike_slot
from tests.engine.games.battletech.builder import break_item, equip, field
from tests.engine.games.battletech.later.duels import duel, hits_taken

HEAVY_GAUSS = "Heavy Gauss Rifle, Heavy Gauss Rifle ammo"


def test_a_split_gauss_rifle_explodes_where_it_is_hit_and_so_behind_its_case():
    game = duel(5, "Heavy Gauss Rifle (9 slots), CASE", CT="Heavy Gauss Rifle (2 slots)")
    mech = game["WH"]
    strike_slot(game.context(), mech, next(n for n, (loc, _) in enumerate(mech.design.layout.slots) if loc == "RT"))
    assert (mech.structure["RT"], mech.structure["CT"], mech.is_active) == (0, 22, True)


@pytest.mark.parametrize(("case", "center", "is_dead"), [("", 0, True), (", CASE", 22, False)])
def test_an_explosion_that_wrecks_an_xl_engine_runs_on_and_only_case_saves_the_pilot(case, center, is_dead):
    game = duel(5, f"LRM 20 ammo{case}", engine=Engine.XL)
    explode(game.context(), mech := game["WH"], mech.bins()[0], 120)
    assert (mech.is_active, mech.pilot_hits) == (False, 2)
    assert (mech.structure["CT"], mech.blown_up, mech.is_pilot_dead) == (center, is_dead, is_dead)


def test_each_heavy_gauss_rifle_has_its_own_roll_and_the_preview_counts_the_ground():
    game = duel(5, HEAVY_GAUSS, {"0501": "sand"}, LT=HEAVY_GAUSS, tons=50)
    game["WH"].now.mode, game["WH"].piloting = Mode.WALK, 5
    assert "42% to fall from the recoil" in game.effect("WH fire TH")
    assert game.play("WH fire TH", to_hit=2).needs("piloting", "WH") == ["7+", "7+"]


def test_the_average_damage_allows_for_what_a_building_stops():
    game = duel(7, "LRM 5, LRM 5 ammo, PPC", {"0508": "building:2:40"})
    solution = Solution(game.state, game["WH"], game["TH"])
    # A CF of 40 stops 4, so only all five missiles, on 11 or 12, get a point through.
    assert [solution.shot(gun).salvo.average for gun in game["WH"].guns()] == [3 / 36, 6]
    assert "the building stops 4 of each hit" in game.effect("WH fire TH")
    assert hits_taken(game.play("WH fire TH", missiles=11)) == [1, 6]


def test_the_preview_of_a_kick_says_what_a_building_stops():
    game = duel(1, terrain={"0502": "building:2:40"})
    assert "the building stops 4" in game.effect("WH kick TH")
    assert hits_taken(game.play("WH kick TH")) == [70 // 5 - 4]


def test_a_pilot_fires_a_slug_and_not_pellets_into_a_building():
    game = duel(12, "LB 10-X AC, LB 10-X AC ammo, LB 10-X AC cluster ammo", {"0513": "light-building"})
    game["WH"].gunnery = 8
    game["WH"].now.mode = Mode.RUN
    assert "(slug)" in game.effect("WH fire TH")


@pytest.mark.parametrize(
    ("order", "part", "number", "risk"), [("WH run F", "Hip", "7+", "42%"), ("WH jump to 0506", "Foot", "6+", "28%")]
)
def test_a_preview_gives_the_risk_of_moving_on_a_damaged_leg(order, part, number, risk):
    game = field(WH="0505 S", TH="1515 N")
    break_item(mech := equip(game["WH"], RT="Jump Jet"), part, "LL")
    mech.piloting = 5
    assert "risk" not in game.effect("WH walk F")
    assert f"{risk} risk of a fall" in game.effect(order)
    assert game.play(order).needs("piloting", "WH") == [number]


def test_myomer_doubles_a_punch_before_a_lost_actuator_halves_it():
    game = duel(1, tons=50, tsm=True, hands=False)
    game["WH"].heat = 9
    assert "punch for 5" in game.effect("WH punch TH")
