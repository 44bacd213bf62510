"""Engines, CASE, gyros, sinks, myomer, hand weapons and quads in combat."""

import pytest

from engine.games.battletech.model.combat.gunnery import cannot_fire
from engine.games.battletech.model.designs import Cockpit, Engine, Gyro, Part
from engine.games.battletech.model.heat import cooling, heat_balance
from engine.games.battletech.model.tables import CT, LA, LL, LT, RA, RL, RT, Arc, HitTable
from engine.games.battletech.rules.damage import critical_hits, land_hits, strike, tear_off
from engine.games.battletech.rules.heat import heat_and_end
from engine.games.battletech.rules.piloting import settle
from tests.engine.games.battletech.builder import break_item, equip, slot_of
from tests.engine.games.battletech.later.duels import duel, gun_of, lost

GAUSS = "Gauss Rifle, Gauss Rifle ammo"


def critical(game, name, loc=RT, **dice):
    mech = game["WH"]
    critical_hits(context := game.context(critical_slot=slot_of(mech, name, loc), **dice), mech, loc, 1)
    settle(context, mech)
    return mech


@pytest.mark.parametrize(("engine", "lives"), [(Engine.XL, False), (Engine.CLAN_XL, True), (Engine.LIGHT, True)])
def test_losing_a_side_torso_kills_an_inner_sphere_xl_and_costs_the_others_ten_heat(engine, lives):
    game = duel(3, engine=engine, heat_sinks=10)
    strike(game.context(), mech := game["WH"], RT, mech.armor["RT"] + mech.structure[RT])
    assert mech.is_active == lives
    assert not lives or heat_balance(game.state, mech) == 0


@pytest.mark.parametrize(("depth", "sheds"), [(".", 20), ("~1", 22), ("~2", 26)])
def test_double_sinks_shed_two_and_six_more_at_most_underwater(depth, sheds):
    game = duel(3, terrain={"0501": depth}, LL="Clan Double Heat Sink", double_sinks=True, heat_sinks=10)
    assert cooling(game.state, game["WH"]) == sheds


@pytest.mark.parametrize(
    ("guns", "name", "damage"),
    [
        (GAUSS, "Gauss Rifle", 20),
        (GAUSS, "Gauss Rifle ammo", 0),
        ("Improved Heavy Medium Laser", "Improved Heavy Medium Laser", 5),
        ("Plasma Rifle ammo", "Plasma Rifle ammo", 0),
        ("B-Pod", "B-Pod", 2),
        ("SRM 2 (OS)", "SRM 2 (OS)", 0),
        ("PPC, PPC Capacitor", "PPC Capacitor", 0),
    ],
)
def test_what_a_critical_hit_sets_off(guns, name, damage):
    mech = critical(duel(3, guns, tons=100), name)
    assert (lost(mech), mech.pilot_hits, len(mech.out)) == (damage, 2 * bool(damage), 1)


def test_a_gauss_rifle_explodes_once_and_never_from_heat():
    game = duel(3, GAUSS, tons=100)
    game["WH"].heat = 46
    heat_and_end(game.context(ammo_explosion=2))
    critical(game, "Gauss Rifle")
    assert lost(critical(game, "Gauss Rifle")) == 20


@pytest.mark.parametrize("name", ["PPC", "PPC Capacitor"])
def test_a_charged_capacitor_explodes_for_fifteen(name):
    game = duel(3, "PPC, PPC Capacitor", tons=100)
    game["WH"].charged = [gun_of(game["WH"], "PPC").index]
    assert lost(critical(game, name)) == 15


@pytest.mark.parametrize("design", [{"RT": "AC/10 ammo, CASE"}, {"RT": "AC/10 ammo", "clan": True}])
def test_case_keeps_an_explosion_out_of_the_center_torso(design):
    mech = critical(duel(3, **design), "AC/10 ammo")
    assert (mech.structure[RT], mech.structure[CT], mech.pilot_hits) == (0, 22, 2)


def test_case_stops_an_explosion_from_the_arm_but_does_not_save_an_xl():
    assert critical(duel(3, "CASE", RA="AC/10 ammo"), "AC/10 ammo", RA).structure[CT] == 22
    assert not critical(duel(3, "AC/10 ammo, CASE", engine=Engine.XL), "AC/10 ammo").is_active


def test_case_holds_a_bin_that_goes_up_as_its_location_is_destroyed():
    game = duel(3, "AC/10 ammo, CASE")
    strike(game.context(critical_check=[8]), mech := game["WH"], RT, mech.armor["RT"] + mech.structure[RT])
    assert (mech.structure[CT], mech.pilot_hits) == (22, 2)


def test_an_explosion_is_told_with_what_case_saved():
    game = duel(3, GAUSS + ", CASE")
    equip(game["TH"], RT="Medium Laser")
    game["WH"].armor["RT"] = 0
    game.play("WH hold fire", "TH fire WH", hit_location=6, critical_check=[8])
    assert "suffers a blast of 20 from its exploding Gauss Rifle" in game.story()
    assert "vents 10 of the blast by CASE" in game.story()


