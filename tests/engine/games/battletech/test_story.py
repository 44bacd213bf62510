"""What the reports and the roster say of a BattleTech turn."""

import pytest
from msgspec.structs import replace

from engine import Match, seen_by
from engine.core.events import facts_in
from engine.core.reports.facts import Attack
from engine.core.scene.maps import Stroke
from engine.games.battletech.model.board import GRID
from engine.games.battletech.model.tables import CT, LA, LT, RT
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.damage import tear_off
from tests.engine.games.battletech.builder import LANCE, TROUBLE, break_item, field, fight, marched, slot_of, trouble


def test_a_hit_is_told_with_its_attacker_its_weapon_and_long_odds():
    game = fight(PA="0505 S", TH="0520 N").play("PA fire PPC at TH", "TH hold fire")
    (attack,) = (fact for fact in facts_in(game.match.events, None) if isinstance(fact, Attack))
    assert (attack.by.id, attack.target.id, attack.damage, attack.chance) == ("PA", "TH", 10, 15 / 36)
    assert "Panther hits your Thunderbolt for 10 with PPC fire, on a 42% chance." in game.story("steiner")


def test_a_hit_comes_before_the_critical_and_the_fall_that_it_causes():
    game = fight(PA="0505 S", TH="0510 N")
    game["TH"].armor["CT"] = 0
    gyro = slot_of(game["TH"], "Gyro", CT)
    game.play("PA fire PPC at TH", "TH hold fire", critical_check=[8], critical_slot=gyro, piloting=2)
    assert "for 10 with PPC fire. It takes a gyro hit and falls (7 damage)." in game.story("kurita")
    assert game.hurt("TH") == 17


def test_a_wreck_s_last_shot_is_told_apart_from_its_explosion():
    game = fight(PA="0505 S", AR="0510 N")
    game["AR"].armor["LT"] = 0
    ammo = slot_of(game["AR"], "LRM 20 ammo", LT)
    game.play("PA fire PPC at AR", "AR fire PA", critical_slot=ammo, critical_check=[8], **{"AR hit location": 8})
    loss, last_shot, *_ = game.story("steiner").splitlines()
    assert loss.startswith("💥 Panther hits your Archer for 10")
    assert loss.endswith("Its LRM 20 ammo explodes, and it is destroyed.")
    assert "The doomed Archer hits Panther" in last_shot


def test_an_explosion_from_heat_is_blamed_on_the_heat():
    game = fight(AR="0505 S", PA="2020 S")
    game["AR"].heat = 33
    assert "ammo explodes in the heat, and it is destroyed." in game.play(ammo_explosion=2).story()


def test_a_fall_is_told_with_its_reason_and_before_the_flood():
    game = field(terrain={"0506": "~1"}, TH="0505 S", CR="1515 N")
    game["TH"].armor["LA"] = 0
    assert game.play("TH walk F", piloting=2).story().startswith("Thunderbolt falls entering water in 0506 (")
    assert game.story().index("falls") < game.story().index("left arm flooded")


def test_a_missed_kick_explains_the_fall():
    game = fight(TH="0505 S", CR="0506 N").play("TH hold fire", "TH kick CR", "CR hold fire", kick=2, piloting=2)
    assert "Thunderbolt falls after a missed kick (7 damage)." in game.story()


def test_a_charge_is_told_with_what_it_costs_both():
    game = field(TH="0502 S", CR="0506 N moved").play("TH charge CR")
    assert "Thunderbolt charges Crusader." in game.story()
    story = game.play().play("CR hold fire").story()
    assert "Thunderbolt rams Crusader (Kurita) for 20. It is forced into 0507." in story
    assert "Thunderbolt takes 7 from its own charge." in story


def test_a_hit_that_cover_stops_is_not_passed_off_as_a_miss():
    game = fight({"0510": "~1"}, PA="0505 S", TH="0510 N").play("PA fire PPC at TH", "TH hold fire", hit_location=5)
    assert "Thunderbolt is shielded by its cover from Panther." in game.story()
    assert "chance" not in game.story()


def test_the_last_round_and_the_heat_are_told():
    game = fight(AR="0505 S", PA="0515 S")
    game["AR"].ammo = dict.fromkeys(game["AR"].ammo, 0) | {next(iter(game["AR"].ammo)): 1}
    game["AR"].heat = 4
    game["AR"].now.heat = 8
    game.play("AR fire all at PA")
    assert "fires the last of its LRM 20 ammo and heats up to 8 (−1 MP, +1 to hit)" in game.story("steiner")
    assert "heats up" not in game.story("kurita")


