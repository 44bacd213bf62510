"""Targeting computers, guidance, AMS, ECM, C3, stealth armor and probes."""

import pytest

from engine.games.battletech.model.mech import Pod, Status
from engine.games.battletech.model.tables import LA
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.damage import tear_off
from tests.engine.games.battletech.builder import break_item, equip, trouble
from tests.engine.games.battletech.later.duels import STEALTH, duel, heat_made, hits_taken, lost, shots_in

FIRE = "WH fire W1 at TH"
COMPUTER = "Targeting Computer (2 slots)"
ARTEMIS = "LRM 10, Artemis IV, LRM 10 Artemis ammo"
HOMING = "LRM 10, LRM 10 Narc ammo"
STREAK = "Streak SRM 6, Streak SRM 6 ammo"


def needs(game, order=FIRE):
    return int(game.effect(order).split(" on ")[1].partition("+")[0])


@pytest.mark.parametrize(
    ("guns", "number"),
    [("Large Laser", 3), ("Flamer", 4), ("SRM 2, SRM 2 ammo", 4), ("LB 10-X AC, LB 10-X AC cluster ammo", 3)],
)
def test_a_targeting_computer_helps_direct_fire_but_not_cluster(guns, number):
    assert needs(duel(1, guns, LT=COMPUTER)) == number


def test_one_critical_hit_ends_a_targeting_computer():
    game = duel(1, "Large Laser", LT=COMPUTER)
    break_item(game["WH"], "Targeting Computer", "LT")
    assert needs(game) == 4


@pytest.mark.parametrize(
    ("guns", "number", "missiles"),
    [
        (ARTEMIS, 4, 8),
        ("LRM 10, Artemis IV, LRM 10 ammo", 4, 6),
        ("LRM 10, LRM 10 Artemis ammo", 4, 6),
        ("Clan LRM 10, Artemis V, LRM 10 Artemis V ammo", 3, 8),
    ],
)
def test_artemis_needs_its_unit_and_its_ammo(guns, number, missiles):
    game = duel(7, guns)
    assert (needs(game), lost(game.play(FIRE)["TH"])) == (number, missiles)


def test_artemis_v_adds_three():
    assert lost(duel(7, "Clan LRM 10, Artemis V, LRM 10 Artemis V ammo").play(FIRE, missiles=8)["TH"]) == 10


@pytest.mark.parametrize(("guns", "plain"), [(ARTEMIS, 6), ("ATM 9, ATM 9 ammo", 10)])
@pytest.mark.parametrize(("place", "is_jammed"), [("1105", True), ("1205", False)])
def test_ecm_within_six_of_any_hex_of_the_line_jams_guidance(guns, plain, place, is_jammed):
    game = duel(9, guns, others={"AR": f"{place} N"})
    equip(game["AR"], LT="Guardian ECM")
    assert ("jammed by ECM" in game.effect(FIRE)) == is_jammed
    assert (lost(game.play(FIRE)["TH"]) == plain) == is_jammed


def test_ecm_stops_with_the_reactor():
    game = duel(7, ARTEMIS)
    equip(game["TH"], LT="Guardian ECM").shut_down = True
    assert lost(game.play(FIRE)["TH"]) == 8


@pytest.mark.parametrize(("suite", "missiles"), [("Guardian ECM", 6), ("Angel ECM", 4)])
def test_only_an_angel_makes_a_streak_roll(suite, missiles):
    game = duel(3, STREAK)
    equip(game["TH"], LT=suite)
    assert hits_taken(game.play(FIRE)) == [2] * missiles


def test_a_narc_pod_does_no_damage_and_helps_only_from_the_next_turn():
    game = duel(7, f"{HOMING}, Narc, Narc ammo").play("WH fire W2 W1 at TH", hit_location=10)
    assert (lost(game["TH"]), game["TH"].pods) == (6, [Pod(LA, "kurita")])
    assert "marked by a pod" in game.story()
    tear_off(game["TH"], LA)
    assert not game["TH"].pods


@pytest.mark.parametrize(
    ("pod", "gear", "number", "missiles"),
    [
        (Pod(LA, "kurita"), "", 4, 8),
        (Pod(LA, "kurita", improved=True), "", 3, 8),
        (Pod(LA, "steiner"), "", 4, 6),
        (Pod(LA, "kurita"), "Guardian ECM", 4, 6),
    ],
)
def test_missiles_home_on_their_own_sides_pod_outside_ecm(pod, gear, number, missiles):
    game = duel(7, HOMING)
    equip(game["TH"], LT=gear).pods = [pod]
    assert (needs(game), lost(game.play(FIRE)["TH"])) == (number, missiles)


def test_a_pilot_fires_a_narc_only_if_his_side_can_use_it():
    assert [bool(duel(3, f"Narc, Narc ammo{more}").play()["TH"].pods) for more in ("", f", {HOMING}")] == [False, True]


def defended(guns, gap=7, ams="AMS, AMS ammo"):
    game = duel(gap, guns)
    equip(game["TH"], LT=ams, CT="Medium Laser")
    return game


