import pytest

from engine.games.brigade.model.force import Mission
from tests.engine.games.brigade.builder import ATTACK, NOTHING, ONE_HIT, TWO_HITS, Table, company, far_off, field


def battalion(**more):
    return field(AL=company("M1", 20, 20, 4), TK=far_off(), **more)


def last_turn(table):
    table.match.state.turn = table.match.scenario.turn_limit
    return table.set("AL1").play("all hold fire", "all hold fire").match.outcome


def test_a_new_mission_needs_a_command_hit_and_is_tried_again():
    table = battalion(brigade={"command": 3})
    assert table.play("Blue defend", command=[NOTHING] * 3).hq("TF").mission is Mission.ATTACK
    assert table.dice("command") == [3]
    assert table.play(command=[ONE_HIT, NOTHING, NOTHING]).hq("TF").mission is Mission.DEFEND
    assert not table.play().rolls("command")


def test_a_brigade_without_its_hq_rolls_one_command_die():
    table = battalion(brigade={"posts": [[5, 5]]}).set("BDE", damage=3)
    assert table.play("Blue defend").dice("command") == [1]


def test_cohesion_hits_remove_levels_from_the_worst_hurt_first():
    table = battalion().set("AL1", damage=1).set("AL2", damage=2).set("AL3", damage=3)
    table.play(cohesion=[ONE_HIT, NOTHING])
    assert [table[f"AL{n}"].damage for n in (1, 2, 3)] == [1, 1, 3]
    table.play(cohesion=[TWO_HITS, TWO_HITS])
    assert [table[f"AL{n}"].damage for n in (1, 2, 3)] == [0, 0, 3]


@pytest.mark.parametrize(("lost", "throw", "breaks"), [(1, NOTHING, False), (2, ONE_HIT, False), (2, NOTHING, True)])
def test_a_battalion_at_half_strength_breaks_if_it_scores_no_hit(lost, throw, breaks):
    table = battalion().set("AL4", damage=1)
    for number in range(1, lost + 1):
        table.set(f"AL{number}", damage=3)
    table.play(cohesion=[throw, NOTHING])
    assert (table.hq("TF").mission is Mission.WITHDRAW) is breaks
    assert (table.match.outcome is not None) is breaks


@pytest.mark.parametrize(("soviets", "verdict"), [(2, "24 points to 0"), (3, "16 points to 8")])
def test_an_objective_goes_to_the_larger_garrison_and_on_a_tie_to_its_owner(soviets, verdict):
    outcome = last_turn(field(AL=company("M1", 25, 32, 2), TK=company("T-64", 25, 40, soviets)))
    assert (outcome.winner, outcome.text.splitlines()[0]) == ("us", f"Victory for US Army by {verdict}.")


def test_dispersed_stands_score_their_worth():
    table = field(AL=company("M1", 5, 5, 3), TK=company("T-64", 115, 95, 3)).set("AL2", damage=3).set("TK2", damage=3)
    assert "25 points to 2" in last_turn(table).text


def test_brigade_attack_goes_on_when_every_battalion_of_a_side_is_broken():
    table = Table(ATTACK)
    table.hq("TF").broken = table.hq("CAV").broken = True
    assert table.set("AL1").play().match.outcome is None
