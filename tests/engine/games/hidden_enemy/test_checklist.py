"""The numbered lines of the source's rules."""

import math

import pytest

from engine import Match
from engine.games.hidden_enemy.model.activation_deck import deck
from engine.games.hidden_enemy.model.combat import shelter_of
from engine.games.hidden_enemy.model.ground import Shelter
from engine.games.hidden_enemy.model.units import Fate, Kind
from tests.engine.games.hidden_enemy.builder import HECK, Table, ambush, at_the_walls, group, section, smoke


def test_line_01_three_sections_each_with_an_officer_and_a_sergeant():
    sections = Match.start(HECK, 1).state.sections.values()
    assert [[str(leader) for leader in each.leaders[:-1]] for each in sections] == [
        ["Commandant Codé", "Captain Entennille"],
        ["Lieutenant Pigéon"],
        ["Captain Coer-de-Boef"],
    ]
    assert [(each.men, each.leaders[-1].rank) for each in sections] == [(10, "Sergeant")] * 3


@pytest.mark.parametrize(("face", "winner"), [(3, None), (4, "french")])
def test_line_02_only_taking_him_alive_wins(face, winner):
    table = at_the_walls().play("L1 assault", L1_melee=5, assault=face)
    assert table.match.outcome.winner == winner


def test_line_02_there_may_be_no_resistance_at_all():
    table = Table([(10, 20)], range(1, 14), L1=section(24, 3))
    for _ in range(2):
        table.play("L1 advance", move=6)
    assert (table["L1"].at, table.state.secrets.hearts) == ((24, 27), list(range(1, 14)))


def test_line_03_each_leader_has_a_card_which_activates_his_section():
    assert len(deck(Match.start(HECK, 1).state)) == 7
    table = Table(L1=section(24, 3), L2=section(10, 3), MA=section(40, 3)).play("advance", "Hublot Pigéon")
    assert [roll.unit for roll in table.rolls("move")] == ["MA", "MA", "L2", "L2"]


@pytest.mark.parametrize(("face", "groups"), [(4, 0), (5, 1)])
def test_line_04_a_heart_is_drawn_on_a_total_of_six(face, groups):
    assert len(Table([(24, 30)], [3], L1=section(24, 12)).play("advance", contact=face).state.groups) == groups


@pytest.mark.parametrize(("y", "modifier"), [(9.9, 0), (10, 1), (22, 2), (23.9, 2), (24, 3)])
def test_line_04_each_full_12_inches_and_nearness_to_the_compound_add_one(y, modifier):
    assert Table(L1=section(24, y)).play("advance").modifier() == modifier


def test_line_04_a_section_that_did_nothing_takes_one_off():
    assert Table(L1=section(24, 3)).play().modifier() == -1


def test_line_04_a_section_that_fired_before_its_card_came_up_has_acted():
    table = Table(L1=section(24, 3), A=group(24, 20, kind=Kind.CHARGE)).play(cards="A Codé")
    assert table.modifier() == 0


def test_line_04_sneaking_or_cover_takes_one_off_until_the_section_is_observed():
    assert Table(L1=section(24, 3)).play("sneak").modifier() == -1
    assert Table([(24, 5)], L1=section(24, 3)).play("advance").modifier() == -1
    assert Table(L1=section(24, 3, shot_at=True)).play("sneak").modifier() == 0
    assert Table(L1=section(24, 3), A=group(10, 30)).play("sneak").modifier() == 0
    assert Table(L1=section(24, 3), A=smoke(10, 30)).play("sneak").modifier() == -1


def test_line_04_the_bugle_adds_one():
    table = Table(L1=section(24, 3), MA=section(40, 3)).play("advance; bugle on", "Brique Codé")
    assert (table.modifier("L1"), table.modifier("MA")) == (0, 1)


@pytest.mark.parametrize(
    ("card", "king", "kind", "men", "rating", "range_dice"),
    [
        (1, 1, Kind.SNIPER, 1, 0, 4),
        (2, 1, Kind.SMOKE, 2, 0, 4),
        (7, 1, Kind.SMOKE, 7, 0, 4),
        (8, 1, Kind.BAND, 8, 1, 4),
        (10, 1, Kind.BAND, 10, 1, 4),
        (11, 1, Kind.CHARGE, 11 + 3, 1, 3),
        (12, 1, Kind.CHARGE, 12 + 6, 1, 3),
        (13, 1, Kind.CHARGE, 20 + 6, 1, 3),
        (13, 2, Kind.CANNON, 5, 0, 6),
        (13, 3, Kind.BAND, 10 + 3, 1, 0),
    ],
)
def test_line_05_what_each_heart_brings(card, king, kind, men, rating, range_dice):
    table = ambush(card, king=king, men=3, range=6)
    assert (table["A"].kind, table["A"].men, table["A"].rating, table.dice("range")) == (kind, men, rating, range_dice)
    assert table["A"] in deck(table.state)


def test_line_05_the_card_takes_effect_at_once_against_the_section_that_threw():
    table = Table([(24, 20)], [8], L1=section(24, 4), L2=section(30, 20))
    table.play("L1 advance", L1_contact=6, range=4, A_fire=6, effect=3)
    assert (table["L1"].shock, table["L2"].shock) == (8, 0)
    assert ambush(11, charge=6).rolls("melee", "A")