@pytest.mark.parametrize(("roll", "criticals"), [(8, 1), (7, 2)])
def test_case_ii_lets_one_point_in_and_blows_off_the_rear_armor(roll, criticals):
    game = duel(3, "AC/10 ammo, CASE II, Heat Sink")
    context = game.context(CASE_II=roll, critical_check=8)
    critical_hits(context, mech := game["WH"], RT, 1)
    assert (mech.structure[RT], mech.armor["RTR"], mech.armor["RT"], mech.pilot_hits) == (14, 0, 17, 2)
    assert len(mech.struck) == criticals


def test_case_ii_in_a_limb_blows_off_half_its_armor():
    mech = critical(duel(3, RA="AC/10 ammo, CASE II"), "AC/10 ammo", RA)
    assert (mech.armor["RA"], mech.structure[RA]) == (10, 10)


def test_a_heavy_duty_gyro_fails_at_the_third_hit():
    game = duel(3, gyro=Gyro.HEAVY_DUTY)
    assert [(critical(game, "Gyro", CT).prone, game["WH"].piloting_number) for _ in range(2)] == [
        (False, 6),
        (False, 8),
    ]
    assert critical(game, "Gyro", CT).prone


def test_a_small_cockpit_makes_no_blow_harder():
    assert "kick for 14 on 3+" in duel(1, cockpit=Cockpit.SMALL).effect("WH kick TH")


@pytest.mark.parametrize(
    ("weapon", "verb", "says"),
    [
        ("Sword", "sword", "for 8 on 3+"),
        ("Retractable Blade", "blade", "for 7 on 3+"),
        ("Mace", "mace", "for 18 on 6+"),
    ],
)
def test_hand_weapons_on_seventy_tons(weapon, verb, says):
    game = duel(1, RA=weapon)
    assert says in game.effect(f"WH {verb} TH")
    assert "no working" in duel(1).refusal(f"WH {verb} TH")


def test_a_missed_mace_takes_a_piloting_roll():
    assert duel(1, RA="Mace").play("WH mace TH", mace=2).needs("piloting", "WH") == ["5+"]


@pytest.mark.parametrize(("heat", "times"), [(8, 1), (9, 2)])
def test_triple_strength_myomer_doubles_blows_from_heat_nine(heat, times):
    game = duel(1, RA="Hatchet", tsm=True)
    game["WH"].heat = heat
    for blow, damage in (("punch", 7), ("kick", 14), ("hatchet", 14)):
        assert f"{blow} for {damage * times} " in game.effect(f"WH {blow} TH")


def quad(gap=1, **design):
    return duel(gap, quad=True, **design)


def test_a_quad_neither_twists_nor_punches_and_its_leg_weapons_fire_only_forward():
    assert "quad" in quad().refusal("WH twist left")
    assert "no arms" in quad().refusal("WH punch TH")
    game = quad(LA="Medium Laser")
    game["WH"].facing = 5
    assert "outside its firing arc" in game.refusal("WH fire W1 at TH")


def test_a_quad_kicks_ahead_with_a_front_leg_and_behind_at_one_more():
    game = quad()
    assert game.effect("WH kick TH").startswith("FLL kick for 14 on 3+")
    game["WH"].facing = 0
    assert game.effect("WH kick right TH").startswith("RRL kick for 14 on 4+")
    break_item(game["WH"], "Hip", "LA")
    assert "hip" in game.refusal("WH kick TH")


@pytest.mark.parametrize(
    ("table", "side", "roll", "loc"),
    [
        (HitTable.PUNCH, Arc.REAR, 1, LL),
        (HitTable.PUNCH, Arc.LEFT, 5, LL),
        (HitTable.PUNCH, Arc.RIGHT, 4, RA),
        (HitTable.KICK, Arc.FRONT, 3, LA),
        (HitTable.KICK, Arc.REAR, 4, RL),
        (HitTable.KICK, Arc.LEFT, 4, LA),
        (HitTable.KICK, Arc.RIGHT, 4, RL),
    ],
)
def test_a_quad_has_its_own_punch_and_kick_tables(table, side, roll, loc):
    game = quad()
    land_hits(game.context(punch_location=roll, kick_location=roll), mech := game["WH"], [1], side, table)
    assert mech.armor[loc] == mech.design.plates[loc] - 1


def test_cover_takes_in_a_quads_front_legs():
    game = quad()
    assert land_hits(game.context(hit_location=10), game["WH"], [5], Arc.FRONT, cover=True) == 0


def test_a_quad_loses_a_front_leg_with_its_torso_and_falls():
    game = quad()
    strike(context := game.context(), mech := game["WH"], LT, mech.armor["LT"] + mech.structure[LT])
    settle(context, mech)
    assert (mech.structure[LA], mech.prone, mech.has(Part.HIP, LL)) == (0, True, True)


def test_a_prone_quad_fires_freely_until_it_loses_legs():
    game = quad(LT="Medium Laser", LL="Medium Laser")
    game["WH"].prone = True
    assert "W1 W2 Medium Laser on 4+" in game.effect("WH fire TH")
    tear_off(game["WH"], LA)
    assert game.effect("WH fire TH").startswith("at Thunderbolt: W1 Medium Laser on 6+")
    tear_off(game["WH"], RA)
    assert "front leg" in cannot_fire(game.state, game["WH"])
