import pytest

from engine import ScenarioError
from engine.games.air_war import RULES
from engine.games.air_war.model.board import Stage
from engine.games.air_war.rules.fire import Attack, attack_on, chances
from tests.engine.games.air_war.builder import LOST, LW, RAF, assaulting, moving, preparing, sixes


@pytest.mark.parametrize(
    ("attacker", "target", "dice", "needs", "one", "two"),
    [
        ("HU1", "BF1", 8, 4, "63.7%", "36.3%"),
        ("HU1", "ST1", 8, 3, "91.2%", "74.1%"),
        ("ME1", "HU1", 9, 5, "35.0%", "14.5%"),
        ("AA1", "ST1", 6, 4, "34.4%", "10.9%"),
        ("ST1", "1208", 8, 4, "36.3%", "14.5%"),
        ("ME1", "1208", 5, 4, "3.1%", "0.0%"),
        ("BF1", "1208", 4, 4, "0.0%", "0.0%"),
    ],
)
def test_the_table_of_odds(attacker, target, dice, needs, one, two):
    table = moving(LW, **{attacker: "1208 E"}, **({} if target == "1208" else {target: "1308 E"}))
    attack = attack_on(table[attacker], table[target])
    shares = chances(attack)
    assert (attack.dice, 4 - attack.modifier, f"{sum(shares[1:]):.1%}", f"{sum(shares[2:]):.1%}") == (
        dice,
        needs,
        one,
        two,
    )


def test_odds_can_be_asked_for_in_a_game_and_outside_one():
    viewpoint = assaulting(RAF, HU1="0202 E", ST1="0302 E").viewpoint()
    assert viewpoint.odds("hu1 attack st1") == [
        "HU1 at ST1: 8 dice on 3+ against defence 4. 91% to hit, 74% for two hits or more."
    ]
    assert viewpoint.odds("st1 at hu1") == ["HU1 is outside the front arc of ST1."]
    assert "ends at 0502" in viewpoint.odds("hu1 fly ahead 3")[0]
    assert RULES.odds_table({"dice": "8", "defence": "4"}).facts["one_hit"] == pytest.approx(70 / 256)
    with pytest.raises(ScenarioError, match="defence"):
        RULES.odds_table({"dice": "8"})


def test_successes_equal_to_the_defence_are_one_hit_more_are_two_and_double_three():
    assert [Attack(9, 0, 4).hits(successes) for successes in range(3, 10)] == [0, 1, 2, 2, 2, 3, 3]


def test_the_initiative_winner_has_its_standing_choice_and_ties_are_rolled_again():
    dice = {"luftwaffe initiative": [3, 4, 6, 6], "raf initiative": [2, 5, 1, 1]}
    table = preparing().play(dice=dice)
    assert (table.state.first, len(table.rolls("initiative"))) == (RAF, 4)
    assert preparing("initiative first").play(dice=dice).state.first == LW


def test_a_turn_is_four_waits_and_two_with_attacks_left_to_standing_orders():
    def waits(orders):
        match, titles = preparing(orders, orders).play().match, []
        while match.turn == 1:
            titles.append(match.phase.title)
            match.resolve()
        return titles

    assert waits([]) == ["Luftwaffe movement", "RAF movement", "Luftwaffe assault", "RAF assault"]
    assert waits("attacks auto") == ["Luftwaffe movement", "RAF movement"]


def test_hits_add_up_in_a_turn_and_a_doomed_aircraft_still_shoots_at_full_strength():
    table = assaulting(RAF, HU1="0202 E", HU2="0203 E", BF1="0602 W")
    table.state.first = RAF
    table.play("all attack BF1 then left 2", {"attack": sixes(4)})
    assert (table["BF1"].hits, table["BF1"].disrupted) == (2, False)
    table["HU1"].at = (4, 2)
    assert (table.play("BF1 attack HU1").dice("BF1"), table.where("BF1")) == ([(8, 0)], LOST)


def test_a_disrupted_aircraft_has_less_defence_and_one_hit_only_disrupts_it_again():
    table = assaulting(RAF, HU1="0202 E D", BF1="0302 E D").play("HU1 attack BF1", {"HU1": [5, 5, 5, 4, 4]})
    assert (table.dice("HU1"), table["BF1"].disrupted, table.where("BF1")) == ([(8, -1)], True, "0302 E")
    assert not table["HU1"].disrupted


@pytest.mark.parametrize(
    ("place", "roll", "saved"), [("0512", 3, False), ("0512", 4, True), ("0612", 4, False), ("0612", 5, True)]
)
def test_cover_needs_four_or_five_in_the_same_hex(place, roll, saved):
    table = assaulting(LW, BF1=f"{place} E", AA1="0612").play("BF1 attack AA1", {"BF1": 6, "cover": roll})
    assert table.where("AA1") == ("0612" if saved else LOST)


def test_cover_adds_nothing_to_a_counter_already_there():
    table = assaulting(LW, BF1="0512 E", BF2="0412 E", AA1="0612").play("all attack AA1", {"attack": 6, "cover": 6})
    assert (len(table.rolls("cover")), table.where("AA1"), table["AA1"].disrupted) == (2, "0612", True)


def test_sirens_can_disrupt_but_never_add_a_second_hit():
    def strafed(successes, hits):
        table = assaulting(LW, ST1="0512 E", AA1="0612")
        table["AA1"].hits = hits
        return table.play("ST1 attack AA1", {"ST1": sixes(successes)})

    assert [strafed(successes, 0)["AA1"].disrupted for successes in (1, 2)] == [False, True]
    assert [strafed(*case).where("AA1") for case in ((3, 0), (2, 1), (4, 0))] == ["0612", "0612", LOST]


@pytest.mark.parametrize(("unit", "dice"), [("SP1", [8, 8, 6, 6, 6, 0]), ("HU1", [8, 6, 6, 6, 0, 0])])
def test_agility_stretches_both_range_bands(unit, dice):
    tables = [moving(RAF, BF1=f"0{2 + hexes}02 E", **{unit: "0202 E"}) for hexes in range(1, 7)]
    assert [getattr(attack_on(table[unit], table["BF1"]), "dice", 0) for table in tables] == dice


def test_a_bofors_reaches_ten_hexes():
    assert "11 hexes from AA1, and out of range" in assaulting(RAF, AA1="0612", ST1="1712 E", SP1="0101 E").refusal(
        "AA1 attack ST1"
    )


def test_arriving_or_leaving_provokes_no_fire_and_a_disrupted_gun_has_none():
    cases = [("0312 E", "0612"), ("0712 E", "0612"), ("0512 E", "0612 D")]
    assert [moving(LW, ST1=start, AA1=gun).play("ST1 a2").rolls("defensive fire") for start, gun in cases] == [[]] * 3


def test_defensive_fire_is_once_a_phase_and_leaves_the_attack():
    table = moving(LW, ST1="0512 E", ST2="0412 E", AA1="0612").play("all fly ahead 3")
    assert len(table.rolls("defensive fire")) == 1
    assert len(table.again(Stage.ASSAULT, RAF).play().dice("AA1")) == 1
