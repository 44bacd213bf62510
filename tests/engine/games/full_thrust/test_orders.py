"""The order language, as people type it."""

import re

import pytest

from engine import load_scenario
from engine.games.full_thrust.model.board import Step
from tests.engine.games.full_thrust.builder import SUNK, deploying, missile, raid, ship


def movement():
    return raid(options={"special_warheads": True}, M1=missile(24, 30), M2=missile(26, 30))


def gunfight():
    """The raiders are just ahead of the convoy's front rank."""
    return raid(Step.FIRE, GS=ship(18, 55), NV=ship(24, 55), ZE=ship(28, 55), BA=ship(12, 56), M1=missile(17, 60))


@pytest.mark.parametrize(
    "typed",
    [
        "Graff Spee P2+3",
        "spee p2 +3",
        "EUS GRAFF SPEE p2 + 3.",
        "gs +3 p2",
        "  Spee \t P 2\u00a0+3 ",
        "“Graff Spee”: P2, +3",
        "`Gräff-Spée` port 2 and speed +3!",
        "graffspee turn left 2 +3",
        "- Spee P2+3",
        "• Spee P2+3",
        "Spee\u200b Ｐ２＋３",
        "Spee course 11 +3",
        "Spee P2 speed 13",
    ],
)
def test_one_order_can_be_spelt_many_ways(typed):
    assert raid().lines(typed) == ["GS P2+3"]


@pytest.mark.parametrize("dash", "-−–—―‐‑‒－")
def test_any_dash_is_a_minus(dash):
    assert raid().lines(f"Spee S1{dash}2; Eff {dash} 2") == ["GS S1-2", "EF -2"]


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("Ngu", "T1"),
        ("Nguy", "NY"),
        ("Qui", "QU"),
        ("Qing Lai", "QL"),
        ("FSE 46", "F3"),
        ("fse116", "F1"),
        ("FSE-32", "F4"),
        ("87", "F2"),
        ("Kanazki", "T3"),
        ("ammo ship", "GF"),
        ("tankers", "T1 T2 T3 T4"),
        ("all the tankers", "T1 T2 T3 T4"),
        ("convoy except Ngu and Tui", "GF T3 T4"),
        ("escorts but frigates, destroyers", "XI HA LA QL"),
        ("all except warships", "GF T1 T2 T3 T4"),
        ("Lasa, Park & Tso", "LA PK TS"),
        ("T1 T3 Lasa", "LA T1 T3"),
        ("cruisers and DSA", "LA QL TS QU"),
    ],
)
def test_ships_are_named_singly_or_by_lists_and_groups(typed, ids):
    assert raid().lines(f"{typed} +2", "geescp") == [f"{each} +2" for each in ids.split()]


def test_accents_are_optional():
    table = deploying(load_scenario("patrol-clash"))
    assert table.lines("meridien +1; ZÉPHYR -1", "league") == ["ME +1", "ZY -1"]


