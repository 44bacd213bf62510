"""Standing orders are carried out turn after turn, and are shown to their own side alone."""

import pytest

from engine.core.scene.maps import Stroke
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import distance
from tests.engine.games.air_war.builder import LW, OFF, RAF, assaulting, moving, preparing


def flown(table, side, unit, phases):
    """The unit's hexes after each of some more movement phases."""
    return [table.again(Stage.MOVEMENT, side).play()[unit].at for _ in range(phases)]


def order_of(table, side, unit):
    return table.again(Stage.MOVEMENT, side).viewpoint(side).sheet(unit)[1].rpartition(" · ")[2]


def test_waypoints_are_passed_in_order():
    table = moving(RAF, SP1="0208 E").play("SP1 to Dover via Debden")
    hexes = flown(table, RAF, "SP1", 7)
    before_dover = hexes[: hexes.index(table["1712"].at)]
    assert min(distance(at, table["1503"].at) for at in before_dover) <= 2
    assert order_of(table, RAF, "SP1") == "to Dover"


def test_a_patrol_goes_to_and_fro():
    table = moving(RAF, SP1="0608 E").play("SP1 patrol between Uxbridge and Dover")
    ends = {"U": table["0704"].at, "D": table["1712"].at}
    visits = [name for at in flown(table, RAF, "SP1", 14) for name, end in ends.items() if distance(at, end) <= 1]
    assert "UD" in "".join(visits)
    assert "DU" in "".join(visits)


def test_a_raid_takes_its_towns_in_order_though_the_second_is_handier():
    table = moving(LW, ST1="1412 E").play("ST1 bomb Dover then Hawkinge then go home")
    assert table.where("ST1") == "1712 E"
    assert order_of(table, LW, "ST1") == "bomb Dover then bomb Hawkinge then disengage"
    assert table.again(Stage.ASSAULT, LW).play().rolls("attack", "ST1")
    assert order_of(table, LW, "ST1") == "bomb Hawkinge then disengage"


@pytest.mark.parametrize("edit", ["terrain Dover ruins", "terrain Dover open"])
def test_a_stage_is_skipped_once_its_target_is_lost(edit):
    table = moving(LW, ST1="2212 W").play("ST1 bomb Dover then Debden").edit(edit)
    flown(table, LW, "ST1", 1)
    assert order_of(table, LW, "ST1") == "bomb Debden"


def test_an_aircraft_can_leave_and_stay_off():
    table = moving(RAF, SP1="1002 E").play("SP1 go home and stay there")
    flown(table, RAF, "SP1", 2)
    assert table.where("SP1") == OFF


@pytest.mark.parametrize("start", ["0208 E", "1308 E"])
def test_a_shadow_closes_or_opens_to_its_range(start):
    table = moving(RAF, SP1=start, BF1="1408 E").play("SP1 shadow BF1 at 6")
    assert abs(distance(flown(table, RAF, "SP1", 2)[-1], table["BF1"].at) - 6) <= 1


def test_avoiding_opens_the_range_and_stays_on_the_map():
    table = moving(LW, ST1="1008 W", SP1="0708 E").play("ST1 keep away from the Spitfires")
    assert min(distance(at, table["SP1"].at) for at in flown(table, LW, "ST1", 8)[1:]) >= 7
    assert table.where("ST1") != OFF


def test_a_wingman_keeps_station_where_an_escort_would_turn_aside():
    def gap(verb):
        table = moving(LW, BF1="1008 E", BF2="0908 E", SP1="1104 W").play(f"BF1 fly ahead 4; BF2 {verb} BF1")
        return distance(table["BF1"].at, table["BF2"].at)

    assert gap("follow") == 1 < gap("escort")


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("head north", "0401"),
        ("go 6 east", "Croydon"),
        ("fly south 4", "0512"),
        ("to 0303 then 2 east", "0303 then to 0503"),
    ],
)
def test_a_direction_becomes_a_hex(typed, place):
    assert moving(RAF, SP1="0508 E").lines(f"SP1 {typed}") == [f"SP1 to {place}"]


def test_an_order_given_while_the_ground_is_laid_out_stands():
    table = preparing().play("HU1 wait; SP1 to Dover")
    assert order_of(table, RAF, "SP1") == "to Dover"


def test_hold_fire_given_with_the_move_is_kept_for_the_assault():
    match = moving(RAF, SP1="0508 E", ST1="1008 W").match
    match.submit(RAF, "SP1 fly ahead 2; SP1 hold fire")
    while match.phase.id != "raf assault":
        match.resolve()
    assert match.viewpoint(RAF).lines == ["SP1 hold fire"]


def test_only_its_own_side_sees_a_route_on_the_map():
    match = moving(RAF, SP1="0208 E", ST1=OFF).play("SP1 patrol Dover, Debden").match
    routes = {
        side: [line for line in match.scene(side).lines if line.stroke is Stroke.GUIDE] for side in (RAF, LW, None)
    }
    assert ([len(line.points) for line in routes[RAF]], routes[LW], routes[None]) == ([4], [], [])


@pytest.mark.parametrize(
    ("order", "warning"),
    [("BF1 bomb London", "BF1 cannot hit London"), ("BF1 chase hurricanes", "no Hurricanes"), ("ST1 bomb London", "")],
)
def test_an_order_that_can_hit_nothing_is_warned_of(order, warning):
    warnings = moving(LW, BF1="1808 W", ST1="1810 W", SP1="0202 E").draft(order).warnings
    assert [warning in each for each in warnings] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("North Weald", ""),
        ("Stoke-on-Trent", ""),
        ("Bury St. Edmunds", ""),
        ("Hold", ""),
        ("West", "1208"),
        ("A;B", "1208"),
    ],
)
def test_a_town_is_written_by_its_name_if_that_reads_back(name, written):
    table = assaulting(LW, ST1="1208 E")
    table["1208"].name = name
    lines = table.lines("ST1 patrol Dover, 1208; ST1 attack 1208 then left 2")
    assert lines == [f"ST1 patrol Dover, {written or name}", f"ST1 attack {written or name} then fly left 2"]
    assert table.lines(lines) == lines
