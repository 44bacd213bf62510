"""The source's example, three T-64 platoons against two M1 platoons on a hill, and its exact odds."""

from itertools import product

import pytest

from engine import ScenarioError
from engine.games.brigade import RULES
from engine.games.brigade.model.odds import System, chances, d10_damage, hits
from engine.games.brigade.rules.modifiers import attack_value, defence_value
from tests.engine.games.brigade.builder import FAILURE, NOTHING, ONE_HIT, TWO_HITS, company, field, land

EACH_ITS_OWN = "AL1 target X1; AL2 target X2"


def hill(dice):
    return field(
        land("hill", 50, 20, 10),
        options={"dice": dice},
        blue={"mission": "defend", "mortars": 1},
        AL=company("M1", 50, 20, 2, mortars="smoke"),
        TK=company("T-64", 50, 38, 3),
    )


def pool_example():
    first, second = [NOTHING, NOTHING, ONE_HIT, TWO_HITS], [ONE_HIT, FAILURE, FAILURE, NOTHING]
    return hill("pool").play(
        EACH_ITS_OWN,
        "TK1, TK2 target X1; TK3 target X2",
        attack=[*first, *second, *[ONE_HIT] * 5, NOTHING],
        defence=[NOTHING, ONE_HIT, NOTHING, NOTHING, *[ONE_HIT] * 4, NOTHING, NOTHING],
    )


def d10_example(last=1):
    # Shots are rolled from the left: the degraded T-64, the disrupted one, the fresh one.
    return hill("d10").play(EACH_ITS_OWN, "TK target X1", attack=[6, 4, last, 9, 7])


def test_line_01_three_hits_less_one_degrade_the_t64():
    table = pool_example()
    assert (table.dice("attack")[0], table.dice("defence")[0]) == (4, 2)
    assert table["TK3"].condition == "degraded"


def test_line_02_a_negative_total_is_no_hits():
    assert hits([ONE_HIT, FAILURE, FAILURE, NOTHING]) == 0
    assert "0 hits less 0, no effect" in pool_example().log(None)


def test_line_03_two_t64_pool_six_dice_and_disrupt_the_m1():
    table = pool_example()
    assert table.dice("attack") == [4, 4, 6, 1]
    assert "5 hits less 4, disrupted" in table.log(None)
    assert (table["AL1"].condition, table["AL2"].condition) == ("disrupted", "fresh")


def test_line_04_at_plus_two_a_six_degrades_and_a_four_disrupts():
    table = d10_example()
    assert [roll.modifier for roll in table.rolls("attack")[:2]] == [2, 2]
    assert [table[unit].condition for unit in ("TK3", "TK2", "TK1")] == ["degraded", "disrupted", "fresh"]


def test_line_05_the_fresh_t64_is_at_minus_three_and_a_seven_does_nothing():
    shot = next(each for each in d10_example().events if "total 4" in each.text)
    assert (shot.rolls[0].faces, shot.rolls[0].modifier) == ((7,), -3)
    assert shot.text.endswith("no effect.")


def test_line_06_the_disrupted_t64_is_at_minus_four_and_a_nine_disrupts():
    table = d10_example()
    assert (table.rolls("attack")[3].faces, table.rolls("attack")[3].modifier) == ((9,), -4)
    assert table["AL1"].condition == "disrupted"


def test_line_07_the_degraded_t64_is_at_minus_five_and_needs_a_ten():
    assert d10_example().rolls("attack")[2].modifier == -5
    assert [d10_example(last)["AL1"].damage for last in (9, 10)] == [1, 2]


@pytest.mark.parametrize(
    ("attack", "defence", "expected"),
    [(4, 2, (0.4356, 0.1761, 0.1581, 0.2303)), (6, 5, (0.5076, 0.1274, 0.1160, 0.2491))],
)
def test_exact_pool_odds(attack, defence, expected):
    facts = RULES.odds_table({"attack": str(attack), "defence": str(defence)}).facts
    assert list(facts) == ["nothing", "disrupted", "degraded", "dispersed"]
    assert list(facts.values()) == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize(("attack", "defence"), [(1, 0), (2, 3), (4, 1)])