def test_a_group_skips_its_wrecks_but_a_wreck_is_not_taken_for_a_longer_name():
    table = raid(T1=SUNK)
    assert table.lines("tankers except Ngu, Tui +2", "geescp") == ["T3 +2", "T4 +2"]
    assert "Ngu was destroyed" in table.refusal("Ngu +2", "geescp")


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Spee course 3", "GS course 3"),
        ("Spee speed 20, course 12", "GS course 12 speed 20"),
        ("Spee stop", "GS speed 0"),
        ("Spee drift", "GS steady"),
        ("Spee P1; Spee +2", "GS +2"),
        ("Spee P1\nEff S1;", "GS P1; EF S1"),
        ("Spee launch at Ngu", "GS launch 1 at T1"),
        ("Spee launch all missiles at tankers", "GS launch 4 at T1"),
        ("Spee launch 2 at Ngu and all at Tui", "GS launch 2 at T1, 2 at T2"),
        ("Spee launch 1 emp P1 fly 12, 1 needle at Xinang", "GS launch 1 emp P1 fly 12, 1 needle at XI"),
        ("Spee launch 1 fly 12 P1", "GS launch 1 P1 fly 12"),
        ("Spee launch 2, P1", "GS P1; GS launch 2"),
        ("Spee P1+2 launch 2 at Ngu lock Tui", "GS P1+2; GS launch 2 at T1; GS lock T2"),
        ("all launch all", "GS launch 4; EF launch 2; NV launch 2; ZE launch 2; WE launch 2"),
        ("all ecm", "GS ecm; EF ecm"),
        ("Spee lock on Ngu; Spee lock none; Spee ecm; Spee ecm off; Spee launch 1; Spee launch none", ""),
        ("Spee P1 ecm; Eff P1; Spee cancel", "EF P1"),
        ("Spee target tankers", "GS target tankers"),
        ("missiles P1 12", "M1 P1 fly 12; M2 P1 fly 12"),
        ("M1 fly 12″ S2", "M1 S2 fly 12"),
        ("M1 fly .5", "M1 fly 0.5"),
        ("M1 P1; M1 target Ngu", "M1 target T1"),
        ("Fire Auto.", "fire auto"),
        ("Spee P2 lock Ngu +3", "GS P2+3; GS lock T1"),
        ("Spee launch 2 at Ngu P1", "GS P1; GS launch 2 at T1"),
        ("Spee launch 2 and P1", "GS P1; GS launch 2"),
        ("Spee P1 launch 1; Spee cancel launch", "GS P1"),
        ("Spee P1 ecm; Spee stop ecm", "GS P1"),
        ("Spee target Ngu, destroyers +2", "GS target T1; BA +2; OS +2; GE +2"),
        ("Spee fire A beam at Ngu", "GS fire A at T1"),
    ],
)
def test_movement_orders_are_understood(typed, lines):
    assert "; ".join(movement().lines(typed)) == lines


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Spee fire Ngu", "GS fire T1"),
        ("spee shoot at ngu", "GS fire T1"),
        ("Spee fire all at Ngu", "GS fire T1"),
        ("Spee fire A1 Ngu", "GS fire A1 at T1"),
        ("Spee A1 A2 fire on Ngu", "GS fire A1 A2 at T1"),
        ("Spee fire B and A6 at Ngu", "GS fire A6 B1 B2 B3 B4 at T1"),
        ("cruisers fire Tui", "NV fire T2; ZE fire T2"),
        ("Spee fire tankers", "GS fire T1"),
        ("Spee fire Tui, frigates", "GS fire T2"),
        ("Spee fire tankers, FSE 116", "GS fire T1"),
        ("Spee hold fire", "GS hold"),
        ("Spee A1 hold fire", "GS hold A1"),
        ("BA hold packs, fire Tso", "BA fire B1 B2 at TS; BA hold SUB1 SUB2"),
        ("BA hold packs; BA fire Tso", "BA fire TS"),
        ("NV fire A at Ngu, fire Tui", "NV fire A1 A2 at T1; NV fire B1 B2 B3 B4 at T2"),
        ("BA fire B at Tso, hold", "BA fire B1 B2 at TS; BA hold SUB1 SUB2"),
        ("M1 attack Xinang", "M1 fire XI"),
    ],
)
def test_fire_orders_are_understood(typed, lines):
    assert "; ".join(gunfight().lines(typed)) == lines


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Spee course +2", "no sign"),
        ("Spee port +2", "how many points"),
        ("Spee P1 S1", "one turn"),
        ("Spee launch 1 P1+2", "no speed"),
        ("Spee slow to 12", "12 is faster"),
        ("Spee launch missiles at Ngu", "how many"),
        ("Spee +1.5", "whole number"),
        ("Spee +.5", "+.5"),
        ("Spee P2 3", "Only missiles"),
        ("Spee launch 1 at Ngu launch 1 at Tui", "twice"),
        ("Spee launch 1 2", "launch"),
        ("Spee launch 2 at Ngu and Tui", "one ship"),
        ("Spee launch 2 at Ngu Tui", "one ship"),
        ("Spee lock Ngu, Tui", "one ship"),
        ("M1 target Ngu, Tui", "one ship"),
        ("Spee launch 2 P3", "nearest legal flight is `P2 fly 18`"),
        ("M1 fly +2", "“+2” is not"),
        ("Spee P1; Spee ecm cancel", "stands alone"),
        ("Spee target T1-T40", "range"),
        ("Spee target T1..T4", "range"),
        ("Spee target FSE 3", "“3” is not"),
        ("all except +2", "except"),
        ("cruisers except Navare, Spee +2", "EUS Graff Spee is not among"),
        ("EUS +2", "Say which"),
        ("Spe3 +2", "“Spe3” is not"),
        ("P2+3", "Say which unit"),
        ("Ngu +2", "belongs to GEESCP"),
        ("Spee target Effingham", "your own ship"),
        ("Spee target M1", "Missiles cannot be targets"),
        ("Spee, M1 P1", "separate orders"),
        ("Spee +" + "9" * 400, "digits"),
        ("Spee 🚀", "means nothing"),
    ],
)
def test_an_order_that_could_be_misread_is_refused(typed, why):
    assert why in movement().refusal(typed)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Spee fire A1-A3 at Ngu", "range"),
        ("Spee fire Ngu fire Tui", "fore arc"),
        ("Spee hold ecm", "“ecm” is not"),
        ("Spee fire C1 at Ngu", "no working C1"),
        ("Spee P1", "already moved"),
    ],
)
def test_a_fire_order_that_could_be_misread_is_refused(typed, why):
    assert why in gunfight().refusal(typed)


