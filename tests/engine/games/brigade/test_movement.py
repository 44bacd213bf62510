import pytest

from engine.games.brigade.model.pieces import Works
from tests.engine.games.brigade.builder import NOTHING, ONE_HIT, TWO_HITS, company, far_off, field, land


def facing_off(distance=38, mission="attack"):
    return field(blue={"mission": mission}, AL=company("M1", 50, 30), TK=company("T-64", 50, 30 + distance))


def mechanised():
    return field(AL=company("M2", 20, 20, riders="US infantry"), TK=far_off())


def test_speed_is_tripled_far_from_any_contact_and_the_route_stands():
    table = field(AL=company("M1", 10, 10), TK=far_off())
    assert table.play("AL move 10,20 60,20")["AL1"].at == (18, 20)
    assert table.play()["AL1"].at == (36, 20)


def test_speed_is_not_tripled_near_a_contact():
    assert facing_off().play("AL move 50,60")["AL1"].at == (50, 36)


def test_an_unspotted_enemy_slows_nobody():
    table = field(land("woods", 70, 30), AL=company("M1", 50, 20), TK=company("T-64", 70, 30))
    assert table.play("AL move 50,60", "TK hold fire")["AL1"].at == (50, 38)


@pytest.mark.parametrize(("kind", "distance"), [("M1", 9), ("US infantry", 6)])
def test_woods_halve_the_pace_of_vehicles_only(kind, distance):
    table = field(land("woods", 30, 30, 20), AL=company(kind, 30, 25), TK=far_off())
    assert table.play("AL move 30,80")["AL1"].at == (30, 25 + distance)


def test_a_company_halts_on_a_new_contact_until_it_is_told_to_press_on():
    table = facing_off(44)
    assert table.play("AL move 50,60")["AL1"].at == (50, 35)
    assert "AL halts on contact" in table.story("us")
    assert table.play()["AL1"].at == (50, 35)
    assert table.play("AL press on")["AL1"].at == (50, 41)


def test_pressing_on_spends_the_rest_of_the_turn_at_the_slower_pace():
    assert facing_off(44).play("AL attack 50,60")["AL1"].at == pytest.approx((50, 35 + 6 * 13 / 18), abs=0.01)


def test_a_stand_that_crosses_a_gap_is_spotted_on_the_way():
    woods = land("woods", 41, 45, 6), land("woods", 59, 45, 6)
    table = field(*woods, AL=company("M1", 50, 25), TK=company("T-64", 45, 60))
    assert not table.view("us").contacts
    table.play("AL hold fire", "TK move 70,60 press on hold fire").play()
    assert (list(table.view("us").contacts), table.spotted("us")) == (["X1"], [])


@pytest.mark.parametrize("mission", ["defend", "screen"])
def test_only_an_attack_closes_on_a_known_enemy(mission):
    table = facing_off(mission=mission)
    assert "may not close" in table.match.viewpoint("us").replaced(["AL move 50,60"]).warnings[0]
    assert table.play("AL move 50,60")["AL1"].at == (50, 30)
    assert table.play("AL move 50,27")["AL1"].at == (50, 27)


def test_a_screen_falls_back_from_a_near_contact():
    assert facing_off(16, "screen").play("AL hold fire")["AL1"].at == (50, 30)
    assert facing_off(15, "screen").play("AL hold fire")["AL1"].at == (50, 25)


def test_a_withdrawal_follows_only_a_route_that_leads_home():
    assert facing_off(30, "withdraw").play("AL move 50,60")["AL1"].at == (50, 24)
    assert facing_off(30, "withdraw").play("AL move 47,26 47,1")["AL1"].at == (47, 25)


@pytest.mark.parametrize(("mission", "works"), [("defend", Works.HASTY), ("attack", Works.NONE)])
def test_moving_loses_a_position_and_only_a_defence_digs_in(mission, works):
    table = field(blue={"mission": mission}, AL=company("M1", 20, 20, deliberate=True), TK=far_off())
    assert table.play()["AL1"].works is Works.DELIBERATE
    assert table.play("AL move C3")["AL1"].works is Works.NONE
    assert table.play()["AL1"].works is works


def test_a_degraded_stand_only_moves_away_to_cover():
    table = field(
        land("woods", 50, 42, 3), land("woods", 50, 10), AL=company("M1", 50, 30, 1), TK=company("T-64", 62, 60)
    )
    table.set("AL1", damage=2).play("AL attack 50,60")
    assert table["AL1"].at[1] == pytest.approx(24, abs=0.2)


def test_frontage_spreads_a_company_and_facing_holds_on_arrival():
    table = field(AL=company("M1", 30, 20, 3), TK=far_off()).play("AL move 30,30 frontage 20 face west")
    assert [(table[f"AL{n}"].at, table[f"AL{n}"].heading) for n in (1, 2, 3)] == [((x, 30), 270) for x in (20, 30, 40)]


def test_infantry_rides_and_dismounts_at_the_end_of_the_route():
    table = mechanised()
    assert (table.play("AL move 20,45 dismount")["AL2"].at, table["AL2"].aboard) == ((20, 35), True)
    assert (table.play()["AL2"].at, table["AL2"].aboard) == ((20, 48), False)


def test_carriers_wait_for_their_infantry_to_mount():
    table = mechanised().play("AL dismount").play("AL2 move 20,29")
    assert (table.play("AL mount move 60,20")["AL1"].at, table["AL2"].aboard) == ((20, 20), True)
    assert table.play()["AL2"].at == (35, 20)


def test_infantry_aboard_is_unseen_and_silent_and_shares_damage_and_recovery():
    table = field(AL=company("M2", 50, 20, riders="US infantry"), TK=company("T-64", 50, 28))
    assert table.spotted("soviet") == ["X1"]
    table.play("AL1 hold fire", attack=[TWO_HITS, NOTHING, NOTHING], cohesion=[ONE_HIT, NOTHING])
    assert (table.dice("attack"), table["AL1"].damage, table["AL2"].damage) == ([3], 1, 1)
    assert table.play(attack=[TWO_HITS] * 3)["AL2"].is_dispersed
