"""Each of the GM's edits has its effect, and a hidden ship looks to the enemy like one that is gone."""

import pytest

from engine import OrderError, seen_by
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.units import Fate, Lock
from engine.games.full_thrust.rules.victory import result
from tests.engine.games.full_thrust.builder import deploying, firing, missile, plotting, raid, ship


def duel(**changes):
    return plotting(**{"GS": ship(24, 10, 12, 4), "NV": ship(30, 10), "T1": ship(24, 60), "XI": ship(9, 60)} | changes)


def edited(table, *lines):
    table.match.edit(lines)
    return table


def test_move_and_turn_set_the_place_the_course_and_the_speed():
    table = edited(duel(), "move Graff Spee to 5, 6.5 facing 3 speed 9", "TURN navare to 7")
    assert (table["GS"].at, table["GS"].course, table["GS"].velocity, table["NV"].course) == ((5, 6.5), 3, 9, 7)


def test_move_brings_back_a_ship_that_left_the_table():
    assert edited(duel(GS=ship(0, 10, fate=Fate.LOST)), "move GS to 9,9").points("geescp") == 0


def test_a_move_before_deployment_is_told_to_its_own_side_alone():
    table = deploying()
    events = table.match.edit("move GS to 40,3").events
    assert seen_by(events, "gsa")
    assert not seen_by(events, "geescp")
    assert table.play()["GS"].at == (40, 3)


def test_enough_damage_destroys_a_ship_and_repair_brings_it_back():
    table = edited(duel(), "damage Ngu 99")
    assert (table["T1"].fate, table.points("gsa")) == (Fate.DESTROYED, 126)
    edited(table, "repair Ngu 20")
    assert (table["T1"].fate, table["T1"].hull, table.points("gsa")) == (None, 20, 10)


def test_systems_are_knocked_out_and_mended():
    table = edited(duel(), "damage GS drive, screens and A1")
    assert (table["GS"].thrust, table["GS"].lost) == (3, ["DRIVE", "SCREEN1", "SCREEN2", "A1"])
    assert edited(table, "repair GS screen")["GS"].lost == ["DRIVE", "SCREEN2", "A1"]
    assert edited(table, "repair GS")["GS"].lost == []


def test_an_added_ship_takes_orders_and_is_worth_points():
    table = edited(duel(), "add GSA ch at 9,9 facing 3 speed 2 named EUS Aragón").play("aragon +2")
    assert (table["N1"].name, table["N1"].at) == ("EUS Aragón", pytest.approx((13, 9)))
    assert edited(table, "damage N1 19").points("geescp") == 15


def test_ids_leave_no_gap_for_a_hidden_ship():
    table = edited(duel(), "add gsa CH at 9,9 hidden", "add gsa CH at 8,8 hidden", "add gsa BBSQ at 7,7", "reveal Z2")
    assert [unit.name for unit in table.match.viewpoint("geescp").units()][-2:] == ["BBSQ N1", "CH N2"]


def test_to_the_enemy_hiding_and_removing_look_the_same():
    def after(verb):
        table = firing(GS=ship(24, 10, damage=3), NV=ship(40, 1), XI=ship(24, 40, 6, lock=Lock("GS", 1)))
        table.match.state.secrets["geescp"].targets["XI"] = ("GS", "NV")
        edited(table, f"{verb} GS", "add gsa CH at 1,1")
        return table.match.viewpoint("geescp").view, table.heard_by("geescp"), table.match.waiting_on

    assert after("hide") == after("remove")


def test_a_hidden_ship_waits_where_it_is_until_it_is_revealed():
    table = edited(duel(), "hide GS")
    assert "takes no orders" in table.refusal("GS +1")
    assert "EUS Graff Spee (`GS`) is hidden at 24, 10" in table.match.overview().secrets()[0]
    assert "GS" in [counter.label for counter in table.match.true_scene().counters]
    assert edited(table.finish_turn(), "reveal GS")["GS"].at == (24, 10)


def test_a_missile_flies_on_when_its_launcher_and_its_quarry_are_removed():
    table = duel(M1=missile(24, 12)).finish_turn("M1 target Ngu")
    assert edited(table, "remove GS", "remove Ngu", "move M1 to 40,20").play()["M1"].at == pytest.approx((40, 38))


def test_an_objective_with_no_ships_left_is_void():
    assert "Graff Spee" not in result(edited(duel(), "remove GS").match.state).text


def test_the_score_counts_in_the_result():
    table = edited(duel(), "score gsa 50", "score GSA -10", "remove XI", "remove T1").finish_turn()
    assert (table.match.outcome.winner, table.match.outcome.level) == ("gsa", "strategic victory")
    assert "GSA 40" in table.match.outcome.text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move GS to 50,10", "off the table"),
        ("move Ngu speed 19", "speed limit of 18"),
        ("turn GS to 13", "1 to 12"),
        ("damage GS A9", "no working system"),
        ("damage GS -3", "1 or more"),
        ("add gsa Dreadnought at 1,1", "`BBSQ`"),
        ("add gsa CH at 1,1 named Ngu", "another name"),
        ("reveal GS", "not hidden"),
        ("repair GS", "no such damage"),
        ("remove Ngu; damage Ngu 3", "Ngu has been removed"),
        ("hide GS; damage GS 99", "`reveal GS` first"),
        ("terrain 1,1 woods", "Deep space"),
        ("score gsa -1", "limits are 0 and"),
    ],
)
def test_a_refusal_gives_its_reason(line, reason):
    with pytest.raises(OrderError, match=reason):
        duel().match.edit(line)


def test_a_side_whose_ships_are_all_removed_is_not_asked_to_deploy():
    table = deploying()
    edited(table, *(f"remove {each.id}" for each in table.match.state.afloat("gsa")))
    assert table.match.waiting_on == ("geescp",)
    assert table.play().match.state.step is Step.PLOT
    assert "last turn" in table.match.viewpoint("gsa").prompt()


def test_a_name_does_not_swallow_the_keywords_after_it():
    table = edited(duel(), "add gsa CH at 9,9 named EUS Aragon facing 3 speed 2 hidden")
    (added,) = table.match.state.secrets["gsa"].hidden.values()
    assert (added.name, added.course, added.velocity) == ("EUS Aragon", 3, 2)


@pytest.mark.parametrize("edit", ["damage Ngu 99", "remove Ngu", "hide Ngu"])
def test_the_whole_name_of_a_ship_that_is_gone_wins_over_a_longer_name(edit):
    table = edited(raid(), edit)
    assert table.match.overview().sheet("Ngu")[0][0].startswith("Ngu (T1)")
    assert table.match.viewpoint("gsa").sheet("Ngu")[0].startswith("Ngu (T1)")
    assert "Nguyen" not in table.refusal("Spee target Ngu")
    assert "Nguyen" not in table.refusal("Ngu +1", "geescp")