def test_an_ams_takes_four_off_the_worst_salvo_for_its_heat_and_a_shot():
    game = defended("LRM 5, LRM 5 ammo, LRM 20, LRM 20 ammo")
    assert heat_made(game, "WH fire all at TH", "TH hold fire", unit="TH") == 1
    assert (hits_taken(game), shots_in(game["TH"], "AMS ammo")) == ([3, 5, 1], [11])
    assert "shoots down 6 missiles" in game.story()


def test_two_systems_never_share_a_salvo_and_a_laser_ams_needs_no_ammo():
    game = defended("LRM 20, LRM 20 ammo", ams="Laser AMS, Laser AMS")
    assert (heat_made(game, FIRE, "TH hold fire", unit="TH"), lost(game["TH"])) == (7, 6)


def test_an_ams_treats_a_streak_as_a_roll_of_eleven():
    assert hits_taken(defended(STREAK, 3).play(FIRE, missiles=2)) == [2] * 4


@pytest.mark.parametrize(("roll", "damage"), [(3, 0), (4, 10)])
def test_an_ams_kills_a_lone_missile_on_one_to_three(roll, damage):
    assert lost(defended("Thunderbolt 10, Thunderbolt 10 ammo").play(FIRE, AMS=roll)["TH"]) == damage


@pytest.mark.parametrize("case", ["miss", "off", "behind", "pellets"])
def test_when_an_ams_spends_nothing(case):
    game = defended("HAG/20, HAG/20 ammo" if case == "pellets" else "LRM 20, LRM 20 ammo")
    game["TH"].facing = 3 if case == "behind" else 0
    game.play(FIRE, *["TH AMS off"] * (case == "off"), to_hit=2 if case == "miss" else 12)
    assert shots_in(game["TH"], "AMS ammo") == [12]


def network(gear, spotter, third="", gap=15, guns="PPC"):
    """The Panther is 2 hexes from the target, and the Crusader is far off."""
    game = duel(gap, guns, others={"PA": f"05{gap + 3:02} N", "CR": "1901 S", "AR": "2020 N"}, LT=gear)
    equip(game["PA"], LT=spotter)
    equip(game["CR"], LT=third)
    game["WH"].network = game["PA"].network = game["CR"].network = "1"
    return game


@pytest.mark.parametrize(
    ("gear", "number"),
    [
        (("C3 Master", "C3 Slave"), 4),
        (("C3 Slave", "C3 Master"), 4),
        (("C3 Slave", "C3 Slave", "C3 Master"), 4),
        (("C3 Slave", "C3 Slave"), 8),
        (("C3i", "C3i"), 4),
    ],
)
def test_c3_lends_the_nearest_members_range_band_but_not_its_minimum_range(gear, number):
    assert needs(network(*gear)) == number


def test_c3_extends_no_weapons_reach_and_changes_no_damage():
    assert "it reaches 9" in network("C3i", "C3i", guns="Medium Laser, PPC").refusal(FIRE)
    assert lost(network("C3i", "C3i", guns="Snub-Nose PPC").play(FIRE)["TH"]) == 5


def test_ecm_on_the_line_to_the_master_cuts_c3():
    game = network("C3 Slave", "C3 Slave", "C3 Master")
    equip(game["AR"], LT="Guardian ECM").at = (20, 3)
    assert needs(game) == 8


def stealthy(gap, guns="PPC", **others):
    game = duel(gap, guns, others=others)
    equip(game["TH"], RT="PPC", **STEALTH)
    return game


def test_stealth_adds_one_at_medium_range_and_two_at_long_while_its_ecm_works():
    assert [needs(stealthy(gap)) for gap in (6, 7, 13)] == [4, 7, 10]
    game = stealthy(13)
    break_item(game["TH"], "Guardian ECM", "LA")
    assert needs(game) == 8


def test_stealth_makes_ten_heat_until_the_end_of_the_turn_in_which_it_is_switched_off():
    game = stealthy(13)
    assert (heat_made(game, "TH stealth off", "TH hold fire", "WH hold fire", unit="TH"), game["TH"].stealth_off) == (
        10,
        True,
    )


def test_a_stealthy_mech_is_never_the_second_target():
    game = stealthy(6, "PPC, PPC", AR="0606 N")
    assert game.play("WH fire W1 at AR, W2 at TH").needs("to hit", "WH") == ["5+", "4+"]
    game = stealthy(6, "PPC, PPC", AR="0606 N")
    equip(game["AR"], **STEALTH)
    assert "cannot be a second target" in game.refusal("WH fire W1 at AR, W2 at TH")


def test_stealth_spoils_its_own_artemis_and_jams_nobody_elses():
    assert lost(duel(7, ARTEMIS, **STEALTH).play(FIRE)["TH"]) == 6
    assert lost(stealthy(7, ARTEMIS).play(FIRE)["TH"]) == 8


@pytest.mark.parametrize(
    ("place", "gear", "status"),
    [("1905", "", Status.ACTIVE), ("2005", "", Status.HIDDEN), ("1905", "Guardian ECM", Status.HIDDEN)],
)
def test_a_probe_finds_an_ambusher_in_its_radius_unless_jammed(place, gear, status):
    game = trouble(Step.MARCH, PA=f"{place} NW")
    equip(game["PA"], LT="Beagle Probe")
    equip(game["CR"], LT=gear)
    assert game.play()["CR"].status is status