@pytest.mark.parametrize(
    ("position", "typed", "unit", "rule", "suggestion"),
    [
        (movement, "Spee P4+1", "Graff Spee", "3 points at most", "GS P3+1"),
        (movement, "Spee S3-4", "Graff Spee", "needs 7", "GS S3-3"),
        (movement, "all +7", "Graff Spee", "thrust 6", "GS +6"),
        (movement, "Spee course 3 speed 30", "Graff Spee", "limit of 24", "GS course 3 speed 24"),
        (movement, "Eff launch 3 at Ngu", "Effingham", "2 missiles", "EF launch 2 at T1"),
        (movement, "M2 S3 fly 20", "M2", "up to 18", "M2 S2 fly 18"),
        (gunfight, "Spee fire SUB1 at Ngu", "Graff Spee", "fore arc", "GS fire T1"),
        (gunfight, "BA fire FSE 32", "Barcelona", "can reach 24", "BA fire TS"),
        (gunfight, "M1 fire Park", "M1", "within 6", "M1 fire F1"),
        (deploying, "Spee at 60,20", "Graff Spee", "inside your zone", "GS at 48, 12"),
    ],
)
def test_a_refusal_names_the_unit_the_rule_and_an_order_that_works(position, typed, unit, rule, suggestion):
    table = position()
    refusal = table.refusal(typed)
    assert unit in refusal
    assert rule in refusal
    assert refusal.endswith(f"Try `{suggestion}`.")
    assert table.lines(suggestion)


def test_the_place_suggested_for_a_formation_is_accepted_though_it_is_rounded():
    table, pair = deploying(), "GS at 10,5; EF at 10.48,5; "
    suggestion = table.refusal(pair + "capitals at 0,5").split("`")[1]
    assert table.lines(pair + suggestion) == ["GS at 0,5", "EF at 0.44,5"]


def test_a_group_deploys_in_its_formation():
    assert deploying().lines("capitals at 30, 2.5") == ["GS at 27,2.5", "EF at 33,2.5"]


def test_the_reply_says_where_the_ship_will_end():
    (entry,) = raid(GS=ship(12, 6, 1, 10)).draft("Graff Spee P2+3").entries
    assert re.fullmatch(r"EUS Graff Spee ends at 8\.[78], 18\.1 on course 11, speed 13", entry.effect)


def test_the_reply_gives_the_dice_the_range_and_the_odds():
    (entry,) = raid(Step.FIRE, NV=ship(16.5, 55.5)).draft("Navare fire A1 at Ngu").entries
    assert entry.effect == "EUS Navare fires 3 dice on Ngu at 10.0″, for about 2.0 damage"


def test_a_seat_commands_only_its_own_ships():
    viewpoint = raid().match.viewpoint("gsa")
    assert viewpoint.replaced("cruisers +1", frozenset({"NV", "GS"})).lines == ["NV +1"]
    with pytest.raises(ValueError, match="another player's command"):
        viewpoint.replaced("Zeeland +1", frozenset({"NV"}))


def test_fire_that_is_ordered_with_movement_is_carried_out_after_it():
    table = raid(GS=ship(18, 55)).finish_turn("Spee steady and fire only A1 at Ngu")
    assert list(table.volleys("GS")) == ["A1"]