def test_line_05_the_sniper_picks_on_leaders():
    table = ambush(1, fire=4, effect=5, leader_hit=4, which_leader=2)
    assert (table["L1"].men, [leader.name for leader in table["L1"].leaders]) == (10, ["Codé", "Brique"])
    assert len(ambush(2, fire=[6], effect=5, leader_hit=2)["L1"].leaders) == 3


def test_line_05_the_sniper_shoots_a_sergeant_only_when_no_officer_is_left():
    table = Table(L2=section(24, 3), A=group(24, 20, 1, Kind.SNIPER))
    for left in (["Marteau"], []):
        table.play(cards="A", A_fire=4, effect=5, leader_hit=4)
        assert ([leader.name for leader in table["L2"].leaders], table.rolls("which leader")[0].sides) == (left, 1)


def test_line_05_a_leader_joins_nearby_groups_into_a_formation_that_acts_on_his_card():
    table = Table(L1=section(24, 3), A=group(24, 20, 8, rating=1), B=smoke(30, 20), C=smoke(17, 20)).play(cards="A")
    assert [roll.unit for roll in table.rolls("fire")] == ["A", "B", "L1"]
    assert table["B"] not in deck(table.state)
    table["A"].rating = 0
    assert table.play(cards="C")["B"] in deck(table.state)


@pytest.mark.parametrize(("first", "second", "men"), [(2, 7, 9), (6, 7, 10), (3, 9, 10)])
def test_line_06_a_small_group_may_grow_to_ten(first, second, men):
    assert ambush(first, second).play(cards="A", growth=6)["A"].men == men


def test_line_06_larger_groups_and_snipers_never_grow():
    for card in (1, 8):
        assert not ambush(card, 2).play(cards="A", growth=6).rolls("growth")


def test_line_07_the_enemy_is_in_the_furthest_cover_within_the_range():
    assert ambush(8, cover=[(19, 6), (32, 6), (24, 19)], range=3)["A"].at == (32, 6)


def test_line_07_cover_with_no_line_of_sight_is_passed_over():
    assert ambush(8, cover=[(24, 12), (24, 17)], range=3)["A"].at == (24, 12)


def test_line_07_a_charge_starts_from_the_leading_edge():
    assert ambush(11, range=6)["A"].trail[0] == pytest.approx((24, 18))


def test_line_08_men_who_do_not_fit_lie_in_scrapes_until_they_move():
    table = Table([(24, 20)], [8], L1=section(24, 4), A=group(24, 20)).play("advance", contact=6, range=4)
    assert 2 < math.dist(table["B"].at, (24, 20)) < 3
    assert shelter_of(table.state.ground, table["B"]) is Shelter.COVER
    table["B"].shock = 8
    table.play("L1 fire at B", fire=[6], effect=4)
    assert shelter_of(table.state.ground, table["B"]) is Shelter.OPEN
    assert ambush(10)["A"].scrapes


def test_line_09_every_man_hit_throws_for_his_wound():
    table = ambush(6, fire=6, effect=5, wound=[1, 2, 3, 4, 5, 6])
    assert (table["L1"].men, table.state.losses.dead, table["W1"].men, table["L1"].walking) == (4, 2, 2, 2)


def test_line_09_wounded_left_alone_are_lost_to_the_enemy():
    alone = Table(wounded=[(5, 30)], L1=section(44, 3), A=group(5, 34)).play(cards="A", move=4)
    assert (alone.state.wounded, alone.state.losses.abandoned) == ({}, 1)
    guarded = Table(wounded=[(24, 5)], L1=section(24, 3), A=group(24, 8, kind=Kind.CHARGE))
    assert guarded.play(cards="A", charge=6, L1_melee=[5])["W1"]


def test_line_10_he_throws_for_his_nerve_only_once_firing_has_started():
    assert not Table(nerve=1, L1=section(24, 3)).play(nerve=6).rolls("nerve")
    assert ambush(2).rolls("nerve", "EC")


def test_line_10_he_may_surrender_before_an_assault_goes_in():
    table = at_the_walls(guard=10).play("L1 assault compound", surrender=6)
    assert (table["EC"].fate, table.rolls("melee")) == (Fate.TAKEN, [])


@pytest.mark.parametrize(
    ("unit", "senior", "order", "face", "fate"),
    [
        ("L1", 0, "shoot guthrie", 1, Fate.SHOT),
        ("L1", 0, "spare guthrie", 6, Fate.TAKEN),
        ("L1", 0, "", 6, Fate.TAKEN),
        ("L1", 1, "shoot guthrie", 1, Fate.SHOT),
        ("L1", 1, "spare guthrie", 6, Fate.TAKEN),
        ("L1", 1, "", 5, Fate.TAKEN),
        ("L1", 1, "", 6, Fate.SHOT),
        ("L2", 0, "shoot guthrie", 6, Fate.TAKEN),
        ("MA", 0, "shoot guthrie", 6, Fate.TAKEN),
    ],
)
def test_line_11_officers_have_their_own_minds(unit, senior, order, face, fate):
    table = at_the_walls(guthrie=3, **{unit: section(24, 37)})
    del table[unit].leaders[:senior]
    table.play(["summon", order], surrender=6, conscience=face)
    assert table["GU"].fate is fate
    assert ("shot," in table.match.outcome.text) == (fate is Fate.SHOT)
