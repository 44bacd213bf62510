"""What each viewer is told of a phase."""

import pytest

from tests.engine.games.air_war.builder import LOST, LW, OFF, RAF, assaulting, moving, sixes

KILL = {"SP1": 6}


def first_assault(side, **pieces):
    table = assaulting(side, **pieces)
    table.state.first = side
    return table


def test_a_kill_names_both_aircraft_and_what_it_scored():
    story = assaulting(RAF, SP1="0508 E", ST1="0608 E", ST2="2002 W").play(dice=KILL).story(LW)
    assert story[0] == "💥 Spitfire SP1 hits your Stuka ST1, and shoots it down."
    assert "RAF scores 2 for ST1." in story


def test_a_loss_in_the_next_report_still_names_its_attacker():
    table = first_assault(RAF, SP1="0508 E", ST1="0608 E", ST2="2002 W").play(dice=KILL)
    assert table.story(LW)[0] == "🔸 Spitfire SP1 hits your Stuka ST1, and leaves it doomed."
    assert table.play("ST1 stay").story(LW)[0] == "💥 Your Stuka ST1 is shot down by Spitfire SP1."


def test_bombing_tells_its_odds_and_what_it_did_to_the_town_and_its_gun():
    table = assaulting(LW, ST1="1208 E", AA1="1208").play(dice={"ST1 attack": [*sixes(5), 1, 1, 1, *sixes(3)]})
    assert "Luftwaffe scores 1 for London." in table.story(RAF)
    assert sorted(table.story(RAF)[:2]) == [
        "🔸 Stuka ST1 bombs London, on a 36% chance, and leaves it disrupted.",
        "🔸 Stuka ST1 bombs your Bofors AA1, and leaves it disrupted.",
    ]


def test_flak_is_called_flak():
    story = assaulting(RAF, AA1="1208", ST1="1508 W").play(dice={"AA1": sixes(4)}).story(RAF)
    assert story[0] == "🔹 Bofors AA1 hits Stuka ST1 with flak, on a 34% chance, and leaves it disrupted."


def test_defensive_fire_is_told_as_a_passing_shot():
    story = moving(LW, ST1="0608 W", SP1="0508 E").play("ST1 fly ahead 3", dice=KILL).story(LW)
    assert story[0] == "🔸 Spitfire SP1 lands a passing shot on your Stuka ST1, and leaves it disrupted."


@pytest.mark.parametrize(
    ("pieces", "orders", "why"),
    [
        ({"BF1": "0508 E", "SP1": "2008 E"}, (), "Bf 109 BF1 could not fire: no enemy was in range."),
        ({"BF1": "0508 E", "SP1": "0308 E"}, (), "Bf 109 BF1 could not fire: no target was in front."),
        ({"BF1": "0508 E", "SP1": "0708 E"}, "BF1 hold fire", "Bf 109 BF1 held fire: those were the orders."),
        ({"ST1": "0508 E", "SP1": "2008 E"}, (), "Stuka ST1 could not bomb: no town was near enough."),
    ],
)
def test_only_its_own_side_is_told_why_an_aircraft_made_no_attack(pieces, orders, why):
    table = first_assault(LW, **pieces).play(orders)
    assert table.story(LW) == [why, "Luftwaffe makes no attack."]
    assert table.story(RAF) == table.story() == ["Luftwaffe makes no attack."]


def test_a_move_tells_where_aircraft_are_and_not_where_they_are_going():
    def story(intent):
        return moving(LW, ST1="1508 W").play(f"ST1 {intent}; ST1 fly ahead 3").story()

    assert story("bomb Dover") == story("bomb London") == ["🎯 Stuka ST1 closes on London."]


def test_the_last_aircraft_to_leave_the_map_is_in_the_report():
    assert moving(LW, ST1="2208 E").play("ST1 fly ahead 2").story() == ["Stuka ST1 flies off the map."]


def test_a_reserve_is_told_apart_from_an_aircraft_that_returns():
    table = moving(LW, ST1=LOST, BF1=OFF)
    table.state.arrivals = 1
    story = " ".join(table.play().story())
    assert "Stuka ST2 joins from the reserves, in the east. Bf 109 BF1 comes in from the east." in story


def test_a_passing_shot_at_a_doomed_aircraft_takes_no_credit():
    table = first_assault(RAF, SP1="0508 E", HU1="0808 W", ST1="0608 E", ST2="2002 W")
    table.play("SP1 attack ST1 then left 2; HU1 stay", dice=KILL).play("ST1 fly ahead 3", dice={"HU1": 6})
    assert table.rolls("defensive fire", "HU1")
    assert table.story(LW)[0] == "💥 Your Stuka ST1 is shot down by Spitfire SP1."