def test_pool_odds_agree_with_counting_every_throw(attack, defence):
    score, ways = (-1, 0, 0, 1, 1, 2), [0] * 4
    for throw in product(score, repeat=attack + defence):
        ways[min(3, max(0, max(0, sum(throw[:attack])) - max(0, sum(throw[attack:]))))] += 1
    assert chances(System.POOL, attack, defence) == pytest.approx([each / sum(ways) for each in ways])


def test_exact_d10_odds():
    assert [d10_damage(total) for total in (4, 5, 7, 8, 9, 10, 14)] == [0, 1, 1, 2, 2, 3, 3]
    assert list(RULES.odds_table({"attack": "4", "defence": "2", "dice": "d10"}).facts.values()) == [0.2, 0.3, 0.2, 0.3]


@pytest.mark.parametrize(
    "terms",
    [{"attack": bad, "defence": "2"} for bad in ("", "-1", "2.5", "x", "²", "61", "9" * 5000)]
    + [{"attack": "4"}, {"attack": "4", "defence": "2", "dice": "d20"}, {"attack": "4", "defence": "2", "range": "3"}],
)
def test_bad_terms_are_refused(terms):
    with pytest.raises(ScenarioError):
        RULES.odds_table(terms)


def test_r01_large_counts_in_defence_under_both_systems():
    assert pool_example().dice("defence")[2] == 6
    assert defence_value(hill("d10")["AL1"], smoke=True).total == 6


def test_r02_a_negative_defence_total_adds_nothing():
    table = hill("pool").play("AL1 target X1; AL2 hold fire", attack=[ONE_HIT, *[NOTHING] * 3], defence=[FAILURE] * 2)
    assert table["TK3"].damage == 1


def test_r03_damage_bites_only_after_all_of_that_initiative_have_fired():
    table = field(AL=company("M2", 50, 20), TK=company("T-64", 50, 38)).play(attack=[TWO_HITS] * 6)
    assert table["AL1"].is_dispersed
    assert table["TK1"].is_dispersed


def test_higher_initiative_fires_first():
    table = field(AL=company("M1", 50, 20), TK=company("T-64", 50, 38)).play(attack=[TWO_HITS] * 8)
    assert table.dice("attack") == [4]


@pytest.mark.parametrize(("dice", "throw"), [("pool", [TWO_HITS, NOTHING, NOTHING, NOTHING]), ("d10", [5])])
def test_r04_levels_add(dice, throw):
    table = field(options={"dice": dice}, AL=company("M1", 50, 20), TK=company("T-64", 50, 38)).set("TK1", damage=1)
    assert table.play(attack=throw)["TK1"].is_dispersed


@pytest.mark.parametrize(("target", "dice"), [("Soviet infantry", 5), ("T-64", 4)])
def test_r05_mortar_support_helps_only_against_infantry(target, dice):
    table = field(blue={"mortars": 2}, AL=company("M1", 50, 20, mortars="support"), TK=company(target, 50, 30))
    assert table.play().dice("attack")[0] == dice


def test_r06_smoke_goes_to_the_first_stand_fired_on():
    assert pool_example().dice("defence")[2:] == [6, 5]


def test_r07_only_stands_of_one_initiative_pool():
    table = field(AL=company("M1", 50, 20), TK=company("T-64", 50, 33, 2), BM=company("BMP-1", 56, 32))
    assert table.play("AL hold fire").dice("attack") == [6, 1]


@pytest.mark.parametrize(("ahead", "aside", "defence"), [(2, 1, 4), (1, 1, 4), (1, 2, 3)])
def test_r07_the_flank_counts_if_most_of_the_dice_come_from_it(ahead, aside, defence):
    table = field(AL=company("M1", 50, 20), TK=company("T-64", 50, 38, ahead), FL=company("T-64", 70, 20, aside))
    assert table.play("AL hold fire").dice("defence") == [defence]


def test_r08_the_least_attack_is_one_and_the_least_defence_none():
    table = field(AL=company("M1", 50, 20), BM=company("BMP-1", 50, 38)).set("BM1", damage=2)
    assert attack_value(table["BM1"], table["AL1"], moved=False).total == 1
    assert defence_value(table["BM1"], flanked=True).total == 0


def test_r09_the_pool_is_the_default():
    table = field(AL=company("M1", 50, 20), TK=company("T-64", 50, 38)).play()
    assert {roll.sides for roll in table.rolls("attack")} == {6}
