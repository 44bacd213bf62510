"""Standing intents, which make their own routes from what the side knows."""

import math

import pytest

from tests.engine.games.brigade.builder import TWO_HITS, company, far_off, field, land, regiment

SILENT = "all hold fire"


def duel(*terrain, **more):
    """A T-64, 35 cm north of an M1 that it knows as X1. Neither fires."""
    return field(*terrain, AL=company("M1", 50, 20), TK=company("T-64", 50, 55), **more).play(SILENT, SILENT)


def apart(table, one="TK1", other="AL1"):
    return round(math.dist(table[one].at, table[other].at))


def warnings(table, text):
    return " ".join(table.match.viewpoint("soviet").replaced([text]).warnings)


def test_a_leg_is_measured_from_the_place_before_and_stops_at_the_tables_edge():
    table = field(AL=company("M1", 5, 5), TK=company("T-64", 100, 90)).play(soviet="TK go 5 south then 40 east")
    assert (table["TK1"].at, table["TK1"].route[-1]) == ((110, 85), pytest.approx((119, 85)))


def test_closing_stops_at_the_range_and_goes_on_if_the_contact_moves_away():
    table = duel().play(soviet="TK close to within 27 of X1")
    assert [apart(table), apart(table.play()), apart(table.play())] == [30, 27, 27]
    assert apart(table.play("AL move 4 south")) == 27


def test_keeping_a_range_backs_off_but_closing_does_not():
    keeping, closing = (
        duel().play("AL move 4 north", order) for order in ("TK keep 35 from X1", "TK close to within 35 of X1")
    )
    assert (apart(keeping), apart(closing)) == (35, 31)


def test_backing_off_ends_out_of_sight():
    table = duel().play(soviet="TK back off from X1").play().play()
    assert (apart(table), table.spotted("us")) == (45, [])


def test_only_an_attacker_closes():
    table = duel(red={"mission": "defend"})
    assert "may not close" in warnings(table, "TK close with X1")
    assert apart(table.play(soviet="TK close with X1")) == 35


def test_a_lost_contact_is_chased_to_where_it_was_last_seen_wherever_it_really_is():
    tables = [duel().edit(f"move AL to {place}").play(soviet="TK chase X1").play() for place in ("A1", "L1")]
    assert tables[0]["TK1"].at == tables[1]["TK1"].at == (50, pytest.approx(25, abs=0.2))


def test_the_enemy_means_the_nearest_in_sight_and_never_one_unseen():
    table = duel(land("woods", 50, 70), BR=company("M1", 50, 70)).play(soviet="TK close with the enemy")
    assert table["TK1"].at == (50, 50)


def test_an_intent_ends_with_its_contact_and_the_side_is_told():
    table = duel(RB=far_off()).play(soviet="TK keep 25 from X1").play(soviet="TK fire at will", attack=[TWO_HITS] * 9)
    assert (table["AL1"].is_dispersed, table["TK1"].intent, table["TK1"].route) == (True, None, ())
    assert "TK halts, with nothing left to follow or keep a range from" in table.story("soviet")


@pytest.mark.parametrize(("order", "edit"), [("TK chase X1", "hide AL"), ("TK follow RB", "remove RB")])
def test_an_intent_ends_when_a_gm_takes_away_its_object(order, edit):
    table = duel(RB=far_off()).play(soviet=order).edit(edit)
    assert (table["TK1"].intent, table["TK1"].route) == (None, ())


@pytest.mark.parametrize(("order", "place"), [("follow RA at 10", (70, 90)), ("keep station 10 south of RA", (80, 80))])
def test_a_follower_takes_up_its_place_and_keeps_it(order, place):
    table = field(AL=company("M1", 5, 5), RA=company("T-64", 60, 90), TK=company("T-64", 50, 90))
    table.play(soviet=f"RA move 20 east; TK {order}").play().play()
    assert math.dist(table["TK1"].at, place) <= 1


def test_a_battalion_that_follows_another_keeps_its_companies_apart():
    table = regiment().edit("remove AL").play(SILENT, "Steel follow Gold").play().play()
    assert apart(table, "SA2", "SB2") == 13
    assert table["SA2"].at[0] > 70


def test_a_patrol_goes_to_and_fro_until_it_is_halted():
    table = field(AL=company("M1", 5, 5), TK=company("T-64", 60, 90)).play(soviet="TK patrol 80,90")
    assert [round(table.play()["TK1"].at[0]) for _ in range(4)] == [70, 65, 80, 65]
    assert table.play(soviet="TK halt").play()["TK1"].at == (65, 90)


def test_taking_cover_passes_over_a_nearer_wood_that_lies_towards_the_enemy():
    table = duel(land("woods", 58, 47, 4), land("woods", 50, 72)).play(soviet="TK take cover").play().play()
    assert (table["TK1"].in_cover, table["TK1"].at[1] > 65) == (True, True)
    assert "no wood or town" in duel().refusal("TK take cover")


def test_a_company_withdraws_by_itself_without_changing_its_battalions_mission():
    table = duel().play(soviet="TK withdraw")
    assert (table["TK1"].at, table.hq("HQ").next_mission) == ((50, 60), None)


def test_an_intent_is_on_the_sheet_in_words_that_can_be_typed_and_on_the_map():
    table = duel().play(soviet="TK keep 20 from X1")
    viewpoint = table.match.viewpoint("soviet")
    assert "keep 20 from X1" in viewpoint.sheet("TK1")[1]
    assert {line.points[-1] for line in viewpoint.scene().lines} >= {(50, 20), table["TK1"].route[-1]}


@pytest.mark.parametrize(
    ("order", "warning"),
    [
        ("HQ1 attack Aldorf", "HQ1 has no weapons, and is going to Aldorf alone"),
        ("RGT move Ridge", "RGT has no weapons"),
        ("HQ1 close with X1", "HQ1 has no weapons"),
        ("RA press on", "no route to press on with"),
        ("RA follow RB; RB follow RA", "is following it"),
        ("RA hold fire; RA close with X1", "holding its fire"),
        ("RA hold fire; RA target X1", "holding its fire"),
        ("GB fire X1", "whose range is 30 cm"),
    ],
)
def test_an_order_that_is_surely_unmeant_is_warned_of(order, warning):
    assert warning in warnings(regiment(), order)


@pytest.mark.parametrize(
    "order", ["Red attack Aldorf", "Gold attack Breitau", "HQ1 withdraw", "HQ1 follow RA", "SA fire X1"]
)
def test_a_sensible_order_is_not(order):
    assert "no weapons" not in warnings(regiment(), order)
