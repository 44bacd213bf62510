"""Each of the GM's edits has its effect, and a hidden unit looks to the enemy like one that is gone."""

import pytest

from engine import OrderError
from engine.games.air_war.model.forces import reserves_left
from tests.engine.games.air_war.builder import LOST, LW, OFF, RAF, assaulting, moving, picking

SKY = {"SP1": "0508 E", "HU1": OFF, "AA1": "1208", "ST1": "1608 W", "BF1": "1602 W"}


def test_move_and_turn_set_the_hex_and_the_facing():
    table = moving(RAF, **SKY).edit("move sp1 to 0303 facing north-east", "move HU1 London", "turn ST1 to SW")
    assert [table.where(unit) for unit in ("SP1", "HU1", "ST1")] == ["0303 NE", "1208 E", "1608 SW"]


def test_a_town_takes_its_gun_along():
    table = moving(RAF, **SKY).edit("move London to 0303")
    assert (table["0303"].name, table.where("AA1")) == ("London", "0303")


def test_two_hits_destroy_an_aircraft_at_once_and_repair_brings_it_back():
    table = moving(RAF, **SKY).edit("damage ST1 1")
    assert (table["ST1"].hits, table.points(RAF)) == (1, 0)
    assert (table.edit("damage ST1 1").where("ST1"), table.points(RAF)) == (LOST, 2)
    assert (table.edit("repair ST1").where("ST1"), table.points(RAF), table["ST1"].disrupted) == ("1608 W", 0, False)


def test_a_town_scores_by_the_state_that_it_is_given():
    table = moving(RAF, **SKY)
    lines = ("damage Dover disrupted", "damage Dover damaged", "damage Dover 2", "repair Dover", "terrain Dover ruins")
    assert [table.edit(line).points(LW) for line in lines] == [1, 3, 5, 0, 5]


def test_terrain_builds_and_clears_towns():
    table = moving(LW, **SKY).play("ST1 bomb Dover").edit("terrain Dover open", "terrain 0303 town named Ély")
    assert ("1712" in table.state.pieces, table["0303"].name) == (False, "Ély")
    assert table.again(table.state.stage, LW).lines("ST1 bomb ely") == ["ST1 bomb Ély"]


def test_an_added_aircraft_takes_orders():
    table = moving(RAF, **SKY).edit("add RAF spitfire at 0303 facing E named Red Leader").play("red leader fly 3")
    assert table.where("SP2") == "0603 E"


def test_units_added_before_the_picks_join_the_force_and_a_gun_keeps_its_town():
    table = picking().edit("add raf Bofors at Dover", "add luftwaffe Me 110").play().play()
    assert (table.where("AA1"), table.count("AA"), table.where("ME1")) == ("1712", 4, OFF)


def test_numbers_leave_no_gap_for_a_hidden_unit_and_are_never_used_twice():
    table = moving(RAF, **SKY).edit("remove SP1", "add raf SP hidden", "add raf SP at 0101 hidden", "add raf SP")
    assert (table.edit("reveal SP98").where("SP2"), table.where("SP3")) == (OFF, "0101 E")


def test_to_the_enemy_hiding_and_removing_look_the_same():
    def after(verb):
        match = moving(LW, **SKY).play("ST1 chase SP1; BF1 target SP1").edit(f"{verb} SP1", "add raf SP").match
        return match.viewpoint(LW).view, match.waiting_on

    assert after("hide") == after("remove")


def test_a_hidden_aircraft_waits_where_it_is_until_it_is_revealed():
    table = moving(RAF, **SKY).edit("hide SP1")
    assert "takes no orders" in table.refusal("SP1 chase")
    assert "RAF has SP1 hidden, at 0508 facing E." in table.match.overview().secrets()
    assert "SP1" in [counter.label for counter in table.match.true_scene().counters]
    assert table.play().edit("reveal SP1").where("SP1") == "0508 E"


@pytest.mark.parametrize("fate", ["remove Red", "damage Red 2"])
def test_the_name_of_a_unit_that_is_gone_is_not_taken_for_a_longer_one(fate):
    table = moving(RAF, **SKY).edit("add raf SP at 0101 named Red", "add raf SP at 0202 named Red Leader", fate)
    with pytest.raises(OrderError, match=r"SP2 (is no longer|has been destroyed)"):
        table.edit("damage Red 1")
    assert "SP2" in table.refusal("Red chase")


def test_a_name_stops_at_the_next_keyword():
    table = moving(RAF, **SKY).edit("add raf SP named Red Leader at 0101 facing SE hidden", "reveal Red Leader")
    assert (table["SP2"].name, table.where("SP2")) == ("Red Leader", "0101 SE")


def test_an_escort_flies_on_when_its_charge_is_removed():
    table = moving(LW, **SKY).play("BF1 escort ST1").edit("remove ST1")
    assert table.again(table.state.stage, LW).play().path("BF1")


def test_a_removed_reserve_goes_back_to_the_reserves():
    table = moving(RAF, **SKY)
    table["HU1"].from_reserve = True
    assert (reserves_left(table.state, RAF), reserves_left(table.edit("remove HU1").state, RAF)) == (2, 3)


def test_the_score_counts_in_the_result():
    table = assaulting(RAF, **SKY).edit("score raf 18", "score RAF +2").play()
    assert (table.outcome.winner, table.outcome.level) == (RAF, "target reached")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move SP1 to 1608", "holds one aircraft"),
        ("move SP1 to 4040", "off the map"),
        ("move AA1 to 0303", "needs a town"),
        ("add raf Bofors", "needs a town"),
        ("add raf Bofors at London", "with room"),
        ("add raf Stuka at 0303", "no type"),
        ("add raf Spitfire named Stukas", "another name"),
        ("add raf Spitfire named ST7", "another name"),
        ("turn AA1 to E", "Only an aircraft"),
        ("turn HU1 to E", "off the map"),
        ("damage SP1 0", "Give 1 to"),
        ("damage FC 1", "headquarters"),
        ("hide SP1; damage SP1 2", "`reveal SP1` first"),
        ("hide London", "part of the map"),
        ("terrain London open", "AA1 is in London"),
        ("terrain 0003 town", "inside the map's edge"),
        ("terrain Dover open named Ely", "has no name"),
        ("damage SP1 damaged", "Only a town"),
        ("terrain 0303 woods", "scenery"),
    ],
)
def test_a_refusal_gives_its_reason(line, reason):
    with pytest.raises(OrderError, match=reason):
        moving(RAF, **SKY).match.edit(line)