@pytest.mark.parametrize(
    ("terrain", "enemy", "changes", "orders", "why"),
    [
        ({}, "0520 N", {}, [], "could not fire: no enemy was in range"),
        ({"0507": "5"}, "0509 N", {}, [], "could not fire: no enemy in range was in sight"),
        ({"0509": "~2"}, "0509 N", {}, [], "could not fire: every enemy in range was under water"),
        ({"0505": "~2"}, "0509 N", {}, [], "could not fire: no shot can leave the water"),
        ({}, "0501 S", {"prone": True}, [], "could not fire: every target was outside the firing arcs"),
        ({}, "0513 N", {"gunnery": 13}, [], "could not fire: every shot needed more than 12"),
        ({}, "0509 N", {"knocked_out": 1, "pilot_hits": 1}, [], "could not fire: the pilot was unconscious"),
        ({}, "0509 N", {"shut_down": True}, [], "could not fire: the reactor was shut down"),
        ({}, "0509 N", {"heat": 13}, [], "held fire: any shot would have passed the heat limit of 4"),
        ({}, "0509 N", {}, ["ST hold fire"], "held fire: that was the order"),
    ],
)
def test_only_its_own_side_is_told_why_a_mech_did_not_fire(terrain, enemy, changes, orders, why):
    game = fight(terrain, ST="0505 S", PA=enemy)
    game.state.mechs["ST"] = replace(game["ST"], **changes)
    game["PA"].shut_down = True
    game.play(*orders)
    assert f"Stinger {why}." in game.story("steiner")
    assert all(f"Stinger {why}" not in game.log(viewer) for viewer in ("kurita", None))


def test_a_side_is_told_why_a_fallen_mech_stays_down():
    game = field(TH="0505 S prone", CR="1515 N")
    game["TH"].piloting = 10
    assert "Thunderbolt stays down unless ordered up (it needs 10+)." in game.play().story("steiner")


def test_a_move_says_when_it_ends_behind_an_enemy():
    assert "Stinger walks to 0507, behind Crusader." in field(ST="0505 S", CR="0508 S").play("ST walk FF").story()


def test_the_roster_lists_what_a_mech_has_lost():
    game = fight(WH="0505 S", TH="1515 N")
    tear_off(game["WH"], LA)
    break_item(game["WH"], "Engine", CT)
    break_item(game["WH"], "SRM 6 ammo", RT)
    assert [unit.damage for unit in game.match.viewpoint(None).units()] == [
        "",
        "Lost: left arm, PPC, SRM 6 ammo. Hits: engine 1. No ammo: SRM 6",
    ]


def test_the_ambush_leads_its_report():
    lines = trouble(PA="2005 NW").play("CR appear").story("defender").splitlines()
    assert lines[0] == "Crusader rises from the river in 1505 and gets a free attack."
    assert "Crusader hits your Panther" in lines[1]


def test_no_fact_gives_away_the_hiding_place_or_a_winding_river():
    match = Match.start(TROUBLE, 1)
    match.submit("attacker", ["hide 1203"])
    events = match.resolve()
    assert "Crusader hides in 1203." in match.viewpoint("attacker").story(seen_by(events, "attacker")).lines
    assert all("Crusader" not in repr(seen_by(events, viewer)) for viewer in ("defender", None))
    game = marched("S1 walk F", river="winding", S1="1610 NW")
    assert ["finds depth 2" in game.story(viewer) for viewer in ("defender", "attacker", None)] == [True, False, False]


def test_the_map_shows_a_combat_even_when_the_computer_has_moved_first_since():
    match, checked = Match.start(LANCE, 0), 0
    while checked < 2:
        match.submit("steiner", match.advice("steiner"))
        was_combat, before = match.state.step is Step.COMBAT, match.state.mechs
        events = seen_by(match.resolve(["kurita"]), "steiner")
        if was_combat and any(mech.trail[1:] and mech.now.moved for mech in match.state.active("kurita")):
            scene = match.viewpoint("steiner").scene(since=events)
            hurt = {mech.id for mech in match.state.active() if mech.health < before[mech.id].health}
            assert {counter.label for counter in scene.counters if counter.hurt} == hurt
            checked += bool(hurt)
            struck = {line.points[-1] for line in scene.lines if line.stroke is Stroke.HIT}
            assert struck == {GRID.centre(before[unit].at) for unit in hurt}
